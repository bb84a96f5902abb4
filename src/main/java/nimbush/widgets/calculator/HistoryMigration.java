package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.games.GameList;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Status;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Clashes.Edit;
import nimbush.language.syntax.Statement;
import nimbush.language.syntax.Syntax;
import nimbush.ui.Slice;

/**
 * Keeps the value of each definition in a history of version 1. There letter case never mattered in a name, and some text
 * was read otherwise.
 */
final class HistoryMigration {
    private final Slice slice;
    private final List<History.Entry> entries = new ArrayList<>();

    /** The latest definition's key, by its lower case. */
    private final Map<String, Syntax.Name> latest = new HashMap<>();

    private Definitions definitions = Definitions.none(GameList.LIBRARY);

    private HistoryMigration(Slice slice) {
        this.slice = slice;
    }

    static List<History.Entry> fromFirstVersion(List<History.Entry> old, Slice slice) {
        HistoryMigration migration = new HistoryMigration(slice);
        old.forEach(migration::add);
        return migration.entries;
    }

    private void add(History.Entry old) {
        String source = respelt(old.source());
        if (!old.name().isEmpty() && !keepsValue(old, source)) {
            // The reader's own text stays as a line that can be recalled.
            entries.add(new History.Entry("", source, "is now read differently", ""));
            source = old.name() + " := " + old.answer();
        }
        entries.add(new History.Entry(old.name(), source, old.answer(), ""));
        definitions = old.name().isEmpty() ? definitions : definitions.with(source);
    }

    /** The text with each name in the case of the definition that it meant. */
    private String respelt(String source) {
        List<Edit> edits = new ArrayList<>();
        for (Statement statement : definitions.statementsOf(source, false)) {
            for (Syntax.Name name : statement.names()) {
                Syntax.Name meant = latest.get(name.key().toLowerCase(Locale.ROOT));
                if (meant != null && !meant.key().equals(name.key())) {
                    edits.add(new Edit(name.span().start(), name.span().end(), meant.written()));
                }
            }
            statement.name().ifPresent(name -> latest.put(name.key().toLowerCase(Locale.ROOT), name));
        }
        return Clashes.rewrite(source, edits, new Budget());
    }

    /** False only if the stored answer is a whole value, and the text no longer has it. */
    private boolean keepsValue(History.Entry old, String source) {
        if (old.answer().isEmpty() || old.answer().contains("…")) {
            return true;
        }
        return slice.attempt(() -> {
                    Evaluation same =
                            slice.evaluateInSearch(old.name() + " == (" + old.answer() + ")", definitions.with(source));
                    boolean differs = same.truth().equals(Optional.of(false))
                            || same.answer().status() == Status.ERROR;
                    return !differs || !slice.evaluateInSearch(old.answer()).isExact();
                })
                .orElse(true);
    }
}

package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.section;

import j2html.tags.DomContent;
import j2html.tags.specialized.OlTag;
import j2html.tags.specialized.SectionTag;
import java.util.ArrayList;
import java.util.List;
import nimbush.games.GameList;
import nimbush.language.eval.Definitions;
import nimbush.language.syntax.Span;
import nimbush.ui.MutableState;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;

/**
 * The lines that the reader has kept, oldest first. They live in the state as one text, which the page stores: a
 * version, and then for each line its name, its source, its answer and any note, between control characters.
 */
final class History {

    private static final String VERSION = "nimbush history 2";
    private static final String FIRST_VERSION = "nimbush history 1";
    private static final char LINE = '\u001e';
    private static final char FIELD = '\u001f';
    private static final int MOST_LINES = 200;
    private static final int MOST_CHARACTERS = 200_000;

    /**
     * @param name what it defines, or nothing
     * @param answer folded for display, and empty if it was kept before it had one
     * @param note the first on that answer, or nothing
     */
    record Entry(String name, String source, String answer, String note) {}

    final List<Entry> entries = new ArrayList<>();

    private final boolean isOld;

    /** A text of an unknown version is no history, and a damaged line is passed over. */
    History(State state, Slice slice) {
        String stored = state.get(CalculatorKeys.HISTORY);
        isOld = stored.startsWith(FIRST_VERSION + LINE);
        if (isOld || stored.startsWith(VERSION + LINE)) {
            entries.addAll(read(stored));
        }
        if (isOld) {
            List<Entry> migrated = HistoryMigration.fromFirstVersion(entries, slice);
            entries.clear();
            entries.addAll(migrated);
        }
    }

    /** Reads the history, and stores one of an older version anew once its migration is done. */
    static History follow(MutableState state, Slice slice) {
        History history = new History(state, slice);
        if (history.isOld && !slice.willGoOn()) {
            history.store(state);
        }
        return history;
    }

    /** The lines after the version. */
    static List<Entry> read(String stored) {
        List<Entry> entries = new ArrayList<>();
        List<String> lines = cut(stored, LINE);
        for (String line : lines.subList(1, lines.size())) {
            List<String> fields = cut(line, FIELD);
            if (fields.size() == 3 || fields.size() == 4) {
                entries.add(new Entry(
                        fields.get(0), fields.get(1), fields.get(2), fields.size() == 4 ? fields.get(3) : ""));
            }
        }
        return entries;
    }

    private static List<String> cut(String whole, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = whole.indexOf(separator); end >= 0; end = whole.indexOf(separator, start)) {
            parts.add(whole.substring(start, end));
            start = end + 1;
        }
        parts.add(whole.substring(start));
        return parts;
    }

    /** Past the limits the oldest lines go, but never a definition or the newest line. */
    void store(MutableState state) {
        int characters = 0;
        for (int i = entries.size() - 2; i >= 0; i--) {
            if (entries.get(i).name.isEmpty()) {
                characters += entries.get(i).source.length();
                if (entries.size() - i > MOST_LINES || characters > MOST_CHARACTERS) {
                    entries.remove(i);
                }
            }
        }
        state.assign(CalculatorKeys.HISTORY, entries.isEmpty() ? "" : write(entries));
    }

    static String write(List<Entry> entries) {
        StringBuilder stored = new StringBuilder(VERSION);
        for (Entry entry : entries) {
            char separator = LINE;
            List<String> fields = List.of(entry.name, entry.source, entry.answer, entry.note);
            for (String field : entry.note.isEmpty() ? fields.subList(0, 3) : fields) {
                stored.append(separator)
                        .append(field.replace(LINE, ' ').replace(FIELD, ' ').replace(HistoryUndo.SEPARATOR, ' '));
                separator = FIELD;
            }
        }
        return stored.toString();
    }

    Definitions definitions() {
        Definitions definitions = Definitions.none(GameList.LIBRARY);
        for (Entry entry : entries) {
            if (!entry.name.isEmpty()) {
                definitions = definitions.with(entry.source);
            }
        }
        return definitions;
    }

    /** Adds the lines, unless they are the latest already. */
    void keep(List<Entry> lines) {
        if (!fill(lines)) {
            entries.addAll(lines);
        }
    }

    boolean awaitsAnswer() {
        return !entries.isEmpty() && entries.get(entries.size() - 1).answer.isEmpty();
    }

    /** If these are the latest lines, gives them the answers that they lacked, and says so. */
    boolean fill(List<Entry> lines) {
        int start = entries.size() - lines.size();
        for (int i = 0; i < lines.size(); i++) {
            if (start < 0) {
                return false;
            }
            Entry old = entries.get(start + i);
            Entry line = lines.get(i);
            if (!old.source.equals(line.source)
                    || !(old.answer.isEmpty() || line.answer.isEmpty() || old.answer.equals(line.answer))) {
                return false;
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).answer.isEmpty()) {
                entries.set(start + i, lines.get(i));
            }
        }
        return true;
    }

    DomContent markup(State state) {
        SectionTag panel = section().withClass("history").withData("key", "history");
        HistoryUndo removals = new HistoryUndo(state);
        if (entries.isEmpty()) {
            return removals.isEmpty() ? panel.isHidden() : panel.with(removals.markup());
        }
        OlTag list = ol().withClass("rows");
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            list.with(li(
                    StatementList.row(entry.source, entry.answer, CalculatorCommand.RECALL.with(i)),
                    entry.note.isEmpty()
                            ? each()
                            : Ui.button("i", CalculatorCommand.RECALL.with(i))
                                    .withClass("note-mark")
                                    .withTitle(entry.note)
                                    .attr("aria-label", entry.note),
                    Ui.symbol(
                            "×",
                            "Forget " + new Span(0, entry.source.length()).excerpt(entry.source),
                            CalculatorCommand.FORGET.with(i))));
        }
        return panel.with(div(h2("History"), Ui.button("Clear", CalculatorCommand.CLEAR)), list, removals.markup());
    }
}

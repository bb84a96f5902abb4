package nimbush.language.eval;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.OrdinalSum;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Clashes.Edit;
import nimbush.language.syntax.Span;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.number.surreal.Signs;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.value.Value;

/** The ordinal sums of one question. Each takes its base in the form as written, and a note says so. */
final class OrdinalSums {
    private final Tables tables;
    private final Games games;

    /** Kept by their options, so that an interrupted sum goes on with its results. */
    private final Map<List<List<Game>>, OrdinalSum> bases = new HashMap<>();

    private final List<Span> notCanonical = new ArrayList<>();
    private boolean used;

    OrdinalSums(Tables tables) {
        this.tables = tables;
        this.games = tables.games();
    }

    /** G:H. It has a form of its own, so that (G:H):K = G:(H:K). */
    GameExpr of(Operand base, Operand above) {
        GameExpr g = base.term();
        GameExpr h = above.term();
        if (g.hasEndlessForm()) {
            throw base.error(
                    "An ordinal sum needs every option of its base, and these are endless. Put canonical(…) round it to use its simplest form.");
        }
        Optional<Value> joined = g.hasWrittenForm() ? Optional.empty() : joinSigns(g.value(), h.value());
        if (joined.isPresent()) {
            used = true;
            return GameExpr.endless(tables, joined.get());
        }
        Value result = value(base, above, h.value());
        if (g.hasWrittenForm() && !(isCanonical(base, Player.LEFT) && isCanonical(base, Player.RIGHT))) {
            notCanonical.add(base.syntax().span());
        }
        used = true;
        return GameExpr.of(tables, result, new GameShape.Colon(player -> {
            List<Value> options = new ArrayList<>(g.options(player));
            for (Value option : h.options(player)) {
                options.add(value(base, above, option));
            }
            return options;
        }));
    }

    /** For numbers that are not both short. The base is in its simplest form, so the signs of the other follow its own. */
    private Optional<Value> joinSigns(Value base, Value above) {
        if ((base.isShort() && above.isShort()) || !base.isNumber() || !above.isNumber()) {
            return Optional.empty();
        }
        return Signs.of(base.numberPart())
                .flatMap(signs -> Signs.of(above.numberPart()).flatMap(more -> {
                    more.stretches().forEach(signs::append);
                    return signs.value();
                }))
                .map(number -> Value.of(games, number));
    }

    /** The base under a value that comes from the operand above. */
    private Value value(Operand base, Operand above, Value h) {
        Optional<OrdinalNimber> heap = base.value().asOrdinalNimber();
        if (!base.term().hasWrittenForm()
                && heap.isPresent()
                && h.asOrdinalNimber().isPresent()) {
            // One heap on another is a taller heap, and their options may be too many to list.
            return Value.of(
                    games,
                    new OrdinalNimber(heap.get().ordinal().add(h.nimberPart().ordinal())));
        }
        List<List<Game>> sides = List.of(options(base, Player.LEFT), options(base, Player.RIGHT));
        OrdinalSum sum = bases.computeIfAbsent(sides, unused -> new OrdinalSum(games, sides.get(0), sides.get(1)));
        return Value.of(games, sum.under(above.shortGame(h)));
    }

    private List<Game> options(Operand base, Player player) {
        if (!base.term().hasWrittenForm()) {
            return games.options(base.shortGame(), player);
        }
        List<Game> options = new ArrayList<>();
        for (Value option : base.term().options(player)) {
            games.budget().spend();
            options.add(base.shortGame(option));
        }
        return options;
    }

    private boolean isCanonical(Operand base, Player player) {
        return new HashSet<>(options(base, player)).equals(new HashSet<>(games.options(base.shortGame(), player)));
    }

    /** Forgets the sums so far, which belong to other text than the note's. */
    void startText() {
        notCanonical.clear();
        used = false;
    }

    Optional<Note> note(String input) {
        String rule = "An ordinal sum depends on the form of its base, not just on its value. ";
        if (notCanonical.isEmpty()) {
            String message = rule + "Braces and positions are taken as written, and anything else in canonical form.";
            return used ? Optional.of(new Note(message, Optional.empty())) : Optional.empty();
        }
        List<Edit> edits = new ArrayList<>();
        for (Span base : notCanonical) {
            edits.add(Edit.insert(base.start(), "canonical("));
            edits.add(Edit.insert(base.end(), ")"));
        }
        String message = rule + notCanonical.get(0).excerpt(input) + " is taken as written, which is not canonical.";
        return Optional.of(new Note(message, Optional.of(Clashes.rewrite(input, edits, games.budget()))));
    }
}

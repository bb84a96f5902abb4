package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nimbush.canonical.Game;
import nimbush.canonical.OrdinalSum;
import nimbush.canonical.Simplification;
import nimbush.canonical.UnsimplifiedForm;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.GameExpr;
import nimbush.language.syntax.Operator;
import nimbush.rules.Player;
import nimbush.value.Value;

/** The working of a sum, a negative or an ordinal sum of short games, from the definition of each. */
record DefinitionSteps(Working working, String fold) {
    private static final Display G = Display.name("G");
    private static final Display H = Display.name("H");

    /** The canonical forms of the values, or else a step that says why there are none. */
    Optional<List<Game>> forms(List<Value> values) {
        List<Game> games = new ArrayList<>();
        for (Value value : values) {
            Optional<Game> game = FigureSubject.form(value);
            if (game.isEmpty()) {
                working.add("No steps", Sentence.of(ValueDisplay.of(value), ": ", FigureSubject.lack(value)));
                return Optional.empty();
            }
            games.add(game.get());
        }
        return Optional.of(games);
    }

    boolean hasRoomFor(int options) {
        if (options > Working.MOST_OPTIONS) {
            working.add(
                    "No steps",
                    Sentence.of("Steps are shown for forms of up to " + Working.MOST_OPTIONS + " options."));
        }
        return options <= Working.MOST_OPTIONS;
    }

    void sums(List<Game> games, List<Operator> operators) {
        Game total = games.get(0);
        if (games.size() == 1) {
            negative(total);
        }
        for (int i = 1; i < games.size() && !working.isFull(); i++) {
            Game g = total;
            Game term = games.get(i);
            Game h = operators.get(i - 1) == Operator.MINUS ? working.games.negate(term) : term;
            if (!h.equals(term)) {
                working.add(
                        "Subtract",
                        Sentence.of("To subtract ", working.name(term), ", add its negative, ", working.name(h), "."),
                        "Why",
                        fold + "n" + i,
                        () -> negative(term));
            }
            if (i == games.size() - 1 && !hasRoomFor(optionCount(g) + optionCount(h))) {
                return;
            }
            total = working.games.add(g, h);
            Display whole = Formulas.join(working.name(g), Operator.PLUS, working.name(h));
            inTurn(
                    i,
                    games.size(),
                    whole,
                    total,
                    () -> define(
                            "A sum",
                            Sentence.of("A move in a sum is a move in one part, which leaves the other alone."),
                            whole,
                            UnsimplifiedForm.ofSum(g, h, working.games),
                            option -> option.operand() == UnsimplifiedForm.Operand.FIRST
                                    ? Formulas.join(moved(option), Operator.PLUS, working.name(h))
                                    : Formulas.join(working.name(g), Operator.PLUS, moved(option))));
        }
    }

    private int optionCount(Game game) {
        return working.games.options(game, Player.LEFT).size()
                + working.games.options(game, Player.RIGHT).size();
    }

    private void negative(Game g) {
        define(
                "A negative",
                Sentence.of("The players change places: each has the negatives of the other's options."),
                Formulas.negative(working.name(g)),
                UnsimplifiedForm.ofNegative(g, working.games),
                option -> Formulas.negative(moved(option)));
    }

    /** They are taken from the right, each base in the form that it was written in. */
    void ordinalSums(List<GameExpr> terms, List<Game> games) {
        Game above = games.get(games.size() - 1);
        for (int i = games.size() - 2; i >= 0 && !working.isFull(); i--) {
            Optional<List<Game>> left = forms(terms.get(i).options(Player.LEFT));
            Optional<List<Game>> right = forms(terms.get(i).options(Player.RIGHT));
            if (left.isEmpty() || right.isEmpty()) {
                return;
            }
            OrdinalSum base = new OrdinalSum(working.games, left.get(), right.get());
            Display g = terms.get(i).hasWrittenForm()
                    ? Formulas.form(working.names(left.get()), working.names(right.get()))
                    : working.name(games.get(i));
            Game h = above;
            above = base.under(h);
            Display whole = Formulas.ordinalSum(g, working.name(h));
            inTurn(
                    games.size() - 1 - i,
                    games.size(),
                    whole,
                    above,
                    () -> define(
                            "An ordinal sum",
                            Sentence.of("In ", Formulas.ordinalSum(G, H), ", a move in ", G, " wipes out ", H)
                                    .and(", and a move in ", H, " leaves ", G, " alone."),
                            whole,
                            UnsimplifiedForm.ofOrdinalSum(base, h, working.games),
                            option -> option.operand() == UnsimplifiedForm.Operand.FIRST
                                    ? moved(option)
                                    : Formulas.ordinalSum(g, moved(option))));
        }
    }

    /** In a chain of operations only the last is shown in full at first. */
    private void inTurn(int turn, int operands, Display operation, Game result, Runnable detail) {
        if (turn == operands - 1) {
            detail.run();
        } else {
            working.add(
                    "Next", Sentence.of(operation, " = ", working.name(result), "."), "Why", fold + "t" + turn, detail);
        }
    }

    private Display moved(UnsimplifiedForm.Option option) {
        return working.name(option.source()).marked("lit");
    }

    private void define(
            String title,
            Sentence rule,
            Display whole,
            UnsimplifiedForm definition,
            Function<UnsimplifiedForm.Option, Display> move) {
        if (!hasRoomFor(definition.left().size() + definition.right().size())) {
            return;
        }
        List<Display> left = new ArrayList<>();
        List<Display> right = new ArrayList<>();
        definition.left().forEach(option -> left.add(move.apply(option)));
        definition.right().forEach(option -> right.add(move.apply(option)));
        Simplification way = definition.simplification(working.games);
        working.add(title, rule, Sentence.of(whole, " = ", new Sentence.Form(left, right)));
        working.add(
                "Its options",
                Sentence.of("Each is a simpler game, worked out in the same way."),
                Sentence.of(new Sentence.Form(working.names(way.left()), working.names(way.right()))));
        new SimplificationSteps(working, way).explain();
    }
}

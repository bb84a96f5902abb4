package nimbush.view.calculator;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import nimbush.calc.internal.Evaluation;
import nimbush.calc.internal.Term;
import nimbush.game.Definition;
import nimbush.game.Difference;
import nimbush.game.Game;
import nimbush.game.OrdinalSum;
import nimbush.game.Player;
import nimbush.game.Simplification;
import nimbush.notation.Display;
import nimbush.notation.Formulas;
import nimbush.notation.ValueDisplay;
import nimbush.notation.syntax.Builtin;
import nimbush.notation.syntax.Operator;
import nimbush.notation.syntax.Syntax;
import nimbush.value.Value;

/** The working for one expression: first its parts, each of which unfolds, and then its outermost operation. */
record Derivation(Working working, Written line, String fold) {
    private static final int MOST_OPTIONS = 200;
    private static final Display G = Display.name("G");
    private static final Display H = Display.name("H");

    static DomContent of(Written line, Folds folds) {
        Working working = new Working(folds, line.slice());
        new Derivation(working, line.resolved(), "w").explain();
        return working.markup();
    }

    private void explain() {
        Evaluation evaluation = line.evaluation();
        List<Operator> operators = evaluation.operators();
        List<Value> operands = new ArrayList<>();
        for (Term operand : evaluation.operands()) {
            operands.add(operand.value());
        }
        parts();
        if (working.reckoning().explains(evaluation, operands)) {
            return;
        }
        if (evaluation.isForm()) {
            form(evaluation);
        } else if (operands.isEmpty()) {
            byPlay(evaluation.value());
        } else if (Subject.compares(evaluation)) {
            forms(operands).ifPresent(games -> {
                for (int i = 1; i < games.size() && !working.isFull(); i++) {
                    new Proof(working, new Difference(games.get(i - 1), games.get(i)), fold + "p" + i)
                            .compare(operators.isEmpty() ? Operator.EQUAL : operators.get(i - 1));
                }
            });
        } else if (operators.contains(Operator.COLON) && operands.stream().allMatch(Value::isShort)) {
            forms(operands).ifPresent(games -> ordinalSums(evaluation.operands(), games));
        } else if (isSum(operators) && operands.stream().allMatch(Value::isShort)) {
            forms(operands).ifPresent(games -> sums(games, operators));
        } else {
            byPlay(Subject.measures(evaluation) ? Optional.of(operands.get(0)) : evaluation.value());
        }
    }

    private static boolean isSum(List<Operator> operators) {
        return !operators.isEmpty()
                && operators.get(0).level() == Operator.Level.SUM
                && !operators.contains(Operator.NIM_PLUS);
    }

    /** The parts that are not written as their values already. */
    private void parts() {
        // A part that adds as ordinals or nimbers do has another value by itself.
        boolean otherArithmetic = line.evaluation()
                        .function()
                        .filter(List.of(Builtin.NIMBERS, Builtin.ORDINAL)::contains)
                        .isPresent()
                || line.evaluation().addsAsOrdinals();
        List<Syntax> parts =
                otherArithmetic ? List.of() : line.syntax().map(Syntax::parts).orElse(List.of());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < Math.min(parts.size(), MOST_OPTIONS); i++) {
            Display written = line.display(parts.get(i));
            Optional<Written> part = parts.get(i) instanceof Syntax.Numeral || !seen.add(written.unicode())
                    ? Optional.empty()
                    : line.part(parts.get(i));
            Display value = part.flatMap(found -> found.evaluation().value())
                    .map(ValueDisplay::of)
                    .orElse(written);
            if (part.isPresent() && !isWrittenAs(value, written)) {
                String path = fold + "." + i;
                working.add(
                        "First",
                        Passage.of(written, " = ", value, "."),
                        "Why",
                        path,
                        () -> new Derivation(working, part.get().resolved(), path).explain());
            }
        }
    }

    /** An input is shown with every plus, and a value such as 1∗ leaves one out. */
    private static boolean isWrittenAs(Display value, Display written) {
        return value.size() <= written.size()
                && value.unicode().replace("+", "").equals(written.unicode().replace("+", ""));
    }

    /** The canonical forms of the values, or else a step that says why there are none. */
    private Optional<List<Game>> forms(List<Value> values) {
        List<Game> games = new ArrayList<>();
        for (Value value : values) {
            Optional<Game> game = Subject.form(value);
            if (game.isEmpty()) {
                working.add("No steps", Passage.of(ValueDisplay.of(value), ": ", Subject.lack(value)));
                return Optional.empty();
            }
            games.add(game.get());
        }
        return Optional.of(games);
    }

    private boolean hasRoomFor(int options) {
        if (options > MOST_OPTIONS) {
            working.add("No steps", Passage.of("Steps are shown for forms of up to " + MOST_OPTIONS + " options."));
        }
        return options <= MOST_OPTIONS;
    }

    private void form(Evaluation evaluation) {
        List<Value> options = new ArrayList<>(evaluation.options(Player.LEFT));
        int bar = options.size();
        options.addAll(evaluation.options(Player.RIGHT));
        boolean late = !options.stream().allMatch(Value::isShort);
        if (late && !evaluation.value().orElseThrow().isNumber()) {
            byPlay(evaluation.value());
        } else if (late) {
            working.add(
                    "Simplicity rule",
                    Passage.of("The value is the earliest-born number that no option reaches."),
                    Passage.of(evaluation.display().orElseThrow()));
        } else if (hasRoomFor(options.size())) {
            forms(options).ifPresent(games -> {
                List<Game> left = games.subList(0, bar);
                List<Game> right = games.subList(bar, games.size());
                working.add(
                        "The form",
                        Passage.of(
                                Player.LEFT,
                                " may move to a game before the bar, and ",
                                Player.RIGHT,
                                " to one after it."),
                        Passage.of(G, " = ", new Passage.Form(working.names(left), working.names(right))));
                new Simplifying(working, working.games.simplification(left, right)).explain();
            });
        }
    }

    /** Where no definition leads to the value in a few steps, what can be shown is its form and who wins it. */
    private void byPlay(Optional<Value> value) {
        if (value.isEmpty()) {
            working.add("No steps", Passage.of("This answer is not about one game, so it has no working."));
            return;
        }
        if (Subject.isLate(value.get())) {
            working.reckoning().value(value.get());
            return;
        }
        forms(List.of(value.get())).ifPresent(games -> {
            Game game = games.get(0);
            Passage.Form form = new Passage.Form(
                    working.names(working.games.options(game, Player.LEFT)),
                    working.names(working.games.options(game, Player.RIGHT)));
            working.add(
                    "Canonical form",
                    Passage.of("The simplest game of this value has these moves."),
                    Passage.of(working.name(game), " = ", form));
            Proof proof = new Proof(working, new Difference(game, working.games.zero()), fold + "p");
            proof.start(Player.LEFT);
            proof.start(Player.RIGHT);
        });
    }

    private void sums(List<Game> games, List<Operator> operators) {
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
                        Passage.of("To subtract ", working.name(term), ", add its negative, ", working.name(h), "."),
                        "Why",
                        fold + "n" + i,
                        () -> negative(term));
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
                            Passage.of("A move in a sum is a move in one part, which leaves the other alone."),
                            whole,
                            Definition.ofSum(g, h, working.games),
                            option -> option.operand() == Definition.Operand.FIRST
                                    ? Formulas.join(moved(option), Operator.PLUS, working.name(h))
                                    : Formulas.join(working.name(g), Operator.PLUS, moved(option))));
        }
    }

    private void negative(Game g) {
        define(
                "A negative",
                Passage.of("The players change places: each has the negatives of the other's options."),
                Formulas.negative(working.name(g)),
                Definition.ofNegative(g, working.games),
                option -> Formulas.negative(moved(option)));
    }

    /** They are taken from the right, each base in the form that it was written in. */
    private void ordinalSums(List<Term> terms, List<Game> games) {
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
                            Passage.of("In ", Formulas.ordinalSum(G, H), ", a move in ", G, " wipes out ", H)
                                    .and(", and a move in ", H, " leaves ", G, " alone."),
                            whole,
                            Definition.ofOrdinalSum(base, h, working.games),
                            option -> option.operand() == Definition.Operand.FIRST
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
                    "Next", Passage.of(operation, " = ", working.name(result), "."), "Why", fold + "t" + turn, detail);
        }
    }

    private Display moved(Definition.Option option) {
        return working.name(option.source()).marked("lit");
    }

    private void define(
            String title,
            Passage rule,
            Display whole,
            Definition definition,
            Function<Definition.Option, Display> move) {
        if (!hasRoomFor(definition.left().size() + definition.right().size())) {
            return;
        }
        List<Display> left = new ArrayList<>();
        List<Display> right = new ArrayList<>();
        definition.left().forEach(option -> left.add(move.apply(option)));
        definition.right().forEach(option -> right.add(move.apply(option)));
        Simplification way = definition.simplification(working.games);
        working.add(title, rule, Passage.of(whole, " = ", new Passage.Form(left, right)));
        working.add(
                "Its options",
                Passage.of("Each is a simpler game, worked out in the same way."),
                Passage.of(new Passage.Form(working.names(way.left()), working.names(way.right()))));
        new Simplifying(working, way).explain();
    }
}

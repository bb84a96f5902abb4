package nimbush.widgets.calculator;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.canonical.Difference;
import nimbush.canonical.Game;
import nimbush.canonical.NumberUpStar;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.GameExpr;
import nimbush.language.syntax.Builtin;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import nimbush.value.Value;

/** The working for one expression: first its parts, each of which unfolds, and then its outermost operation. */
record GameSteps(Working working, Written line, String fold) {
    private static final int MOST_OPTIONS = Working.MOST_OPTIONS;
    private static final Display G = Display.name("G");

    static DomContent of(Written line, Folds folds) {
        Working working = new Working(folds, line.slice());
        new GameSteps(working, line.resolved(), "w").explain();
        return working.markup();
    }

    void explain() {
        working.games.budget().descend();
        chooseMethod();
        working.games.budget().ascend();
    }

    private DefinitionSteps byDefinition() {
        return new DefinitionSteps(working, fold);
    }

    private void chooseMethod() {
        Evaluation evaluation = line.evaluation();
        List<Operator> operators = evaluation.operators();
        List<Value> operands = new ArrayList<>();
        for (GameExpr operand : evaluation.operands()) {
            operands.add(operand.value());
        }
        Optional<Builtin> function = evaluation.function().filter(called -> called != Builtin.COMPARE);
        FunctionSteps functions = new FunctionSteps(working, line, fold);
        parts();
        if (function.isPresent()) {
            functions.explain(function.get(), operands);
        } else if (FigureSubject.compares(evaluation)) {
            comparison(operands, operators);
        } else if (isMex()) {
            Value value = evaluation.value().orElseThrow();
            new NimSteps(working)
                    .mexRule(line.display(line.syntax().orElseThrow()), evaluation.options(Player.LEFT), value);
        } else if (operands.isEmpty()) {
            if (!working.reckoning().explains(evaluation, operands)) {
                withoutOperands();
            }
        } else if (!functions.ofNimbers(operands, operators)
                && !working.reckoning().explains(evaluation, operands)) {
            operations(operands, operators);
        }
    }

    /** Whether it is nimbers in braces with no bar, however many. */
    private boolean isMex() {
        return line.syntax().filter(Syntax.Impartial.class::isInstance).isPresent()
                && line.evaluation().value().flatMap(Value::asOrdinalNimber).isPresent()
                && line.evaluation().options(Player.LEFT).stream()
                        .allMatch(option -> option.asOrdinalNimber().isPresent());
    }

    private void withoutOperands() {
        Evaluation evaluation = line.evaluation();
        if (evaluation.isForm()) {
            form(evaluation);
        } else if (evaluation.value().isPresent()
                && !evaluation.operators().isEmpty()
                && line.syntax().isPresent()) {
            working.equate(
                    "In turn",
                    Sentence.of("Fill in any dots by their rule, and take the terms one at a time."),
                    line.display(line.syntax().get()),
                    evaluation.display().orElseThrow());
        } else {
            byPlay(evaluation.value());
        }
    }

    private void comparison(List<Value> operands, List<Operator> operators) {
        if (operands.isEmpty()) {
            sides();
        }
        for (int i = 1; i < operands.size() && !working.isFull(); i++) {
            Optional<Game> g = FigureSubject.form(operands.get(i - 1));
            Optional<Game> h = FigureSubject.form(operands.get(i));
            if (g.isPresent() && h.isPresent()) {
                new ComparisonSteps(working, new Difference(g.get(), h.get()), fold + "p" + i)
                        .compare(operators.isEmpty() ? Operator.EQUAL : operators.get(i - 1));
            } else {
                working.reckoning().compare(operands.get(i - 1), operands.get(i));
            }
        }
        line.evaluation()
                .truth()
                .ifPresent(holds -> working.add(
                        "The answer", Sentence.of("So the statement that was asked about is " + holds + ".")));
    }

    /** The sides of a comparison that are no games, such as outcomes. */
    private void sides() {
        List<Syntax> sides = line.syntax().map(Syntax::parts).orElse(List.of());
        for (int i = 0; i < sides.size() && !working.isFull(); i++) {
            Written side = line.of(line.display(sides.get(i)).unicode()).resolved();
            String path = fold + "c" + i;
            if (side.evaluation().isExact()
                    && side.evaluation().value().isEmpty()
                    && side.evaluation().function().isPresent()) {
                working.add(
                        "First",
                        Sentence.of(
                                line.display(sides.get(i)),
                                " is ",
                                side.evaluation().display().orElseThrow(),
                                "."),
                        "Why",
                        path,
                        () -> new GameSteps(working, side, path).explain());
            }
        }
    }

    private void operations(List<Value> operands, List<Operator> operators) {
        boolean formed = operands.stream().allMatch(value -> FigureSubject.form(value).isPresent());
        if (operators.contains(Operator.COLON)) {
            if (formed) {
                byDefinition()
                        .forms(operands)
                        .ifPresent(games ->
                                byDefinition().ordinalSums(line.evaluation().operands(), games));
            } else {
                working.equate(
                        "An ordinal sum",
                        Sentence.of("A move in the base wipes out what stands on it. So one number's signs follow")
                                .and(" another's, and one heap on another is a taller heap."),
                        NimSteps.chain(operands.stream().map(ValueDisplay::of).toList(), Operator.COLON),
                        line.evaluation().display().orElseThrow());
            }
        } else if (isSum(operators)) {
            boolean likeTerms = operands.size() > 2
                    && operands.stream().allMatch(value -> value.rest().isZero())
                    && !operands.stream().allMatch(Value::isNumber);
            if (formed && !likeTerms) {
                byDefinition().forms(operands).ifPresent(games -> byDefinition().sums(games, operators));
            } else if (operands.size() == 1) {
                byPlay(line.evaluation().value());
            } else {
                List<Value> terms = new ArrayList<>(operands);
                for (int i = 1; i < terms.size(); i++) {
                    terms.set(
                            i,
                            operators.get(i - 1) == Operator.MINUS
                                    ? terms.get(i).negate()
                                    : terms.get(i));
                }
                new AlgebraSteps(working).collect(terms);
            }
        } else if (operators.size() > 1) {
            lastOperation(operands.get(operands.size() - 1), operators);
        } else if (operators.equals(List.of(Operator.TIMES))) {
            int count = operands.get(0).asInteger().isPresent() ? 0 : 1;
            new AlgebraSteps(working).multiple(operands.get(count).asInteger().orElseThrow(), operands.get(1 - count));
        } else {
            byPlay(line.evaluation().value());
        }
    }

    /** A chain that mixes kinds of arithmetic: all but its last operation are one step, which unfolds. */
    private void lastOperation(Value last, List<Operator> operators) {
        int count = operators.size();
        Optional<Written> start = line.syntax()
                .flatMap(chain -> line.part(new Syntax.Chain(
                        chain.span(), chain.parts().subList(0, count), operators.subList(0, count - 1))));
        if (start.isEmpty()) {
            byPlay(line.evaluation().value());
            return;
        }
        Display total = ValueDisplay.of(start.get().evaluation().value().orElseThrow());
        working.add(
                "So far",
                Sentence.of("All but the last operation come to ", total, "."),
                "Why",
                fold + "s",
                () -> new GameSteps(working, start.get(), fold + "s").explain());
        String rest = Formulas.join(
                        total.inParentheses(),
                        operators.get(count - 1),
                        ValueDisplay.of(last).inParentheses())
                .unicode();
        new GameSteps(working, line.of(rest), fold + "l").explain();
    }

    private static boolean isSum(List<Operator> operators) {
        return !operators.isEmpty()
                && operators.get(0).level() == Operator.Level.SUM
                && !operators.contains(Operator.NIM_PLUS);
    }

    /** The parts that are not written as their values already. */
    private void parts() {
        // A part that adds as ordinals or nimbers do, or is a set, has another value by itself.
        boolean otherArithmetic = line.evaluation()
                        .function()
                        .filter(List.of(
                                Builtin.NIMBERS,
                                Builtin.ORDINAL,
                                Builtin.CANONICAL,
                                Builtin.SOLVE,
                                Builtin.MEX,
                                Builtin.PERIOD,
                                Builtin.PREPERIOD)::contains)
                        .isPresent()
                || line.evaluation().addsAsOrdinals();
        List<Syntax> parts =
                otherArithmetic ? List.of() : line.syntax().map(Syntax::parts).orElse(List.of());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < Math.min(parts.size(), MOST_OPTIONS); i++) {
            Display written = line.display(parts.get(i));
            Optional<Written> part =
                    parts.get(i) instanceof Syntax.Numeral || isSet(parts.get(i)) || !seen.add(written.unicode())
                            ? Optional.empty()
                            : line.part(parts.get(i));
            Display value = part.flatMap(found -> found.evaluation().value())
                    .map(ValueDisplay::of)
                    .orElse(written);
            if (part.isPresent() && !isWrittenAs(value, written)) {
                String path = fold + "." + i;
                working.add(
                        "First",
                        Sentence.of(written, " = ", value, "."),
                        "Why",
                        path,
                        decidesWinner(part.get()),
                        () -> new GameSteps(working, part.get().resolved(), path).explain());
            }
        }
    }

    /** Who wins a sum or a position follows from its value, so the way to that value is most of the working. */
    private boolean decidesWinner(Written part) {
        return line.evaluation().function().equals(Optional.of(Builtin.OUTCOME))
                && !part.resolved().evaluation().isForm()
                && part.evaluation().value().orElseThrow().isShort();
    }

    private boolean isSet(Syntax part) {
        return part instanceof Syntax.Impartial
                && line.evaluation()
                        .function()
                        .filter(called -> called.signature().contains("…"))
                        .isPresent();
    }

    /** An input is shown with every plus, and a value such as 1∗ leaves one out. */
    private static boolean isWrittenAs(Display value, Display written) {
        return value.size() <= written.size()
                && value.unicode().replace("+", "").equals(written.unicode().replace("+", ""));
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
                    Sentence.of("The value is the earliest-born number that no option reaches."),
                    Sentence.of(evaluation.display().orElseThrow()));
        } else if (byDefinition().hasRoomFor(options.size())) {
            byDefinition().forms(options).ifPresent(games -> {
                List<Game> left = games.subList(0, bar);
                List<Game> right = games.subList(bar, games.size());
                working.add(
                        "The form",
                        Sentence.of(
                                Player.LEFT,
                                " may move to a game before the bar, and ",
                                Player.RIGHT,
                                " to one after it."),
                        Sentence.of(G, " = ", new Sentence.Form(working.names(left), working.names(right))));
                working.simplify(left, right);
                name(working.games.of(left, right));
            });
        }
    }

    /** A name such as ⇑∗ stands for a sum, whose own working ends in the same form. */
    private void name(Game game) {
        game.asNumberUpStar().filter(triple -> triple.ups() != 0).ifPresent(triple -> {
            Game arrow = working.games.of(new NumberUpStar(Dyadic.ZERO, Integer.signum(triple.ups()), 0));
            Game others = working.games.subtract(game, arrow);
            if (!others.isZero()) {
                Display sum = Formulas.join(working.name(arrow), Operator.PLUS, working.name(others));
                working.add(
                        "Its name",
                        Sentence.of("The name stands for a sum. Write out the options of ", sum, " and simplify them,")
                                .and(" and the same form is left."),
                        "Why",
                        fold + "u",
                        () -> new DefinitionSteps(working, fold + "u")
                                .sums(List.of(arrow, others), List.of(Operator.PLUS)));
            }
        });
    }

    /** Where no definition leads to the value in a few steps, what can be shown is its form and who wins it. */
    private void byPlay(Optional<Value> value) {
        if (value.isEmpty()) {
            working.add("No steps", Sentence.of("This answer is not about one game, so it has no working."));
            return;
        }
        if (FigureSubject.isLate(value.get())) {
            working.reckoning().value(value.get());
            return;
        }
        new OutcomeSteps(working, fold + "p").of(value.get());
    }
}

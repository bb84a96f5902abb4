package nimbush.view.calculator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.calc.internal.Evaluation;
import nimbush.game.Outcome;
import nimbush.game.Player;
import nimbush.math.Rational;
import nimbush.notation.Display;
import nimbush.notation.Formulas;
import nimbush.notation.NumberDisplay;
import nimbush.notation.ValueDisplay;
import nimbush.notation.syntax.Builtin;
import nimbush.notation.syntax.Operator;
import nimbush.surreal.Cut;
import nimbush.surreal.Family;
import nimbush.surreal.Sequence;
import nimbush.surreal.Signs;
import nimbush.surreal.Surreal;
import nimbush.value.Nature;
import nimbush.value.Value;
import nimbush.view.State;
import nimbush.view.Words;
import nimbush.view.number.Sides;

/** The working for arithmetic on numbers, and for whatever is not a short game and so cannot be played out. */
record Reckoning(Working working, State state) {
    private static final int TERMS_CHECKED = 3;

    /** Whether the outermost operation is one of those. If not, no step is added. */
    boolean explains(Evaluation evaluation, List<Value> operands) {
        List<Operator> operators = evaluation.operators();
        boolean numbers = operands.stream().allMatch(Value::isNumber);
        boolean late = operands.stream().anyMatch(Subject::isLate);
        Optional<Value> result = evaluation.value();
        Optional<Cut> form = Sides.typed(evaluation).filter(cut -> !evaluation.isForm() || hasLateOption(evaluation));
        if (form.isPresent() && result.filter(Value::isNumber).isPresent()) {
            simplest(form.get(), result.get().numberPart(), "Simplicity rule");
        } else if (Subject.compares(evaluation) && late) {
            for (int i = 1; i < operands.size() && !working.isFull(); i++) {
                compare(operands.get(i - 1), operands.get(i));
            }
        } else if (numbers && operands.size() > 1 && !operators.isEmpty() && result.isPresent()) {
            return arithmetic(operands.stream().map(Value::numberPart).toList(), operators, result.get(), late);
        } else if (numbers && operands.size() == 1 && result.isPresent() && isRoot(evaluation)) {
            int order = evaluation.function().equals(Optional.of(Builtin.SQRT)) ? 2 : 3;
            root(result.get().numberPart(), order, operands.get(0).numberPart());
        } else if (evaluation.numbers().isPresent() && evaluation.function().equals(Optional.of(Builtin.SOLVE))) {
            working.add(
                    "The method",
                    Passage.of(
                                    "The largest terms of a polynomial must cancel at a root. That fixes the first term of each")
                            .and(
                                    " real root, and putting it in fixes the next. The roots are exact, and rise from first to last."));
        } else {
            return false;
        }
        return true;
    }

    private static boolean isRoot(Evaluation evaluation) {
        return evaluation
                        .function()
                        .filter(List.of(Builtin.SQRT, Builtin.CBRT)::contains)
                        .isPresent()
                && !evaluation.value().orElseThrow().isShort();
    }

    private static boolean hasLateOption(Evaluation evaluation) {
        return !evaluation.options(Player.LEFT).stream().allMatch(Value::isShort)
                || !evaluation.options(Player.RIGHT).stream().allMatch(Value::isShort);
    }

    /** In a chain of operations only the last is shown. */
    private boolean arithmetic(List<Surreal> operands, List<Operator> operators, Value result, boolean late) {
        Operator last = operators.get(operators.size() - 1);
        Surreal y = operands.get(operands.size() - 1);
        Surreal total = result.numberPart();
        Multiplying multiplying = new Multiplying(working, state);
        if (last == Operator.POWER) {
            return power(operands.get(0), y, total);
        }
        boolean adds = last == Operator.PLUS || last == Operator.MINUS;
        if (!(last == Operator.TIMES || last == Operator.DIVIDED || (adds && late))
                || operators.contains(Operator.NIM_TIMES)
                || operators.contains(Operator.NIM_PLUS)) {
            return false;
        }
        Surreal x = operands.get(0);
        for (int i = 1; i < operators.size(); i++) {
            x = apply(x, operators.get(i - 1), operands.get(i));
        }
        boolean inverts = last == Operator.DIVIDED && x.isEqualTo(x.integer(1));
        if (last == Operator.DIVIDED && (Family.of(y).isEmpty() || (!inverts && result.isShort()))) {
            return false;
        }
        if (operators.size() > 1) {
            working.add("So far", Passage.of("All but the last operation come to ", NumberDisplay.of(x), "."));
        }
        if (adds) {
            sum(x, last == Operator.PLUS ? y : y.negate());
        } else if (last == Operator.TIMES) {
            multiplying.product(x, y);
        } else {
            multiplying.inverse(y);
            if (!inverts) {
                Display product = Formulas.product(NumberDisplay.of(x), NumberDisplay.of(y.inverse()));
                working.add(
                        "The quotient",
                        Passage.of("To divide is to multiply by the inverse."),
                        Passage.of(product, " = ", NumberDisplay.of(total)));
            }
        }
        return true;
    }

    private static Surreal apply(Surreal x, Operator operator, Surreal y) {
        return switch (operator) {
            case PLUS -> x.add(y);
            case MINUS -> x.subtract(y);
            case TIMES -> x.multiply(y);
            default -> x.divide(y);
        };
    }

    private boolean power(Surreal base, Surreal exponent, Surreal result) {
        if (exponent.isEqualTo(base.integer(2))) {
            new Multiplying(working, state).product(base, base);
        } else if (exponent.isEqualTo(base.integer(-1)) && Family.of(base).isPresent()) {
            new Multiplying(working, state).inverse(base);
        } else if (base.isEqualTo(Surreal.omega(base.budget())) && !exponent.isZero()) {
            working.add(
                    "Conway's map",
                    Passage.of(
                                    "Each power of ",
                                    NumberDisplay.OMEGA,
                                    " is the simplest positive number of its size: above every")
                            .and(" multiple of the lower powers, and below every fraction of the higher ones."));
            value(Value.of(working.games, result));
        } else {
            return false;
        }
        return true;
    }

    private void sum(Surreal x, Surreal y) {
        Surreal total = x.add(y);
        working.add(
                "A sum",
                Passage.of(
                        "Normal forms add as polynomials do: terms with the same power of ",
                        NumberDisplay.OMEGA,
                        " combine."),
                Passage.of(
                        Formulas.sum(List.of(NumberDisplay.of(x), NumberDisplay.of(y))),
                        " = ",
                        NumberDisplay.of(total)));
        Optional<Family> first = Family.of(x);
        Optional<Family> second = Family.of(y);
        if (first.isPresent() && second.isPresent()) {
            List<List<Sequence>> sides = List.of(new ArrayList<>(), new ArrayList<>());
            for (int i = 0; i < 2; i++) {
                first.get().option(2 * i - 1).map(option -> option.add(y)).ifPresent(sides.get(i)::add);
                second.get().option(2 * i - 1).map(option -> option.add(x)).ifPresent(sides.get(i)::add);
            }
            Cut form = new Cut(sides.get(0), sides.get(1));
            working.add(
                    "By definition",
                    Passage.of(
                                    "A move in a sum is a move in one part. The parts are ",
                                    Passage.Form.of(first.get().definition()))
                            .and(" and ", Passage.Form.of(second.get().definition()), "."),
                    Passage.of(Passage.Form.of(form)));
            simplest(form.withoutDominated(), total, "Simplicity rule");
        }
    }

    private void root(Surreal root, int order, Surreal radicand) {
        working.add(
                "A root",
                Passage.of("It is the ", order == 2 ? "positive number whose square is " : "number whose cube is ")
                        .and(NumberDisplay.of(radicand), "."));
        if (root.asTerms().isPresent()) {
            value(Value.of(working.games, root));
            return;
        }
        for (int count = 1; count <= TERMS_CHECKED; count++) {
            Surreal start = root.firstTerms(count);
            Surreal error = start.pow(Rational.of(order)).subtract(radicand);
            working.add(
                    Words.count(count, "term"),
                    Passage.of("The ", order == 2 ? "square" : "cube", " of ", NumberDisplay.of(start), " is out by ")
                            .and(
                                    NumberDisplay.beginning(error, 1),
                                    count == 1 ? ". The next term cancels that." : "."));
        }
    }

    private void simplest(Cut form, Surreal number, String title) {
        working.add(
                title,
                Passage.of("The value is the earliest-born number between the two sides")
                        .and(form.isEndless() ? ", which need not be the limit of either." : "."),
                Passage.of(Passage.Form.of(form), " = ", NumberDisplay.of(number)));
        Signs.of(number)
                .ifPresent(signs -> working.add(
                        "Its day",
                        Passage.of("It is born on day ", NumberDisplay.of(signs.length()), ". No older number fits.")));
        working.figure(Sides.figure(form, number, state.size().width()));
    }

    private void compare(Value g, Value h) {
        Value difference = g.subtract(h);
        Outcome outcome = difference.outcome();
        working.add(
                "The difference",
                Passage.of(
                        difference.isZero()
                                ? "Algebra reduces the difference to exactly 0. No series is cut short to show it."
                                : "Two games are compared by the sign of their difference."),
                Passage.of(
                        Formulas.join(ValueDisplay.of(g), Operator.MINUS, ValueDisplay.of(h)),
                        " = ",
                        ValueDisplay.of(difference)));
        if (Subject.isLate(difference)) {
            sign(difference);
        }
        working.add(
                "Together",
                Passage.of("The first is " + Proof.inWords(outcome) + " the second."),
                Passage.of(Formulas.join(ValueDisplay.of(g), Operator.relating(outcome), ValueDisplay.of(h))));
    }

    /** What can be shown of a value that is not a short game, however it arose. */
    void value(Value value) {
        Optional<Family> family = value.asNumber().flatMap(Family::of);
        if (family.isPresent()) {
            simplest(family.get().definition(), value.numberPart(), "Its form");
        } else {
            sign(value);
        }
    }

    private void sign(Value value) {
        if (value.isNumber()) {
            Surreal lead = Surreal.of(value.numberPart().lead());
            working.add(
                    "Its sign",
                    Passage.of(
                                    "The first term of its normal form, ",
                                    NumberDisplay.of(lead),
                                    ", outweighs all that follow, so it is ")
                            .and(lead.signum() > 0 ? "positive." : "negative."));
            return;
        }
        working.add(
                "The stops",
                Passage.of(
                                "This is a number plus a short game, and neither player gains by moving in the number. Play in the")
                        .and(
                                " game brings the total to ",
                                NumberDisplay.of(value.stop(Player.LEFT)),
                                " if ",
                                Player.LEFT)
                        .and(
                                " starts, and to ",
                                NumberDisplay.of(value.stop(Player.RIGHT)),
                                " if ",
                                Player.RIGHT,
                                " does."));
        working.add(
                "Who wins",
                Passage.of("Neither total is 0, so their signs decide it. " + Nature.winner(value.outcome())));
    }
}

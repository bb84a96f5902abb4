package nimbush.widgets.nimbers;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.eval.Evaluation;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.number.nimber.Nimber;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.ui.MathMarkup;
import nimbush.ui.Ui;

/** Why a calculation has its result, and where a finite nimber stands in its field. */
final class NimberWorking {
    private static final int MOST_FACTORS = 8;
    private static final int MOST_SQUARINGS = 6;

    private NimberWorking() {}

    static Optional<DomContent> of(Calculation calculation, Budget budget) {
        List<OrdinalNimber> operands = calculation.operands();
        OrdinalNimber result = calculation.result();
        return switch (calculation.kind()) {
            case SUM ->
                operands.size() == 1
                        ? Optional.of(p("Two equal heaps cancel, so every nimber is its own negative."))
                        : BinaryColumns.of(operands.stream()
                                        .map(OrdinalNimber::ordinal)
                                        .toList())
                                .map(NimberWorking::sum);
            case PRODUCT ->
                operands.size() == 2
                        ? Optional.of(ProductWorking.of(operands.get(0), operands.get(1), budget))
                        : inTurn(operands, budget);
            case QUOTIENT -> Optional.of(quotient(operands.get(0), operands.get(1), result, budget));
            case ROOT ->
                Optional.of(each(
                        p("Every nimber has just one square root. To check:"),
                        product(result, result, operands.get(0))));
            case POWER -> Optional.of(power(operands.get(0), calculation.exponent(), budget));
            case MEX -> Optional.of(p("It is the least nimber that is missing from the list."));
        };
    }

    /** The parts that have to be worked out before the outermost step, each with its value. */
    static DomContent parts(Evaluation evaluation, Calculation calculation, Budget budget) {
        List<Syntax> parts = evaluation.syntax().map(Syntax::parts).orElse(List.of());
        List<DomContent> steps = new ArrayList<>();
        for (int i = 0;
                i < parts.size() && parts.size() == calculation.operands().size() && steps.size() < MOST_FACTORS;
                i++) {
            Display written = SyntaxDisplay.of(parts.get(i), budget);
            OrdinalNimber value = calculation.operands().get(i);
            if (!bare(written).equals(bare(NumberDisplay.of(value.ordinal())))
                    && !bare(written).isEmpty()) {
                steps.add(MathMarkup.displayed(MathMarkup.equation(written, Formulas.nimber(value))));
            }
        }
        return steps.isEmpty() ? each() : each(p("First the parts:"), each(steps, step -> step));
    }

    /** Here ∗(ω + 1) and ω + 1 are the same. */
    private static String bare(Display display) {
        return display.toString().replace("∗", "").replace("(", "").replace(")", "");
    }

    private static DomContent quotient(OrdinalNimber a, OrdinalNimber b, OrdinalNimber result, Budget budget) {
        OrdinalNimber inverse = b.inverse(budget);
        return each(
                p("To divide, multiply by the inverse. That is where the divisor’s row of the times table has ∗1:"),
                product(b, inverse, OrdinalNimber.ONE),
                a.equals(OrdinalNimber.ONE)
                        ? each()
                        : each(
                                p("So the quotient is"),
                                product(a, inverse, result),
                                ProductWorking.of(a, inverse, budget)));
    }

    private static DomContent sum(BinaryColumns columns) {
        return each(
                p("Add in binary, without carrying. A column gives 1 when it holds an odd number of 1s."),
                columns.ofNimbers());
    }

    private static DomContent product(OrdinalNimber a, OrdinalNimber b, OrdinalNimber product) {
        Display times = Formulas.join(Formulas.nimber(a), Operator.TIMES, Formulas.nimber(b));
        return MathMarkup.displayed(MathMarkup.equation(times, Formulas.nimber(product)));
    }

    private static DomContent carries(List<OrdinalNimber> factors) {
        return factors.stream().allMatch(factor -> factor.asFinite().isPresent())
                ? each()
                : ProductWorking.carries(factors);
    }

    private static Optional<DomContent> inTurn(List<OrdinalNimber> factors, Budget budget) {
        if (factors.size() < 2 || factors.size() > MOST_FACTORS) {
            return Optional.empty();
        }
        List<DomContent> steps = new ArrayList<>(List.of(p("Multiply one factor at a time:")));
        OrdinalNimber sofar = factors.get(0);
        for (OrdinalNimber factor : factors.subList(1, factors.size())) {
            OrdinalNimber next = sofar.multiply(factor, budget);
            steps.add(product(sofar, factor, next));
            sofar = next;
        }
        steps.add(carries(factors));
        return Optional.of(each(steps, step -> step));
    }

    private static DomContent power(OrdinalNimber base, BigInteger exponent, Budget budget) {
        List<DomContent> steps = new ArrayList<>();
        BigInteger reduced = exponent;
        Optional<BigInteger> order = base.asFinite().flatMap(nimber -> nimber.order(budget));
        if (order.isPresent() && !exponent.mod(order.get()).equals(exponent)) {
            reduced = exponent.mod(order.get());
            steps.add(p(
                    text("The powers repeat, since "),
                    MathMarkup.inline(powerOf(base, order.get(), budget), "."),
                    text(" So the exponent may as well be " + reduced + ".")));
        }
        if (reduced.signum() < 0) {
            steps.add(p("A negative power is a power of the inverse."));
        } else if (reduced.bitLength() <= 1) {
            steps.add(MathMarkup.displayed(powerOf(base, reduced, budget)));
        } else {
            steps.add(p("Square again and again, with one more factor at each binary 1 of the exponent."));
            for (int bit = reduced.bitLength() - 2; bit >= 0 && reduced.bitLength() <= MOST_SQUARINGS; bit--) {
                BigInteger reached = reduced.shiftRight(bit);
                if (reached.testBit(0)) {
                    steps.add(MathMarkup.displayed(powerOf(base, reached.subtract(BigInteger.ONE), budget)));
                }
                steps.add(MathMarkup.displayed(powerOf(base, reached, budget)));
            }
        }
        steps.add(carries(List.of(base)));
        return each(steps, step -> step);
    }

    private static Display powerOf(OrdinalNimber base, BigInteger exponent, Budget budget) {
        return MathMarkup.equation(
                Formulas.power(Formulas.nimber(base), Formulas.number(exponent)),
                Formulas.nimber(base.pow(exponent, budget)));
    }

    /** The smallest subfield that holds it, and its order if it has one that is known. */
    static DomContent facts(Nimber nimber, Budget budget) {
        int bits = nimber.subfieldBits();
        BigInteger size = BigInteger.ONE.shiftLeft(bits);
        Display count = bits <= 16 ? Formulas.number(size) : Formulas.power(Formulas.number(2), Formulas.number(bits));
        Optional<BigInteger> order = nimber.order(budget);
        boolean generates = bits > 1 && order.equals(Optional.of(size.subtract(BigInteger.ONE)));
        return each(
                Ui.fact("Smallest subfield", each(MathMarkup.inline(count), text(" nimbers"))),
                order.isEmpty() ? each() : Ui.fact("Order", MathMarkup.inline(Formulas.number(order.get()))),
                p(nimber.isZero()
                                ? "No power of 0 is 1, so it has no order."
                                : order.isEmpty()
                                        ? "Orders are found for nimbers of up to 64 binary digits."
                                        : "The order is the first power that gives 1."
                                                + (generates ? " Its powers are the whole subfield, but for 0." : ""))
                        .withClass("quiet small"));
    }
}

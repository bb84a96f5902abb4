package nimbush.widgets.calculator;

import java.math.BigInteger;
import java.util.List;
import nimbush.functions.NumberFunctions;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.number.Integers;
import nimbush.number.surreal.Surreal;
import nimbush.value.Rounding;
import nimbush.value.Value;

/** Floors, ceilings and absolute values by a number's place on the line, and common divisors by Euclid's algorithm. */
record RoundingSteps(Working working) {
    /** Whether the function is one of these. */
    boolean explain(Trace trace, List<Value> operands) {
        if (!trace.calls(NumberFunctions.FLOOR, NumberFunctions.CEIL, NumberFunctions.ABS, NumberFunctions.GCD)) {
            return false;
        }
        Value x = operands.get(0);
        String words;
        if (trace.calls(NumberFunctions.GCD)) {
            euclid(operands);
            words = "The last divisor divides them all, and every common divisor divides it. Signs make no difference.";
        } else if (trace.calls(NumberFunctions.ABS)) {
            words = x.numberPart().signum() < 0
                    ? "The number is negative, so take its negative."
                    : "The number is not negative, so it stays as it is.";
        } else if (x.asInteger().isPresent()) {
            words = "An integer needs no rounding.";
        } else {
            between(x.numberPart());
            words = trace.calls(NumberFunctions.FLOOR)
                    ? "The floor is the lower one."
                    : "The ceiling is the higher one.";
        }
        working.equate(
                "The answer",
                Sentence.of(words),
                Formulas.call(
                        trace.function().orElseThrow().name(),
                        operands.stream()
                                .map(operand -> NumberDisplay.of(operand.numberPart()))
                                .toList()),
                working.result(trace));
        return true;
    }

    /** For a finite number that is not an integer. */
    void between(Surreal x) {
        BigInteger floor = Rounding.floor(x).orElseThrow();
        working.add(
                "Between integers",
                Sentence.of("The number lies strictly between two neighbouring integers."),
                Sentence.of(Formulas.chain(
                        List.of(
                                Formulas.number(floor),
                                NumberDisplay.of(x),
                                Formulas.number(floor.add(BigInteger.ONE))),
                        List.of(Operator.LESS, Operator.LESS))));
    }

    private void euclid(List<Value> operands) {
        BigInteger gcd = BigInteger.ZERO;
        for (Value operand : operands) {
            BigInteger next = operand.asInteger().orElseThrow().abs();
            BigInteger a = gcd.max(next);
            BigInteger b = gcd.min(next);
            for (boolean first = true; b.signum() != 0; first = false) {
                if (working.isFull()) {
                    return;
                }
                BigInteger quotient = Integers.divide(a, b, working.games.budget());
                BigInteger remainder = Integers.remainder(a, b, working.games.budget());
                Display multiple = Formulas.join(Formulas.number(quotient), Operator.TIMES, Formulas.number(b));
                working.equate(
                        first ? "Euclid's algorithm" : "",
                        first
                                ? Sentence.of(
                                        "Divide ",
                                        Formulas.number(a),
                                        " by ",
                                        Formulas.number(b),
                                        ". The remainder keeps their common divisors.")
                                : Sentence.of("Divide the last divisor by the remainder."),
                        Formulas.number(a),
                        Formulas.join(multiple, Operator.PLUS, Formulas.number(remainder)));
                a = b;
                b = remainder;
            }
            gcd = a;
        }
    }
}

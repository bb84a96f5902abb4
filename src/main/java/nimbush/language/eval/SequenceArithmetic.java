package nimbush.language.eval;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.language.syntax.Operator;
import nimbush.number.Rational;
import nimbush.number.surreal.Sequence;
import nimbush.number.surreal.Surreal;

/** Arithmetic on options that are given by a rule in n. It keeps to the rules whose course is known from their shape. */
public final class SequenceArithmetic {
    private SequenceArithmetic() {}

    static Datum counter(Budget budget) {
        return new Datum.Rule(Sequence.multiplesOf(Surreal.of(budget, Rational.ONE)), false);
    }

    public static boolean isRule(Operand operand) {
        return operand.result() instanceof Datum.Rule;
    }

    /** Whether it is ±n plus an integer, as a book writes for any one integer. */
    static boolean countsByOnes(Operand operand) {
        return operand.result() instanceof Datum.Rule rule
                && !rule.starred()
                && rule.members().countsByOnes();
    }

    public static Sequence sequence(Operand operand) {
        if (operand.result() instanceof Datum.Rule rule) {
            if (rule.starred()) {
                throw operand.error("A rule can give nimbers only as a whole option, as in {*n}.");
            }
            return rule.members();
        }
        return Sequence.constant(operand.number("Each part of a rule in n"));
    }

    static Datum apply(Operand first, Operator operator, Operand second) {
        Sequence a = sequence(first);
        Sequence b = sequence(second);
        if (operator == Operator.DIVIDED && b.at(0).isZero()) {
            throw second.error(
                    b.isConstant()
                            ? Arithmetic.ZERO_DIVISOR
                            : "This is zero at first, since n counts from 0. Write n + 1 in place of n.");
        }
        return checked(
                second,
                switch (operator) {
                    case PLUS -> a.add(b);
                    case MINUS -> a.add(b.negate());
                    case TIMES -> a.multiply(b);
                    case DIVIDED -> b.inverse().flatMap(a::multiply);
                    case POWER -> a.isConstant() ? b.asExponentOf(a.head()) : power(a, b);
                    default -> Optional.empty();
                });
    }

    public static Datum root(Operand radicand, BigInteger degree) {
        return checked(radicand, sequence(radicand).pow(Rational.of(BigInteger.ONE, degree)));
    }

    private static Optional<Sequence> power(Sequence base, Sequence exponent) {
        return exponent.isConstant() ? exponent.head().asRational().flatMap(base::pow) : Optional.empty();
    }

    private static Datum checked(Operand place, Optional<Sequence> rule) {
        return new Datum.Rule(
                rule.orElseThrow(() -> place.error(
                        "Where this rule leads cannot be proved from its shape. A rule may be a + b·(n + k)^c with"
                                + " k ≥ 0, a + b·qⁿ with q > 0, or a + b·ω^r for another rule r.")),
                false);
    }
}

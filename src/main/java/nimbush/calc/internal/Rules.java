package nimbush.calc.internal;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.math.Budget;
import nimbush.math.Rational;
import nimbush.notation.syntax.Operator;
import nimbush.surreal.Sequence;
import nimbush.surreal.Surreal;

/** Arithmetic on options that are given by a rule in n. It keeps to the rules whose course is known from their shape. */
final class Rules {
    private Rules() {}

    static Result counter(Budget budget) {
        return new Result.Rule(Sequence.multiplesOf(Surreal.of(budget, Rational.ONE)), false);
    }

    static boolean isRule(Operand operand) {
        return operand.result() instanceof Result.Rule;
    }

    /** Whether it is ±n plus an integer, as a book writes for any one integer. */
    static boolean countsByOnes(Operand operand) {
        return operand.result() instanceof Result.Rule rule
                && !rule.starred()
                && rule.members().countsByOnes();
    }

    static Sequence sequence(Operand operand) {
        if (operand.result() instanceof Result.Rule rule) {
            if (rule.starred()) {
                throw operand.error("A rule can give nimbers only as a whole option, as in {*n}.");
            }
            return rule.members();
        }
        return Sequence.constant(operand.number("Each part of a rule in n"));
    }

    static Result apply(Operand first, Operator operator, Operand second) {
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

    static Result root(Operand radicand, BigInteger degree) {
        return checked(radicand, sequence(radicand).pow(Rational.of(BigInteger.ONE, degree)));
    }

    private static Optional<Sequence> power(Sequence base, Sequence exponent) {
        return exponent.isConstant() ? exponent.head().asRational().flatMap(base::pow) : Optional.empty();
    }

    private static Result checked(Operand place, Optional<Sequence> rule) {
        return new Result.Rule(
                rule.orElseThrow(() -> place.error(
                        "Where this rule leads cannot be proved from its shape. A rule may be a + b·(n + k)^c with"
                                + " k ≥ 0, a + b·qⁿ with q > 0, or a + b·ω^r for another rule r.")),
                false);
    }
}

package nimbush.language.eval;

import java.math.BigInteger;
import java.util.List;
import nimbush.base.Budget;
import nimbush.language.syntax.Operator;
import nimbush.number.Rational;
import nimbush.number.real.Polynomial;
import nimbush.number.surreal.Surreal;

/** Polynomials in the x of solve(…), and their roots. */
public final class Equations {
    private Equations() {}

    static Datum unknown(Budget budget) {
        return new Datum.Equation(Polynomial.term(Surreal.of(budget, Rational.ONE), 1));
    }

    static boolean isEquation(Operand operand) {
        return operand.result() instanceof Datum.Equation;
    }

    static Polynomial<Surreal> polynomial(Operand operand) {
        return operand.result() instanceof Datum.Equation equation
                ? equation.left()
                : Polynomial.term(operand.number("A coefficient"), 0);
    }

    /** An equation p = q stands for p − q. */
    static Datum apply(Operand first, Operator operator, Operand second) {
        Polynomial<Surreal> p = polynomial(first);
        return new Datum.Equation(
                switch (operator) {
                    case PLUS -> p.add(polynomial(second));
                    case MINUS, EQUAL -> p.add(polynomial(second).negate());
                    case TIMES -> p.multiply(polynomial(second));
                    case DIVIDED -> p.scale(divisor(second).inverse());
                    case POWER -> power(p, second.integerFrom(0, "An exponent in a polynomial"));
                    default -> throw second.error("solve needs a polynomial in x, or one equation between two.");
                });
    }

    private static Surreal divisor(Operand operand) {
        Surreal divisor = operand.number("A divisor in a polynomial");
        if (divisor.isZero()) {
            throw operand.error(Arithmetic.ZERO_DIVISOR);
        }
        return divisor;
    }

    private static Polynomial<Surreal> power(Polynomial<Surreal> p, BigInteger exponent) {
        int count = exponent.min(BigInteger.valueOf(Polynomial.MAX_DEGREE + 1)).intValue();
        Polynomial.requireDegree(count * Math.max(1, p.degree()));
        Polynomial<Surreal> power = Polynomial.term(p.lead().integer(1), 0);
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            power = power.multiply(power);
            power = exponent.testBit(bit) ? power.multiply(p) : power;
        }
        return power;
    }

    /** Every real root, or the one that a second argument counts to. */
    public static List<Surreal> solve(List<Operand> arguments) {
        Operand equation = arguments.get(0);
        if (!isEquation(equation)) {
            throw equation.error("solve needs a polynomial in x, as in solve(x^2 - 2).");
        }
        if (polynomial(equation).isZero()) {
            throw equation.error("This is zero whatever x is, so every number is a root.");
        }
        List<Surreal> roots = Surreal.roots(polynomial(equation));
        if (arguments.size() == 1) {
            return roots;
        }
        BigInteger place = arguments.get(1).integerFrom(1, "The place of a root");
        if (place.compareTo(BigInteger.valueOf(roots.size())) > 0) {
            String count = roots.isEmpty() ? "no" : "only " + roots.size();
            throw arguments
                    .get(1)
                    .error("This polynomial has " + count + (roots.size() == 1 ? " real root." : " real roots."));
        }
        return List.of(roots.get(place.intValue() - 1));
    }
}

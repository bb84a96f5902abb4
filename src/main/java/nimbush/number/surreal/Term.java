package nimbush.number.surreal;

import nimbush.number.real.Real;

/** coefficient·ω^exponent, where the coefficient is not 0. */
public record Term(Real coefficient, Surreal exponent) {
    Term multiply(Term other) {
        return new Term(coefficient.multiply(other.coefficient), exponent.add(other.exponent));
    }

    Term negate() {
        return new Term(coefficient.negate(), exponent);
    }

    Term inverse() {
        return new Term(coefficient.inverse(), exponent.negate());
    }
}

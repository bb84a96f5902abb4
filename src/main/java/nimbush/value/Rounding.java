package nimbush.value;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.number.Rational;
import nimbush.number.surreal.Surreal;

/** Where a surreal number stands among the integers. */
public final class Rounding {
    private Rounding() {}

    /** Positive for an infinite number, negative for 0 or an infinitesimal, and otherwise 0. */
    public static int magnitude(Surreal x) {
        return x.isZero() ? -1 : x.lead().exponent().signum();
    }

    /** The greatest integer that does not exceed x, or nothing if x is infinite. */
    public static Optional<BigInteger> floor(Surreal x) {
        Optional<Rational> rational = x.asRational();
        if (rational.isPresent()) {
            return Optional.of(rational.get().floor());
        }
        int magnitude = magnitude(x);
        if (magnitude > 0) {
            return Optional.empty();
        }
        BigInteger n = magnitude < 0
                ? BigInteger.ZERO
                : x.lead().coefficient().floorTo(0).numerator();
        // If the real part is an integer, the infinitesimal terms may pull x below it.
        return Optional.of(x.compare(x.rational(Rational.of(n))) < 0 ? n.subtract(BigInteger.ONE) : n);
    }
}

package nimbush.number;

import java.math.BigInteger;
import nimbush.base.Meter;

/**
 * Greatest common divisors at the cost of a few long products. The library's own takes a pass over the whole numbers
 * for every few bits, and cannot be interrupted.
 *
 * <p>This is Lehmer's idea with long digits: Euclid's steps are found from the leading bits alone, and then applied
 * together. Any such steps can be undone in integers, so they keep the gcd even if the last few were misjudged.
 */
public final class Gcd {
    private static final int LEADING_BITS = 1024;
    private static final int MARGIN = 16;
    private static final int STEPS_PER_QUOTIENT = 8;

    private Gcd() {}

    /** Of two integers other than 0. Twos leave by a shift, so that a dyadic takes linear time. */
    public static BigInteger of(BigInteger a, BigInteger b, Meter meter) {
        BigInteger first = Integers.oddPart(a.abs());
        BigInteger second = Integers.oddPart(b.abs());
        BigInteger odd = first.bitLength() == 1 || second.bitLength() == 1
                ? BigInteger.ONE
                : euclid(first.max(second), first.min(second), meter);
        return odd.shiftLeft(Math.min(a.getLowestSetBit(), b.getLowestSetBit()));
    }

    private static BigInteger euclid(BigInteger larger, BigInteger smaller, Meter meter) {
        BigInteger a = larger;
        BigInteger b = smaller;
        while (b.bitLength() > LEADING_BITS) {
            int shift = a.bitLength() - LEADING_BITS;
            BigInteger[] upper = {a.shiftRight(shift), BigInteger.ONE, BigInteger.ZERO};
            BigInteger[] lower = {b.shiftRight(shift), BigInteger.ZERO, BigInteger.ONE};
            while (lower[0].bitLength() > LEADING_BITS / 2 + MARGIN) {
                meter.spend(STEPS_PER_QUOTIENT);
                BigInteger quotient = upper[0].divide(lower[0]);
                for (int i = 0; i < upper.length; i++) {
                    BigInteger rest = upper[i].subtract(quotient.multiply(lower[i]));
                    upper[i] = lower[i];
                    lower[i] = rest;
                }
            }
            BigInteger c = combine(a, b, upper, meter);
            BigInteger d = combine(a, b, lower, meter);
            // One true step makes progress even when the leading bits gave none.
            a = c.min(d);
            b = a.signum() == 0 ? a : Integers.remainder(c.max(d), a, meter);
            a = a.signum() == 0 ? c.max(d) : a;
        }
        meter.spend(b.bitLength());
        return b.signum() == 0 ? a : b.gcd(Integers.remainder(a, b, meter));
    }

    private static BigInteger combine(BigInteger a, BigInteger b, BigInteger[] row, Meter meter) {
        return Integers.multiply(a, row[1], meter)
                .add(Integers.multiply(b, row[2], meter))
                .abs();
    }
}

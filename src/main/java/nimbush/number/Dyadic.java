package nimbush.number;

import java.math.BigInteger;
import nimbush.base.Budget;
import nimbush.base.Hashes;
import nimbush.base.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A rational m/2ⁿ: exactly the numbers that are born on a finite day.
 *
 * <p>Held in lowest terms. The numerator is an {@code int} whenever it has at most 29 binary digits, because searches
 * compare small dyadics by the million and a browser's {@code long} and {@code BigInteger} are slow.
 */
public final class Dyadic implements Comparable<Dyadic> {
    public static final Dyadic ZERO = of(0);
    public static final Dyadic ONE = of(1);

    /** What {@link #inUnitsOf} gives for a number that does not fit. */
    public static final int NO_UNITS = Integer.MIN_VALUE;

    private static final int SMALL_BITS = 29;
    private static final int BITS_PER_STEP = 256;

    private final int small;
    private final @Nullable BigInteger big;
    private final int exponent;

    private Dyadic(int small, @Nullable BigInteger big, int exponent) {
        this.small = small;
        this.big = big;
        this.exponent = exponent;
    }

    public static Dyadic of(int integer) {
        return of(integer, 0);
    }

    public static Dyadic of(BigInteger integer) {
        return of(integer, 0);
    }

    /** numerator / 2^exponent, for an exponent of either sign. */
    public static Dyadic of(int numerator, int exponent) {
        if (numerator == 0) {
            return new Dyadic(0, null, 0);
        }
        if (exponent < 0 || !isSmall(numerator, 0)) {
            return of(BigInteger.valueOf(numerator), exponent);
        }
        Budget.requireBits(exponent - Integer.numberOfTrailingZeros(numerator));
        int common = Math.min(Integer.numberOfTrailingZeros(numerator), exponent);
        return new Dyadic(numerator >> common, null, exponent - common);
    }

    /** numerator / 2^exponent, for an exponent of either sign. */
    public static Dyadic of(BigInteger numerator, int exponent) {
        if (numerator.signum() == 0) {
            return ZERO;
        }
        int common = Math.min(numerator.getLowestSetBit(), exponent);
        Budget.requireBits(Math.max((long) numerator.bitLength() - common, exponent - common));
        BigInteger reduced = numerator.shiftRight(common);
        return reduced.bitLength() <= SMALL_BITS
                ? new Dyadic(reduced.intValue(), null, exponent - common)
                : new Dyadic(0, reduced, exponent - common);
    }

    /** Whether n·2^shift is small, by the measure of {@link BigInteger#bitLength}. */
    private static boolean isSmall(int n, int shift) {
        return n == 0 || shift <= Integer.numberOfLeadingZeros(n < 0 ? ~n : n) - (Integer.SIZE - SMALL_BITS);
    }

    public BigInteger numerator() {
        return big != null ? big : BigInteger.valueOf(small);
    }

    /** The n of m/2ⁿ in lowest terms: 0 for an integer. */
    public int exponent() {
        return exponent;
    }

    public boolean isInteger() {
        return exponent == 0;
    }

    /** The memory that the digits take beyond a small number's, for a table that charges its budget. */
    public int bytes() {
        return big != null ? big.bitLength() / Byte.SIZE : 0;
    }

    /** The steps that a sum or comparison with this number takes beyond a small number's, for {@link Budget#spend}. */
    public int steps() {
        return (bytes() * Byte.SIZE + exponent) / BITS_PER_STEP;
    }

    /** This number times 2^places, if that is an integer of at most 29 binary digits, and otherwise {@link #NO_UNITS}. */
    public int inUnitsOf(int places) {
        return exponent <= places && isSmallOver(places) ? smallOver(places) : NO_UNITS;
    }

    public int signum() {
        return big != null ? big.signum() : Integer.signum(small);
    }

    public Dyadic negate() {
        return big != null ? of(big.negate(), exponent) : of(-small, exponent);
    }

    public Dyadic abs() {
        return signum() < 0 ? negate() : this;
    }

    public Dyadic add(Dyadic other) {
        int common = Math.max(exponent, other.exponent);
        if (isSmallOver(common) && other.isSmallOver(common)) {
            return of(smallOver(common) + other.smallOver(common), common);
        }
        return of(bigOver(common).add(other.bigOver(common)), common);
    }

    public Dyadic subtract(Dyadic other) {
        return add(other.negate());
    }

    public Dyadic multiply(Dyadic other) {
        return multiply(other, Meter.FREE);
    }

    public Dyadic multiply(Dyadic other, Meter meter) {
        return of(Integers.multiply(numerator(), other.numerator(), meter), exponent + other.exponent);
    }

    /** This number divided by 2^halvings; a negative count doubles. */
    public Dyadic halve(int halvings) {
        return big != null ? of(big, exponent + halvings) : of(small, exponent + halvings);
    }

    public Dyadic floor() {
        return floorTo(0);
    }

    public Dyadic ceiling() {
        return negate().floor().negate();
    }

    /** The greatest multiple of 1/2^places that does not exceed this number. */
    public Dyadic floorTo(int places) {
        if (exponent <= places) {
            return this;
        }
        int dropped = exponent - places;
        return big != null ? of(big.shiftRight(dropped), places) : of(small >> Math.min(dropped, 31), places);
    }

    public Dyadic min(Dyadic other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Dyadic max(Dyadic other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public int compareTo(Dyadic other) {
        int common = Math.max(exponent, other.exponent);
        if (isSmallOver(common) && other.isSmallOver(common)) {
            return Integer.compare(smallOver(common), other.smallOver(common));
        }
        if (signum() != other.signum()) {
            return Integer.compare(signum(), other.signum());
        }
        return bigOver(common).compareTo(other.bigOver(common));
    }

    private boolean isSmallOver(int denominatorExponent) {
        return big == null && isSmall(small, denominatorExponent - exponent);
    }

    private int smallOver(int denominatorExponent) {
        return small << (denominatorExponent - exponent);
    }

    private BigInteger bigOver(int denominatorExponent) {
        return numerator().shiftLeft(denominatorExponent - exponent);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dyadic that
                && small == that.small
                && exponent == that.exponent
                && (big == null ? that.big == null : big.equals(that.big));
    }

    @Override
    public int hashCode() {
        return (big != null ? Hashes.of(big) : small) * 0x9E3779B1 + exponent;
    }

    @Override
    public String toString() {
        return isInteger() ? numerator().toString() : numerator() + "/" + BigInteger.ONE.shiftLeft(exponent);
    }
}

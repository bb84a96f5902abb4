package nimbush.number;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.Hashes;
import nimbush.base.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A fraction of any size up to {@link Budget#MAX_BITS}, in lowest terms, with a positive denominator. Operations that
 * are given no {@link Meter} cannot be interrupted, so they are for fractions that are known to be short.
 */
public final class Rational implements Comparable<Rational> {
    public static final Rational ZERO = of(0);
    public static final Rational ONE = of(1);

    private static final int BYTES = 120;
    private static final int SAMPLE_BITS = 4096;

    private final BigInteger numerator;
    private final BigInteger denominator;

    private Rational(BigInteger numerator, BigInteger denominator) {
        Budget.requireBits(Math.max(numerator.bitLength(), denominator.bitLength() - 1));
        this.numerator = numerator;
        this.denominator = denominator;
    }

    public static Rational of(int integer) {
        return of(BigInteger.valueOf(integer));
    }

    public static Rational of(BigInteger integer) {
        return new Rational(integer, BigInteger.ONE);
    }

    public static Rational of(Dyadic x) {
        return new Rational(x.numerator(), BigInteger.ONE.shiftLeft(x.exponent()));
    }

    /** The fraction in lowest terms. A zero denominator throws {@link ArithmeticException}. */
    public static Rational of(BigInteger numerator, BigInteger denominator) {
        return of(numerator, denominator, Meter.FREE);
    }

    public static Rational of(BigInteger numerator, BigInteger denominator, Meter meter) {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("division by zero");
        }
        if (numerator.signum() == 0) {
            return ZERO;
        }
        // Most fractions are dyadic, and need only a shift.
        int twos = Math.min(numerator.getLowestSetBit(), denominator.getLowestSetBit());
        BigInteger top = (denominator.signum() < 0 ? numerator.negate() : numerator).shiftRight(twos);
        BigInteger bottom = denominator.abs().shiftRight(twos);
        if (bottom.bitCount() == 1) {
            return new Rational(top, bottom);
        }
        BigInteger common = Gcd.of(top, bottom, meter);
        return new Rational(Integers.divide(top, common, meter), Integers.divide(bottom, common, meter));
    }

    public BigInteger numerator() {
        return numerator;
    }

    public BigInteger denominator() {
        return denominator;
    }

    public boolean isInteger() {
        return denominator.equals(BigInteger.ONE);
    }

    public Optional<Dyadic> asDyadic() {
        return denominator.bitCount() == 1
                ? Optional.of(Dyadic.of(numerator, denominator.getLowestSetBit()))
                : Optional.empty();
    }

    public int signum() {
        return numerator.signum();
    }

    public Rational negate() {
        return new Rational(numerator.negate(), denominator);
    }

    public Rational abs() {
        return signum() < 0 ? negate() : this;
    }

    public Rational add(Rational other) {
        return add(other, Meter.FREE);
    }

    /** Only a factor that the denominators share can cancel, so no gcd is taken of a product (Knuth, 4.5.1). */
    public Rational add(Rational other, Meter meter) {
        if (isInteger() && other.isInteger()) {
            return of(numerator.add(other.numerator));
        }
        if (denominator.bitCount() == 1 && other.denominator.bitCount() == 1) {
            int mine = denominator.getLowestSetBit();
            int theirs = other.denominator.getLowestSetBit();
            int finer = Math.max(mine, theirs);
            return of(
                    numerator.shiftLeft(finer - mine).add(other.numerator.shiftLeft(finer - theirs)),
                    mine > theirs ? denominator : other.denominator);
        }
        BigInteger shared = Gcd.of(denominator, other.denominator, meter);
        BigInteger own = Integers.divide(denominator, shared, meter);
        BigInteger others = Integers.divide(other.denominator, shared, meter);
        // The sum's denominator is a multiple of both of these.
        Budget.requireBits(own.bitLength() + others.bitLength() - 2);
        BigInteger top =
                Integers.multiply(numerator, others, meter).add(Integers.multiply(other.numerator, own, meter));
        if (top.signum() == 0) {
            return ZERO;
        }
        BigInteger common = Gcd.of(top, shared, meter);
        return new Rational(
                Integers.divide(top, common, meter),
                Integers.multiply(own, Integers.divide(other.denominator, common, meter), meter));
    }

    public Rational subtract(Rational other) {
        return add(other.negate());
    }

    public Rational multiply(Rational other) {
        return multiply(other, Meter.FREE);
    }

    /** Each numerator can cancel only with the other denominator. */
    public Rational multiply(Rational other, Meter meter) {
        if (signum() == 0 || other.signum() == 0) {
            return ZERO;
        }
        if (isInteger() && other.isInteger()) {
            return of(Integers.multiplyWithinLimit(numerator, other.numerator, meter));
        }
        if (denominator.bitCount() == 1 && other.denominator.bitCount() == 1) {
            return of(
                    Integers.multiply(numerator, other.numerator, meter),
                    denominator.shiftLeft(other.denominator.getLowestSetBit()));
        }
        BigInteger first = Gcd.of(numerator, other.denominator, meter);
        BigInteger second = Gcd.of(other.numerator, denominator, meter);
        return new Rational(
                Integers.multiplyWithinLimit(
                        Integers.divide(numerator, first, meter),
                        Integers.divide(other.numerator, second, meter),
                        meter),
                Integers.multiplyWithinLimit(
                        Integers.divide(denominator, second, meter),
                        Integers.divide(other.denominator, first, meter),
                        meter));
    }

    /** That of zero throws {@link ArithmeticException}. */
    public Rational inverse() {
        if (signum() == 0) {
            throw new ArithmeticException("division by zero");
        }
        return new Rational(signum() < 0 ? denominator.negate() : denominator, numerator.abs());
    }

    public Rational divide(Rational divisor) {
        return divide(divisor, Meter.FREE);
    }

    /** The quotient. A zero divisor throws {@link ArithmeticException}. */
    public Rational divide(Rational divisor, Meter meter) {
        return multiply(divisor.inverse(), meter);
    }

    public Rational pow(BigInteger exponent) {
        return pow(exponent, Meter.FREE);
    }

    /** A power, refused by its size before it is computed. A negative power of zero is a division by zero. */
    public Rational pow(BigInteger exponent, Meter meter) {
        if (exponent.signum() < 0) {
            return inverse().pow(exponent.negate(), meter);
        }
        BigInteger larger = numerator.abs().max(denominator);
        if (larger.bitLength() == 1) {
            return exponent.signum() == 0 ? ONE : exponent.testBit(0) ? this : abs();
        }
        int count = exponent.bitLength() < Integer.SIZE ? exponent.intValue() : Integer.MAX_VALUE;
        if (count > Budget.MAX_BITS / larger.bitLength()) {
            // A short power measures the base's logarithm far more closely than the base's own length does.
            int sample = Math.max(1, SAMPLE_BITS / larger.bitLength());
            Budget.requireBits((long) count * (larger.pow(sample).bitLength() - 1) / sample);
        }
        return new Rational(Integers.pow(numerator, count, meter), Integers.pow(denominator, count, meter));
    }

    /** About the memory that it takes. */
    public int bytes() {
        return BYTES + (numerator.bitLength() + denominator.bitLength()) / Byte.SIZE;
    }

    public BigInteger floor() {
        BigInteger truncated = Integers.divide(numerator, denominator, Meter.FREE);
        return signum() < 0 && !isInteger() ? truncated.subtract(BigInteger.ONE) : truncated;
    }

    @Override
    public int compareTo(Rational other) {
        return compare(other, Meter.FREE);
    }

    public int compare(Rational other, Meter meter) {
        if (signum() != other.signum() || denominator.equals(other.denominator)) {
            return numerator.compareTo(other.numerator);
        }
        return Integers.multiply(numerator, other.denominator, meter)
                .compareTo(Integers.multiply(other.numerator, denominator, meter));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rational that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return Hashes.of(numerator) * 31 + Hashes.of(denominator);
    }

    @Override
    public String toString() {
        return isInteger() ? numerator.toString() : numerator + "/" + denominator;
    }
}

package nimbush.number.nimber;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.Hashes;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.number.Integers;

/**
 * The finite nimber ∗n, the value of a Nim heap of n counters. Nimbers form a field of characteristic 2, so each is its
 * own negative and has one square root. A zero divisor throws {@link ArithmeticException}.
 *
 * @param value the size of the heap, a natural number of at most {@link Budget#MAX_BITS} binary digits
 */
public record Nimber(BigInteger value) {
    public static final Nimber ZERO = of(0);
    public static final Nimber ONE = of(1);

    /** Some minutes of work, in products of limbs. */
    private static final long MAX_POWER_COST = 1L << 32;

    /** Their product is 2⁶⁴ − 1. */
    private static final List<Integer> PRIMES_OF_64_BITS = List.of(3, 5, 17, 257, 641, 65_537, 6_700_417);

    public Nimber {
        if (value.signum() < 0) {
            throw new IllegalArgumentException("a heap cannot be negative");
        }
        Budget.requireBits(value.bitLength());
    }

    public static Nimber of(int value) {
        return new Nimber(BigInteger.valueOf(value));
    }

    public static Nimber of(BigInteger value) {
        return new Nimber(value);
    }

    /** The nim product of two naturals below 2¹⁶, for tables of them. */
    public static int product(int a, int b) {
        return SmallField.multiply(a, b);
    }

    public boolean isZero() {
        return value.signum() == 0;
    }

    /** The least b = 1, 2, 4, 8, … with this nimber below 2ᵇ. Those below 2ᵇ are the smallest subfield that holds it. */
    public int subfieldBits() {
        int bits = 1;
        while (bits < value.bitLength()) {
            bits *= 2;
        }
        return bits;
    }

    public Nimber add(Nimber other) {
        return of(value.xor(other.value));
    }

    public Nimber multiply(Nimber other, Budget budget) {
        budget.spend();
        if (value.bitLength() <= SmallField.BITS && other.value.bitLength() <= SmallField.BITS) {
            return of(SmallField.multiply(value.intValue(), other.value.intValue()));
        }
        return ofLimbs(new LimbArithmetic(budget).multiply(LimbArithmetic.of(value), LimbArithmetic.of(other.value)));
    }

    public Nimber inverse(Budget budget) {
        if (isZero()) {
            throw new ArithmeticException("division by zero");
        }
        return ofLimbs(new LimbArithmetic(budget).inverse(LimbArithmetic.of(value)));
    }

    public Nimber sqrt(Budget budget) {
        return ofLimbs(new LimbArithmetic(budget).squareRoot(LimbArithmetic.of(value)));
    }

    /** A power with any integer exponent, refused by its size if it would take far too long. ∗0⁰ is ∗1. */
    public Nimber pow(BigInteger exponent, Budget budget) {
        if (exponent.signum() < 0) {
            return inverse(budget).pow(exponent.negate(), budget);
        }
        if (isZero()) {
            return exponent.signum() == 0 ? ONE : ZERO;
        }
        // The non-zero nimbers of a subfield are a group, so exponents matter only modulo their number.
        BigInteger reduced = Integers.remainder(
                exponent, BigInteger.ONE.shiftLeft(subfieldBits()).subtract(BigInteger.ONE), budget);
        if (reduced.signum() == 0) {
            return ONE;
        }
        long cost = reduced.bitLength();
        for (int bits = subfieldBits(); bits > SmallField.BITS; bits /= 2) {
            cost *= 3;
        }
        if (cost > MAX_POWER_COST) {
            throw new LimitException(
                    Limit.SIZE,
                    "A nimber of " + value.bitLength() + " binary digits to a power of " + reduced.bitLength()
                            + " binary digits needs more than 2^32 steps, which is the limit.");
        }
        return ofLimbs(new LimbArithmetic(budget).power(LimbArithmetic.of(value), reduced));
    }

    /** The least n > 0 whose power is ∗1, for a nimber that is not zero and has at most 64 binary digits. */
    public Optional<BigInteger> order(Budget budget) {
        if (isZero() || value.bitLength() > Long.SIZE) {
            return Optional.empty();
        }
        BigInteger order = BigInteger.ONE.shiftLeft(Long.SIZE).subtract(BigInteger.ONE);
        for (int prime : PRIMES_OF_64_BITS) {
            BigInteger smaller = order.divide(BigInteger.valueOf(prime));
            order = pow(smaller, budget).equals(ONE) ? smaller : order;
        }
        return Optional.of(order);
    }

    private static Nimber ofLimbs(int[] limbs) {
        return of(LimbArithmetic.value(limbs));
    }

    @Override
    public int hashCode() {
        return Hashes.of(value);
    }

    @Override
    public String toString() {
        return "*" + value;
    }
}

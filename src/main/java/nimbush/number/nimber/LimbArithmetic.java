package nimbush.number.nimber;

import java.math.BigInteger;
import java.util.Arrays;
import nimbush.base.Budget;

/**
 * Nim arithmetic on arrays of 16-bit limbs, lowest first, whose lengths are powers of two.
 *
 * <p>Each length is a field, and a quadratic extension of the one before: a = a₁F + a₀ for a Fermat power F, with F² = F
 * + h, where h is the integer F/2 (Conway, <i>On Numbers and Games</i>, chapter 6). Recursion halves the length, so it
 * is never deep.
 */
record LimbArithmetic(Budget budget) {
    private static final int TOP_BIT = 1 << (SmallField.BITS - 1);
    private static final int LIMBS_PER_CHARGE = 16;
    private static final int STEPS_PER_CHARGE = 8;

    /** The limbs of a natural number, in the smallest field that holds it. */
    static int[] of(BigInteger value) {
        int length = 1;
        while (length * SmallField.BITS < value.bitLength()) {
            length *= 2;
        }
        int[] limbs = new int[length];
        byte[] bytes = value.toByteArray();
        for (int i = 0; i < Math.min(bytes.length, 2 * length); i++) {
            limbs[i / 2] |= (bytes[bytes.length - 1 - i] & 0xFF) << (i % 2 * Byte.SIZE);
        }
        return limbs;
    }

    static BigInteger value(int[] limbs) {
        byte[] bytes = new byte[2 * limbs.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[bytes.length - 1 - i] = (byte) (limbs[i / 2] >>> (i % 2 * Byte.SIZE));
        }
        return new BigInteger(1, bytes);
    }

    /** The longer factor is a vector over the field of the shorter, and is multiplied a block at a time. */
    int[] multiply(int[] a, int[] b) {
        if (a.length < b.length) {
            return multiply(b, a);
        }
        int n = b.length;
        int[] product = new int[a.length];
        int[] work = Arrays.copyOf(b, 5 * n);
        for (int at = 0; at < a.length; at += n) {
            System.arraycopy(a, at, work, n, n);
            multiply(work, 0, n, 2 * n, n, 3 * n);
            System.arraycopy(work, 2 * n, product, at, n);
        }
        return product;
    }

    /**
     * With t = a₀b₀, ab = ((a₀ + a₁)(b₀ + b₁) + t)F + t + a₁b₁h. The factors, the product and 2n free limbs are
     * stretches of one array.
     */
    private void multiply(int[] work, int a, int b, int product, int n, int free) {
        if (n == 1) {
            work[product] = SmallField.multiply(work[a], work[b]);
            return;
        }
        charge(n);
        int half = n / 2;
        for (int i = 0; i < half; i++) {
            work[free + i] = work[a + i] ^ work[a + half + i];
            work[free + half + i] = work[b + i] ^ work[b + half + i];
        }
        multiply(work, free, free + half, product + half, half, free + n);
        multiply(work, a, b, product, half, free);
        multiply(work, a + half, b + half, free, half, free + half);
        multiplyByTopBit(work, free, half);
        for (int i = 0; i < half; i++) {
            work[product + half + i] ^= work[product + i];
            work[product + i] ^= work[free + i];
        }
    }

    /** In place. The top bit is Fh, and a·Fh = (a₀ + a₁)h·F + a₁h². */
    private void multiplyByTopBit(int[] limbs, int at, int n) {
        if (n == 1) {
            limbs[at] = SmallField.multiply(limbs[at], TOP_BIT);
            return;
        }
        charge(n);
        int half = n / 2;
        for (int i = at; i < at + half; i++) {
            int high = limbs[i + half];
            limbs[i + half] ^= limbs[i];
            limbs[i] = high;
        }
        multiplyByTopBit(limbs, at + half, half);
        multiplyByTopBit(limbs, at, half);
        multiplyByTopBit(limbs, at, half);
    }

    private void charge(int n) {
        if (n == LIMBS_PER_CHARGE) {
            budget.spend(STEPS_PER_CHARGE);
        }
    }

    /** Requires a positive exponent. */
    int[] power(int[] base, BigInteger exponent) {
        int[] power = base.clone();
        for (int bit = exponent.bitLength() - 2; bit >= 0; bit--) {
            budget.spend();
            square(power, 0, power.length);
            if (exponent.testBit(bit)) {
                power = multiply(power, base);
            }
        }
        return power;
    }

    /** In place: a² = a₁²F + a₀² + a₁²h. */
    private void square(int[] limbs, int at, int n) {
        if (n == 1) {
            limbs[at] = SmallField.multiply(limbs[at], limbs[at]);
            return;
        }
        square(limbs, at, n / 2);
        square(limbs, at + n / 2, n / 2);
        addHighTimesTopBit(limbs, at, n / 2);
    }

    int[] squareRoot(int[] a) {
        int[] root = a.clone();
        squareRoot(root, 0, root.length);
        return root;
    }

    /** In place: √a = √a₁·F + √(a₀ + a₁h). */
    private void squareRoot(int[] limbs, int at, int n) {
        if (n == 1) {
            limbs[at] = SmallField.squareRoot(limbs[at]);
            return;
        }
        addHighTimesTopBit(limbs, at, n / 2);
        squareRoot(limbs, at, n / 2);
        squareRoot(limbs, at + n / 2, n / 2);
    }

    /** Replaces a₀ by a₀ + a₁h. */
    private void addHighTimesTopBit(int[] limbs, int at, int half) {
        int[] high = Arrays.copyOfRange(limbs, at + half, at + 2 * half);
        multiplyByTopBit(high, 0, half);
        for (int i = 0; i < half; i++) {
            limbs[at + i] ^= high[i];
        }
    }

    /** Requires a ≠ 0. Its conjugate is a + a₁, and their product, the norm, lies in the field below. */
    int[] inverse(int[] a) {
        if (a.length == 1) {
            return new int[] {SmallField.inverse(a[0])};
        }
        int half = a.length / 2;
        int[] conjugate = a.clone();
        for (int i = 0; i < half; i++) {
            conjugate[i] ^= a[half + i];
        }
        return multiply(conjugate, inverse(Arrays.copyOf(multiply(a, conjugate), half)));
    }
}

package nimbush.language.syntax;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nimbush.base.Budget;

/**
 * Natural numbers to and from their digits. The library's conversions cannot be interrupted, and in JavaScript take many
 * seconds for the largest. So a long number is cut in halves, which are converted and then joined by Karatsuba's product
 * in the new base. Its limbs are ints, least first.
 */
public final class Radix {
    public static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    public static final String SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";

    /** Up to here the library is as quick. */
    private static final int SHORT_BITS = 2048;

    private static final int LIMB_BITS = 13;
    private static final int LIMB_DIGITS = 4;
    private static final int BINARY = 1 << LIMB_BITS;
    private static final int DECIMAL = 10_000;

    /** Up to here long multiplication is quicker, since JavaScript is slow to make arrays. */
    private static final int SHORT_LIMBS = 80;

    /** This many products of two limbs, with a limb and a carry, fit in an int. */
    private static final int ROWS_BETWEEN_CARRIES = 20;

    /** So few need at most one more limb in the other base. */
    private static final int HORNER_LIMBS = 16;

    private final int oldBase;
    private final int base;
    private final Budget budget;

    /** The old base to the powers 1, 2, 4, …, in the new. */
    private final List<int[]> powers = new ArrayList<>();

    private Radix(int from, int to, Budget budget) {
        this.oldBase = from;
        this.base = to;
        this.budget = budget;
        powers.add(carried(new int[] {from, 0}));
    }

    /** The decimal digits of n ≥ 0. */
    public static String write(BigInteger n, Budget budget) {
        if (n.bitLength() <= SHORT_BITS) {
            return n.toString();
        }
        byte[] bytes = n.toByteArray();
        int[] binary = new int[bytes.length];
        Arrays.setAll(binary, i -> bytes[bytes.length - 1 - i] & 0xFF);
        binary = regrouped(binary, Byte.SIZE, LIMB_BITS);
        int[] limbs = new Radix(BINARY, DECIMAL, budget).convert(binary, 0, binary.length);
        StringBuilder digits = new StringBuilder().append(limbs[limbs.length - 1]);
        for (int i = limbs.length - 2; i >= 0; i--) {
            digits.append(Integer.toString(DECIMAL + limbs[i]), 1, 1 + LIMB_DIGITS);
        }
        return digits.toString();
    }

    /** The number with these digits, in base 2 or 10. No digits are 0. */
    static BigInteger read(String digits, int radix, Budget budget) {
        if (digits.length() <= SHORT_BITS / LIMB_DIGITS) {
            return digits.isEmpty() ? BigInteger.ZERO : new BigInteger(digits, radix);
        }
        int width = radix == 2 ? LIMB_BITS : LIMB_DIGITS;
        int[] limbs = new int[(digits.length() + width - 1) / width];
        for (int i = 0; i < digits.length(); i++) {
            int limb = (digits.length() - 1 - i) / width;
            limbs[limb] = limbs[limb] * radix + digits.charAt(i) - '0';
        }
        int[] binary = radix == 2 ? limbs : new Radix(DECIMAL, BINARY, budget).convert(limbs, 0, limbs.length);
        int[] octets = regrouped(binary, LIMB_BITS, Byte.SIZE);
        byte[] bytes = new byte[octets.length];
        for (int i = 0; i < octets.length; i++) {
            bytes[bytes.length - 1 - i] = (byte) octets[i];
        }
        return new BigInteger(1, bytes);
    }

    /** The same bits in limbs of another width. */
    private static int[] regrouped(int[] limbs, int from, int to) {
        int[] others = new int[limbs.length * from / to + 1];
        for (int bit = 0; bit < limbs.length * from; bit++) {
            others[bit / to] |= ((limbs[bit / from] >> (bit % from)) & 1) << (bit % to);
        }
        return others;
    }

    private int[] convert(int[] old, int start, int count) {
        if (count <= HORNER_LIMBS) {
            int[] limbs = new int[count + 1];
            for (int place = start + count - 1; place >= start; place--) {
                int carry = old[place];
                for (int i = 0; i < limbs.length; i++) {
                    int value = limbs[i] * oldBase + carry;
                    carry = value / base;
                    limbs[i] = value - carry * base;
                }
            }
            return carried(limbs);
        }
        int half = Integer.highestOneBit(count - 1);
        int[] low = convert(old, start, half);
        int[] high = multiply(convert(old, start + half, count - half), power(Integer.numberOfTrailingZeros(half)));
        return sum(low, high);
    }

    private int[] power(int squarings) {
        while (powers.size() <= squarings) {
            int[] last = powers.get(powers.size() - 1);
            powers.add(multiply(last, last));
        }
        return powers.get(squarings);
    }

    private int[] multiply(int[] a, int[] b) {
        if (Math.min(a.length, b.length) <= SHORT_LIMBS) {
            return a.length < b.length ? multiplyInRows(a, b) : multiplyInRows(b, a);
        }
        int[] product = new int[a.length + b.length + 1];
        int half = Math.max(a.length, b.length) / 2;
        int[] lowA = Arrays.copyOf(a, Math.min(half, a.length));
        int[] lowB = Arrays.copyOf(b, Math.min(half, b.length));
        int[] highA = Arrays.copyOfRange(a, lowA.length, a.length);
        int[] highB = Arrays.copyOfRange(b, lowB.length, b.length);
        int[] low = multiply(lowA, lowB);
        int[] high = multiply(highA, highB);
        add(product, 0, 1, low);
        add(product, half, 1, multiply(sum(lowA, highA), sum(lowB, highB)));
        add(product, half, -1, low);
        add(product, half, -1, high);
        add(product, 2 * half, 1, high);
        return carried(product);
    }

    /** Four rows at a time, since in JavaScript a checked index costs far more than a product. */
    private int[] multiplyInRows(int[] a, int[] b) {
        int[] product = new int[a.length + b.length + 6];
        for (int row = 0; row < a.length; row += 4) {
            budget.spend(1 + b.length / 8);
            int a0 = a[row];
            int a1 = limb(a, row + 1);
            int a2 = limb(a, row + 2);
            int a3 = limb(a, row + 3);
            // What the rows have put in the next three places.
            int first = 0;
            int second = 0;
            int third = 0;
            for (int i = 0; i < b.length + 3; i++) {
                int factor = limb(b, i);
                product[row + i] += first + a0 * factor;
                first = second + a1 * factor;
                second = third + a2 * factor;
                third = a3 * factor;
            }
            if ((row + 4) % ROWS_BETWEEN_CARRIES == 0) {
                carry(product);
            }
        }
        return carried(product);
    }

    private static int limb(int[] limbs, int place) {
        return place < limbs.length ? limbs[place] : 0;
    }

    private int[] sum(int[] a, int[] b) {
        int[] sum = Arrays.copyOf(a, Math.max(a.length, b.length) + 1);
        add(sum, 0, 1, b);
        return carried(sum);
    }

    private static void add(int[] total, int shift, int factor, int[] limbs) {
        for (int i = 0; i < limbs.length; i++) {
            total[shift + i] += factor * limbs[i];
        }
    }

    private int[] carried(int[] limbs) {
        return Arrays.copyOf(limbs, carry(limbs));
    }

    /** Brings every limb between 0 and the base, and gives the length without leading zeros. */
    private int carry(int[] limbs) {
        int length = 0;
        int carry = 0;
        for (int i = 0; i < limbs.length; i++) {
            int value = limbs[i] + carry;
            carry = (value < 0 ? value - base + 1 : value) / base;
            limbs[i] = value - carry * base;
            length = limbs[i] == 0 ? length : i + 1;
        }
        return length;
    }
}

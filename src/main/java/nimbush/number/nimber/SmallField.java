package nimbush.number.nimber;

/** The field of the nimbers below 2¹⁶, by tables of logarithms. Larger fields are built on it, a limb at a time. */
final class SmallField {
    static final int BITS = 16;

    private static final int UNITS = (1 << BITS) - 1;
    private static final int GENERATOR = 258;

    /** Two periods long, so that a sum of two logarithms needs no reduction. */
    private static final char[] POWERS = new char[2 * UNITS];

    private static final char[] LOGARITHMS = new char[UNITS + 1];

    static {
        int[] low = byteTimesGenerator(0);
        int[] high = byteTimesGenerator(Byte.SIZE);
        int power = 1;
        for (int i = 0; i < UNITS; i++) {
            POWERS[i] = (char) power;
            POWERS[i + UNITS] = (char) power;
            LOGARITHMS[power] = (char) i;
            power = low[power & 0xFF] ^ high[power >>> Byte.SIZE];
        }
    }

    private SmallField() {}

    /** Multiplication is linear, so eight products give those of a whole byte. */
    private static int[] byteTimesGenerator(int shift) {
        int[] products = new int[1 << Byte.SIZE];
        for (int bit = 1; bit < products.length; bit *= 2) {
            int product = byFermatPowers(bit << shift, GENERATOR, BITS);
            for (int below = 0; below < bit; below++) {
                products[bit + below] = product ^ products[below];
            }
        }
        return products;
    }

    /** The rule of {@link LimbArithmetic}, without tables. */
    private static int byFermatPowers(int a, int b, int bits) {
        if (a < 2 || b < 2) {
            return a * b;
        }
        int half = bits / 2;
        int mask = (1 << half) - 1;
        int lows = byFermatPowers(a & mask, b & mask, half);
        int sums = byFermatPowers((a & mask) ^ (a >>> half), (b & mask) ^ (b >>> half), half);
        int highs = byFermatPowers(a >>> half, b >>> half, half);
        return ((sums ^ lows) << half) ^ lows ^ byFermatPowers(highs, 1 << (half - 1), half);
    }

    static int multiply(int a, int b) {
        return a == 0 || b == 0 ? 0 : POWERS[LOGARITHMS[a] + LOGARITHMS[b]];
    }

    /** Requires a ≠ 0. */
    static int inverse(int a) {
        return POWERS[UNITS - LOGARITHMS[a]];
    }

    static int squareRoot(int a) {
        int logarithm = LOGARITHMS[a];
        return a == 0 ? 0 : POWERS[(logarithm % 2 == 0 ? logarithm : logarithm + UNITS) / 2];
    }
}

package nimbush.games.hackenbush.layout;

/** Marsaglia's 32-bit xorshift generator, which gives the same throws on every platform. */
final class XorShift {
    private static final int GOLDEN = 0x9E3779B9;

    private int state;

    /** The seed is stirred, since neighbouring states begin with like throws. */
    XorShift(int seed) {
        int stirred = seed * GOLDEN;
        state = ((stirred ^ (stirred >>> 15)) * GOLDEN) | 1;
    }

    /** One of 0, 1, …, bound − 1. */
    int below(int bound) {
        return (int) between(0, bound);
    }

    double between(double low, double high) {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return low + (high - low) * (state >>> 8) / (1 << 24);
    }
}

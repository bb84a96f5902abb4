package nimbush.games.heap;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.base.Meter;

/**
 * A repetition in Grundy values: G(n + length) = G(n) from heap {@code start} on. Both numbers are the least that will
 * do. Whether it is proved or only observed depends on where it came from: see {@link GrundyValues}.
 */
public record Period(int start, int length) {
    private static final int VALUES_PER_CHARGE = 1 << 12;

    /** The first heap that the period gives the same value as this one. */
    public int reduce(BigInteger heap) {
        BigInteger past = heap.subtract(BigInteger.valueOf(start));
        return past.signum() < 0
                ? heap.intValue()
                : start + past.mod(BigInteger.valueOf(length)).intValue();
    }

    /**
     * The least shift under which the last {@code window} of the values from {@code first} to just below {@code end}
     * come earlier too, and how far back it holds. This is Knuth, Morris and Pratt's search, run backwards.
     */
    static Optional<Period> ofLast(int window, char[] values, int first, int end, Meter meter) {
        if (window >= end - first) {
            return Optional.empty();
        }
        int last = end - 1;
        int[] border = new int[window];
        int matched = 0;
        for (int i = 1; i <= last - first; i++) {
            if (i % VALUES_PER_CHARGE == 0) {
                meter.spend(VALUES_PER_CHARGE / 16);
            }
            char value = values[last - i];
            while (matched > 0 && values[last - matched] != value) {
                matched = border[matched - 1];
            }
            if (values[last - matched] == value) {
                matched++;
            }
            if (i < window) {
                border[i] = matched;
            } else if (matched == window) {
                int length = i + 1 - window;
                int start = last - i;
                while (start > 0 && values[start - 1] == values[start - 1 + length]) {
                    start--;
                }
                return Optional.of(new Period(start, length));
            }
        }
        return Optional.empty();
    }
}

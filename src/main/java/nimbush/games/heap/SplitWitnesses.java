package nimbush.games.heap;

import java.util.Arrays;

/**
 * For each value, parts whose splits have given it before. A value that few splits give needs a part of an unusual
 * value, and such a part goes on giving it for later heaps. Those that do so most often drift to the front.
 */
final class SplitWitnesses {
    private static final int MOST_PARTS = 512;
    private static final int MOST_VALUES = 2048;

    /** Each list ends at its first 0. */
    private final int[][] parts = new int[MOST_VALUES][];

    /** Stamps in a row of options the values of unequal splits of this many counters, until one is this value. */
    void seek(int value, char[] values, int total, int[] seen, int row, int stamp) {
        int[] known = value < MOST_VALUES ? parts[value] : null;
        for (int i = 0; known != null && i < known.length; i++) {
            int part = known[i];
            if (part == 0) {
                return;
            }
            if (part < total && 2 * part != total) {
                int found = values[part] ^ values[total - part];
                seen[row + found] = stamp;
                if (found == value) {
                    promote(known, i, part);
                    return;
                }
            }
        }
    }

    void add(int value, int part) {
        if (value >= MOST_VALUES) {
            return;
        }
        int[] known = parts[value] == null ? new int[16] : parts[value];
        if (known[known.length - 1] != 0 && known.length < MOST_PARTS) {
            known = Arrays.copyOf(known, 2 * known.length);
        }
        int end = known.length - 1;
        while (end > 0 && known[end - 1] == 0) {
            end--;
        }
        promote(known, end, part);
        parts[value] = known;
    }

    private static void promote(int[] known, int place, int part) {
        known[place] = known[place / 2];
        known[place / 2] = part;
    }
}

package nimbush.canonical;

import nimbush.base.Budget;

/**
 * Remembers an {@code int} for a pair of game ids. A pair may sit in one of a few adjacent slots, and overwrites another
 * when they are all taken, so memory is bounded. The table grows whenever it is half full, up to a cap.
 */
final class PairCache {
    static final int ABSENT = -1;

    private static final int WIDTH = 3;
    private static final int PROBES = 4;
    private static final int GROWTH = 4;
    private static final int FIRST_SLOTS = 1 << 10;
    private static final int MAX_SLOTS = 1 << 22;

    private final Budget budget;

    /** Each slot is the first id, the second, and the result plus one, so that zero means empty. */
    private int[] table = new int[(FIRST_SLOTS + PROBES) * WIDTH];

    private int slots = FIRST_SLOTS;
    private int puts;

    PairCache(Budget budget) {
        this.budget = budget;
    }

    int get(int first, int second) {
        int at = position(first, second);
        return table[at] == first && table[at + 1] == second ? table[at + 2] - 1 : ABSENT;
    }

    void put(int first, int second, int result) {
        if (slots < MAX_SLOTS && ++puts > slots / 2) {
            grow();
        }
        write(first, second, result + 1);
        budget.keep();
    }

    private void write(int first, int second, int stored) {
        int at = position(first, second);
        table[at] = first;
        table[at + 1] = second;
        table[at + 2] = stored;
    }

    private void grow() {
        budget.allocate((GROWTH - 1) * table.length * Integer.BYTES);
        int[] old = table;
        slots *= GROWTH;
        table = new int[(slots + PROBES) * WIDTH];
        for (int at = 0; at < old.length; at += WIDTH) {
            if (old[at + 2] != 0) {
                write(old[at], old[at + 1], old[at + 2]);
            }
        }
    }

    /** The slot that holds the pair, or else the one that it should take. */
    private int position(int first, int second) {
        int hash = (first * 0x9E3779B1 + second) * 0x85EBCA6B;
        int home = ((hash ^ (hash >>> 15)) & (slots - 1)) * WIDTH;
        for (int at = home; at < home + PROBES * WIDTH; at += WIDTH) {
            if (table[at + 2] == 0 || (table[at] == first && table[at + 1] == second)) {
                return at;
            }
        }
        return home;
    }
}

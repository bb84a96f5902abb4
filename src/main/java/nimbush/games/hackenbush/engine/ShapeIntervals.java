package nimbush.games.hackenbush.engine;

import java.util.Arrays;
import nimbush.base.Budget;

/**
 * The interval that has been proved for each red-blue shape under its loads. An open-addressed table of entries, which
 * lie in pages of {@code int}s so that a million of them are not a million objects.
 *
 * <p>An entry is its shape, its two ends, a flag for each end that is open, and the loads above the root. The end of
 * sign 1 is the low one, which Left is sure of, and that of sign −1 is the high one.
 */
final class ShapeIntervals {
    static final int ABSENT = 0;

    private static final int OPEN_FLAGS = 2;
    private static final int LOADS = 3;
    private static final int PAGE_BITS = 15;
    private static final int PAGE = 1 << PAGE_BITS;

    private final Budget budget;

    /** Page 0 is never used, so that no entry is {@link #ABSENT}. */
    private int[][] pages = new int[2][0];

    private int lastPage;
    private int used;

    /** Each slot is an entry and its hash. */
    private int[] slots = new int[1 << 10];

    private int size;

    ShapeIntervals(Budget budget) {
        this.budget = budget;
    }

    private static int hash(Shape shape, int[] loads) {
        int hash = shape.id;
        for (int vertex = 1; vertex < loads.length; vertex++) {
            hash = (hash ^ (hash >>> 15) ^ loads[vertex]) * 0x9E3779B1;
        }
        hash = (hash ^ (hash >>> 16)) * 0x85EBCA6B;
        return hash ^ (hash >>> 15);
    }

    int find(Shape shape, int[] loads) {
        int hash = hash(shape, loads);
        int mask = slots.length - 2;
        for (int slot = hash & mask; slots[slot] != ABSENT; slot = (slot + 2) & mask) {
            if (slots[slot + 1] == hash && matches(slots[slot], shape, loads)) {
                return slots[slot];
            }
        }
        return ABSENT;
    }

    private boolean matches(int entry, Shape shape, int[] loads) {
        int[] page = pages[entry >> PAGE_BITS];
        int start = entry & (PAGE - 1);
        boolean same = page[start] == shape.id;
        for (int vertex = 1; same && vertex < loads.length; vertex++) {
            same = page[start + LOADS + vertex] == loads[vertex];
        }
        return same;
    }

    /** Makes an entry that is not yet there. The caller must set its ends. */
    int add(Shape shape, int[] loads) {
        int length = LOADS + loads.length;
        if (used + length > pages[lastPage].length) {
            addPage(Math.max(length, PAGE));
        }
        if (4 * size > slots.length) {
            addSlots();
        }
        int entry = (lastPage << PAGE_BITS) + used;
        pages[lastPage][used] = shape.id;
        System.arraycopy(loads, 1, pages[lastPage], used + LOADS + 1, loads.length - 1);
        used += length;
        size++;
        place(entry, hash(shape, loads));
        return entry;
    }

    private void addPage(int length) {
        budget.allocate(length * Integer.BYTES);
        if (++lastPage == pages.length) {
            pages = Arrays.copyOf(pages, 2 * lastPage);
        }
        pages[lastPage] = new int[length];
        used = 0;
    }

    private void addSlots() {
        budget.allocate(slots.length * Integer.BYTES);
        int[] old = slots;
        slots = new int[2 * old.length];
        for (int slot = 0; slot < old.length; slot += 2) {
            if (old[slot] != ABSENT) {
                place(old[slot], old[slot + 1]);
            }
        }
    }

    private void place(int entry, int hash) {
        int mask = slots.length - 2;
        int slot = hash & mask;
        while (slots[slot] != ABSENT) {
            slot = (slot + 2) & mask;
        }
        slots[slot] = entry;
        slots[slot + 1] = hash;
    }

    private static int flag(int sign) {
        return sign > 0 ? 1 : 2;
    }

    int end(int entry, int sign) {
        return pages[entry >> PAGE_BITS][(entry & (PAGE - 1)) + OPEN_FLAGS + sign];
    }

    boolean isOpen(int entry, int sign) {
        return (pages[entry >> PAGE_BITS][(entry & (PAGE - 1)) + OPEN_FLAGS] & flag(sign)) != 0;
    }

    void setEnd(int entry, int sign, int end, boolean open) {
        int[] page = pages[entry >> PAGE_BITS];
        int flags = (entry & (PAGE - 1)) + OPEN_FLAGS;
        int flag = flag(sign);
        page[flags + sign] = end;
        page[flags] = open ? page[flags] | flag : page[flags] & ~flag;
    }
}

package nimbush.games.domineering;

import java.util.ArrayList;
import java.util.List;
import nimbush.base.Budget;
import nimbush.canonical.Game;
import org.jspecify.annotations.Nullable;

/** A map from a patch and its width to a value, with open addressing, since it may hold millions. */
final class BitboardTable {
    private static final int FIRST_SLOTS = 1 << 12;
    private static final int BYTES_PER_SLOT = 12;
    private static final int WIDTH_BITS = 6;
    private static final int WIDTH_MASK = (1 << WIDTH_BITS) - 1;

    private final Budget budget;
    private final List<Game> values = new ArrayList<>();

    /** Each slot is a patch, and then its value's place in {@link #values} above its width. Empty ones are zero. */
    private int[] slots = new int[2 * FIRST_SLOTS];

    BitboardTable(Budget budget) {
        this.budget = budget;
    }

    @Nullable
    Game get(int cells, int width) {
        int entry = slots[slot(cells, width) + 1];
        return entry == 0 ? null : values.get(entry >>> WIDTH_BITS);
    }

    void put(int cells, int width, Game value) {
        if (values.size() * 3 >= slots.length) {
            budget.allocate(slots.length / 2 * BYTES_PER_SLOT);
            int[] old = slots;
            slots = new int[2 * old.length];
            for (int at = 0; at < old.length; at += 2) {
                if (old[at + 1] != 0) {
                    write(old[at], old[at + 1]);
                }
            }
        }
        write(cells, values.size() << WIDTH_BITS | width);
        values.add(value);
    }

    /** The slot that holds the patch, or else the empty one that it should take. */
    private int slot(int cells, int width) {
        int hash = (cells + width * 0x85EBCA6B) * 0x9E3779B1;
        hash = (hash ^ (hash >>> 15)) * 0x85EBCA6B;
        int at = ((hash ^ (hash >>> 16)) << 1) & (slots.length - 1);
        while (slots[at + 1] != 0 && (slots[at] != cells || (slots[at + 1] & WIDTH_MASK) != width)) {
            at = (at + 2) & (slots.length - 1);
        }
        return at;
    }

    private void write(int cells, int entry) {
        int at = slot(cells, entry & WIDTH_MASK);
        slots[at] = cells;
        slots[at + 1] = entry;
    }
}

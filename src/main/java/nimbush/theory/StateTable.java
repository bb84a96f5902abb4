package nimbush.theory;

import org.jspecify.annotations.Nullable;

/** A map from states, which keeps their hashes side by side, so that a search seldom reads a state that is not the one sought. */
public final class StateTable<P, V> {
    private static final int FIRST_BITS = 4;

    /** Past this size it forgets whatever stood in a new state's first slot. */
    private final int mostBits;

    private int bits = FIRST_BITS;
    private int size;

    /** 0 marks a free slot. */
    private int[] hashes = new int[1 << FIRST_BITS];

    /** Each state, and then its value. */
    private @Nullable Object[] entries = new Object[2 << FIRST_BITS];

    public StateTable(int mostBits) {
        this.mostBits = mostBits;
    }

    public static int hash(Object state) {
        return state.hashCode() * 0x9E3779B1 | 1;
    }

    public int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // Only values stand after states.
    @Nullable
    public V get(P state, int hash) {
        for (int slot = hash >>> -bits; hashes[slot] != 0; slot = (slot + 1) & (hashes.length - 1)) {
            if (hashes[slot] == hash && state.equals(entries[2 * slot])) {
                return (V) entries[2 * slot + 1];
            }
        }
        return null;
    }

    /** The state must be absent. */
    public void put(P state, int hash, V value) {
        if (2 * size < hashes.length) {
            place(state, hash, value);
        } else if (bits < mostBits) {
            grow();
            place(state, hash, value);
        } else if (hashes[hash >>> -bits] != 0) {
            write(hash >>> -bits, state, hash, value);
        }
    }

    private void grow() {
        int[] oldHashes = hashes;
        @Nullable Object[] old = entries;
        hashes = new int[1 << ++bits];
        entries = new Object[2 << bits];
        size = 0;
        for (int slot = 0; slot < oldHashes.length; slot++) {
            if (oldHashes[slot] != 0) {
                place(old[2 * slot], oldHashes[slot], old[2 * slot + 1]);
            }
        }
    }

    private void place(@Nullable Object state, int hash, @Nullable Object value) {
        int slot = hash >>> -bits;
        while (hashes[slot] != 0) {
            slot = (slot + 1) & (hashes.length - 1);
        }
        size++;
        write(slot, state, hash, value);
    }

    private void write(int slot, @Nullable Object state, int hash, @Nullable Object value) {
        hashes[slot] = hash;
        entries[2 * slot] = state;
        entries[2 * slot + 1] = value;
    }
}

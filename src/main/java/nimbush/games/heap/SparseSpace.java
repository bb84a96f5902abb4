package nimbush.games.heap;

import java.util.Arrays;
import nimbush.base.Budget;

/**
 * The mex for games with splits, without looking at most of them (<i>Winning Ways</i>, chapter 4).
 *
 * <p>Call a value <i>common</i> if an odd number of its bits are in a mask, and <i>rare</i> otherwise. Two common values
 * add to a rare one, so the splits with a rare part give every common option. The other splits are tried only until
 * each rare value below the first missing common one has turned up. Any mask gives the right mex; one that makes few
 * heaps rare gives it quickly. Marking a fixed part for many heaps at once is far cheaper than a search, so the first few
 * heaps of each common value are marked with the rare ones, and leave little to search for.
 *
 * <p>If every split takes a number of counters of one parity k, then the parity of n + k adds like a bit of the value
 * of heap n, and the mask may hold it too. It is kept as bit 0 of a <i>key</i>, with the value above it.
 */
final class SparseSpace implements Recurrence {
    private static final int FIRST_CHOICE = 64;
    private static final int SPLITS_PER_LOOK = 32;
    private static final int SPLITS_PER_STEP = 64;
    private static final int BATCH = 16;
    private static final int PARTS_PER_COMMON_VALUE = 5;

    private final Octal code;
    private final boolean unequal;
    private final Budget budget;
    private final int[] takes;
    private final int[] splits;
    private final boolean oneParity;

    private final SplitWitnesses witnesses = new SplitWitnesses();

    /** No sum of two values is in the upper half of a row. */
    private int width = 2;

    /** A row for each heap of the batch. A value is among a heap's options when its entry holds the stamp. */
    private int[] seen = new int[BATCH * width];

    private int stamp;
    private int batchStart;
    private int batchEnd = 1;

    /** The parts from index {@code small} to just below {@code early} were marked for the whole batch. */
    private int small;

    private int early;

    /** Zero when no mask is worth using. */
    private int mask;

    private int nextChoice = FIRST_CHOICE;

    /** In order, the heaps whose splits are always marked: every rare one, and a few common ones. */
    private int[] parts = new int[FIRST_CHOICE];

    private int partCount;

    /** How many of the parts have each common value. */
    private byte[] commonParts = new byte[width];

    /** @param unequal whether the two parts of a split must differ */
    SparseSpace(Octal code, boolean unequal, Budget budget) {
        this.code = code;
        this.unequal = unequal;
        this.budget = budget;
        this.takes = Recurrence.toArray(code.takenLeaving(1));
        this.splits = Recurrence.toArray(code.takenLeaving(2));
        boolean same = splits.length > 0;
        for (int taken : splits) {
            same &= (taken - splits[0]) % 2 == 0;
        }
        this.oneParity = same;
    }

    @Override
    public int next(char[] values, int heap) {
        if (heap == nextChoice && splits.length > 0) {
            chooseMask(values, heap);
            nextChoice *= 2;
            batchEnd = heap;
        }
        if (heap == batchEnd) {
            beginBatch(values, heap);
        }
        budget.spend(1 + (takes.length + (small + partCount - early) * splits.length) / SPLITS_PER_STEP);
        int row = (heap - batchStart) * width;
        if (code.allows(heap, 0)) {
            seen[row] = stamp;
        }
        for (int taken : takes) {
            if (taken < heap) {
                seen[row + values[heap - taken]] = stamp;
            }
        }
        for (int taken : splits) {
            markSplits(values, heap - taken, row, 0, small);
            markSplits(values, heap - taken, row, early, partCount);
        }
        if (unequal && heap % 2 == 0) {
            // Equal parts may have been marked. Their sum, 0, is rare, so it is looked for again.
            seen[row] = 0;
        }
        int mex = tryOtherSplits(values, heap, row);
        if (2 * mex >= width) {
            width *= 2;
            seen = new int[BATCH * width];
            commonParts = Arrays.copyOf(commonParts, width);
            batchEnd = heap + 1;
        }
        notePart(heap, mex);
        return mex;
    }

    /** Marks, for a batch of heaps at once, the splits whose part leaves a known heap of each. */
    private void beginBatch(char[] values, int heap) {
        budget.spend(partCount * splits.length / (SPLITS_PER_STEP / BATCH));
        stamp++;
        early = partCount;
        while (early > 0 && parts[early - 1] >= heap - code.mostTaken()) {
            early--;
        }
        small = 0;
        while (small < early && parts[small] < BATCH) {
            small++;
        }
        for (int taken : splits) {
            markBatch(values, heap - taken);
        }
        batchStart = heap;
        batchEnd = heap + BATCH;
    }

    private void markBatch(char[] values, int total) {
        int[] seen = this.seen;
        int stamp = this.stamp;
        int width = this.width;
        for (int i = small; i < early; i++) {
            int part = parts[i];
            int rest = total - part;
            // The width is a power of 2, so one xor both adds the values and finds the row.
            for (int key = values[part], end = rest + BATCH; rest < end; rest += 4, key += 4 * width) {
                seen[key ^ values[rest]] = stamp;
                seen[(key + width) ^ values[rest + 1]] = stamp;
                seen[(key + 2 * width) ^ values[rest + 2]] = stamp;
                seen[(key + 3 * width) ^ values[rest + 3]] = stamp;
            }
        }
    }

    private void markSplits(char[] values, int total, int row, int from, int to) {
        for (int i = from; i < to && parts[i] < total; i++) {
            seen[row + (values[parts[i]] ^ values[total - parts[i]])] = stamp;
        }
    }

    private int tryOtherSplits(char[] values, int heap, int row) {
        int[] seen = this.seen;
        int stamp = this.stamp;
        // Neighbouring splits have like values, so each look takes a sample from end to end. Its stride is prime
        // to 6, as values often keep in step with 2 or 3.
        int stride = heap / (2 * SPLITS_PER_LOOK) / 6 * 6 + 1;
        int mex = 0;
        int sought = -1;
        for (int looks = 0; ; ) {
            while (seen[row + mex] == stamp) {
                mex++;
            }
            if (splits.length == 0 || looks == stride || isCommon(heap, mex)) {
                budget.spend(looks * splits.length);
                return mex;
            }
            if (mask != 0 && mex != sought) {
                sought = mex;
                for (int i = 0; i < splits.length && seen[row + mex] != stamp; i++) {
                    witnesses.seek(mex, values, heap - splits[i], seen, row, stamp);
                }
            } else {
                looks++;
                for (int taken : splits) {
                    look(values, heap - taken, row, looks, stride);
                    if (mex == sought && seen[row + mex] == stamp) {
                        noteWitness(values, heap - taken, looks, stride, mex);
                    }
                }
            }
        }
    }

    private void look(char[] values, int total, int row, int first, int stride) {
        int[] seen = this.seen;
        int stamp = this.stamp;
        int end = (unequal ? total + 1 : total + 2) / 2;
        for (int part = first; part < end; part += stride) {
            seen[row + (values[part] ^ values[total - part])] = stamp;
        }
    }

    private void noteWitness(char[] values, int total, int first, int stride, int value) {
        for (int part = first; 2 * part < total; part += stride) {
            if ((values[part] ^ values[total - part]) == value) {
                // Either part may be the unusual one.
                witnesses.add(value, part);
                witnesses.add(value, total - part);
                return;
            }
        }
    }

    private int key(int heap, int value) {
        return value << 1 | (oneParity ? (heap + splits[0]) & 1 : 0);
    }

    private boolean isCommon(int heap, int value) {
        int bits = key(heap, value) & mask;
        bits ^= bits >> 16;
        bits ^= bits >> 8;
        bits ^= bits >> 4;
        bits ^= bits >> 2;
        return ((bits ^ bits >> 1) & 1) != 0;
    }

    private void notePart(int heap, int value) {
        if (mask == 0) {
            return;
        }
        if (isCommon(heap, value)) {
            if (commonParts[value] == PARTS_PER_COMMON_VALUE) {
                return;
            }
            commonParts[value]++;
        }
        if (partCount == parts.length) {
            parts = Arrays.copyOf(parts, 2 * partCount);
        }
        parts[partCount++] = heap;
    }

    /** The Walsh–Hadamard transform of the counts of the keys gives, for every mask, rare heaps less common ones. */
    private void chooseMask(char[] values, int heaps) {
        int[] surplus = new int[width];
        for (int heap = 1; heap < heaps; heap++) {
            surplus[key(heap, values[heap])]++;
        }
        for (int bit = 1; bit < surplus.length; bit *= 2) {
            for (int i = bit; i < surplus.length; i = (i + 1) | bit) {
                int without = surplus[i - bit];
                surplus[i - bit] = without + surplus[i];
                surplus[i] = without - surplus[i];
            }
        }
        int best = 0;
        for (int i = 1; i < surplus.length; i++) {
            best = surplus[i] < surplus[best] ? i : best;
        }
        // With a third of the heaps rare, trying every split is as quick.
        mask = surplus[best] < -heaps / 3 ? best : 0;
        partCount = 0;
        Arrays.fill(commonParts, (byte) 0);
        for (int heap = 1; heap < heaps; heap++) {
            notePart(heap, values[heap]);
        }
    }
}

package nimbush.base;

import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nimbush.base.LimitException.Limit;

/**
 * The time, memory and depth that work may use. Algorithms are ordinary code that calls {@link #spend}, and any of these
 * methods may throw {@link LimitException}. So a table must be valid at every call: an interrupted question is resumed
 * by asking it again.
 *
 * <p>One budget lasts as long as the tables whose memory it counts. Each attempt begins with {@link #start}.
 */
public final class Budget implements Meter {
    /** The most binary digits in an integer, a denominator or a nimber. */
    public static final int MAX_BITS = 1 << 18;

    /** A browser's worker holds about 3,700 small frames, and one level of ours takes a few larger ones. */
    public static final int MAX_DEPTH = 600;

    private static final int MAX_TABLE_MEGABYTES = 320;
    private static final int RESERVE_MEGABYTES = 16;
    private static final int MEGABYTE = 1 << 20;
    private static final int STEPS_BETWEEN_CLOCKS = 1000;
    private static final long NANOS_PER_MILLI = 1_000_000;

    /** Ends a turn that {@link #within} began. */
    private static final class TurnOver extends RuntimeException {}

    private final LongSupplier nanoClock;
    private long started;
    private long allowed = Long.MAX_VALUE;
    private long lastReading;
    private long keptNanos;
    private int stepsToClock = STEPS_BETWEEN_CLOCKS;

    /** How many more readings of the clock the present turn may last, or a negative number outside any turn. */
    private int turnLeft = -1;

    private int depth;
    private int tableBytes;
    private int mostBytes = MAX_TABLE_MEGABYTES * MEGABYTE;
    private int results;
    private int resultsAtLastReading;

    /** A budget on the system's clock. It has no time limit until {@link #start} sets one. */
    public Budget() {
        this(System::nanoTime);
    }

    public Budget(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
        this.started = nanoClock.getAsLong();
        this.lastReading = started;
    }

    /** Begins an attempt that may last this long. */
    public void start(int millis) {
        started = nanoClock.getAsLong();
        lastReading = started;
        allowed = millis * NANOS_PER_MILLI;
        keptNanos = 0;
        stepsToClock = STEPS_BETWEEN_CLOCKS;
        depth = 0;
        resultsAtLastReading = results;
    }

    /** Charges one step, which should take from a tenth of a microsecond to a few. */
    public void spend() {
        spend(1);
    }

    @Override
    public void spend(int steps) {
        stepsToClock -= steps;
        if (stepsToClock <= 0) {
            readClock();
        }
    }

    private void readClock() {
        stepsToClock = STEPS_BETWEEN_CLOCKS;
        long now = nanoClock.getAsLong();
        if (results != resultsAtLastReading) {
            keptNanos += now - lastReading;
        }
        lastReading = now;
        resultsAtLastReading = results;
        if (now - started >= allowed) {
            throw new LimitException(Limit.TIME, "This needs more time than was allowed.");
        }
        if (turnLeft > 0 && --turnLeft == 0) {
            throw new TurnOver();
        }
    }

    /**
     * The result of some work if it takes at most so many thousand steps. Work that is cut short can be resumed, as after
     * any limit. A turn within a turn is not counted against the outer one.
     */
    public <T> Optional<T> within(int thousands, Supplier<T> work) {
        int outer = turnLeft;
        int level = depth;
        turnLeft = thousands;
        try {
            return Optional.of(work.get());
        } catch (TurnOver over) {
            return Optional.empty();
        } finally {
            turnLeft = outer;
            depth = level;
        }
    }

    /** Charges a step and enters a level of recursion. An exception may skip {@link #ascend}: starting resets it. */
    public void descend() {
        spend();
        if (++depth > MAX_DEPTH) {
            throw new LimitException(
                    Limit.DEPTH, "This needs to look more than " + MAX_DEPTH + " moves ahead, which is the limit.");
        }
    }

    public void ascend() {
        depth--;
    }

    public int depth() {
        return depth;
    }

    /** Returns to an earlier {@link #depth}, after an exception has skipped the ascents. */
    public void ascendTo(int earlier) {
        depth = earlier;
    }

    /** Charges memory that a table is about to take; a negative amount gives some back. */
    public void allocate(int bytes) {
        if (bytes > 0 && bytes > mostBytes - tableBytes) {
            tableBytes = Math.max(tableBytes, mostBytes);
            throw new LimitException(
                    Limit.MEMORY, "This needs more than " + MAX_TABLE_MEGABYTES + " MB of memory, which is the limit.");
        }
        tableBytes += bytes;
    }

    /** Opens or closes a little more memory, so that small work can be done after a search has filled the tables. */
    public void openReserve(boolean open) {
        mostBytes = (MAX_TABLE_MEGABYTES + (open ? RESERVE_MEGABYTES : 0)) * MEGABYTE;
    }

    /** Whether the tables should be discarded to leave room for a question that takes this much just to be read. */
    public boolean isCrowded(long bytes) {
        return tableBytes + bytes > MAX_TABLE_MEGABYTES / 2 * MEGABYTE;
    }

    /** Records that a result went into a table, where the next attempt will find it. */
    public void keep() {
        results++;
    }

    /** How many results have been kept: the measure of progress that a waiting reader sees. */
    public int resultsKept() {
        return results;
    }

    /** How long this attempt has lasted. */
    public int millisUsed() {
        return (int) ((nanoClock.getAsLong() - started) / NANOS_PER_MILLI);
    }

    /** The time in this attempt during which nothing was kept, and which the next attempt must spend again. */
    public int millisLost() {
        return (int) ((nanoClock.getAsLong() - started - keptNanos) / NANOS_PER_MILLI);
    }

    /** Refuses a number by its size, before any work is done on it. */
    public static void requireBits(long bits) {
        if (bits > MAX_BITS) {
            throw new LimitException(
                    Limit.SIZE, "This needs a number of more than 262,144 binary digits, which is the limit.");
        }
    }
}

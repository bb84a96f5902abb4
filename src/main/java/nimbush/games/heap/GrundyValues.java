package nimbush.games.heap;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.base.Meter;
import nimbush.theory.Tables;

/**
 * The Grundy values of one rule, for heaps 0, 1, 2, … as far as anyone has asked. The table stops growing once a period
 * is proved. A search that meets a limit says how far it came, and goes on from there when asked again.
 */
public final class GrundyValues {
    /** The largest heap that is worked out. Only a proved period reaches further. */
    public static final int MAX_HEAP = 30_000_000;

    /** How far a rule is followed before a question that no search could settle is refused. */
    private static final int GLANCE = 10_000;

    private static final int FIRST_SIZE = 64;

    private static final int BYTES_PER_RULE = 10_000;

    private static final class Shelf {
        private final Map<HeapRule, GrundyValues> byRule = new HashMap<>();
    }

    private final HeapRule rule;
    private final Budget budget;
    private final Recurrence recurrence;
    private char[] values = new char[FIRST_SIZE];
    private int count;
    private int nextProof = FIRST_SIZE;
    private Optional<Period> proved = Optional.empty();

    private GrundyValues(HeapRule rule, Budget budget) {
        this.rule = rule;
        this.budget = budget;
        this.recurrence = Recurrence.of(rule, budget);
        budget.allocate(BYTES_PER_RULE);
    }

    public static GrundyValues of(HeapRule rule, Tables tables) {
        return tables.get(Shelf.class, unused -> new Shelf())
                .byRule
                .computeIfAbsent(rule, unused -> new GrundyValues(rule, tables.budget()));
    }

    public HeapRule rule() {
        return rule;
    }

    /** How many heaps, from 0, are known without a search. With a proved period there is no end to them. */
    public int known() {
        return proved.isPresent() ? Integer.MAX_VALUE : count;
    }

    public boolean knows(BigInteger heap) {
        return proved.isPresent() || heap.compareTo(BigInteger.valueOf(count)) < 0;
    }

    /** The value of a heap that is known. */
    public int get(int heap) {
        if (heap < count) {
            return values[heap];
        }
        Period period = proved.orElseThrow();
        return values[period.start() + (heap - period.start()) % period.length()];
    }

    /** The value of what a move leaves of a heap that is known. */
    public int get(HeapRule.Option option) {
        return get(option.smaller()) ^ get(option.larger());
    }

    /** The period, if the search has come far enough to prove it. */
    public Optional<Period> proved() {
        return proved;
    }

    /** Searches for the value of a heap of any size. */
    public int value(BigInteger heap) {
        if (heap.compareTo(BigInteger.valueOf(MAX_HEAP)) <= 0) {
            reach(heap.intValue());
            return get(heap.intValue());
        }
        int equal =
                requirePeriod("A heap above 30,000,000 needs a proved period.").reduce(heap);
        return values[equal];
    }

    /** Searches for a proof of the period. */
    public Period period() {
        return requirePeriod("There is no period to give.");
    }

    private Period requirePeriod(String need) {
        int last = PeriodProofs.exist(rule) ? MAX_HEAP : GLANCE;
        reach(last);
        if (proved.isEmpty()) {
            throw new LimitException(
                    Limit.SIZE,
                    need + " Heaps up to " + grouped(last) + " were worked out, and "
                            + (rule instanceof Subtraction.Squares || PeriodProofs.isUnbounded(rule)
                                    ? "this game has no period."
                                    : rule instanceof UnequalSplit
                                            ? "whether this game has a period is an open problem."
                                            : "they prove none."));
        }
        return proved.get();
    }

    /**
     * What the values of heaps 0 to {@code last}, which must be known, suggest: a period that their last third follows,
     * and that is seen at least twice over. It is no proof.
     */
    public Optional<Period> observed(int last) {
        int heaps = last + 1;
        char[] seen = new char[heaps];
        for (int heap = 0; heap < heaps; heap++) {
            seen[heap] = (char) get(heap);
        }
        return Period.ofLast(heaps / 3 + 1, seen, 0, heaps, Meter.FREE)
                .filter(period -> period.start() + 2 * period.length() <= heaps);
    }

    /** The period that heaps 0 to {@code last}, which must be known, are enough to prove. */
    public Optional<Period> provedBy(int last) {
        if (proved.isEmpty()) {
            proved = PeriodProofs.find(rule, values, last + 1, Meter.FREE);
        }
        return proved.filter(period -> PeriodProofs.heapsNeeded(rule, period) <= last + 1);
    }

    /** Searches until this heap, which is at most {@link #MAX_HEAP}, is known. */
    public void reach(int heap) {
        try {
            while (count <= heap && proved.isEmpty()) {
                if (count == nextProof) {
                    proved = PeriodProofs.find(rule, values, count, budget);
                    nextProof = Math.min(count + count / 4, Math.max(MAX_HEAP, count + 1));
                } else {
                    extend();
                }
            }
        } catch (LimitException e) {
            throw new LimitException(
                    e.limit(),
                    e.reason() + " Heaps up to " + grouped(Math.max(0, count - 1))
                            + " were worked out, with no period proved.");
        }
    }

    private void extend() {
        if (count == values.length) {
            int more = Math.min(count, MAX_HEAP + 1 - count);
            budget.allocate(more * Character.BYTES);
            values = Arrays.copyOf(values, count + more);
        }
        int value = count == 0 ? 0 : recurrence.next(values, count);
        if (value > Character.MAX_VALUE) {
            throw new LimitException(Limit.SIZE, "This needs a Grundy value above 65,535, which is the limit.");
        }
        values[count++] = (char) value;
        budget.keep();
    }

    private static String grouped(int number) {
        StringBuilder digits = new StringBuilder(Integer.toString(number));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}

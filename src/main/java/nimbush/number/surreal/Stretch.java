package nimbush.number.surreal;

import java.util.List;
import java.util.function.IntFunction;
import nimbush.number.ordinal.Ordinal;

/** A part of a sign expansion. */
public sealed interface Stretch {
    Ordinal length();

    /** Adds this to the end of a list, where a run joins one of its own sign. */
    default void joinTo(List<Stretch> stretches) {
        int last = stretches.size() - 1;
        if (last >= 0 && this instanceof Run run && stretches.get(last) instanceof Run end && run.plus == end.plus) {
            stretches.set(last, new Run(run.plus, end.length.add(run.length)));
        } else if (!length().isZero()) {
            stretches.add(this);
        }
    }

    /** Equal signs, true being plus. */
    record Run(boolean plus, @Override Ordinal length) implements Stretch {}

    /**
     * ω runs, among which both signs keep returning. Its length is a power of ω, and is also the count of its pluses.
     *
     * @param first gives that many of the runs
     * @param period the runs that repeat, or none if they do not or are too many to list
     */
    record Endless(IntFunction<List<Run>> first, @Override Ordinal length, List<Run> period) implements Stretch {}
}

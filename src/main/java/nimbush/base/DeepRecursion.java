package nimbush.base;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Recursion that is deeper than the stack. When the stack grows tall it is unwound, and its levels are run again one by
 * one, the deepest first. So each level must put its result in a table, where the level above will find it.
 */
public final class DeepRecursion {
    private static final int MOST_LEVELS_ON_STACK = 50;

    private static final class Unwind extends RuntimeException {}

    private final Budget budget;
    private final boolean limited;

    /** The levels that have begun and not ended. The first {@link #unwound} of them are no longer on the stack. */
    private final List<Supplier<?>> path = new ArrayList<>();

    private int unwound;

    private DeepRecursion(Budget budget, boolean limited) {
        this.budget = budget;
        this.limited = limited;
    }

    /** For a search whose levels count towards {@link Budget#MAX_DEPTH}. */
    public static DeepRecursion limited(Budget budget) {
        return new DeepRecursion(budget, true);
    }

    /** For a search whose depth its position bounds. */
    public static DeepRecursion unlimited(Budget budget) {
        return new DeepRecursion(budget, false);
    }

    /** Runs one level, which may run others by calling this again. */
    public <T> T deeper(Supplier<T> level) {
        return path.isEmpty() ? fromTop(level) : enter(level);
    }

    private <T> T fromTop(Supplier<T> top) {
        int depth = budget.depth();
        try {
            while (true) {
                Supplier<?> deepest = path.isEmpty() ? top : path.remove(path.size() - 1);
                unwound = path.size();
                budget.ascendTo(limited ? depth + unwound : depth);
                try {
                    if (unwound == 0) {
                        return enter(top);
                    }
                    enter(deepest);
                } catch (Unwind expected) {
                    // The path still holds every level that was cut short.
                }
            }
        } finally {
            path.clear();
            budget.ascendTo(depth);
        }
    }

    private <T> T enter(Supplier<T> level) {
        if (limited) {
            budget.descend();
        }
        path.add(level);
        if (path.size() - unwound > MOST_LEVELS_ON_STACK) {
            throw new Unwind();
        }
        T result = level.get();
        path.remove(path.size() - 1);
        if (limited) {
            budget.ascend();
        }
        return result;
    }
}

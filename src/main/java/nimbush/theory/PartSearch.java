package nimbush.theory;

import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.DeepRecursion;
import nimbush.rules.Ruleset;
import org.jspecify.annotations.Nullable;

/**
 * Memoised search over a ruleset: a state is worth the sum of its parts, and a part is solved once for its key, from the
 * values of its options.
 *
 * @param <V> a value
 */
public abstract class PartSearch<P, V> {
    private static final int BYTES_PER_PART = 120;
    private static final int CHARACTERS_IN_A_STEP = 16;
    private static final int RECENT_BITS = 16;

    /** Larger states would take more memory there than the budget is told of. */
    private static final int LARGEST_RECENT = 300;

    protected final Ruleset<P> rules;
    private final Budget budget;
    private final DeepRecursion recursion;
    private final StateTable<P, V> solved = new StateTable<>(Integer.SIZE);

    /** The values of states that were met lately, before they were cut into parts. Many moves lead to each. */
    private final StateTable<P, V> recent = new StateTable<>(RECENT_BITS);

    /** The size of the last part that was begun, which measures the work of a move near it. */
    private int size;

    protected PartSearch(Ruleset<P> rules, Budget budget) {
        this.rules = rules;
        this.budget = budget;
        this.recursion = DeepRecursion.limited(budget);
    }

    protected abstract V zero();

    protected abstract V add(V first, V second);

    /** The value of a part, for which it may {@link #solve} the options. */
    protected abstract V fromOptions(P part);

    /** The value of a part, if that takes no search. */
    protected Optional<V> byFormula(P part) {
        return Optional.empty();
    }

    /** The value of a part that is its own key, if it has been stored. */
    protected final @Nullable V stored(P key) {
        return solved.get(key, StateTable.hash(key));
    }

    /** How many parts it has stored. */
    public final int stored() {
        return solved.size();
    }

    public final V solve(P state) {
        budget.spend(1 + size / CHARACTERS_IN_A_STEP);
        int hash = StateTable.hash(state);
        V sum = recent.get(state, hash);
        if (sum == null) {
            sum = byParts(state);
            if (size <= LARGEST_RECENT) {
                recent.put(state, hash, sum);
            }
        }
        return sum;
    }

    private V byParts(P state) {
        V sum = zero();
        for (P part : rules.parts(state)) {
            sum = add(sum, solvePart(part));
        }
        return sum;
    }

    public final V solvePart(P part) {
        Optional<V> known = byFormula(part);
        return known.isPresent() ? known.get() : lookUp(rules.key(part));
    }

    private V lookUp(P key) {
        V value = stored(key);
        return value != null ? value : recursion.deeper(() -> store(key));
    }

    private V store(P key) {
        int length = rules.size(key);
        size = length;
        V value = fromOptions(key);
        budget.allocate(BYTES_PER_PART + 2 * length);
        solved.put(key, StateTable.hash(key), value);
        budget.keep();
        return value;
    }
}

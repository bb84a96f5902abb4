package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import nimbush.base.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Computes a result for each node of a tree from the results of its parts. The stack is this object's own, so depth
 * costs nothing, and a walk that the budget interrupts goes on from where it stopped.
 */
public final class SyntaxWalk<T> {
    private static final class Frame<T> {
        final Syntax node;
        final List<Syntax> parts;
        final List<T> results;
        final @Nullable Frame<T> parent;

        Frame(Syntax node, @Nullable Frame<T> parent) {
            this.node = node;
            this.parts = node.parts();
            this.results = parts.isEmpty() ? List.of() : new ArrayList<>(parts.size());
            this.parent = parent;
        }
    }

    private final BiFunction<Syntax, List<T>, T> rule;
    private Frame<T> top;
    private Optional<T> result = Optional.empty();

    public SyntaxWalk(Syntax tree, BiFunction<Syntax, List<T>, T> rule) {
        this.top = new Frame<>(tree, null);
        this.rule = rule;
    }

    /** The result for the whole tree. */
    public T finish(Budget budget) {
        while (result.isEmpty()) {
            budget.spend();
            Frame<T> parent = top.parent;
            if (top.results.size() < top.parts.size()) {
                top = new Frame<>(top.parts.get(top.results.size()), top);
            } else if (parent == null) {
                result = Optional.of(rule.apply(top.node, top.results));
            } else {
                parent.results.add(rule.apply(top.node, top.results));
                top = parent;
            }
        }
        return result.get();
    }
}

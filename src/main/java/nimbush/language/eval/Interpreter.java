package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates one expression in a scope, each node after the parts that it needs. The stack is this object's own, so depth
 * costs nothing, and an evaluation that the budget interrupts goes on from where it stopped.
 */
final class Interpreter {
    private static final Datum DEFERRED = new Datum.Deferred();

    /** A function has asked for an argument that was deferred. It is evaluated, and the function is run again. */
    static final class ArgumentNeeded extends RuntimeException {
        final int index;

        ArgumentNeeded(int index) {
            this.index = index;
        }
    }

    /** A node that is waiting for its parts. */
    private static final class Frame {
        final Syntax node;
        final List<Syntax> parts;
        final List<Datum> results;
        final List<Trace> traces;
        final @Nullable Frame parent;

        /** Its place among its parent's parts. */
        final int index;

        /** The nearest node round it that is not a chain of operators, which decides their arithmetic. */
        final Optional<Syntax> owner;

        Frame(Syntax node, @Nullable Frame parent, int index, Optional<Syntax> owner) {
            this.node = node;
            this.parts = node.parts();
            this.results = parts.isEmpty() ? List.of() : new ArrayList<>(parts.size());
            this.traces = parts.isEmpty() ? List.of() : new ArrayList<>();
            this.parent = parent;
            this.index = index;
            this.owner = owner;
        }

        Frame part(int at) {
            return new Frame(parts.get(at), this, at, node instanceof Syntax.Chain ? owner : Optional.of(node));
        }
    }

    private final Scope scope;
    private final NodeEvaluator evaluator;
    private final boolean traced;
    private final Function<Syntax, @Nullable Datum> substitutes;

    private Frame top;
    private @Nullable Trace finished;

    /** @param traced whether the trace keeps every part. For a long text that would double the memory. */
    Interpreter(Syntax expression, Scope scope, NodeEvaluator evaluator, boolean traced) {
        this(expression, scope, evaluator, traced, Optional.empty(), leaf -> null);
    }

    /** For a term that an ellipsis stands for, in which some leaves have other values than were written. */
    Interpreter(
            Syntax expression,
            Scope scope,
            NodeEvaluator evaluator,
            boolean traced,
            Optional<Syntax> owner,
            Function<Syntax, @Nullable Datum> substitutes) {
        this.top = new Frame(expression, null, 0, owner);
        this.scope = scope;
        this.evaluator = evaluator;
        this.traced = traced;
        this.substitutes = substitutes;
    }

    Trace finish() {
        while (finished == null) {
            evaluator.tables.budget().spend();
            int next = top.results.size();
            if (next == top.parts.size()) {
                apply();
            } else if (top.node instanceof Syntax.Call call && call.function().defers(next)) {
                put(top, next, DEFERRED, traced ? Trace.unfinished(top.parts.get(next), List.of()) : null);
            } else {
                top = top.part(next);
            }
        }
        return finished;
    }

    private void apply() {
        Datum result;
        try {
            Datum substitute = top.parts.isEmpty() ? substitutes.apply(top.node) : null;
            result = substitute != null ? substitute : evaluator.evaluate(top.node, top.results, top.owner, scope);
        } catch (ArgumentNeeded needed) {
            top = top.part(needed.index);
            return;
        }
        Frame parent = top.parent;
        if (parent == null) {
            finished = trace(result);
        } else {
            put(parent, top.index, result, traced ? trace(result) : null);
            top = parent;
        }
    }

    private Trace trace(Datum result) {
        Optional<Trace> definition = top.node instanceof Syntax.Name name && name.defined()
                ? Optional.of(scope.find(name.key()).definition())
                : Optional.empty();
        return new Trace(top.node, Optional.of(result), top.results, top.traces, definition, traced);
    }

    private static void put(Frame frame, int index, Datum result, @Nullable Trace trace) {
        put(frame.results, index, result);
        if (trace != null) {
            put(frame.traces, index, trace);
        }
    }

    private static <T> void put(List<T> list, int index, T item) {
        if (index < list.size()) {
            list.set(index, item);
        } else {
            list.add(item);
        }
    }

    /** The trace so far: the results of the outermost node's parts, once it has them all. */
    Trace trace() {
        if (finished != null) {
            return finished;
        }
        Frame root = top;
        while (root.parent != null) {
            root = root.parent;
        }
        return Trace.unfinished(root.node, root.results.size() == root.parts.size() ? root.results : List.of());
    }

    /** Where the evaluation stands. */
    Span place() {
        return top.node.span();
    }
}

package nimbush.language.eval;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates one expression in a scope, each node after the parts that it needs. The stack of {@link Frame}s is this
 * object's own, so depth costs nothing, and an evaluation that the budget interrupts goes on from where it stopped.
 */
final class Interpreter {
    /**
     * What the frames of one stretch of text share.
     *
     * @param traced whether the trace keeps every part. For a long text that would double the memory.
     * @param repeats whether the text is in a function or a comprehension, and so may be evaluated very often
     * @param substitutes gives some leaves other values than were written
     * @param bodies the context for the bodies of functions, by the notes of the text that they stand in
     */
    record Context(
            NodeEvaluator nodes,
            boolean traced,
            boolean repeats,
            @Nullable Function<Syntax, @Nullable Datum> substitutes,
            Datum.Pending pending,
            Map<NoteCollector, Context> bodies) {
        /** For bodies that are evaluated only to be read once. */
        static Context forgetful(NodeEvaluator like) {
            Datum.Pending pending = new Datum.Pending();
            pending.isForgetful = true;
            return new Context(like, false, true, null, pending, new HashMap<>());
        }

        Context untraced() {
            return traced ? new Context(nodes, false, repeats, substitutes, pending, bodies) : this;
        }

        Context repeating() {
            return repeats ? this : new Context(nodes, false, true, substitutes, pending, bodies);
        }

        /** A body has an evaluator of its own, since the caller's may be in the middle of a sum with dots. */
        Context within(NoteCollector notes) {
            Context inside = bodies.get(notes);
            if (inside == null) {
                inside = new Context(
                        new NodeEvaluator(nodes.tables, nodes.library, notes), false, true, null, pending, bodies);
                bodies.put(notes, inside);
            }
            return inside;
        }
    }

    private final Frame root;
    private Frame top;
    private @Nullable Trace finished;
    private @Nullable ComprehensionFrame tabulation;

    Interpreter(Syntax expression, Scope scope, NodeEvaluator evaluator, boolean traced) {
        this(expression, scope, evaluator, traced, Optional.empty(), null);
    }

    /** For a term that an ellipsis stands for, in which some leaves have other values than were written. */
    Interpreter(
            Syntax expression,
            Scope scope,
            NodeEvaluator evaluator,
            boolean traced,
            Optional<Syntax> owner,
            @Nullable Function<Syntax, @Nullable Datum> substitutes) {
        Context context = new Context(evaluator, traced, false, substitutes, new Datum.Pending(), new HashMap<>());
        this.root = Frame.of(expression, scope, context, null, owner);
        this.top = root;
    }

    Interpreter(Frame root) {
        this.root = root;
        this.top = root;
    }

    Trace finish() {
        try {
            while (finished == null) {
                step();
            }
            return finished;
        } catch (InputException fault) {
            String calls = calls();
            throw calls.isEmpty()
                    ? fault
                    : isInOwnText(top) ? fault.within(calls, fault.span()) : elsewhere(fault, calls);
        }
    }

    private void step() {
        root.context.nodes().tables.budget().spend();
        Frame next = top.next();
        Frame parent = top.parent;
        if (next != null) {
            tabulation = top == root && next instanceof ComprehensionFrame frame ? frame : tabulation;
            top = next;
        } else if (parent == null) {
            finished = top.trace();
        } else {
            parent.accept(top);
            top = parent;
        }
    }

    private boolean isInOwnText(Frame frame) {
        return frame.context.nodes().notes == root.context.nodes().notes;
    }

    /** A fault in a function of an earlier text is quoted, and points at the call that led there. */
    private InputException elsewhere(InputException fault, String calls) {
        String text = top.context.nodes().notes.text();
        boolean quotable = fault.span().end() <= text.length();
        return fault.within(
                calls + (quotable ? " The fault is at " + fault.span().excerpt(text) + "." : ""), place());
    }

    /** A sentence on the call that the evaluation is in, and on the first that led to it. Empty outside any. */
    String calls() {
        CallFrame inner = null;
        CallFrame outer = null;
        for (Frame frame = top; frame != null; frame = frame.parent) {
            if (frame instanceof CallFrame call && call.isRunning()) {
                inner = inner == null ? call : inner;
                outer = call;
            }
        }
        return inner == null || outer == null
                ? ""
                : " This was in " + inner.shown() + (outer == inner ? "." : ", which " + outer.shown() + " led to.");
    }

    /** The trace so far: the results of the outermost node's parts, once it has them all. */
    Trace trace() {
        if (finished != null) {
            return finished;
        }
        return Trace.unfinished(
                root.node, root instanceof PartsFrame parts && parts.hasAllParts() ? parts.results : List.of());
    }

    /** The table that the whole expression is, as far as it is filled. */
    Optional<Table> table() {
        return tabulation == null ? Optional.empty() : tabulation.tableSoFar();
    }

    /** Where the evaluation stands in its own text. */
    Span place() {
        Frame frame = top;
        while (!isInOwnText(frame) && frame.parent != null) {
            frame = frame.parent;
        }
        return frame.node.span();
    }
}

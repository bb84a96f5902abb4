package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/** A node that is evaluated after its parts, as most are. */
final class PartsFrame extends Frame {
    private static final Datum DEFERRED = new Datum.Deferred();

    final List<Datum> results;
    private final List<Syntax> parts;
    private final List<Trace> traces;
    private final Optional<Syntax> owner;
    private @Nullable Datum result;
    private @Nullable NamedCall called;

    PartsFrame(Syntax node, Scope scope, Interpreter.Context context, @Nullable Frame parent, Optional<Syntax> owner) {
        super(node, scope, context, parent);
        this.parts = node.parts();
        this.results = parts.isEmpty() ? List.of() : new ArrayList<>(parts.size());
        this.traces = parts.isEmpty() || !context.traced() ? List.of() : new ArrayList<>();
        this.owner = owner;
    }

    boolean hasAllParts() {
        return results.size() == parts.size();
    }

    private boolean defers(int index) {
        return node instanceof Syntax.Clause clause
                ? index == parts.size() - 1 || !clause.parameters().get(index).isEmpty()
                : EndlessSums.defers(node, index);
    }

    @Override
    @Nullable
    Frame next() {
        while (!hasAllParts()) {
            context.nodes().tables.budget().spend();
            int index = results.size();
            // Elsewhere a sum is kept as it was written, so that it is played as one.
            Datum known = defers(index) ? DEFERRED : atOnce(index, scope);
            if (known == null) {
                return enter(index, parts.get(index), scope, node instanceof Syntax.Chain ? owner : Optional.of(node));
            }
            results.add(known);
            if (context.traced()) {
                traces.add(Trace.unfinished(parts.get(index), List.of()));
            }
        }
        if (result == null && node instanceof Syntax.Apply call) {
            return new CallFrame(
                    call, NamedCall.of(call, results, scope, context.nodes().library), scope, context, this);
        }
        result = result != null ? result : evaluate();
        return null;
    }

    private Datum evaluate() {
        Function<Syntax, @Nullable Datum> substitutes = context.substitutes();
        Datum known = substitutes != null && parts.isEmpty()
                ? substitutes.apply(node)
                : parent instanceof CallFrame && node instanceof Syntax.Impartial
                        ? context.nodes().nimberForms.form(results)
                        : null;
        return known != null ? known : context.nodes().evaluate(node, results, owner, scope);
    }

    @Override
    void accept(Frame part) {
        if (hasAllParts()) {
            result = part.result();
            called = ((CallFrame) part).call;
            return;
        }
        Datum found = part.result();
        if (context.traced()) {
            traces.add(part.trace());
        }
        results.add(found);
    }

    @Override
    Datum result() {
        return Optional.ofNullable(result).orElseThrow();
    }

    @Override
    Trace trace() {
        Optional<Trace> definition =
                node instanceof Syntax.Name name && name.defined() ? scope.definition(name) : Optional.empty();
        boolean whole = context.traced() && !(node instanceof Syntax.Clause);
        Trace trace = new Trace(node, Optional.of(result()), results, whole ? traces : List.of(), definition, whole);
        trace.call = called;
        trace.sum = context.nodes().endlessSums.behind(node);
        return trace;
    }
}

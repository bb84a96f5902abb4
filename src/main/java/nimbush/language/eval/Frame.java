package nimbush.language.eval;

import java.util.List;
import java.util.Optional;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * A node on the interpreter's stack, which is waiting for its parts. The budget may interrupt any method, which is then
 * called again, so each changes the frame only after all that can throw.
 */
abstract class Frame {
    final Syntax node;
    final Scope scope;
    final Interpreter.Context context;
    final @Nullable Frame parent;

    Frame(Syntax node, Scope scope, Interpreter.Context context, @Nullable Frame parent) {
        this.node = node;
        this.scope = scope;
        this.context = context;
        this.parent = parent;
    }

    /** @param owner the nearest node round it that is not a chain of operators, which decides their arithmetic */
    static Frame of(
            Syntax node, Scope scope, Interpreter.Context context, @Nullable Frame parent, Optional<Syntax> owner) {
        if (node instanceof Syntax.Comprehension comprehension) {
            return new ComprehensionFrame(comprehension, scope, context.untraced(), parent);
        } else if (node instanceof Syntax.Phrase phrase && ConditionFrame.suits(phrase)) {
            return new ConditionFrame(phrase, scope, context.untraced(), parent);
        }
        return new PartsFrame(node, scope, context, parent, owner);
    }

    /** The frame whose result it needs next, or nothing once it has its own. */
    abstract @Nullable Frame next();

    /** Takes the result of the frame that {@link #next} gave. */
    abstract void accept(Frame part);

    abstract Datum result();

    Trace trace() {
        return Trace.unfinished(node, List.of()).withResult(result());
    }

    /** The result of a part that needs no frame: a name, small arithmetic, a list of that, or a call that is remembered. */
    final @Nullable Datum atOnce(Syntax part, Scope names) {
        if (context.traced() || context.substitutes() != null) {
            return null;
        } else if (part instanceof Syntax.Apply call) {
            return remembered(call, names);
        } else if (part instanceof Syntax.Name name) {
            return name.defined() ? names.find(name) : null;
        }
        if (part instanceof Syntax.Listing || part instanceof Syntax.Phrase) {
            return context.nodes().lists.ofSmallIntegers(part, names);
        }
        int integer = SmallIntegers.of(part, names);
        if (integer != SmallIntegers.NONE) {
            return context.nodes().integer(integer);
        }
        int truth = SmallIntegers.truth(part, names);
        return truth == SmallIntegers.NONE ? null : new Datum.Truth(truth == 1);
    }

    private static @Nullable Datum remembered(Syntax.Apply call, Scope names) {
        List<Syntax> arguments = call.parts();
        UserFunction function = (UserFunction) names.find(call.function());
        if (arguments.size() != function.arity || function.arity > 2) {
            return null;
        }
        int first = SmallIntegers.of(arguments.get(0), names);
        Datum known = function.results.get(
                function.arity == 1 ? first : ResultTable.pair(first, SmallIntegers.of(arguments.get(1), names)));
        return known instanceof Datum.Pending ? null : known;
    }
}

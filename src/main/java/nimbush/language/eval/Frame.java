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
    private @Nullable Shortcut shortcut;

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
        if (node instanceof Syntax.Phrase phrase && phrase.kind() == Syntax.Phrase.Kind.LABEL) {
            return new LabelFrame(phrase, scope, context.untraced(), parent);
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

    final Shortcut shortcut() {
        if (shortcut == null) {
            shortcut = new Shortcut(node);
        }
        return shortcut;
    }

    /** Gives a new frame the shortcut that earlier frames for its node have used. */
    final Frame using(Shortcut prepared) {
        shortcut = prepared;
        return this;
    }

    /** Whether its parts may be evaluated by their shortcuts. */
    final boolean isQuick() {
        return context.repeats() && context.substitutes() == null;
    }

    /** The result of a part, if that needs no frame. */
    final @Nullable Datum atOnce(int index, Scope names) {
        return isQuick() ? shortcut().part(index).result(names, context.nodes()) : null;
    }

    /** A frame for one of its parts. */
    final Frame enter(int index, Syntax part, Scope names, Optional<Syntax> owner) {
        if (!isQuick()) {
            return of(part, names, context, this, owner);
        }
        Shortcut quick = shortcut().part(index);
        Frame call = quick.frame(names, this);
        return call != null ? call : of(part, names, context, this, owner).using(quick);
    }
}

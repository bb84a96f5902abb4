package nimbush.language.eval;

import java.util.HashMap;
import java.util.Map;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * The names that an expression can use: the definitions of a text, or else one variable. A name hides the same one in
 * the scopes round it.
 */
final class Scope {
    private final @Nullable Scope outer;
    private final @Nullable Map<String, Entry> names;
    private final String variable;
    private final Entry value;

    /** @param definition how the datum was found, for the working */
    record Entry(Datum datum, Trace definition) {}

    Scope() {
        this(null, new HashMap<>(), "", NodeEvaluator.DOTS);
    }

    private Scope(@Nullable Scope outer, @Nullable Map<String, Entry> names, String variable, Datum value) {
        this.outer = outer;
        this.names = names;
        this.variable = variable;
        this.value = new Entry(value, Trace.NONE);
    }

    /** A scope within this one, that takes definitions. */
    Scope inner() {
        return new Scope(this, new HashMap<>(), "", NodeEvaluator.DOTS);
    }

    /** This scope with one variable more. */
    Scope with(String key, Datum datum) {
        return new Scope(this, null, key, datum);
    }

    void define(String key, Datum datum, Trace definition) {
        if (names == null) {
            throw new IllegalStateException("a variable's scope takes no definition");
        }
        names.put(key, new Entry(datum, definition));
    }

    @Nullable
    Entry lookUp(String key) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Entry entry = scope.names != null ? scope.names.get(key) : scope.variable.equals(key) ? scope.value : null;
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    /** The parser lets no undefined name through, but for the variable of a Σ that is used after its term. */
    Entry find(Syntax.Name name) {
        Entry entry = lookUp(name.key());
        if (entry == null) {
            throw new InputException(
                    name.written() + " has a value only in the term after its Σ or Π. Put brackets round a longer one.",
                    name.span());
        }
        return entry;
    }
}

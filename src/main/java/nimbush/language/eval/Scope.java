package nimbush.language.eval;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * The names that an expression can use: the definitions of a text, or else one variable. A name hides the same one in
 * the scopes round it.
 */
final class Scope {
    private final @Nullable Scope outer;
    private final @Nullable Map<String, Entry> definitions;
    private final String variable;
    private @Nullable Datum value;

    /** @param definition how the datum was found, for the working */
    private record Entry(Datum datum, Trace definition) {}

    Scope() {
        this(null, new HashMap<>(), "", null);
    }

    private Scope(
            @Nullable Scope outer, @Nullable Map<String, Entry> definitions, String variable, @Nullable Datum value) {
        this.outer = outer;
        this.definitions = definitions;
        this.variable = variable;
        this.value = value;
    }

    /** A scope within this one, that takes definitions. */
    Scope inner() {
        return new Scope(this, new HashMap<>(), "", null);
    }

    /** This scope with one variable more. It takes no definitions. */
    Scope with(String key, Datum datum) {
        return new Scope(this, null, key, datum);
    }

    /** Gives its variable the next value of a loop. Nothing keeps a scope once its expression has its result. */
    void advance(Datum next) {
        value = next;
    }

    void define(String key, Datum datum, Trace definition) {
        Objects.requireNonNull(definitions).put(key, new Entry(datum, definition));
    }

    /** Takes the definition that a name now has in another scope, if it has one. */
    void capture(String key, Scope from) {
        Entry entry = from.entry(key);
        if (entry != null) {
            define(key, entry.datum, entry.definition);
        }
    }

    private @Nullable Entry entry(String key) {
        for (Scope scope = this; scope != null && !scope.variable.equals(key); scope = scope.outer) {
            Entry entry = scope.definitions == null ? null : scope.definitions.get(key);
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    /** How a name got its value, unless it is a variable. */
    Optional<Trace> definition(Syntax.Name name) {
        return Optional.ofNullable(entry(name.key())).map(Entry::definition);
    }

    /** The parser lets no undefined name through, but for the variable of a Σ that is used after its term. */
    Datum find(Syntax.Name name) {
        String key = name.key();
        for (Scope scope = this; scope != null && scope.value != null; scope = scope.outer) {
            if (scope.variable.equals(key)) {
                return scope.value;
            }
        }
        Entry entry = entry(key);
        if (entry == null) {
            throw new InputException(
                    name.written() + " has a value only in the term after its Σ or Π. Put brackets round a longer one.",
                    name.span());
        }
        return entry.datum;
    }
}

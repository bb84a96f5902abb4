package nimbush.language.eval;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names that an expression can use. A name hides the same one in the scopes round it. */
final class Scope {
    private final @Nullable Scope outer;
    private final Map<String, Entry> names = new HashMap<>();

    /** @param definition how the datum was found, for the working */
    record Entry(Datum datum, Trace definition) {}

    Scope() {
        this(null);
    }

    private Scope(@Nullable Scope outer) {
        this.outer = outer;
    }

    Scope inner() {
        return new Scope(this);
    }

    void define(String key, Datum datum, Trace definition) {
        names.put(key, new Entry(datum, definition));
    }

    /** The parser lets no undefined name through. */
    Entry find(String key) {
        Entry entry = names.get(key);
        return entry != null ? entry : Objects.requireNonNull(outer).find(key);
    }
}

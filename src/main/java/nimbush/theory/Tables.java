package nimbush.theory;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.Meter;
import nimbush.canonical.Games;
import nimbush.rules.Ruleset;

/** All that an engine remembers between questions, and the budget that pays for it. Discarded as a whole. */
public final class Tables {
    /** A position of up to this many parts is looked over in a few milliseconds. */
    private static final int MOST_PARTS_FREE = 5000;

    private final Games games;
    private final Map<Class<?>, Object> byType = new HashMap<>();
    private final Map<List<Object>, Object> byRules = new HashMap<>();

    public Tables(Budget budget) {
        this.games = new Games(budget);
    }

    public Budget budget() {
        return games.budget();
    }

    public Games games() {
        return games;
    }

    /** What a pass over a position of this many parts is charged to. A small one is free, even once time has run out. */
    public Meter meterFor(int parts) {
        return parts > MOST_PARTS_FREE ? budget() : Meter.FREE;
    }

    /** A result that takes no search to make, or nothing if even that passes a limit. */
    public <T> Optional<T> ifAffordable(Supplier<T> result) {
        try {
            return Optional.of(result.get());
        } catch (LimitException exhausted) {
            return Optional.empty();
        }
    }

    /** The one table of this type, made on first use. A solver keeps its solved positions here. */
    public <T> T get(Class<T> type, Function<Tables, T> create) {
        Object table = byType.get(type);
        if (table == null) {
            table = create.apply(this);
            byType.put(type, table);
        }
        return type.cast(table);
    }

    /** The one table of this type for these rules, made on first use. */
    @SuppressWarnings("unchecked") // The rules in the key fix the table's type argument.
    public <T> T get(Class<? super T> type, Ruleset<?> rules, Supplier<T> create) {
        return (T) byRules.computeIfAbsent(List.of(type, rules), key -> create.get());
    }
}

package nimbush.language.eval;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nimbush.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * The results of one function, by its arguments. One or two small integers make an {@code int}, which is looked up by open
 * addressing with nothing allocated, since a search does little else.
 */
final class ResultTable {
    private static final int HALF = 15;

    private final Map<Object, Datum> others = new HashMap<>();
    private int[] keys = new int[8];
    private @Nullable Datum[] results = new Datum[8];
    private int size;

    /** The key for two small integers, or {@link SmallIntegers#NONE} if either is out of range. One is its own key. */
    static int pair(int first, int second) {
        return (first | second) >>> HALF == 0 ? first << HALF | second : SmallIntegers.NONE;
    }

    private static int key(List<Datum> arguments) {
        int first = arguments.size() <= 2 ? small(arguments.get(0)) : SmallIntegers.NONE;
        return arguments.size() == 2 ? pair(first, small(arguments.get(1))) : first;
    }

    private static int small(Datum argument) {
        return argument instanceof GameExpr term ? term.smallInteger() : SmallIntegers.NONE;
    }

    /** A game that has a form of its own is told apart from others of its value. */
    private static List<Object> keys(List<Datum> data) {
        List<Object> keys = new ArrayList<>(data.size());
        for (Datum datum : data) {
            keys.add(
                    datum instanceof Items list
                            ? keys(list.all())
                            : datum instanceof GameExpr term ? key(term) : datum);
        }
        return keys;
    }

    private static Object key(GameExpr term) {
        Value value = term.isPlain() ? term.value() : null;
        return value != null && value.rationalPart().isPresent()
                ? List.of(value.rationalPart().get(), value.uptimalPart(), value.nimberPart(), value.rest())
                : term;
    }

    private int place(int key) {
        int mask = keys.length - 1;
        int mixed = key * 0x9E3779B1;
        int at = (mixed ^ mixed >>> 16) & mask;
        while (results[at] != null && keys[at] != key) {
            at = (at + 1) & mask;
        }
        return at;
    }

    /** Nothing for {@link SmallIntegers#NONE}, which is never stored. */
    @Nullable
    Datum get(int key) {
        return results[place(key)];
    }

    @Nullable
    Datum get(List<Datum> arguments) {
        int key = key(arguments);
        return key == SmallIntegers.NONE ? others.get(keys(arguments)) : get(key);
    }

    void put(List<Datum> arguments, Datum result) {
        int key = key(arguments);
        if (key == SmallIntegers.NONE) {
            others.put(keys(arguments), result);
        } else {
            put(key, result);
        }
    }

    private void put(int key, Datum result) {
        int at = place(key);
        size += results[at] == null ? 1 : 0;
        keys[at] = key;
        results[at] = result;
        if (2 * size > keys.length) {
            int[] oldKeys = keys;
            @Nullable Datum[] old = results;
            keys = new int[2 * old.length];
            results = new Datum[2 * old.length];
            size = 0;
            for (int i = 0; i < old.length; i++) {
                Datum kept = old[i];
                if (kept != null) {
                    put(oldKeys[i], kept);
                }
            }
        }
    }
}

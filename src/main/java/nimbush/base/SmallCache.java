package nimbush.base;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers at least the last so many keys that were used, and at most twice as many. A hit costs one look in a hash map,
 * since what is old is dropped all at once.
 */
public final class SmallCache<K, V> {
    private final int capacity;
    private Map<K, V> recent = new HashMap<>();
    private Map<K, V> older = new HashMap<>();

    public SmallCache(int capacity) {
        this.capacity = capacity;
    }

    public @Nullable V get(K key) {
        V value = recent.get(key);
        if (value == null) {
            value = older.get(key);
            if (value != null) {
                put(key, value);
            }
        }
        return value;
    }

    /** The value for the key, which is made and kept if it is not here. */
    public V get(K key, Function<K, V> make) {
        V value = get(key);
        if (value == null) {
            value = make.apply(key);
            put(key, value);
        }
        return value;
    }

    public void put(K key, V value) {
        if (recent.size() >= capacity && !recent.containsKey(key)) {
            older = recent;
            recent = new HashMap<>();
        }
        recent.put(key, value);
    }

    public void clear() {
        recent.clear();
        older.clear();
    }
}

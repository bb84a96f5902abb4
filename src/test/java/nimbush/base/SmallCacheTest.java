package nimbush.base;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SmallCacheTest {
    @Test
    void theLastKeysAreKeptAndOldOnesGo() {
        SmallCache<Integer, String> cache = new SmallCache<>(5);
        List<Integer> used = new ArrayList<>();
        Random random = new Random(17);
        for (int i = 0; i < 5000; i++) {
            Integer key = random.nextInt(20);
            int age = used.indexOf(key);
            String found = cache.get(key);
            if (age >= 0 && age < 5) {
                assertEquals("#" + key, found);
            } else if (age < 0 || age >= 10) {
                assertNull(found);
            }
            cache.put(key, "#" + key);
            used.remove(key);
            used.add(0, key);
        }
    }
}

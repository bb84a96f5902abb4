package nimbush.browser.widget;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    @Test
    void noThirtySecondsHoldOverAHundredCalls() {
        Random random = new Random(15);
        RateLimit limit = new RateLimit();
        List<Double> calls = new ArrayList<>();
        double now = 0;
        while (calls.size() < 5000) {
            now += random.nextInt(200) == 0 ? random.nextInt(90_000) : random.nextInt(40);
            int delay = limit.delay(now);
            if (delay > 0) {
                assertTrue(delay < 1000, "the address is never a second behind");
                now += delay;
                assertEquals(0, limit.delay(now));
            }
            calls.add(now);
        }
        for (int i = 100; i < calls.size(); i++) {
            assertTrue(calls.get(i) - calls.get(i - 100) > 30_000);
        }
    }

    @Test
    void aShortBurstIsNotHeldUp() {
        RateLimit limit = new RateLimit();
        for (int i = 0; i < 50; i++) {
            assertEquals(0, limit.delay(i));
        }
    }
}

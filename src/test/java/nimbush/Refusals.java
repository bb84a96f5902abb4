package nimbush;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import org.junit.jupiter.api.function.Executable;

/** Checks that work is refused for the right cause. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(Limit limit, String words, Executable work) {
        assertEquals(limit, assertRefused(LimitException.class, words, work).limit());
    }

    public static <T extends RuntimeException> T assertRefused(Class<T> kind, String words, Executable work) {
        T refusal = assertThrows(kind, work);
        assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
        return refusal;
    }
}

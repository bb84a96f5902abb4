package nimbush.base;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import nimbush.base.LimitException.Limit;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private long millis;
    private final Budget budget = new Budget(() -> millis * 1_000_000);

    @Test
    void timeRunsOutAndANewAttemptHasItsOwn() {
        budget.start(100);
        millis = 100;
        assertEquals(
                Limit.TIME,
                assertThrows(LimitException.class, () -> budget.spend(1000)).limit());
        budget.start(100);
        budget.spend(1000);
        assertEquals(0, budget.millisLost());
    }

    @Test
    void timeThatKeptAResultIsNotLost() {
        budget.start(100);
        millis = 30;
        budget.spend(1000);
        millis = 90;
        budget.keep();
        budget.spend(1000);
        assertEquals(30, budget.millisLost());
    }

    @Test
    void memoryRunsOutAndAsksForAFreshStart() {
        assertEquals(
                Limit.MEMORY,
                assertThrows(LimitException.class, () -> budget.allocate(1 << 30))
                        .limit());
        assertTrue(budget.isCrowded(0));
    }
}

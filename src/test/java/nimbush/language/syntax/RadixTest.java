package nimbush.language.syntax;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import nimbush.base.Budget;
import nimbush.base.LimitException.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RadixTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 512, 513, 1700, 2048, 2049, 3327, 3328, 3329, 6657, 9999, 13312, 13400, 70001})
    void digitsAreThoseOfTheLibrary(int bits) {
        BigInteger two = BigInteger.ONE.shiftLeft(bits);
        BigInteger ten = BigInteger.TEN.pow(bits * 3 / 10);
        for (BigInteger n : List.of(
                new BigInteger(bits, new Random(bits)),
                two,
                two.subtract(BigInteger.ONE),
                ten,
                ten.subtract(BigInteger.ONE),
                ten.add(BigInteger.ONE))) {
            assertEquals(n.toString(), Radix.write(n, new Budget()));
            assertEquals(n, Radix.read(n.toString(), 10, new Budget()));
            assertEquals(n, Radix.read("0".repeat(600) + n, 10, new Budget()));
            assertEquals(n, Radix.read(n.toString(2), 2, new Budget()));
        }
    }

    @Test
    void aLongConversionStopsWhenTimeRunsOut() {
        AtomicLong clock = new AtomicLong();
        Budget budget = new Budget(() -> clock.addAndGet(1_000_000));
        budget.start(20);
        assertRefused(Limit.TIME, "more time", () -> Radix.write(BigInteger.TEN.pow(70_000), budget));
        budget.start(20);
        assertRefused(Limit.TIME, "more time", () -> Radix.read("7".repeat(70_000), 10, budget));
    }
}

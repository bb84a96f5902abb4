package nimbush.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nimbush.SmallStack;
import nimbush.base.Budget;
import nimbush.base.DeepRecursion;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Game;
import nimbush.games.ghost.WordList;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.games.heap.HeapRuleText;
import nimbush.games.heap.Heaps;
import nimbush.games.heap.Nim;
import nimbush.games.toads.ToadsRules;
import nimbush.games.toads.ToadsStrip;
import nimbush.number.Dyadic;
import nimbush.number.ordinal.Ordinal;
import nimbush.theory.Tables;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.NormalPlay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Large positions stop at a limit, say what they can, and go on when asked again. */
class InterruptionTest {
    private static final SmallStack STACK = new SmallStack(300_000);

    private long now;
    private int runs;

    /** Its clock gains a millisecond whenever it is read, which is once in a thousand steps. */
    private final Tables tables = new Tables(new Budget(() -> now += 1_000_000));

    private static void assertLimit(Limit limit, Executable work) {
        assertEquals(limit, assertThrows(LimitException.class, work).limit());
    }

    @Test
    void readingALongTextStops() {
        tables.budget().start(1);
        assertLimit(Limit.TIME, () -> PictureText.read("0-1:b ".repeat(5000), tables.budget(), note -> {}));
        assertLimit(Limit.TIME, () -> WordList.read("word ".repeat(5000), tables.budget()));
    }

    @Test
    void aLargePictureIsNotGoneOverOnceTimeHasRunOut() {
        Picture picture = PictureText.read("0-1:b ".repeat(6000));
        tables.budget().start(1);
        assertLimit(Limit.TIME, () -> picture.canonicalForm(tables));
        assertEquals(Estimate.NOTHING, picture.known(tables));
    }

    @Test
    void aLargePictureGetsItsValueWhereverItIsInterrupted() {
        String text = IntStream.rangeClosed(1, 1500)
                .mapToObj(n -> "0-%d:b 0-%d:r %d-%d:b %d-%d:r".formatted(n, n, n, n + 2000, n, n + 2000))
                .collect(Collectors.joining(" "));
        Optional<Dyadic> expected =
                PictureText.read(text).canonicalForm(new Tables(new Budget())).asNumber();
        Picture picture = PictureText.read(text);
        Optional<Game> value = Optional.empty();
        int millis = 0;
        while (value.isEmpty()) {
            tables.budget().start(++millis);
            value = tables.ifAffordable(() -> picture.canonicalForm(tables));
            picture.known(tables).interval().ifPresent(known -> {
                assertTrue(known.low().compareTo(expected.orElseThrow()) <= 0);
                assertTrue(known.high().compareTo(expected.orElseThrow()) >= 0);
            });
        }
        assertTrue(millis > 5);
        assertEquals(expected, value.get().asNumber());
    }

    @Test
    void heapsClaimNothingWhenMemoryHasRunOut() {
        assertLimit(Limit.MEMORY, () -> tables.budget().allocate(Integer.MAX_VALUE));
        for (Position position :
                List.of(new Nim(List.of(Ordinal.of(12_345))), Heaps.of(HeapRuleText.read("kayles"), 5))) {
            assertEquals(Estimate.NOTHING, new NormalPlay(tables).known(position));
        }
    }

    @Test
    void aSearchMeetsTheLimitOfDepthBeforeTheEndOfTheStack() {
        String tail = IntStream.range(2, 1000)
                .mapToObj(n -> " " + n + "-" + (n + 1) + ":b")
                .collect(Collectors.joining());
        for (Position position : List.of(
                ToadsRules.RULES.at(new ToadsStrip("TTTTT" + ".".repeat(990) + "FFFFF")),
                PictureText.read("0-1:g 0-2:g 1-2:r" + tail))) {
            STACK.run(() -> assertLimit(Limit.DEPTH, () -> new NormalPlay(new Tables(new Budget())).value(position)));
        }
    }

    @Test
    void aRecursionThatIsUnwoundRunsEachLevelOnlyAFewTimes() {
        DeepRecursion recursion = DeepRecursion.limited(tables.budget());
        Map<Integer, BigInteger> known = new HashMap<>(Map.of(0, BigInteger.ONE, 1, BigInteger.TWO));
        STACK.run(() -> assertEquals(BigInteger.ONE.shiftLeft(500), power(500, recursion, known)));
        assertTrue(runs <= 2 * 500, runs + " runs");
        assertEquals(0, tables.budget().depth());
    }

    /** 2ⁿ = 2ⁿ⁻¹ + 2·2ⁿ⁻². */
    private BigInteger power(int n, DeepRecursion recursion, Map<Integer, BigInteger> known) {
        return known.containsKey(n)
                ? known.get(n)
                : recursion.deeper(() -> {
                    runs++;
                    known.put(
                            n,
                            power(n - 1, recursion, known)
                                    .add(power(n - 2, recursion, known).shiftLeft(1)));
                    return known.get(n);
                });
    }
}

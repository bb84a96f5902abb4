package nimbush.number;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.base.Budget;
import nimbush.base.LimitException.Limit;
import nimbush.base.Meter;

class IntegersTest {
    private static final Rational THREES =
            Rational.of(BigInteger.valueOf(3).pow(40_000).add(BigInteger.TWO));
    private static final Rational SEVENS =
            Rational.of(BigInteger.valueOf(7).pow(20_000).add(BigInteger.TWO));

    /** Never 0. Many are next to a power of two or end in zeros, where carries and estimates are at their worst. */
    @Provide
    Arbitrary<BigInteger> integers() {
        return Arbitraries.randomValue(random -> {
            int bits = 2 + random.nextInt(random.nextInt(4) == 0 ? 100 : 20_000);
            BigInteger n = random.nextBoolean()
                    ? new BigInteger(bits, random).add(BigInteger.ONE)
                    : BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(random.nextInt(3) - 1));
            n = n.shiftLeft(random.nextInt(4) == 0 ? random.nextInt(5000) : 0);
            return random.nextBoolean() ? n : n.negate();
        });
    }

    @Property(tries = 300)
    void piecesGiveWhatTheLibraryDoes(
            @ForAll("integers") BigInteger a,
            @ForAll("integers") BigInteger b,
            @ForAll @IntRange(min = -1, max = 1) int offset) {
        assertEquals(a.multiply(b), Integers.multiply(a, b, Meter.FREE));
        assertEquals(a.pow(3), Integers.pow(a, 3, Meter.FREE));
        for (BigInteger top : List.of(a, a.multiply(b).add(BigInteger.valueOf(offset)))) {
            assertEquals(top.divide(b), Integers.divide(top, b, Meter.FREE));
            assertEquals(top.abs().mod(b.abs()), Integers.remainder(top.abs(), b.abs(), Meter.FREE));
        }
    }

    @Property(tries = 15)
    void theGcdIsTheLibrarys(
            @ForAll("integers") BigInteger a, @ForAll("integers") BigInteger b, @ForAll("integers") BigInteger common) {
        assertEquals(a.gcd(b).multiply(common.abs()), Gcd.of(a.multiply(common), b.multiply(common), Meter.FREE));
    }

    @Example
    void longFractionsAreChargedInSmallPieces() {
        assertChargedOften(meter -> THREES.divide(SEVENS, meter));
        assertChargedOften(meter -> THREES.multiply(SEVENS, meter));
        assertChargedOften(meter -> THREES.inverse().add(SEVENS.inverse(), meter));
        assertChargedOften(meter -> Rational.of(3).pow(BigInteger.valueOf(100_000), meter));
    }

    private static void assertChargedOften(Consumer<Meter> work) {
        List<Integer> charges = new ArrayList<>();
        work.accept(charges::add);
        assertTrue(charges.size() > 50, charges.size() + " charges");
        assertTrue(Collections.max(charges) <= 1024);
    }

    @Example
    void aResultTooLargeIsRefusedBeforeAnyWork() {
        Meter noWork = steps -> assertEquals(0, steps);
        Rational half =
                Rational.of(BigInteger.ONE.shiftLeft(Budget.MAX_BITS / 2 + 1).add(BigInteger.ONE));
        assertRefused(Limit.SIZE, "262,144 binary digits", () -> half.multiply(half, noWork));
        assertRefused(
                Limit.SIZE, "262,144 binary digits", () -> Rational.of(3).pow(BigInteger.valueOf(166_000), noWork));
        assertEquals(
                Budget.MAX_BITS,
                Rational.of(3).pow(BigInteger.valueOf(165_394)).numerator().bitLength());
    }
}

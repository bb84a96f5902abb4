package nimbush.number.nimber;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.number.ordinal.Ordinal;
import org.junit.jupiter.api.Test;

class OrdinalNimberTest {

    private final Budget budget = new Budget();

    private static Ordinal digit(int rank, int count) {
        return Ordinal.term(Ordinal.of(rank), BigInteger.valueOf(count));
    }

    private static OrdinalNimber generator(int rank) {
        return new OrdinalNimber(Ordinal.omegaTo(digit(rank, 1)));
    }

    private static Arbitrary<OrdinalNimber> sums(Arbitrary<Ordinal> exponents) {
        Arbitrary<BigInteger> counts = Arbitraries.oneOf(
                Arbitraries.bigIntegers().between(BigInteger.ONE, BigInteger.valueOf(300)),
                Arbitraries.bigIntegers().between(BigInteger.ONE, BigInteger.ONE.shiftLeft(40)));
        return Combinators.combine(exponents, counts)
                .as((exponent, count) -> new OrdinalNimber(Ordinal.term(exponent, count)))
                .list()
                .ofMaxSize(4)
                .map(terms -> terms.stream().reduce(OrdinalNimber.ZERO, OrdinalNimber::add));
    }

    /** With generators from the whole table. */
    @Provide
    Arbitrary<OrdinalNimber> wide() {
        Arbitrary<Integer> ranks = Arbitraries.oneOf(
                Arbitraries.integers().between(0, 4), Arbitraries.integers().between(0, Excesses.count() - 1));
        return sums(Combinators.combine(ranks, Arbitraries.integers().between(0, 700))
                .as(OrdinalNimberTest::digit)
                .list()
                .ofMaxSize(3)
                .map(digits -> digits.stream().sorted((a, b) -> b.compareTo(a)).reduce(Ordinal.ZERO, Ordinal::add)));
    }

    /** In a field small enough for a dense inverse to be quick. */
    @Provide
    Arbitrary<OrdinalNimber> narrow() {
        return sums(Combinators.combine(
                        Arbitraries.integers().between(0, 6),
                        Arbitraries.integers().between(0, 4),
                        Arbitraries.integers().between(0, 8))
                .as((a, b, c) -> digit(2, a).add(digit(1, b)).add(digit(0, c))));
    }

    @Property(tries = 200)
    void theRingLawsHold(
            @ForAll("wide") OrdinalNimber a, @ForAll("wide") OrdinalNimber b, @ForAll("wide") OrdinalNimber c) {
        assertEquals(OrdinalNimber.ZERO, a.add(a));
        assertEquals(a.add(b).add(c), c.add(b).add(a));
        assertEquals(a.multiply(b, budget), b.multiply(a, budget));
        assertEquals(a.multiply(b, budget).multiply(c, budget), a.multiply(b.multiply(c, budget), budget));
        assertEquals(a.multiply(b.add(c), budget), a.multiply(b, budget).add(a.multiply(c, budget)));
    }

    @Property(tries = 40)
    void inversesAndRootsUndoProducts(@ForAll("narrow") OrdinalNimber a) {
        OrdinalNimber root = a.sqrt(budget);
        assertEquals(a, root.multiply(root, budget));
        if (!a.isZero()) {
            assertEquals(OrdinalNimber.ONE, a.multiply(a.inverse(budget), budget));
            assertEquals(
                    OrdinalNimber.ONE, a.pow(BigInteger.valueOf(-1), budget).multiply(a, budget));
        }
    }

    @Property(tries = 40)
    void aPowerIsARepeatedProduct(@ForAll("narrow") OrdinalNimber a, @ForAll @IntRange(min = 0, max = 12) int n) {
        OrdinalNimber product = OrdinalNimber.ONE;
        for (int i = 0; i < n; i++) {
            product = product.multiply(a, budget);
        }
        assertEquals(product, a.pow(BigInteger.valueOf(n), budget));
    }

    @Test
    void omegaIsACubeRootOfTwo() {
        assertEquals(OrdinalNimber.of(Nimber.of(2)), generator(0).pow(BigInteger.valueOf(3), budget));
        assertEquals(OrdinalNimber.ONE, generator(0).pow(BigInteger.valueOf(9).pow(50), budget));
    }

    @Test
    void onlyACarryPastTheTableIsRefused() {
        int rank = Excesses.count();
        assertEquals(
                Ordinal.omegaTo(digit(rank, 586)),
                generator(rank).pow(BigInteger.valueOf(586), budget).ordinal());
        LimitException limit =
                assertThrows(LimitException.class, () -> generator(rank).pow(BigInteger.valueOf(587), budget));
        assertTrue(limit.reason().contains("excess for the prime 587"), limit.reason());
        OrdinalNimber transcendental = new OrdinalNimber(Ordinal.omegaTo(Ordinal.omegaTo(Ordinal.OMEGA)));
        assertRefused(
                Limit.SIZE, "the first that is not algebraic", () -> transcendental.multiply(transcendental, budget));
    }

    @Test
    void anOrderIsTheFirstPowerThatGivesOne() {
        for (int n = 1; n < 300; n++) {
            Nimber power = Nimber.of(n);
            int order = 1;
            for (; !power.equals(Nimber.ONE); order++) {
                power = power.multiply(Nimber.of(n), budget);
            }
            assertEquals(Optional.of(BigInteger.valueOf(order)), Nimber.of(n).order(budget));
        }
        assertEquals(Optional.empty(), Nimber.ZERO.order(budget));
        assertEquals(Optional.empty(), Nimber.of(BigInteger.ONE.shiftLeft(64)).order(budget));
    }

    @Test
    void aFermatPowerHasAnOrderThatItsFermatNumberDivides() {
        BigInteger fermat = BigInteger.ONE.shiftLeft(32);
        BigInteger order = Nimber.of(fermat).order(budget).orElseThrow();
        assertEquals(BigInteger.ZERO, order.mod(fermat.add(BigInteger.ONE)));
        assertEquals(Nimber.ONE, Nimber.of(fermat).pow(order, budget));
    }
}

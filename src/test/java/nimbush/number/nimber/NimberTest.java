package nimbush.number.nimber;

import static java.math.BigInteger.ONE;
import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;

class NimberTest {
    private final Budget budget = new Budget();

    @Provide
    Arbitrary<Nimber> nimbers() {
        return Arbitraries.of(1, 4, 15, 16, 17, 32, 33, 64, 100, 128, 700)
                .flatMap(bits -> Arbitraries.randomValue(random -> Nimber.of(new BigInteger(bits, random))));
    }

    @Example
    void aProductIsTheMexOfItsOptions() {
        int size = 24;
        Nimber[][] product = new Nimber[size][size];
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                List<Nimber> options = new ArrayList<>();
                for (int x = 0; x < a; x++) {
                    for (int y = 0; y < b; y++) {
                        options.add(product[x][b].add(product[a][y]).add(product[x][y]));
                    }
                }
                product[a][b] = mex(options);
                assertEquals(product[a][b], times(Nimber.of(a), Nimber.of(b)));
            }
        }
    }

    private static Nimber mex(Collection<Nimber> options) {
        int least = 0;
        while (options.contains(Nimber.of(least))) {
            least++;
        }
        return Nimber.of(least);
    }

    @Property(tries = 200)
    void nimbersAreAField(@ForAll("nimbers") Nimber a, @ForAll("nimbers") Nimber b, @ForAll("nimbers") Nimber c) {
        assertEquals(times(a, b), times(b, a));
        assertEquals(times(times(a, b), c), times(a, times(b, c)));
        assertEquals(times(a, b).add(times(a, c)), times(a, b.add(c)));
        assertEquals(a, times(a, a).sqrt(budget));
        if (!b.isZero()) {
            assertEquals(a, times(a, b).multiply(b.inverse(budget), budget));
        }
    }

    @Property(tries = 200)
    void aFermatPowerMultipliesSmallerNimbersAsAnInteger(@ForAll("nimbers") Nimber a) {
        BigInteger fermat = ONE.shiftLeft(a.subfieldBits());
        assertEquals(Nimber.of(a.value().multiply(fermat)), times(a, Nimber.of(fermat)));
        assertEquals(Nimber.of(fermat.add(fermat.shiftRight(1))), times(Nimber.of(fermat), Nimber.of(fermat)));
    }

    @Property(tries = 100)
    void aPowerIsARepeatedProduct(@ForAll("nimbers") Nimber a, @ForAll @IntRange(max = 20) int n) {
        Nimber power = Nimber.ONE;
        for (int i = 0; i < n; i++) {
            power = times(power, a);
        }
        assertEquals(power, a.pow(BigInteger.valueOf(n), budget));
        if (!a.isZero()) {
            assertEquals(power.inverse(budget), a.pow(BigInteger.valueOf(-n), budget));
        }
    }

    @Property(tries = 30)
    void hugeExponentsAdd(@ForAll("nimbers") Nimber a, @ForAll("nimbers") Nimber m, @ForAll("nimbers") Nimber n) {
        assertEquals(
                times(a.pow(m.value(), budget), a.pow(n.value(), budget)),
                a.pow(m.value().add(n.value()), budget));
    }

    @Example
    void theSubfieldsEndAtFermatPowers() {
        assertEquals(
                List.of(1, 1, 2, 2, 4, 4, 8, 8, 16),
                List.of(0, 1, 2, 3, 4, 15, 16, 255, 256).stream()
                        .map(n -> Nimber.of(n).subfieldBits())
                        .toList());
    }

    @Example
    void zeroHasNoInverse() {
        assertRefused(ArithmeticException.class, "division by zero", () -> Nimber.ZERO.pow(ONE.negate(), budget));
    }

    @Example
    void workOnTheLargestNimbersStopsOrIsRefused() {
        Nimber huge = Nimber.of(ONE.shiftLeft(Budget.MAX_BITS - 1));
        budget.start(0);
        assertEquals(
                Limit.TIME,
                assertThrows(LimitException.class, () -> times(huge, huge)).limit());
        assertRefused(Limit.SIZE, "more than 2^32 steps", () -> huge.pow(huge.value(), budget));
    }

    private Nimber times(Nimber a, Nimber b) {
        return a.multiply(b, budget);
    }
}

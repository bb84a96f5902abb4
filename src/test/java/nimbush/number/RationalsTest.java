package nimbush.number;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import nimbush.base.LimitException.Limit;

class RationalsTest {
    /** Clustered around powers of two, where a small numerator becomes a big one. */
    @Provide
    Arbitrary<Dyadic> dyadics() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 66),
                        Arbitraries.integers().between(-3, 3),
                        Arbitraries.of(1, -1),
                        Arbitraries.integers().between(0, 40))
                .as((power, offset, sign, exponent) -> Dyadic.of(
                        BigInteger.ONE
                                .shiftLeft(power)
                                .add(BigInteger.valueOf(offset))
                                .multiply(BigInteger.valueOf(sign)),
                        exponent));
    }

    @Provide
    Arbitrary<Rational> rationals() {
        return Combinators.combine(
                        Arbitraries.integers().between(-300, 300),
                        Arbitraries.integers().between(1, 64))
                .as((top, bottom) -> Rational.of(top).divide(Rational.of(bottom)));
    }

    @Property
    void dyadicArithmeticAgreesWithFractions(@ForAll("dyadics") Dyadic x, @ForAll("dyadics") Dyadic y) {
        Rational p = Rational.of(x);
        Rational q = Rational.of(y);
        assertEquals(p.add(q).asDyadic(), Optional.of(x.add(y)));
        assertEquals(p.subtract(q).asDyadic(), Optional.of(x.subtract(y)));
        assertEquals(p.multiply(q).asDyadic(), Optional.of(x.multiply(y)));
        assertEquals(p.compareTo(q), x.compareTo(y));
        assertEquals(Dyadic.of(p.floor()), x.floor());
    }

    @Property
    void theSimplestNumberIsTheFirstOnTheWayDown(
            @ForAll @Size(max = 12) List<Boolean> one, @ForAll @Size(max = 12) List<Boolean> other) {
        Dyadic low = walk(one);
        Dyadic high = walk(other);
        Assume.that(low.compareTo(high) < 0);
        List<Boolean> path = new ArrayList<>();
        while (walk(path).compareTo(low) <= 0 || walk(path).compareTo(high) >= 0) {
            path.add(walk(path).compareTo(low) <= 0);
        }
        assertEquals(walk(path), Simplicity.between(low, high));
    }

    @Property
    void signsLeadToTheirNumberAndBack(@ForAll @Size(max = 70) List<Boolean> path) {
        Dyadic x = walk(path);

        assertEquals(BigInteger.valueOf(path.size()), Simplicity.birthday(x));
        assertEquals(
                x,
                Simplicity.between(
                        Simplicity.leftOption(x).orElse(null),
                        Simplicity.rightOption(x).orElse(null)));
        SignExpansion signs = new SignExpansion(Rational.of(x));
        assertArrayEquals(array(path.subList(signs.firstRun().intValue(), path.size())), signs.signsAfterFirstRun(99));
    }

    @Property
    void ancestorsCloseOnTheNumber(@ForAll("rationals") Rational x) {
        List<Boolean> path = new ArrayList<>();
        for (int day = 0; day < 20; day++) {
            assertEquals(walk(path), new SignExpansion(x).ancestor(BigInteger.valueOf(day)));
            int order = x.compareTo(Rational.of(walk(path)));
            if (order != 0) {
                path.add(order > 0);
            }
        }
    }

    @Property
    void concatenationJoinsPaths(
            @ForAll @Size(max = 9) List<Boolean> first, @ForAll @Size(max = 9) List<Boolean> second) {
        List<Boolean> both = new ArrayList<>(first);
        both.addAll(second);
        assertEquals(walk(both), SignExpansion.concatenate(walk(first), walk(second)));
    }

    @Example
    void aPowerTooLargeIsRefusedByItsSize() {
        assertRefused(Limit.SIZE, "262,144 binary digits", () -> Rational.of(9).pow(BigInteger.TEN.pow(12)));
        assertEquals(Rational.of(-1), Rational.of(-1).pow(BigInteger.TEN.pow(30).add(BigInteger.ONE)));
    }

    /** The definition: whole steps until the first turn, and halving steps from there. */
    private static Dyadic walk(List<Boolean> path) {
        Dyadic x = Dyadic.ZERO;
        int halvings = 0;
        for (boolean plus : path) {
            if (halvings > 0 || plus != path.get(0)) {
                halvings++;
            }
            x = x.add(Dyadic.of(plus ? 1 : -1, halvings));
        }
        return x;
    }

    private static boolean[] array(List<Boolean> path) {
        boolean[] signs = new boolean[path.size()];
        for (int i = 0; i < signs.length; i++) {
            signs[i] = path.get(i);
        }
        return signs;
    }
}

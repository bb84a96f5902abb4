package nimbush.games.hackenbush.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.base.Budget;
import nimbush.number.Dyadic;
import nimbush.number.SignExpansion;
import nimbush.number.Simplicity;

class DyadicCodesTest {
    private final DyadicCodes numbers = new DyadicCodes(new BudgetShares(new Budget()));

    /** Clustered where the fixed point ends: about ±512, and about twenty places. */
    @Provide
    Arbitrary<Dyadic> dyadics() {
        int[] wholes = {0, 0, 0, 1, -1, 3, 18, -19, 20, -21, 256, -256, 511, -511, 512, -512};
        int[] places = {0, 0, 1, 3, 18, 19, 20, 20, 21, 22};
        return Arbitraries.randomValue(random -> Dyadic.of(wholes[random.nextInt(wholes.length)])
                .add(Dyadic.of(random.nextInt(7) - 3, places[random.nextInt(places.length)])));
    }

    @Property(tries = 3000)
    void codesAddAndCompareAsTheirNumbersDo(@ForAll("dyadics") Dyadic x, @ForAll("dyadics") Dyadic y) {
        int first = numbers.of(x);
        int second = numbers.of(y);
        assertEquals(x, numbers.get(first));
        assertEquals(numbers.of(x.subtract(y)), numbers.subtract(first, second));
        assertEquals(Integer.signum(x.compareTo(y)), Integer.signum(numbers.compare(first, second)));
        if (x.compareTo(y) < 0) {
            assertEquals(numbers.of(Simplicity.between(x, y)), numbers.between(first, second));
        }
    }

    @Property(tries = 2000)
    void codesHaveTheOptionsAndBridgesOfTheirNumbers(@ForAll("dyadics") Dyadic x) {
        int code = numbers.of(x);
        assertEquals(Simplicity.leftOption(x).map(numbers::of).orElse(DyadicCodes.NONE), numbers.option(1, code));
        assertEquals(Simplicity.rightOption(x).map(numbers::of).orElse(DyadicCodes.NONE), numbers.option(-1, code));
        for (int sign = -1; sign <= 1; sign += 2) {
            int bridge = numbers.colon(sign, code);
            assertEquals(numbers.of(SignExpansion.concatenate(Dyadic.of(sign), x)), bridge);
            assertEquals(code, numbers.loadFor(sign, bridge));
        }
    }
}

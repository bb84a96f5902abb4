package nimbush.language.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import nimbush.number.Rational;
import org.junit.jupiter.api.Test;

class ObservedPatternTest {
    /** The earliest start in the first half from which a period shows three times, and its least period. */
    private static Optional<ObservedPattern> naive(List<Integer> terms) {
        int size = terms.size();
        for (int start = 0; 2 * start <= size && size - start >= 6; start++) {
            for (int period = 1; 3 * period <= size - start; period++) {
                if (terms.subList(start, size - period).equals(terms.subList(start + period, size))) {
                    return Optional.of(new ObservedPattern(start, period, Rational.ZERO));
                }
            }
        }
        return Optional.empty();
    }

    @Test
    void aPeriodIsTheOneThatTheDefinitionGives() {
        Random random = new Random(3);
        int found = 0;
        for (int round = 0; round < 2000; round++) {
            List<Integer> terms = new ArrayList<>(
                    random.ints(1 + random.nextInt(9), 0, 3).boxed().toList());
            int period = 1 + random.nextInt(terms.size());
            for (int more = random.nextInt(20); more > 0; more--) {
                terms.add(terms.get(terms.size() - period));
            }
            assertEquals(naive(terms), ObservedPattern.period(terms), terms::toString);
            found += naive(terms).isPresent() ? 1 : 0;
        }
        assertTrue(found > 500 && found < 1900);
    }

    @Test
    void laskersNimGainsFourInEveryFour() {
        List<Rational> values = IntStream.range(0, 20)
                .mapToObj(n -> Rational.of(n == 0 ? 0 : n % 4 == 3 ? n + 1 : n % 4 == 0 ? n - 1 : n))
                .toList();
        assertEquals(Optional.of(new ObservedPattern(1, 4, Rational.of(4))), ObservedPattern.arithmetic(values));
    }
}

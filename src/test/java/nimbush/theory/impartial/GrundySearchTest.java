package nimbush.theory.impartial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nimbush.base.Budget;
import nimbush.rules.Player;
import nimbush.rules.Ruleset;
import nimbush.theory.Tables;
import nimbush.theory.normal.NormalPlay;
import org.junit.jupiter.api.Test;

class GrundySearchTest {
    /** Rows of pins, as text in which a dot is a pin that has fallen. */
    private record Kayles(@Override boolean isImpartial) implements Ruleset<String> {
        @Override
        public void moves(String pins, Player player, Moves<String> out) {
            for (int at = 0; at < pins.length(); at++) {
                for (String hit : List.of("i", "ii")) {
                    String name = at + hit;
                    if (pins.startsWith(hit, at)) {
                        out.add(pins.substring(0, at) + "." + pins.substring(at + hit.length()), () -> name);
                    }
                }
            }
        }

        @Override
        public List<String> parts(String pins) {
            return List.of(pins.split("\\.", -1));
        }

        @Override
        public String negate(String pins) {
            return pins;
        }

        @Override
        public String text(String pins) {
            return pins;
        }
    }

    private final Tables tables = new Tables(new Budget());

    /** The longest rows take more levels than the stack is allowed. */
    @Test
    void kaylesHasItsPublishedValues() {
        GrundySearch<String> search = GrundySearch.of(new Kayles(true), tables);
        assertEquals(
                List.of(4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7),
                IntStream.range(120, 132)
                        .mapToObj(n -> search.solve("i".repeat(n)))
                        .toList());
        assertEquals(132, search.stored());
    }

    @Test
    void itAgreesWithTheSearchForCanonicalForms() {
        NormalPlay theory = new NormalPlay(tables);
        Random random = new Random(17);
        for (int i = 0; i < 100; i++) {
            String pins =
                    random.ints(14, 0, 5).mapToObj(n -> n == 0 ? "." : "i").collect(Collectors.joining());
            assertSame(
                    theory.canonicalForm(new Kayles(false).at(pins)),
                    theory.canonicalForm(new Kayles(true).at(pins)),
                    pins);
        }
    }
}

package nimbush.games.domineering;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import nimbush.base.Budget;
import nimbush.calc.Calculator;
import nimbush.canonical.Game;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.theory.normal.CanonicalSearch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionRulesTest {
    private final Tables tables = new Tables(new Budget());
    private final Map<Integer, Game> searched = new HashMap<>();

    /** The value from the definition, with every move and no regions. */
    private Game search(int cells, int width) {
        Game value = searched.get(cells);
        if (value == null) {
            List<Game> left = new ArrayList<>();
            List<Game> right = new ArrayList<>();
            for (int cell = 0; cell < Integer.SIZE; cell++) {
                int upright = 1 << cell | 1 << (cell + width);
                if (cell + width < Integer.SIZE && (cells & upright) == upright) {
                    left.add(search(cells ^ upright, width));
                }
                if (cell % width < width - 1 && (cells >>> cell & 3) == 3) {
                    right.add(search(cells ^ 3 << cell, width));
                }
            }
            value = tables.games().of(left, right);
            searched.put(cells, value);
        }
        return value;
    }

    /** Boards with many holes have the corridors and dead ends at which moves are skipped. */
    @ParameterizedTest
    @CsvSource({"4, 4, 3000", "5, 5, 150", "4, 8, 30", "8, 4, 30", "2, 12, 100"})
    void aBoardIsWorthWhatPlainSearchFinds(int height, int width, int tries) {
        Random random = new Random(1);
        CanonicalSearch<Region> search = CanonicalSearch.of(RegionRules.RULES, tables);
        for (int i = 0; i < tries; i++) {
            int[] rows = new int[height];
            int cells = 0;
            for (int cell = 0; cell < height * width; cell++) {
                int free = random.nextInt(height * width + 4) < 17 ? 1 : 0;
                rows[cell / width] |= free << (cell % width);
                cells |= free << cell;
            }
            assertSame(
                    search(cells, width),
                    search.solve(new Region(rows, width, Player.RIGHT)),
                    Integer.toBinaryString(cells));
        }
    }

    /** Open boards are where most options are only compared, and a search that is cut short leaves bounds behind. */
    @ParameterizedTest
    @CsvSource({"4, 5", "5, 4", "3, 7", "2, 10", "5, 5", "4, 6"})
    void aSearchThatIsOftenResumedFindsWhatTheWholeRulesGive(int rows, int columns) {
        Random random = new Random(2);
        for (int i = 0; i < 25; i++) {
            Domineering open = Domineering.empty(rows, columns);
            for (int hole = rows * columns - 20 + random.nextInt(4); hole > 0; hole--) {
                open = open.with(random.nextInt(rows * columns), Domineering.BLOCKED);
            }
            Domineering board = open;
            Optional<Game> value = Optional.empty();
            while (value.isEmpty()) {
                value = tables.budget().within(2, () -> board.canonicalForm(tables));
            }
            Game expected = CanonicalSearch.of(DomineeringRules.RULES, tables)
                    .solve(board.byRules().state());

            assertSame(expected, value.get(), board.text());
            assertEquals(value, board.knownValue(tables));
        }
    }

    @Test
    void aRegionThatIsTooLongToTurnHasItsNegative() {
        Domineering board = Domineering.empty(40, 2);
        for (int row = 0; row < 38; row++) {
            board = board.with(2 * row, Domineering.BLOCKED);
        }
        Game expected = CanonicalSearch.of(DomineeringRules.RULES, tables)
                .solve(board.byRules().state());

        assertSame(expected, board.canonicalForm(tables));
        assertSame(tables.games().negate(expected), board.negate().canonicalForm(tables));
    }

    @Test
    void aHugeBoardMeetsTheDepthLimitWithoutMakingEveryOption() {
        ThreadMXBean thread = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long before = thread.getCurrentThreadAllocatedBytes();
        String message =
                new Calculator().evaluate("domineering(30, 500)", 600_000).message();
        assertTrue(message.contains("600 moves ahead"), message);
        assertTrue(thread.getCurrentThreadAllocatedBytes() - before < 1 << 30);
    }
}

package nimbush.games.domineering;

import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nimbush.base.Budget;
import nimbush.rules.Player;
import nimbush.rules.Ruleset;
import nimbush.theory.Tables;
import nimbush.theory.normal.CanonicalSearch;
import nimbush.theory.normal.NormalPlay;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Domineering as the guide to adding a game would have it written, against the game's own rules. */
class RecipeTest {
    private record Cell(int row, int column) {}

    private enum Rules implements Ruleset<Set<Cell>> {
        RULES;

        private static final Comparator<Cell> READING_ORDER =
                Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

        @Override
        public void moves(Set<Cell> free, Player player, Moves<Set<Cell>> out) {
            for (Cell cell : free.stream().sorted(READING_ORDER).toList()) {
                Cell other = player == Player.LEFT
                        ? new Cell(cell.row + 1, cell.column)
                        : new Cell(cell.row, cell.column + 1);
                if (free.contains(other)) {
                    Set<Cell> rest = new HashSet<>(free);
                    rest.removeAll(List.of(cell, other));
                    out.add(rest, () -> "r" + cell.row + "c" + cell.column);
                }
            }
        }

        @Override
        public List<Set<Cell>> parts(Set<Cell> free) {
            List<Set<Cell>> regions = new ArrayList<>();
            Set<Cell> left = new HashSet<>(free);
            for (Cell first : free) {
                List<Cell> region = new ArrayList<>(left.remove(first) ? List.of(first) : List.of());
                for (int next = 0; next < region.size(); next++) {
                    Cell cell = region.get(next);
                    for (int step : new int[] {-1, 1}) {
                        Stream.of(new Cell(cell.row + step, cell.column), new Cell(cell.row, cell.column + step))
                                .filter(left::remove)
                                .forEach(region::add);
                    }
                }
                if (region.size() > 1) {
                    regions.add(Set.copyOf(region));
                }
            }
            return regions;
        }

        /** The first of its four mirror images, each moved to the corner. */
        @Override
        public Set<Cell> key(Set<Cell> region) {
            return Stream.of(image(region, 1, 1), image(region, 1, -1), image(region, -1, 1), image(region, -1, -1))
                    .min(Comparator.comparing(this::text))
                    .orElseThrow();
        }

        private static Set<Cell> image(Set<Cell> region, int down, int across) {
            int top = region.stream().mapToInt(cell -> down * cell.row).min().orElseThrow();
            int side =
                    region.stream().mapToInt(cell -> across * cell.column).min().orElseThrow();
            return region.stream()
                    .map(cell -> new Cell(down * cell.row - top, across * cell.column - side))
                    .collect(Collectors.toSet());
        }

        @Override
        public Set<Cell> negate(Set<Cell> free) {
            return free.stream()
                    .map(cell -> new Cell(/* row= */ cell.column, /* column= */ cell.row))
                    .collect(Collectors.toSet());
        }

        @Override
        public String text(Set<Cell> free) {
            return free.stream()
                    .sorted(READING_ORDER)
                    .map(cell -> cell.row + "," + cell.column)
                    .collect(Collectors.joining(" "));
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 4, 636", "3, 6, 1596", "4, 5, 5140"})
    void theGeneralSearchAgreesAndStoresFewPositions(int rows, int columns, int most) {
        Tables tables = new Tables(new Budget());
        Set<Cell> free = IntStream.range(0, rows * columns)
                .mapToObj(cell -> new Cell(cell / columns, cell % columns))
                .collect(Collectors.toSet());
        NormalPlay theory = new NormalPlay(tables);

        assertSame(theory.canonicalForm(Domineering.empty(rows, columns)), theory.canonicalForm(Rules.RULES.at(free)));
        int byRecipe = CanonicalSearch.of(Rules.RULES, tables).stored();

        assertTrue(byRecipe > 0 && byRecipe <= most, byRecipe + " against " + most);
    }
}

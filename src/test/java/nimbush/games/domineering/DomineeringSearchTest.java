package nimbush.games.domineering;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.canonical.Outcome;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Choice;
import nimbush.theory.Tables;
import nimbush.theory.normal.NormalPlay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DomineeringSearchTest {
    private final Tables tables = new Tables(new Budget());

    @Test
    void agreesWithPlainSearch() {
        Random random = new Random(3);
        DomineeringSearch search = new DomineeringSearch(1 << 10, new Budget());
        for (int i = 0; i < 300; i++) {
            Domineering board = RandomBoards.board(1 + random.nextInt(6), 1 + random.nextInt(6), 14, random);
            for (Player player : Player.values()) {
                assertEquals(
                        RandomBoards.winsByPlainSearch(board, player),
                        search.wins(RandomBoards.lines(board, player)),
                        board.text());
            }
        }
    }

    /** The boxes run up to the longest line and the largest key. With one bucket, every key is compared with others. */
    @ParameterizedTest
    @ValueSource(ints = {4, 1 << 12})
    void agreesWithTheValueWhateverTheTableHolds(int entries) {
        Random random = new Random(entries);
        Budget budget = new Budget();
        DomineeringSearch search = new DomineeringSearch(entries, budget);
        int[][] boxes = {{5, 5, 21}, {4, 7, 22}, {6, 6, 24}, {2, 14, 24}, {8, 14, 34}, {10, 11, 34}, {3, 32, 34}};
        for (int i = 0; i < 350; i++) {
            int[] box = boxes[i % boxes.length];
            Domineering board = RandomBoards.board(box[0], box[1], box[2], random);
            Outcome outcome = board.canonicalForm(tables).outcome();
            for (Player player : Player.values()) {
                assertEquals(
                        outcome.winsStarting(player), search.wins(RandomBoards.lines(board, player)), board.text());
            }
        }
        assertTrue(budget.resultsKept() > 500, "searched " + budget.resultsKept());
    }

    @Test
    void theTableTellsApartBoardsThatDifferInOneCell() {
        for (int[] box : new int[][] {{8, 14}, {14, 8}, {3, 32}, {32, 3}, {10, 11}}) {
            Domineering full = new Domineering(box[0], box[1], ".".repeat(box[0] * box[1]));
            WinnerTable table = new WinnerTable(4, new Budget());
            table.put(RandomBoards.lines(full, Player.RIGHT), true, 1);
            assertEquals(WinnerTable.WIN, table.get(RandomBoards.lines(full, Player.RIGHT)));
            assertEquals(WinnerTable.UNKNOWN, table.get(RandomBoards.lines(full, Player.LEFT)));
            for (int cell = 0; cell < full.cells().length(); cell++) {
                int[] lines = RandomBoards.lines(full.with(cell, Domineering.BLOCKED), Player.RIGHT);
                assertEquals(WinnerTable.UNKNOWN, table.get(lines));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 5, P", "6, 6, N", "7, 7, N", "2, 13, P", "4, 7, L", "4, 9, L", "6, 7, L", "6, 8, R", "3, 30, R"})
    void findsThePublishedWinnersWithoutTheValue(int rows, int columns, Outcome outcome) {
        Domineering board = Domineering.empty(rows, columns);
        assertEquals(
                outcome, Outcome.of(board.winsStarting(Player.LEFT, tables), board.winsStarting(Player.RIGHT, tables)));
        assertEquals(Optional.of(outcome), board.known(tables).outcome());
        assertEquals(Optional.empty(), board.known(tables).exact());
    }

    @Test
    void closesUpTheGapsOfAVastBoard() {
        Domineering board = new Domineering(30, 500, "#".repeat(30 * 500));
        for (int cell = 0; cell < 36; cell++) {
            board = board.with((3 + cell / 6) * 500 + 40 + cell % 6, Domineering.FREE);
        }
        // One move for each player, far from the square and from each other, and a lone cell.
        for (int cell : new int[] {3 * 500 + 400, 4 * 500 + 400, 29 * 500, 29 * 500 + 1, 20 * 500 + 250}) {
            board = board.with(cell, Domineering.FREE);
        }
        assertTrue(board.winsStarting(Player.LEFT, tables));
        assertTrue(board.winsStarting(Player.RIGHT, tables));
        assertEquals(Optional.empty(), board.known(tables).exact());
    }

    @Test
    void searchesOnWhenTheMemoryIsUsedUp() {
        assertThrows(LimitException.class, () -> tables.budget().allocate(Integer.MAX_VALUE));
        assertTrue(Domineering.empty(7, 7).winsStarting(Player.LEFT, tables));
    }

    @Test
    void resumesAfterEverySlice() {
        AtomicLong clock = new AtomicLong();
        Budget budget = new Budget(() -> clock.addAndGet(1_000_000));
        Tables sliced = new Tables(budget);
        Domineering board = Domineering.empty(7, 7);
        int slices = 0;
        while (board.known(sliced).winsStarting(Player.LEFT).isEmpty()) {
            int kept = budget.resultsKept();
            budget.start(2);
            try {
                assertTrue(board.winsStarting(Player.LEFT, sliced));
            } catch (LimitException interrupted) {
                slices++;
            }
            assertTrue(budget.resultsKept() > kept);
        }
        assertTrue(slices > 5, slices + " slices");
        assertEquals(Optional.of(true), board.known(sliced).winsStarting(Player.LEFT));
    }

    @ParameterizedTest
    @CsvSource({"6, 6, LEFT", "6, 6, RIGHT", "7, 7, LEFT", "4, 9, LEFT"})
    void theOpponentKeepsAWinAndNeedsNoValueToLose(int rows, int columns, Player winner) {
        NormalPlay theory = new NormalPlay(tables);
        Domineering board = Domineering.empty(rows, columns);
        Player mover = winner;
        for (Optional<Choice> choice = theory.choose(board, mover);
                choice.isPresent();
                choice = theory.choose(board, mover)) {
            assertEquals(mover == winner, choice.get().wins(), board.text());
            Move move = choice.get().move();
            board = (Domineering) move.result();
            if (board.regions().stream().anyMatch(region -> region.size() > 33)) {
                assertFalse(board.known(tables).exact().isPresent(), board.text());
            }
            mover = mover.opponent();
        }
        assertEquals(winner.opponent(), mover);
    }
}

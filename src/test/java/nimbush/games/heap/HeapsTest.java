package nimbush.games.heap;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import nimbush.base.Budget;
import nimbush.base.LimitException.Limit;
import nimbush.number.ordinal.Ordinal;
import nimbush.play.Match;
import nimbush.play.Opponent;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.theory.Ending;
import nimbush.theory.Tables;
import nimbush.theory.normal.NormalPlay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapsTest {
    private final Tables tables = new Tables(new Budget());

    private static List<String> names(List<? extends Move> moves) {
        return moves.stream().map(Move::name).toList();
    }

    private static Ordinal ordinal(String text) {
        return OrdinalText.read(text).orElseThrow();
    }

    private static boolean winsByPlay(Position position) {
        return position.moves(Player.LEFT).stream().anyMatch(move -> !winsByPlay(move.result()));
    }

    @Property(tries = 40)
    void nimListsExactlyTheMovesThatWin(@ForAll @Size(max = 3) List<@IntRange(min = 0, max = 4) Integer> sizes) {
        Nim nim = new Nim(sizes.stream().map(Ordinal::of).toList());
        assertEquals(
                names(nim.moves(Player.LEFT).stream()
                        .filter(move -> !winsByPlay(move.result()))
                        .toList()),
                names(nim.winningMoves(Player.LEFT)));
    }

    @Test
    void valuesSayWhoWinsThePlay() {
        for (String rule : List.of("kayles", "grundy", "0.137", "4.3", "2,5", "squares")) {
            for (int size = 0; size < 6; size++) {
                Heaps heaps = new Heaps(HeapRuleText.read(rule), List.of(BigInteger.valueOf(size), BigInteger.TWO));
                assertEquals(winsByPlay(heaps), heaps.winsStarting(Player.LEFT, tables), heaps.text());
            }
        }
    }

    @Test
    void aRowOfPinsBreaksAnywhere() {
        assertEquals(
                List.of("1:3", "1:1,2", "1:2,1", "1:2", "1:1,1"),
                names(Heaps.of(HeapRuleText.read("kayles"), 4).moves(Player.RIGHT)));
    }

    @Test
    void anInfiniteHeapHasAnyMoveByName() {
        Nim nim = new Nim(List.of(ordinal("w^(w+1)*2+3"), Ordinal.OMEGA));
        assertEquals(
                "nim(w^(w)*7+w^2+12345, w)",
                Match.replay(nim, Player.LEFT, Ending.NORMAL, "1:w^(w)*7+w^2+12345")
                        .position()
                        .text());
        for (String name : List.of("2:w", "3:0", "1:", "1:1+w", "1:w^(", "1:x")) {
            assertEquals(Optional.empty(), nim.move(Player.LEFT, name), name);
        }
    }

    @Test
    void theOpponentWinsTransfiniteNim() {
        Match match = new Match(new Nim(List.of(ordinal("w^2+3"), ordinal("w*2"), ordinal("5000"))), Player.LEFT);
        while (!match.isOver()) {
            Move move = new Opponent(new NormalPlay(tables))
                    .choose(match)
                    .orElseThrow()
                    .move();
            assertTrue(names(match.moves()).contains(move.name()), move.name());
            match = match.play(move);
        }
        assertTrue(match.isOver());
        assertEquals(Player.RIGHT, match.turn());
    }

    @Test
    void rulesAreReadAsPeopleWriteThem() {
        String[][] spellings = {
            {"1,2,3", " 3 2 1 ", "{1, 2, 3}", "1;2;3;3", "1..3", "1-3", "1,…,3", "\\{1,2,3\\}", "1\n2\n3\n"},
            {"1,3,5,7,9", "1,3,...,9", "1, 3, \\ldots, 9"},
            {"0.77", ".77", "·77", "0·770", "Kayles", " KAYLES "},
            {"0.07", "Dawson's Kayles", "dawson’s kayles", "dawsons-kayles"},
            {"4.0", "4."},
            {"grundy", "Grundy's Game"},
            {"squares", "1,4,9,...", "1, 4, 9, 16, …"},
            {"powers of 4", "Powers of 4", "1,4,16,..."}
        };
        for (String[] same : spellings) {
            for (String spelling : same) {
                assertEquals(same[0], HeapRuleText.read(spelling).text(), spelling);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            ''            @ The rule is empty
            0.9           @ each from 0 to 7
            1.5           @ begins with 0 or 4
            0.            @ needs digits after its point
            0,77          @ at least one counter
            -1,2          @ positive whole numbers
            1,2.5         @ positive whole numbers
            kales         @ No heap game is called
            kayles 3      @ No heap game is called
            powers of 1   @ one whole base of at least 2
            powers of -2  @ one whole base of at least 2
            powers of 2.5 @ one whole base of at least 2
            1,2,...       @ is Nim
            2,3,5,...     @ prove no difference
            1,3,...,8     @ leads to its last one
            0.33...       @ finitely many digits
            5-2           @ leads to its last one
            0 4.7         @ positive whole numbers
            ...           @ positive whole numbers
            """)
    void aMalformedRuleIsShownAGoodOne(String rule, String cause) {
        PositionException fault = assertRefused(PositionException.class, cause, () -> HeapRuleText.read(rule));
        String reason = fault.reason();
        int quote = reason.indexOf('"');
        HeapRuleText.read(reason.substring(quote + 1, reason.indexOf('"', quote + 1)));
        assertTrue(fault.offset() + fault.length() <= rule.length(), rule);
    }

    @Test
    void aRuleThatIsTooLargeIsRefused() {
        assertRefused(Limit.SIZE, "more than 10,000 members", () -> HeapRuleText.read("1..20000"));
        assertRefused(Limit.SIZE, "a number above 10,000,000", () -> HeapRuleText.read("99999999999"));
    }
}

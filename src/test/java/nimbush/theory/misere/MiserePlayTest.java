package nimbush.theory.misere;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nimbush.games.GameList;
import nimbush.language.eval.Workspace;
import nimbush.number.ordinal.Ordinal;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MiserePlayTest {
    private final Random dice = new Random(1956);
    private final Workspace workspace = new Workspace(GameList.LIBRARY);
    private final Map<List<Object>, Boolean> searched = new HashMap<>();

    private Position read(String text) {
        workspace.begin(600_000);
        return workspace
                .readVariant("misere(" + text + ")")
                .orElseThrow(() -> new AssertionError(text))
                .playable();
    }

    private MiserePlay theory() {
        return new MiserePlay(workspace.tables());
    }

    /** From the definition, on whole positions. */
    private boolean wins(Position game, Player mover) {
        Boolean known = searched.get(List.of(game, mover));
        if (known == null) {
            List<Move> moves = game.moves(mover);
            known = moves.isEmpty() || moves.stream().anyMatch(move -> !wins(move.result(), mover.opponent()));
            searched.put(List.of(game, mover), known);
        }
        return known;
    }

    /** With each # as a height. No tall run is green, so the height makes no difference. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            stalk("B^# R")
            stalk("B^#") + stalk("R^#")
            stalk("R^# B") + stalk("R^#") + stalk("BG")
            stalk("B^#") + stalk("BR") + stalk("B") + *2
            stalk("R^#") + hackenbush("0-1:b 1-2:g 0-2:b")
            """)
    void tallStalksAreWonAsShortOnesAre(String sum) {
        for (Player mover : Player.values()) {
            boolean expected = wins(read(sum.replace("#", "3")), mover);
            for (String height : List.of("2000", "1000000", "w")) {
                assertEquals(expected ? mover : mover.opponent(), playOut(read(sum.replace("#", height)), mover));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            stalk("G^w")                 @ true  @ true
            stalk("G^w") + stalk("G^w")  @ false @ false
            stalk("G^w") + stalk("GG")   @ true  @ true
            stalk("G^1000000") + *       @ true  @ true
            stalk("G B^2000")            @ true  @ false
            """)
    void tallStalksOnAGreenEdge(String sum, boolean left, boolean right) {
        assertEquals(left, playOut(read(sum), Player.LEFT) == Player.LEFT);
        assertEquals(right, playOut(read(sum), Player.RIGHT) == Player.RIGHT);
    }

    /** The winner when both follow the theory, which must also have said who it would be. */
    private Player playOut(Position start, Player first) {
        Position game = start;
        Player mover = first;
        while (!game.candidates(mover).isEmpty()) {
            game = theory().choose(game, mover).orElseThrow().move().result();
            mover = mover.opponent();
        }
        assertEquals(mover == first, theory().winsStarting(start, first), start.text());
        return mover;
    }

    private int grundy(Position game, Map<Position, Integer> known) {
        if (!known.containsKey(game)) {
            List<Integer> options = game.moves(Player.LEFT).stream()
                    .map(move -> grundy(move.result(), known))
                    .toList();
            known.put(
                    game,
                    options.isEmpty()
                            ? 1
                            : IntStream.iterate(0, n -> n + 1)
                                    .filter(n -> !options.contains(n))
                                    .findFirst()
                                    .orElseThrow());
        }
        return known.get(game);
    }

    private String impartial(int depth) {
        if (depth == 0 || dice.nextInt(4) == 0) {
            return "*" + dice.nextInt(4);
        }
        return dice.nextInt(6) == 0
                ? impartial(depth - 1) + " + " + impartial(0)
                : "{"
                        + String.join(
                                ", ",
                                Stream.generate(() -> impartial(depth - 1))
                                        .limit(1 + dice.nextInt(3))
                                        .toList())
                        + "}";
    }

    @Test
    void everyKindOfGameAndSumAgreesWithPlainSearch() {
        List<String> games = List.of(
                "nim(1, 2, 3)",
                "nim(1)",
                "heap(\"0.77\", 5)",
                "heap(\"0.07\", 4, 3)",
                "heap(\"1,2 | 3\", 5, 2)",
                "heap(\"grundy\", 7)",
                "domineering(2, 3)",
                "cram(2, 3)",
                "clobber(\"xoxo\")",
                "amazons(\"x..o\")",
                "konane(\"xo.o.\")",
                "chomp(2, 3)",
                "toadsandfrogs(\"TT.FF\")",
                "stalk(\"BGR\")",
                "stalk(\"GG\")",
                "wythoff(2, 3)",
                "cutcake(2, 3)",
                "rect(2, 2)",
                "hackenbush(\"0-1:b 1-2:r 0-2:g 0-3:r 4-5:b\")",
                "turningcorners(\"TTT|THT|TTH\")",
                "{1, * | -1/2}",
                "-{ {0 | *} | 1}",
                "2 · ^",
                "1");
        for (String first : games) {
            for (String second :
                    List.of("0", games.get(dice.nextInt(games.size())), games.get(dice.nextInt(games.size())))) {
                Position game = read(first + " + " + second);
                for (Player mover : Player.values()) {
                    assertEquals(wins(game, mover), theory().winsStarting(game, mover), game.text());
                    assertEquals(
                            game.moves(mover).stream()
                                    .filter(move -> !wins(move.result(), mover.opponent()))
                                    .map(Move::name)
                                    .toList(),
                            theory().winningMoves(game, mover).stream()
                                    .map(Move::name)
                                    .toList(),
                            game.text());
                    theory().choose(game, mover)
                            .ifPresent(choice -> assertEquals(
                                    wins(game, mover), !wins(choice.move().result(), mover.opponent()), game.text()));
                }
            }
        }
    }

    @Test
    void aGenusHoldsTheMisereValuesBesideHeapsOfTwo() {
        Map<Position, Integer> known = new HashMap<>();
        for (int trial = 0; trial < 150; trial++) {
            String text = impartial(3);
            MisereGame game = theory().value(read(text));
            List<Integer> numbers = game.genus().stream().map(Ordinal::asInt).toList();
            Genus genus = new Genus(numbers.get(0), numbers.subList(1, numbers.size()));
            assertEquals(genus, game.form().genus(), text);
            assertEquals(game.form().isTame(), game.isTame(), text);
            assertEquals(workspace.evaluate("grundy(" + text + ")").answer().text(), "" + genus.normal(), text);
            for (int twos = 0; twos < 4; twos++) {
                assertEquals(grundy(read(text + " + *2".repeat(twos)), known), genus.digit(twos), text);
            }
        }
    }

    @Test
    void aSimplifiedGameWinsTheSameSums() {
        for (int trial = 0; trial < 150; trial++) {
            String text = impartial(3);
            read(text);
            String simplest =
                    workspace.evaluate("misere(" + text + ")").answer().text().substring("misere".length());
            assertTrue(theory().value(read(text)).isEqualTo(theory().value(read(simplest))), text);
            for (int sum = 0; sum < 5; sum++) {
                String other = " + " + impartial(2);
                assertEquals(
                        wins(read(text + other), Player.LEFT), wins(read(simplest + other), Player.LEFT), text + other);
            }
        }
    }

    @Test
    void sumsOfHeapsAreEqualJustWhenTheirFormsAre() {
        List<MisereGame> games = IntStream.range(0, 6 * 6 * 3)
                .mapToObj(n -> read("nim(" + n % 6 + ", " + n / 6 % 6 + ", " + n / 36 + ")"))
                .toList()
                .stream()
                .map(theory()::value)
                .toList();
        for (MisereGame g : games) {
            assertEquals(g.form().birthday(), g.birthday().asInt());
            games.forEach(h -> assertEquals(g.form().equals(h.form()), g.isEqualTo(h)));
        }
    }

    @Test
    void theFirstDaysHoldAsManyGamesAsAreKnown() {
        MisereForms forms = theory().forms();
        List<MisereForm> born = List.of(forms.heap(0));
        for (int count : List.of(2, 3, 5, 22)) {
            List<MisereForm> earlier = born;
            born = IntStream.range(0, 1 << earlier.size())
                    .mapToObj(set -> IntStream.range(0, earlier.size())
                            .filter(i -> (set >> i & 1) == 1)
                            .mapToObj(earlier::get)
                            .toList())
                    .map(options -> forms.simplify(options).result())
                    .distinct()
                    .toList();
            assertEquals(count, born.size());
        }
    }

    @Test
    void theProvisoKeepsAGameFromBeingZero() {
        MisereForms forms = theory().forms();
        assertTrue(forms.simplify(List.of(forms.heap(2), forms.heap(3))).failsProviso());
        MisereForms.Simplification twoStars = forms.simplify(List.of(forms.heap(1), forms.heap(2)));
        assertEquals(forms.heap(0), twoStars.result());
        assertEquals(List.of(forms.heap(1), forms.heap(2)), twoStars.reversible());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "nim(10^30, 1, 1); 1.1:1",
                "nim(10^30, 1); 1.1:0",
                "nim(10^30) + nim(10^30 + 5); 2.1:1000000000000000000000000000000",
                "nim(w + 1, w); 1.1:w",
                "nim(20000) + heap(\"0.77\", 3); 1.1:3"
            })
    void aVastHeapHasItsWinningMove(String text, String move) {
        Position game = read(text);
        assertEquals(
                List.of(move),
                theory().winningMoves(game, Player.LEFT).stream()
                        .map(Move::name)
                        .toList());
    }
}

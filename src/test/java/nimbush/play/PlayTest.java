package nimbush.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import nimbush.base.Budget;
import nimbush.canonical.Game;
import nimbush.canonical.Relation;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.FullSearch;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.games.hackenbush.rules.Pictures;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.theory.Choice;
import nimbush.theory.Ending;
import nimbush.theory.Tables;
import nimbush.theory.Verdict;
import nimbush.theory.normal.NormalPlay;
import nimbush.theory.normal.SolvedPosition;

class PlayTest {
    private final Tables tables = new Tables(new Budget());

    @Provide
    Arbitrary<Picture> pictures() {
        return Pictures.upTo(8, "br", "brg", "g", "brggg");
    }

    private Game value(Position position) {
        return new FullSearch((Picture) position, tables.games()).value();
    }

    @Property(tries = 300)
    void theOpponentWinsAWonPositionAgainstEveryLineOfPlay(
            @ForAll("pictures") Picture picture, @ForAll Player starter) {
        boolean starterWins = value(picture).outcome().winsStarting(starter);
        playOut(new Match(picture, starter), starterWins ? starter : starter.opponent(), new HashSet<>());
    }

    private void playOut(Match match, Player computer, Set<String> seen) {
        if (match.isOver()) {
            assertEquals(computer.opponent(), match.turn());
            assertEquals(Optional.empty(), new Opponent(new NormalPlay(tables)).choose(match));
        } else if (match.turn() == computer) {
            Choice choice = new Opponent(new NormalPlay(tables)).choose(match).orElseThrow();
            assertEquals(Optional.of(Verdict.WIN), choice.verdict());
            playOut(match.play(choice.move()), computer, seen);
        } else if (seen.add(match.position().text())) {
            match.moves().forEach(move -> playOut(match.play(move), computer, seen));
        }
    }

    @Property(tries = 400)
    void aLostPositionIsResistedByAMoveThatNoneImprovesOn(@ForAll("pictures") Picture picture, @ForAll Player player) {
        Match match = new Match(picture, player);
        if (!match.isOver() && !value(picture).outcome().winsStarting(player)) {
            Choice choice = new Opponent(new NormalPlay(tables)).choose(match).orElseThrow();
            assertEquals(Optional.of(Verdict.LOSS), choice.verdict());
            for (Move rival : match.moves()) {
                assertNotEquals(
                        Relation.ofSign(player.sign()),
                        tables.games()
                                .compare(
                                        value(rival.result()),
                                        value(choice.move().result())));
            }
        }
    }

    @Property(tries = 200)
    void theChoiceDoesNotDependOnEarlierQuestions(@ForAll("pictures") Picture picture, @ForAll Player player) {
        Match match = new Match(picture, player);
        new Opponent(new NormalPlay(tables)).winningMoves(match);
        assertEquals(
                new Opponent(new NormalPlay(new Tables(new Budget()))).choose(match),
                new Opponent(new NormalPlay(tables)).choose(match));
    }

    @Property(tries = 400)
    void aChoiceMadeAtOnceClaimsOnlyWhatIsTrue(@ForAll("pictures") Picture picture, @ForAll Player player) {
        Match match = new Match(picture, player);
        Optional<Choice> choice = new Opponent(new NormalPlay(new Tables(new Budget()))).chooseAtOnce(match);
        assertEquals(match.isOver(), choice.isEmpty());
        if (choice.isPresent() && choice.get().isProved()) {
            boolean wins = !value(choice.get().move().result()).outcome().winsStarting(player.opponent());
            assertEquals(wins, choice.get().wins());
            assertEquals(wins, value(picture).outcome().winsStarting(player));
        }
    }

    @Example
    void aChoiceMadeAtOnceInAHardPictureSaysThatItIsUnproved() {
        Picture half = Pictures.connected(90, 60, "br", new Random(4));
        List<Edge> edges = new ArrayList<>(half.edges());
        for (Edge edge : half.negate().edges()) {
            edges.add(new Edge(edge.from() * 100, edge.to() * 100, edge.colour()));
        }
        Match match = new Match(new Picture(edges), Player.LEFT);
        tables.budget().start(0);
        assertFalse(new Opponent(new NormalPlay(tables))
                .chooseAtOnce(match)
                .orElseThrow()
                .isProved());
    }

    @Example
    void aMatchIsRestoredFromItsTextAndUndoneToItsStart() {
        Picture picture = PictureText.read("0-1:b 0-1:b 1-2:r 0-3:g");
        Match match = Match.replay(picture, Player.LEFT, Ending.NORMAL, " 0-1:b.2  1-2:r\n0-3:g");
        assertEquals("0-1:b.2 1-2:r 0-3:g", match.text());
        assertEquals(PictureText.read("0-1:b"), match.position());
        assertTrue(match.isOver());
        assertEquals(Player.RIGHT, match.turn());
        assertFalse(match.undo().orElseThrow().isOver());
        Match start = match.undo().flatMap(Match::undo).flatMap(Match::undo).orElseThrow();
        assertEquals(match.start(), start.position());
        assertEquals(match.starter(), start.turn());
        assertTrue(start.undo().isEmpty());
    }

    @Example
    void aMoveThatIsNotLegalIsNamed() {
        PositionException refusal = assertThrows(
                PositionException.class,
                () -> Match.replay(PictureText.read("0-1:b 0-2:b 0-3:r"), Player.LEFT, Ending.NORMAL, "0-1:b 0-2:b"));
        assertEquals("Move 2, “0-2:b”, is not one that Right can make there.", refusal.reason());
        assertEquals(6, refusal.offset());
    }

    /** A ruleset with only the required methods: either player takes one or two counters. */
    private record Race(int counters) implements SolvedPosition {
        private record Take(Player player, String name, Race result) implements Move {}

        @Override
        public Game canonicalForm(Tables tables) {
            return tables.games().nimber(counters % 3);
        }

        @Override
        public Race negate() {
            return this;
        }

        @Override
        public List<Move> moves(Player player) {
            List<Move> moves = new ArrayList<>();
            for (int taken = 1; taken <= Math.min(counters, 2); taken++) {
                moves.add(new Take(player, "take" + taken, new Race(counters - taken)));
            }
            return moves;
        }

        @Override
        public String text() {
            return "race(" + counters + ")";
        }
    }

    @Example
    void anyRulesetGetsThePerfectOpponent() {
        playOut(new Match(new Race(8), Player.RIGHT), Player.RIGHT, new HashSet<>());
        Match lost = new Match(new Race(6), Player.LEFT);
        assertEquals(List.of(), new Opponent(new NormalPlay(tables)).winningMoves(lost));
        assertEquals(
                Optional.of(Verdict.LOSS),
                new Opponent(new NormalPlay(tables)).choose(lost).orElseThrow().verdict());
    }
}

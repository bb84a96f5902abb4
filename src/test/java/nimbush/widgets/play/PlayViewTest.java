package nimbush.widgets.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nimbush.games.GameList;
import nimbush.games.definition.GameDefinition;
import nimbush.language.eval.Workspace;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.SmallGames;
import nimbush.rules.Sum;
import nimbush.ui.Session;
import nimbush.ui.ViewRunner;
import nimbush.widgets.Catalogue;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class PlayViewTest {
    private static Session table(String... attributes) {
        return new Session(Catalogue.view("play"), attributes);
    }

    /** Follows each first tap of a longer move to the moves that it begins. */
    private static List<String> offered(Session table) {
        return offered(table, "");
    }

    private static List<String> offered(Session table, String taps) {
        List<String> moves = new ArrayList<>();
        for (String name : targets(table)) {
            if (name.startsWith(taps) && !name.endsWith("-")) {
                moves.add(name);
            } else if (name.startsWith(taps) && name.length() > taps.length()) {
                moves.addAll(offered(table.act("move " + name), name));
                table.act("move " + (taps.isEmpty() ? "1.-" : taps));
            }
        }
        return moves;
    }

    private static List<String> targets(Session table) {
        return table.page().select("[data-action~=^move\\s]").eachAttr("data-action").stream()
                .map(action -> action.substring("move ".length()))
                .toList();
    }

    /** Acts, and then lets the opponent answer. */
    private static Session play(Session table, String... actions) {
        table.act(actions).goOn();
        return table;
    }

    @Test
    void theBoardsOfferTheLegalMovesAndNoOthers() {
        Random random = new Random(5);
        Workspace workspace = new Workspace(GameList.LIBRARY);
        for (int i = 0; i < 60; i++) {
            String expr = SmallGames.sum(3, random);
            Session table = table("expr", expr, "side", "both", "show", "values moves");
            Sum sum = SmallGames.read(expr, workspace);
            for (Player turn = Player.LEFT; ; turn = turn.opponent()) {
                List<String> offered = offered(table);
                assertEquals(
                        sum.moves(turn).stream().map(Move::name).collect(Collectors.toSet()),
                        offered.stream().map(name -> name.replace(",0", "")).collect(Collectors.toSet()),
                        expr + " after " + table.get("moves"));
                if (offered.isEmpty()) {
                    break;
                }
                String name = offered.get(random.nextInt(offered.size()));
                table.act("move " + name);
                sum = (Sum) sum.move(turn, name).orElseThrow().result();
            }
            table.reads("has no move");
        }
    }

    @Test
    void everySampleCanBeAddedEditedAndPlayed() {
        for (GameDefinition.Sample sample : GameList.samples()) {
            Session table = table("expr", "").press(sample.name());
            assertEquals(sample.expr(), table.get("expr"));
            table.reads("Whoever makes the last move wins.");
            for (String change : table.page().select("[data-action^=change]").eachAttr("data-action")) {
                assertFalse(table.type(sample.expr()).act(change).answer().isEmpty(), change);
            }
            table.type(sample.expr()).press("Copy").press("Negate");
            if (table.text().contains("never ends")) {
                // A loopy game does not cancel its negative.
                continue;
            }
            assertEquals("0", table.answer(), table.get("expr"));
            play(table, "set view");
            while (!offered(table).isEmpty()) {
                play(table, "move " + offered(table).get(0));
            }
            table.reads("You lose.");
            table.reads("lost from the start");
        }
    }

    @Test
    void aMoveOfSeveralTapsCanBeTakenBackTapByTap() {
        Session table = table("expr", "amazons(\"x..|.xo\")", "side", "both");
        assertEquals(List.of("1.r1c1-", "1.r2c2-"), targets(table));
        table.act("move 1.r1c1-");
        assertTrue(targets(table).containsAll(List.of("1.r1c1-r1c3-", "1.r2c2-", "1.-")));
        table.act("move 1.r1c1-r1c3-");
        assertEquals(List.of("1.r1c1-r1c3-r1c1", "1.r1c1-r1c3-r1c2", "1.r1c1-", "1.r1c1-"), targets(table));
        table.press("Back").act("key Escape 1.");
        assertEquals(List.of("1.r1c1-", "1.r2c2-"), targets(table));
        assertEquals("", table.get("moves"));
        table.act("key Enter 1.", "key ArrowRight 1.", "key Enter 1.", "key Enter 1.");
        assertEquals("1.r1c1-r1c3-r1c1", table.get("moves"));
    }

    @Test
    void eachRuleIsSaidOnce() {
        for (String view : List.of("", "edit")) {
            Session table =
                    table("expr", "nim(1) + nim(w) + stalk(\"+^w\") + stalk(\"-^w\") + rect(2, 2)", "view", view);
            for (String rule : List.of(
                    "Either player takes",
                    "cannot fall",
                    "Left takes",
                    "Beside a counter",
                    "Left cuts",
                    "makes the last move")) {
                assertEquals(1, table.times(rule), rule);
            }
            table.reads("Stalk: Left takes a blue counter");
            assertEquals(2, table.times("Its height is ω"));
        }
    }

    @Test
    void aCompactTableLetsEitherPlayerStart() {
        Session table = play(table("expr", "nim(1, 2)", "compact", "").press("Let Right start"));
        table.reads("Right: heap 2 from 2 to 1.");
        table.press("Let Left start").reads("Your move, as Left.");
        assertEquals("", table.get("moves"));
    }

    @Test
    void aLossNamesTheMoveThatLostAndOneThatWins() {
        Session table = play(play(table("expr", "nim(1, 2)"), "move 1.1:0"));
        table.reads("Move 1 lost the game: heap 1 from 1 to 0.");
        table.reads("This would have won: heap 2 from 2 to 1.");
        table.press("Go back and try it").reads("Hint: the marked move wins.");
        play(play(table, "move 1.2:1"), "key Enter 1.").reads("You win!");
    }

    @Test
    void undoRedoAndALinkRestoreTheGame() {
        Session table = play(table("expr", "nim(3, 4, 5) + domineering(2, 2)"), "move 1.1:2");
        String first = table.get("moves");
        String both = play(table, "move " + offered(table).get(0)).get("moves");
        assertEquals("", table.press("Undo").press("Undo").get("moves"));
        assertEquals(first, table.press("Redo").get("moves"));
        assertEquals(both, table.press("Redo").get("moves"));
        assertEquals(offered(table), offered(table("expr", table.get("expr"), "moves", both)));
        assertEquals(first, table.act("rewind 3").get("moves"));
        String other = play(table.press("Undo"), "move 1.3:0").get("moves");
        assertEquals(other, table.press("Redo").get("moves"));
        table("expr", "nim(3)", "moves", "1.1:7").reads("Move 1, “1.1:7”, is not one that Left can make");
    }

    @Test
    void aMoveInAnInfiniteHeapNamesItsHeight() {
        Session table = table("expr", "nim(w+3, w)", "side", "both");
        for (String illegal : List.of("w+3", "w-1", "-2", "1/2", "banana")) {
            table.act("set _leave.1.1: " + illegal, "leave 1.1:").reads("That is not a move.");
        }
        table.act("set _leave.1.1: ω + 1", "field-key Enter leave 1.1:");
        table.act("set _leave.1.2: 1,000,000", "leave 1.2:");
        assertEquals("1.1:w+1 1.2:1000000", table.get("moves"));
    }

    @Test
    void valuesAndWinningMovesAreShownOnRequest() {
        Session table = table("expr", "domineering(\"..#.|..#.\") + rect(3, 1)");
        assertFalse(table.has(".worth") || table.text().contains("worth"));
        assertEquals(List.of("±1", "1"), table.act("show values").texts("text.worth"));
        assertEquals(
                List.of("heap 1 from 3 to 1"),
                table("expr", "nim(3, 4, 5)", "show", "moves").texts("li:not([class])"));
        Session hidden = table("expr", "nim(3)", "show", "values", "hide", "");
        assertFalse(hidden.has(".worth") || hidden.text().contains("worth"));
    }

    @Test
    void theSignOfAWinningMoveCoversNoLabel() {
        for (String expr : List.of("heap(\"1,2,3\", 6)", "ghost(\"cart\")", "{1, 2 | -1}")) {
            Session table = table("expr", expr, "show", "moves");
            for (String x : table.values("text.good-sign", "x")) {
                assertEquals(
                        List.of("good-sign"),
                        table.all("text[x=" + x + "]").stream()
                                .map(Element::className)
                                .distinct()
                                .toList(),
                        expr);
            }
        }
    }

    @Test
    void everyMoveIsPressedOnceByADoubleClickAndUndoTwice() {
        for (GameDefinition.Sample sample : GameList.samples()) {
            Session table = table("expr", sample.expr());
            table.all("[data-action~=^(move|leave)\\s]")
                    .forEach(move -> assertTrue(move.hasAttr("data-once"), move::outerHtml));
            assertFalse(table.find("[data-action=take-back]").hasAttr("data-once"));
        }
    }

    @Test
    void theEasyOpponentSometimesThrowsAWinAway() {
        List<String> replies = IntStream.range(5, 25)
                .mapToObj(size -> play(table("expr", "nim(" + size + ")", "side", "right", "level", "easy"))
                        .get("moves"))
                .toList();
        assertTrue(replies.contains("1.1:0"));
        assertTrue(replies.stream().anyMatch(reply -> !reply.equals("1.1:0")));
    }

    @Test
    void theOpponentWinsALargeDomineeringBoardWithEveryMoveProved() {
        Session table = table("expr", "nim(1)", "side", "right");
        // The value is out of reach, so these slices never finish.
        ViewRunner.Allowance glance = new ViewRunner.Allowance(10, false, false);
        table.slice(glance, "set expr domineering(6, 7)");
        while (!table.text().contains("has no move")) {
            List<String> next =
                    new ArrayList<>(table.page().select("[data-next]").eachAttr("data-next"));
            offered(table).forEach(move -> next.add("move " + move));
            table.slice(glance, next.stream().limit(1).toArray(String[]::new));
            assertFalse(table.text().contains("could not prove"));
        }
        table.reads("Left wins");
    }

    @Test
    void pastItsReachTheOpponentSaysThatItsMoveIsUnproved() {
        Session table = table("expr", "nim(1)", "side", "right");
        ViewRunner.Allowance glance = new ViewRunner.Allowance(20, false, true);
        table.slice(glance, "set expr domineering(8, 8) + nim(2)");
        table.slice(glance, table.value("data-next"));
        table.reads("could not prove that move");
        assertFalse(offered(table).isEmpty());
    }

    @Test
    void badTextIsNamedAndTheBoardsStay() {
        Session table = table("expr", "nim(3)").type("nim(3) + domineering(\"..|.\")");
        table.reads("The board is ragged");
        assertEquals(3, table.count(".piece.green"));
        assertEquals(List.of(), offered(table));
        table.type("^ > *").press("Play that game");
        assertEquals("^ + *", table.get("expr"));
        table.type("pi").reads("its signs must come to an end or be the repeating digits");
        table.type("1" + " + 1".repeat(64)).reads("At most 64 games");
    }

    @Test
    void theEditorKeepsAGameWhoseChangeIsRefused() {
        Session table = table("expr", "nim(3) + ghost(\"cat\")", "view", "edit");
        table.act("set _draft.0.sizes 2, -1").reads("A heap must be");
        table.act("into 1.words open 12 34").reads("the list was kept");
        assertEquals("nim(3) + ghost(\"cat\")", table.get("expr"));
        table.act("set _draft.0.sizes 2 7", "into 1.words open \ufeffdog\r\n\"x\"\r\nDOOR\r\n");
        assertEquals("nim(2, 7) + ghost(\"dog door\")", table.get("expr"));
        table.reads("One entry was skipped");
        assertNotEquals("", table.press("Remove").answer());
        assertEquals("ghost(\"dog door\")", table.get("expr"));
    }

    @Test
    void aLongListIsOpenedThoughTheActionHasNoTime() {
        String words = IntStream.range(0, 26 * 26 * 26)
                .mapToObj(n -> "a" + (char) ('a' + n / 676) + (char) ('a' + n / 26 % 26) + (char) ('a' + n % 26))
                .collect(Collectors.joining("\n"));
        Session table = table("expr", "ghost(\"cat\") - 1", "view", "edit");
        table.slice(new ViewRunner.Allowance(0, false, false), "into 0.words open " + words);
        table.act().reads("17,576 words");
    }

    @Test
    void theCalculatorOffersEachDifferenceAndEachPosition() {
        assertEquals(List.of("v+%2B+0", "0+%2B+v"), played(new Session("expr", "v < 0 < ^")));
        assertEquals(List.of("rect%282%2C+1%29"), played(new Session("expr", "outcome(rect(2,1))")));
        assertEquals(List.of("stalk%28%22BRB%22%29"), played(new Session(Catalogue.view("tree"), "expr", "3/4")));
        table("expr", "stalk(signs(1/2 + 2^(-999)))").reads("Its height is 1000.");
    }

    @Test
    void aHintThatTheBoardHasNoPlaceForIsAButton() {
        for (String game : List.of("nim(w, 9)", "nim(w*2, w + 3)", "nim(1000000, 999)")) {
            Session table = new Session(new PlayView(), "expr", game, "side", "both").press("Hint");
            table.reads("the marked move wins");
            List<String> marked = table.actions("button.marked");
            assertEquals("0", table.act(marked.get(0)).answer(), game);
        }
    }

    /** What each link to the Play page opens there. */
    private static List<String> played(Session session) {
        return session.values("[href^=play.html]", "href").stream()
                .map(link -> link.replace("play.html#expr=", ""))
                .toList();
    }
}

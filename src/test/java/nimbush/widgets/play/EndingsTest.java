package nimbush.widgets.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.games.GameList;
import nimbush.games.definition.GameDefinition;
import nimbush.language.eval.Status;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The table when the last move loses, and when play need not end. */
class EndingsTest {
    private static Session table(String... attributes) {
        return new Session(Catalogue.view("play"), attributes);
    }

    /** Makes the best move, and lets the opponent answer. */
    private static Session playBest(Session table) {
        return table.act("advance 1").goOn();
    }

    private static Session playOut(Session table) {
        for (int turn = 0; turn < 100 && !table.text(".turn").contains("has no move"); turn++) {
            playBest(table.goOn());
        }
        return table;
    }

    @Test
    void aHintDoesNotReadAsAMoveThatWasMade() {
        Session nim = table("expr", "nim(1, 1, 7)", "ending", "misere").press("Hint");
        nim.reads("Try: heap 3 from 7 to 1.");
        assertEquals(0, nim.times("Left:"));
    }

    @Test
    void theSwitchKeepsTheGameAndChangesWhatIsSaid() {
        Session nim = table("expr", "nim(1, 2)", "side", "both", "moves", "1.2:1", "show", "values moves");
        nim.reads("Right has no winning move");
        nim.press("loses").reads("Whoever makes the last move loses.");
        assertEquals(List.of("misere", "1.2:1"), List.of(nim.get("ending"), nim.get("moves")));
        nim.reads("The first player wins");
        nim.reads("Its genus is");
        assertEquals(0, nim.times("equal to 0") + nim.times("last move wins."));
        assertEquals("misere(0)", nim.answer());
        nim.act("move 1.1:0", "move 1.2:0").reads("Right has no move, and the last move loses, so Right wins.");
        nim.press("wins").reads("Right has no move, so Left wins.");
        assertFalse(nim.state().containsKey("ending"));
    }

    @Test
    void aPartizanGameShowsNoValueWhenTheLastMoveLoses() {
        Session board = table("expr", "domineering(\"..#|..#|###|.#.\") + 1/2", "show", "values");
        assertTrue(board.has("text.worth") && board.has(".worth math"));
        board.press("loses").reads("do not apply");
        assertFalse(board.has("text.worth") || board.has(".worth math") || board.has(".answer math"));
        assertEquals(0, board.press("Edit").count(".worth math"));
        assertEquals(0, table("expr", "1/2", "ending", "misere").times("whoever starts"));
    }

    @Test
    void misereTypedAsTheGameSetsTheSwitchWhichTakesItOffAgain() {
        Session typed = table("expr", "1").type("f(n) = {f(k) for k in 0..n-1}; misere(f(3) + f(2))");
        assertEquals("misere", typed.get("ending"));
        typed.act("move 1.1").goOn();
        String moves = typed.get("moves");
        typed.press("wins");
        assertEquals(
                List.of("f(n) = {f(k) for k in 0..n-1}; f(3) + f(2)", "", moves),
                List.of(typed.get("expr"), typed.get("ending"), typed.get("moves")));
        assertEquals(
                "*2 + *3",
                table("expr", "misere(*2) + misere(*3)").press("wins").get("expr"));
        assertEquals("", table("expr", "1").type("misere(*2)").press("Undo").get("ending"));
        assertFalse(table("expr", "misere(*2)", "readonly", "").has("[aria-label='Last move']"));
    }

    @Test
    void aGameThatIsLaidOutAnewComesBackOnUndo() {
        Session stars = table("expr", "3×(*2)", "side", "both");
        stars.act(stars.actions(".target").get(0));
        String moves = stars.get("moves");
        assertEquals(3, stars.press("loses").count(".game"));
        assertEquals("", stars.get("moves"));
        assertEquals(moves, stars.press("Undo").get("moves"));
        assertEquals("", stars.get("ending"));
    }

    @Test
    void aGameWithNoMisereMeaningSaysSoAndLeavesTheSwitchInReach() {
        Session sum = table("expr", "1:*", "side", "both");
        sum.act(sum.actions(".target").get(0));
        String moves = sum.get("moves");
        sum.press("loses").reads("no misère game");
        assertEquals(Status.ERROR, sum.status());
        assertEquals(moves, sum.press("wins").get("moves"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nim(1, 1)",
                "nim(3, 4, 5)",
                "nim(1, 1, 9999)",
                "nim(5000, 4, 3)",
                "nim(1, 1000000)",
                "nim(10^30, 5, 1)",
                "nim(w+3, w, 1)",
                "heap(\"0.77\", 8)"
            })
    void theOpponentWinsWhatCanBeWon(String game) {
        Session second = table("expr", game, "ending", "misere", "first", "right", "show", "values moves");
        playOut(second).reads("You lose.");
        second.reads("lost from the start");
    }

    @Test
    void theMoveThatLostIsNamed() {
        Session nim = table("expr", "nim(2)", "ending", "misere").act("move 1.1:0");
        nim.reads("You lose.");
        nim.reads("Move 1 lost the game");
        assertEquals(
                0,
                table("expr", "nim(2)", "ending", "misere")
                        .act("move 1.1:1")
                        .goOn()
                        .times("lost the game"));
    }

    @Test
    void everyGameIsPlayedWithTheLastMoveLosing() {
        for (GameDefinition.Sample sample : GameList.samples()) {
            Session game = table("expr", sample.expr(), "ending", "misere", "show", "values");
            game.reads("Whoever makes the last move loses.");
            assertFalse(playBest(game).get("moves").isEmpty(), sample.name());
        }
    }

    @Test
    void theEndingTravelsInFilesAndLinks() {
        Session nim = table("expr", "nim(2)", "ending", "misere");
        String file = nim.value("data-preface") + "nim(2)";
        assertEquals("misere", table("expr", "1").act("open " + file).get("ending"));
        assertEquals("", nim.act("open expr: nim(3)").get("ending"));
        Session compact = table("expr", "nim(2)", "ending", "misere", "compact", "");
        assertTrue(compact.find("a.button").attr("href").endsWith("&ending=misere"));
        assertFalse(compact.has("[aria-label='Last move']"));
        assertEquals(
                "misere",
                table("expr", "1", "compact", "", "show", "ending")
                        .press("loses")
                        .get("ending"));
    }

    @Test
    void aDrawIsHeldAndSaidToComeRound() {
        Session dud = table("expr", "on + off", "show", "values moves");
        dud.reads("Drawn: neither");
        dud.reads("Left holds the draw by this move");
        dud.reads("Play that never ends is a draw.");
        assertEquals("dud", dud.answer());
        assertEquals(0, dud.times("come round"));
        dud.press("Hint").reads("The marked one holds the draw");
        playBest(dud).reads("come round again");
        dud.reads("pass, staying at off");
        assertFalse(dud.has("[data-next]"));
        assertEquals(0, table("expr", "dud", "hide", "answer").times("Drawn"));
    }

    @Test
    void theOpponentWinsByTheShortestWay() {
        Session game = table("expr", "{pass, {pass, 0 | pass}, 0 | pass}", "side", "right", "show", "values");
        game.reads("best play ends after 1 move");
        game.goOn().reads("You lose.");
        assertEquals("1.3", game.get("moves"));
    }

    @Test
    void aDrawThatWasThrownAwayIsNamed() {
        table("expr", "{pass, -1 | pass}").act("move 1.2").goOn().reads("This would have held the draw");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {0|pass}; Loopy form; {0 | pass}/0/{0 | pass}
            a{0|{a|1}}; Loopy form; a{0 | {a | 1}}/0/{a | 1}
            {1|b{0|{b|1}}}; Loopy form; {1 | b{0 | {b | 1}}}/1/b{0 | {b | 1}}
            -over; Loopy form; −over/−over/0
            `f(n) = {f((n+1)%3) | f((n+2)%3)}; f(0)`; Custom game; f(0)/f(1)/f(2)
            """)
    void loopyFormsAreNamedAsTheyAreWritten(String expr, String title, String names) {
        Session form = table("expr", expr, "show", "values");
        assertEquals(title, form.text(".game h2"));
        assertEquals(
                List.of(names.split("/")).stream().sorted().toList(),
                form.texts(".board text").stream().sorted().toList());
        assertEquals(Status.EXACT, playBest(form).status());
    }

    @Test
    void aLongGameIsReplayed() {
        table("expr", "dud", "moves", "1.1 ".repeat(4000).strip()).reads("come round again");
    }

    @Test
    void loopyGamesAreAddedCopiedAndNegated() {
        Session editor = table("expr", "", "show", "values");
        for (String sample : List.of("Loopy form", "Backsliding Toads and Frogs")) {
            editor.act(editor.actions("button[aria-label='" + sample + "']").get(0));
        }
        editor.act("copy 0", "negate 1", "negate 2");
        assertEquals(3, editor.count(".game"));
        assertEquals(Status.EXACT, editor.status());
        assertFalse(playBest(editor.press("Play")).get("moves").isEmpty());
    }

    @Test
    void whatHasNoMovesOrAFaultyOptionSaysWhy() {
        table("expr", "1 & 0").reads("has no moves to play");
        Session faulty = table("expr", "{ {1:* | } | }", "ending", "misere");
        faulty.reads("no misère game");
        assertTrue(faulty.has("input[data-field=expr]"));
    }

    @Test
    void aGameThatCannotBeSolvedIsStillPlayed() {
        for (String game : List.of("misere(1/3 - 1)", "misere(nim(10^6) + domineering(2, 2))", "dud + nim(w)")) {
            Session table = table("expr", game, "side", "right", "show", "values moves");
            assertFalse(table.goOn().get("moves").isEmpty(), game);
        }
    }

    @ParameterizedTest
    @CsvSource({"play, nim(2)", "edit, nim(2)", "play, nim(2"})
    void theOneSwitchStandsAboveTheBoards(String view, String expr) {
        Session table = table("view", view, "expr", expr);
        assertEquals(1, table.count("[aria-label='Last move']"));
        assertTrue(table.has(".toolbar:has([aria-label='Last move']) ~ .boards"));
        assertEquals("misere", table.press("loses").get("ending"));
    }

    @ParameterizedTest
    @CsvSource({"moves", "values"})
    void aCompactFigureSaysOnceThatItIsDrawn(String show) {
        Session figure = table("expr", "on + off + 3", "compact", "", "show", show);
        assertEquals(1, figure.times("Drawn") + figure.times("drawn"));
    }
}

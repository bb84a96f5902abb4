package nimbush.widgets.exercise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Exercises in which the last move loses, or play need not end. */
class ExerciseEndingsTest {
    private static Session open(String widget, String kind, String ending, String expr) {
        return new Session(Catalogue.view(widget), "exercise", kind, "ending", ending, "expr", expr);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            play; winner; misere; nim(1, 1); reply N; Correct
            play; winner; misere; nim(1, 1); reply P; Not so
            value; winner; normal; misere(nim(1, 1)); reply N; Correct
            nimbers; winner; misere; 1 + 1 + 1; reply P; Correct
            hackenbush; winner; misere; 0-1:b; reply R; Correct
            calculator; winner; misere; `f(n) = {f(k) for k in 0..n-1}; f(1)`; reply P; Correct
            play; winner; normal; on + off; reply DD; Correct. It is drawn
            play; winner; normal; on + off; reply D?; the other start
            play; winner; normal; on + off; reply DL; when Right starts
            play; winner; normal; {0 | pass}; reply LL; Correct
            play; winner; normal; {0 | dud}; reply LD; Correct. If Left starts Left wins, and if Right starts it is drawn
            play; winner; misere; on; reply DR; Not so
            play; move; misere; nim(2); follow moves 1.1:1; Correct
            play; move; misere; nim(2); follow moves 1.1:0; has no move left, and so wins
            play; move; misere; nim(2, 2); reply none; Correct
            hackenbush; move; misere; 0-1:g 1-2:g; follow moves 1-2:g; Correct
            play; move; normal; {0, dud | dud}; follow moves 1.1; Correct
            play; move; normal; {0, dud | dud}; follow moves 1.2; only draws
            play; move; normal; dud; reply none; can only draw
            """)
    void repliesAreMarkedAndExplained(
            String widget, String kind, String ending, String expr, String reply, String verdict) {
        Session exercise = open(widget, kind, ending, expr);
        assertEquals(0, exercise.times("whoever starts") + exercise.times("Drawn:"));
        exercise.act(reply).reads(verdict);
        assertTrue(exercise.press("Show the working").has(".solution"));
        assertEquals(0, exercise.times("worth 0"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            play; misere; nim(2, 2); {*3, *2}; Correct
            play; misere; nim(2, 2); misere({*2, *3}); Correct
            play; misere; nim(2, 2); 0; Not that game
            play; misere; nim(2, 2); *2 + *2; not yet simplest
            play; misere; nim(2, 2); 1; not an impartial game
            play; misere; nim(2, 2); on & off; not an impartial game
            play; misere; nim(2, 2); {*2,; never closed
            play; misere; nim(1, 2); *3; Correct
            nimbers; misere; 1 + 2; 3; Correct
            value; normal; {0 | pass}; over; Correct
            value; normal; {0 | pass}; {0 | over}; not yet simplest
            value; normal; {0 | pass}; 1; Too large
            value; normal; {0 | pass}; w; finitely many
            value; normal; {0 | pass}; 1 < 2; is a game
            value; normal; {0 | pass}; misere(*); has no misere
            value; normal; {0 | on}; 1; Correct
            value; normal; on + off; dud; Correct
            value; normal; on + off; on & off; Correct
            value; normal; a{0 | {a | 1}}; 1 & *; Correct
            value; normal; a{0 | {a | 1}}; 1; Too large
            value; normal; {0 | 1}; over; an ordinary game
            """)
    void valuesAreMarked(String widget, String ending, String expr, String reply, String verdict) {
        Session exercise = open(widget, "value", ending, expr);
        exercise.act("set _draft " + reply, "check").reads(verdict);
        exercise.press("Show the working").reads("It is ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            value; misere; domineering(2, 2); only an impartial game
            value; misere; *2; already in simplest form
            value; normal; over; already in simplest form
            draw; misere; *2; the last move loses
            draw; normal; over; this game is loopy
            winner; normal; 1 & 0; no moves to play
            winner; misere; 1:*; no misère game
            winner; misere; 1 < 2; this is neither
            winner; misere; 1/3 + ^; too many to list
            """)
    void whatCannotBeAskedTellsItsWriterWhy(String kind, String ending, String expr, String fault) {
        Session exercise = open("play", kind, ending, expr);
        exercise.reads(fault);
        assertFalse(exercise.has(".prompt"));
    }

    @Test
    void theBoardAndTheWordsFollowTheEnding() {
        Session nim = new Session(
                Catalogue.view("play"), "exercise", "winner", "expr", "misere(nim(1, 3))", "moves", "1.2:0");
        nim.reads("The last move loses. Who wins");
        assertEquals("misere", nim.find("[data-role=board]").attr("ending"));
        nim.act("follow moves 1.1:0").reads("Left has no move, and wins");
    }

    @Test
    void eachStartOfALoopyGameIsAnsweredByItself() {
        Session game = open("play", "winner", "normal", "{0 | dud}");
        game.press("[aria-label='If Right starts']", "Drawn").press("[aria-label='If Left starts']", "Left wins");
        game.reads("Correct");
        game.press("Show the working").reads("no move wins, but he holds the draw");
    }

    @Test
    void aSheetAndASnippetCarryTheEnding() {
        Session embed =
                new Session(Catalogue.view("embed"), "widget", "sheet", "expr", "move: misere(nim(2))\nwinner: dud");
        embed.reads("The last move loses.");
        embed.reads("It is drawn");
        embed = new Session(Catalogue.view("embed"), "widget", "hackenbush", "expr", "0-1:b");
        embed.act("set ending misere").reads("ending=\"misere\"");
        embed.reads("A Hackenbush picture, where the last move loses");
        assertEquals(0, embed.press("Calculator").times("ending="));
        embed.press("Play").reads("ending=\"misere\"");
    }

    @Test
    void theTextThatStandsInForAnOwnGameNamesThePositionAndNotScrapsOfItsRule() {
        String game = "take(n) = {take(n - k) for k in [1, 3, 4] if k <= n}\ntake(9) + take(4)";
        new Session(Catalogue.view("embed"), "widget", "play", "expr", game, "ending", "misere")
                .reads(">Play take(9)+take(4), where the last move loses<");
    }

    @Test
    void anElementThatHasNoEndingSaysSo() {
        new Session(Catalogue.view("calculator"), "expr", "*", "ending", "misere").reads("write the game as misere");
    }

    @ParameterizedTest
    @CsvSource({"value, normal", "winner, normal", "move, normal", "winner, misere"})
    void aQuestionAboutTheWritersFunctionShowsItsRuleOnce(String kind, String ending) {
        String rule = "take(n) = {take(n - k) for k in [1, 3, 4] if k <= n}";
        Session question = open("calculator", kind, ending, rule + "; take(9)");
        assertEquals(List.of(rule), question.texts(".exercise > .definition"));
        assertEquals("Custom game", question.text(".game h2"));
        assertFalse(open("calculator", "value", "normal", "f(n) = n + 1; f(2)").has(".definition"));
    }

    @Test
    void aPositionOfTheWritersGameIsNoValue() {
        open("calculator", "value", "normal", "f(n) = {f(k) for k in 0..n-1}; f(3)")
                .act("reply f(3)")
                .reads("Give the value itself");
    }
}

package nimbush.widgets.exercise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;

/** Which position an exercise is about, and what becomes of the reader's moves and drawings. */
class ExerciseBoardTest {
    private static Session open(String widget, String... attributes) {
        return new Session(Catalogue.view(widget), attributes);
    }

    /** The board's first view has buttons of the same names, which the style sheet leaves out. */
    private static Session press(Session session, String words) {
        return session.press(".trial", words);
    }

    /** The attribute of the inner widget that has this role, or nothing. */
    private static String inner(Session session, String role, String name) {
        return session.page().select("[data-role=" + role + "]").attr(name);
    }

    @Test
    void theQuestionStaysInSightAndIsMarkedWhileMovesAreTried() {
        Session nim = open("play", "exercise", "value", "expr", "nim(1, 3)");
        assertEquals("", inner(nim, "still", "expr"));
        nim.act("set _draft *2", "follow moves 1.2:0", "check").reads("Correct");
        nim.reads("the position before your moves");
        nim.reads("Right to move");
        assertEquals("nim(1, 3)", inner(nim, "still", "expr"));
        assertEquals("", inner(nim, "still", "moves"));
        assertEquals("1.2:0", inner(nim, "board", "moves"));
    }

    @Test
    void movesAreTakenBackAndNoPressLosesThem() {
        Session nim = open("play", "exercise", "winner", "expr", "nim(1, 3)").act("follow moves 1.2:0 1.1:0");
        nim.press("The first player").press("Show the working").press("Hide the working");
        nim.reads("Left has no move, and loses");
        assertEquals("", inner(press(nim, "Start again"), "board", "moves"));
        assertEquals("1.2:0 1.1:0", inner(press(nim, "Undo"), "board", "moves"));
        assertEquals("1.2:0", inner(press(nim, "Undo"), "board", "moves"));
        assertEquals("right", inner(press(nim, "Let Right start"), "board", "first"));
        assertEquals("", inner(nim, "board", "moves"));
        assertEquals("1.2:0", inner(press(nim.act("follow moves 1.1:0"), "Let Left start"), "board", "moves"));
        nim.reads("Correct");
        assertEquals(nim.markup(), nim.press("The first player").markup());
    }

    @Test
    void aMoveThatIsTakenBackIsNoLongerMarked() {
        Session nim = open("play", "exercise", "move", "expr", "nim(1, 3)").act("follow moves 1.2:0");
        assertTrue(nim.has(".verdict"));
        assertFalse(press(nim, "Undo").has(".verdict"));
        press(press(nim.act("follow moves 1.2:1"), "Start again"), "Undo").reads("Correct");
    }

    @Test
    void aGameInProgressIsAskedAboutAsItStands() {
        open("play", "exercise", "value", "expr", "nim(1, 3)", "moves", "1.2:2")
                .act("set _draft *3", "check")
                .reads("Correct");
        Session move = open("play", "exercise", "move", "expr", "nim(1, 3)", "moves", "1.2:2");
        move.reads("Right is to move");
        assertEquals("nim(1, 2)", inner(move, "board", "expr"));
        move.act("follow moves 1.2:1").reads("Correct");
        open("play", "exercise", "value", "expr", "nim(1, 3)", "moves", "1.2:7").reads("moves is damaged");
    }

    @Test
    void aPicturesMovesCountOnlyWhileItIsPlayed() {
        for (String view : List.of("play", "why", "draw")) {
            Session session = open(
                    "hackenbush", "exercise", "value", "expr", "0-1:b 1-2:r 0-3:b", "moves", "0-3:b", "view", view);
            assertEquals(view.equals("play") ? "1/2" : "3/2", session.answer());
            session.act("set _draft " + session.answer(), "check").reads("Correct");
        }
    }

    @Test
    void theBuilderKeepsAGameAndSaysThatTheExerciseIsAboutIt() {
        Session builder = open("embed", "widget", "play", "expr", "nim(1, 3)", "moves", "1.2:2", "exercise", "move");
        assertEquals(builder.markup(), builder.press("Play").markup());
        builder.reads("after 1 move");
        assertFalse(builder.text().contains("To move"));
        assertEquals("", builder.press("Tree").get("moves"));
        assertEquals("1.2:2", builder.press("A sheet").press("Play").get("moves"));
    }
}

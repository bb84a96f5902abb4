package nimbush.widgets.calculator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import nimbush.ui.Session;
import org.junit.jupiter.api.Test;

/** The names of values, where the calculator shows them. */
class NamesTest {
    @Test
    void minyCannotBeTakenForAMinusInATreeOrItsDescription() {
        Session board = new Session("expr", "domineering(2, 4)");
        assertEquals("⧿₂", board.nodes().get(0));
        assertTrue(board.has("[aria-label^=The game tree of miny₂]"));
        assertEquals("miny(1/2)", board.type("miny(1/2)").nodes().get(0));
    }

    @Test
    void aSumOfNamesUnfoldsToItsCanonicalForm() {
        Session sum = new Session("expr", "±1 + ↑", "view", "thermograph");
        assertEquals("±1+↑", sum.text(".large"));
        assertEquals("{1↑|−1↑}", sum.press("Full form").text(".full > button + *"));
    }

    @Test
    void aValueWrittenWithoutItsPlusIsNoStepInTheWorking() {
        assertFalse(new Session("expr", "{1* | 0}", "view", "working").text().contains("First"));
    }
}

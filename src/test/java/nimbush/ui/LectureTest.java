package nimbush.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LectureTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    tree; 5/8; ; day
                    hackenbush; stalk("BRB"); why; step
                    nimbers; 6 × 3; ; expr
                    nimbers; heap("kayles", 5); ; expr
                    calculator; {0, 2, {5 | -3} | -1, *}; ; step
                    calculator; {4 | 0}; thermograph; _cooling
                    play; nim(3, 4, 5); ; moves
                    """)
    void pageDownGoesOnAndPageUpComesBack(String widget, String expr, String view, String changed) {
        Session lecture =
                new Session(Catalogue.view(widget), "expr", expr, "view", view == null ? "" : view, "side", "both");
        String first = lecture.act("advance 1").get(changed);
        assertNotEquals(first, lecture.act("advance 1").get(changed));
        assertEquals(first, lecture.act("advance -1").get(changed));
    }

    @Test
    void nimShowsItsWinningMove() {
        Session lecture = new Session(Catalogue.view("nimbers"), "expr", "nim(3, 4, 5)");
        assertEquals("0", lecture.act("advance 1").answer());
        assertEquals("*2", lecture.act("advance -1").answer());
    }

    @Test
    void theWorkingStopsAtItsStepAndAtItsEnd() {
        Session lecture = new Session(
                Catalogue.view("calculator"), "expr", "{0, 2, {5 | -3} | -1, *}", "view", "working", "step", "1");
        assertEquals(1, lecture.count("li[class^=depth]"));
        assertEquals(2, lecture.press("Next step").count("li[class^=depth]"));
        lecture.act("set step 999");
        assertEquals("" + lecture.count("li[class^=depth]"), lecture.get("step"));
    }
}

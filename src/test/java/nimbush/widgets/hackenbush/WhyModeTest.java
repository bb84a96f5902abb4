package nimbush.widgets.hackenbush;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import nimbush.ui.Session;
import org.junit.jupiter.api.Test;

/** The steps of Why. */
class WhyModeTest {
    private static Session why(String expr) {
        return new Session(new HackenbushView(), "expr", expr).press("Why");
    }

    @Test
    void theStepsOfAForestEndAtTheSum() {
        Session reader = why("0-1:b 1-2:r 0-3:r");
        reader.reads("Step 1 of");
        reader.act("key End").reads("the sum of its pieces");
        assertEquals("-1/2", reader.answer());
    }

    @Test
    void theStepsStopAtBothEnds() {
        Session reader = why("stalk(\"BRB\")").act("key ArrowLeft");
        assertEquals("1", reader.get("step"));
        String last = reader.act("key End").get("step");
        assertNotEquals("1", last);
        assertEquals(last, reader.act("key ArrowRight").get("step"));
        reader.reads("Step " + last + " of " + last);
    }

    @Test
    void aGreenCycleIsFusedAndLeadsBackToACut() {
        Session reader = why("0-1:g 1-2:g 2-0:g");
        reader.reads("lie on cycles");
        reader.act("key End").reads("Cutting the marked edge");
        assertEquals("*", reader.answer());
    }

    @Test
    void everyEdgeThatIsSaidToLieOnACycleIsHighlighted() {
        Session reader = why("0-1:b 1-2:r 2-3:b 3-0:r 0-4:b");
        while (!reader.text().contains("lie on cycles")) {
            reader.press("Next");
        }
        assertEquals(4, reader.count(".halo"));
        reader.reads("best cut is marked L");
    }

    @Test
    void anotherPictureIsExplainedFromItsFirstStep() {
        why("stalk(\"BRB\")").act("key End").type("stalk(\"RBRB\")").reads("Step 1 of");
    }
}

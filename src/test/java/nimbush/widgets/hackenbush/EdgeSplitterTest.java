package nimbush.widgets.hackenbush;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** What looks joined to the middle of an edge is joined to it. */
class EdgeSplitterTest {
    private static final String POLE = "0-1:b 0@0 1@0,200";
    private static final String HALF_A_FLAG = "0-1:b 1-2:r 0@0 1@0,200 2@100,150";

    @Test
    void aStrokeThatEndsOnThePoleMakesAFlag() {
        Hand hand = new Hand(HALF_A_FLAG).use("red");
        assertEquals("1/2", hand.drag(100, 150, 6, 100).answer());
        assertEquals("0-3:b 1-2:r 3-1:b 2-3:r 0@0 1@0,200 2@100,150 3@0,100", hand.text());
    }

    @Test
    void aStrokeThatStartsOnAnEdgeBranchesFromIt() {
        Hand hand = new Hand(POLE).use("red");
        assertEquals("1", hand.drag(-5, 60, 100, 100).answer());
        assertEquals("0-2:b 2-1:b 2-3:r 0@0 1@0,200 2@0,60 3@100,100", hand.text());
    }

    @Test
    void aStrokeFromTheAirReachesTheGroundThroughTheEdgeThatItMeets() {
        Hand hand = new Hand(POLE);
        assertEquals("3", hand.drag(100, 100, 0, 60).answer());
    }

    @Test
    void bothEndsMaySplitTheSameEdge() {
        Hand hand = new Hand(POLE).use("red");
        hand.drag(0, 50, 0, 150);
        assertEquals("0-2:b 2-3:b 3-1:b 2-3:r~-24,0 0@0 1@0,200 2@0,50 3@0,150", hand.text());
    }

    @Test
    void aJointDroppedOnAnEdgeSplitsIt() {
        Hand hand = new Hand("0-1:b 1-2:r 2-3:r 0@0 1@0,200 2@100,150 3@80,60").use("move");
        assertEquals("1/4", hand.reader.answer());
        assertEquals("1/2", hand.drag(80, 60, 4, 100).answer());
    }

    @Test
    void aJointDoesNotSplitItsOwnEdge() {
        Hand hand = new Hand(POLE).use("move");
        hand.drag(0, 200, 0, 120);
        assertEquals("0-1:b 0@0 1@0,120", hand.text());
    }

    @Test
    void thePreviewMarksTheJointAndChangesNothing() {
        Hand hand = new Hand(HALF_A_FLAG).use("red");
        hand.hold(100, 150, 40, 100);
        assertEquals(0, hand.count("spotlight"));
        hand.hold(100, 150, 6, 100).reads("will be split");
        assertEquals(1, hand.count("spotlight"));
        assertEquals(4, hand.count("edge"));
        assertEquals(HALF_A_FLAG, hand.text());
    }

    @Test
    void aBentEdgeKeepsItsCourse() {
        Hand hand = new Hand("0-1:b~40,0 0@0 1@0,200");
        hand.drag(40, 100, 140, 100);
        assertTrue(hand.text().startsWith("0-2:b~10,0 2-1:b~10,0 "), hand.text());
    }

    @Test
    void aLoopBecomesTwoEdgesThatDoNotHideEachOther() {
        Hand hand = new Hand("0-1:b 1-1:b~0,70 0@0 1@0,100");
        assertEquals("4", hand.drag(0, 170, 0, 260).answer());
        assertTrue(hand.text().matches("0-1:b 1-2:b~-\\d+,\\S+ 2-1:b~\\d+,.*"), hand.text());
    }

    @Test
    void crossingAnEdgeOrSlippingOverItJoinsNothing() {
        Hand hand = new Hand(POLE);
        hand.drag(-10, 100, 10, 100);
        assertEquals(POLE, hand.text());
        assertEquals("1", hand.drag(-60, 100, 60, 100).answer());
    }

    @Test
    void theGroundPullsHarderThanALeaningEdge() {
        Hand hand = new Hand("0-1:b 0@0 1@200,60").use("red");
        assertEquals("0", hand.drag(30, 4, 30, 150).answer());
    }

    @Test
    void thePenSplitsAnEdgeAtItsMiddle() {
        Hand hand = new Hand(POLE);
        hand.keys("n", "Enter", "ArrowRight", "ArrowRight").reads("will be split");
        assertEquals("3", hand.keys("Enter").answer());
    }
}

package nimbush.widgets.hackenbush;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** What taps, drags and keys do to a picture. */
class PictureEditorTest {
    private static final String HALF = "0-1:b 1-2:r 0@0 1@0,100 2@0,200";

    private final Hand hand = new Hand(HALF);

    @Test
    void strokesFromTheGroundUpMakeAStalk() {
        Hand fresh = new Hand("");
        assertEquals("1", fresh.drag(0, 5, 0, 100).answer());
        assertEquals("1/2", fresh.use("red").drag(4, 104, 0, 200).answer());
        assertEquals(HALF, fresh.text());
    }

    @Test
    void aStrokeInTheAirIsFadedAndCountsForNothing() {
        assertEquals("1/2", hand.drag(100, 100, 200, 100).answer());
        assertEquals(1, hand.count("edge faded"));
    }

    @Test
    void aSlipOfTheHandDrawsNothing() {
        hand.drag(100, 100, 105, 105);
        assertEquals(HALF, hand.text());
    }

    @Test
    void aStrokeIsShownBeforeItCountsAndCanBeGivenUp() {
        assertEquals("1/2", hand.hold(0, 200, 80, 260).answer());
        assertEquals(3, hand.count("edge"));
        hand.reader.act("let-go");
        assertEquals(2, hand.count("edge"));
    }

    @Test
    void aTapMakesALoopOnAJointAndRecoloursAnEdge() {
        assertEquals("1/4", hand.use("red").tap(0, 200).answer());
        assertEquals("-3", hand.tap(0, 50).answer());
    }

    @Test
    void erasingLeavesInTheAirWhatWasHeldUp() {
        assertEquals("0", hand.use("erase").tap(0, 50).answer());
        assertEquals(1, hand.count("edge faded"));
    }

    @Test
    void eraseTakesWhatThePointerCrossedAndSparesWhatItWentRound() {
        String fence = "0-1:b 0a-2:r 0b-3:g 0@-100 0a@0 0b@100 1@-100,100 2@0,100 3@100,100";
        Hand round = new Hand(fence).use("erase");
        assertEquals(
                "-1",
                round.trace(-130, 50, -50, 50, -50, 150, 50, 150, 50, 50, 130, 50)
                        .answer());
        Hand back = new Hand(fence).use("erase");
        assertEquals("*", back.trace(-130, 50, 30, 50, -130, 60).answer());
    }

    @Test
    void anEraseThatIsGivenUpLeavesNothingForTheNext() {
        hand.use("erase").hold(-50, 150, 50, 150);
        assertEquals(1, hand.count("edge"));
        hand.reader.act("let-go");
        hand.drag(100, 50, 200, 50);
        assertEquals(HALF, hand.text());
    }

    @Test
    void aTapAlongAShortEdgeRecoloursItAndOnlyOneOnItsEndMakesALoop() {
        String small = "0-1:b 1-2:b 0@0 1@0,20 2@0,40";
        for (int y = 24; y <= 36; y += 2) {
            Hand finger = new Hand(small).use("red");
            assertEquals("1/2", finger.tap(3, y).answer());
            assertEquals(2, finger.count("edge"));
        }
        assertEquals("3/2", new Hand(small).use("red").tap(2, 44).answer());
    }

    @Test
    void anEditLeavesNoTooltipOverThePicture() {
        hand.use("green").tap(0, 50);
        assertEquals(0, hand.count("tooltip"));
        hand.use("move").tap(0, 50);
        assertEquals(1, hand.count("tooltip"));
        hand.reader.act("closer");
        assertEquals(0, hand.count("tooltip"));
    }

    @Test
    void moveShiftsAJointAndBendsAnEdge() {
        hand.use("move").drag(0, 200, 80, 180);
        hand.drag(0, 50, -40, 50);
        assertEquals("0-1:b~-40,0 1-2:r 0@0 1@0,100 2@80,180", hand.text());
    }

    @Test
    void aJointDroppedOnAnotherMergesWithIt() {
        hand.use("move").drag(0, 200, 3, 103);
        assertEquals(2, hand.count("vertex"));
        hand.reader.reads("Left wins");
    }

    @Test
    void piecesAreDuplicatedNegatedAndPlanted() {
        assertEquals("1", hand.use("duplicate").reader.answer());
        hand.use("negate").keys("n", "Enter");
        assertEquals("0", hand.reader.answer());
        assertEquals("-7/4", hand.reader.act("set _plant -7/4", "plant").answer());
    }

    @Test
    void theKeyboardDrawsAndErases() {
        Hand fresh = new Hand("");
        assertEquals("1", fresh.keys("Enter", "ArrowUp", "ArrowUp", "Enter").answer());
        assertEquals(
                "1/2", fresh.keys("r", "Enter", "ArrowUp", "ArrowUp", "Enter").answer());
        assertEquals("1", fresh.keys("n", "n", "Delete").answer());
    }
}

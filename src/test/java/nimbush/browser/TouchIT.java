package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Point;

/** Hackenbush on a phone. */
@ChromiumOnly("Only Chromium's driver has a finger that scrolls the page.")
class TouchIT {
    private static final String SIX_EDGES = "0-3:g 1-1:g 2-4:g 2-4:r 1-4:g 3-2:g";

    @RegisterExtension
    final Reader reader = new Reader();

    private final Phone phone = new Phone(reader);

    @BeforeEach
    void pickUpThePhone() {
        phone.switchOn(360);
    }

    @AfterEach
    void putItDown() {
        phone.switchOff();
    }

    /** Brings the figure to the middle of the screen, and gives the middle of its ground. */
    private Point ground() {
        reader.script("arguments[0].scrollIntoView({block: 'center'})", reader.find(".stage"));
        return reader.middleOf(reader.find(".horizon"));
    }

    private Point edge(int index) {
        return reader.middleOf(reader.find(".edge[data-key='" + index + "'] .stroke"));
    }

    private void isOnTheFirstScreen(String selector) {
        assertEquals(
                true,
                reader.script(
                        "const box = arguments[0].getBoundingClientRect(); return box.height > 0 && box.top + scrollY < 600",
                        reader.find(selector)),
                selector);
    }

    @Test
    void inALessonsExerciseAnyDragDraws() {
        reader.driver().get(Chromium.address("learn/hackenbush.html"));
        reader.attendTo("tree[exercise=draw]");
        reader.attendWithin("hackenbush");
        Point ground = ground();
        long scrolled = phone.scrolled();
        phone.drag(ground.moveBy(-60, -90), ground.moveBy(-60, 0));
        reader.seesValue("1");
        reader.attendWithin("hackenbush");
        ground = reader.middleOf(reader.find(".horizon"));
        phone.drag(ground, ground.moveBy(0, -90));
        reader.seesValue("2");
        assertEquals(scrolled, phone.scrolled());
    }

    @Test
    void inAPostAFingerDrawsFromTheGroundAndScrollsFromTheSky() {
        reader.driver().get(Chromium.address("learn/hackenbush.html"));
        reader.script(
                "document.querySelector('h1').insertAdjacentHTML('afterend', '<cgt-hackenbush id=own expr></cgt-hackenbush>')");
        reader.attendTo("hackenbush#own");
        Point ground = ground();
        long scrolled = phone.scrolled();
        phone.drag(ground.moveBy(0, -8), ground.moveBy(0, -90));
        reader.seesValue("1");
        assertEquals(scrolled, phone.scrolled());
        phone.drag(ground.moveBy(100, -60), ground.moveBy(100, -160));
        reader.await(() -> phone.scrolled() > scrolled, () -> "the page to scroll");
        reader.counts(1, ".edge");
    }

    @Test
    void aFingerDrawsAFlagAndErasesAlongItsPath() {
        reader.open("hackenbush", "expr", "");
        Point ground = ground();
        phone.drag(ground, ground.moveBy(0, -160));
        reader.seesValue("1");
        reader.press("Red");
        reader.named("[aria-pressed=true]", "Red");
        phone.drag(ground.moveBy(0, -160), ground.moveBy(80, -120));
        phone.drag(ground.moveBy(80, -120), ground.moveBy(0, -80));
        reader.counts(4, ".edge");
        reader.seesValue("1/2");
        reader.press("Erase");
        reader.named("[aria-pressed=true]", "Erase");
        phone.drag(
                ground.moveBy(-40, -120), ground.moveBy(-40, -190), ground.moveBy(40, -190), ground.moveBy(40, -120));
        reader.counts(3, ".edge");
        reader.counts(1, ".stroke.red");
    }

    @Test
    void aTapOnAnEdgeOfACrowdedPictureRecoloursIt() {
        reader.open("hackenbush", "expr", "stalk(\"" + "B".repeat(14) + "\")");
        ground();
        reader.press("Red");
        reader.named("[aria-pressed=true]", "Red");
        phone.tap(edge(12));
        reader.counts(1, ".stroke.red");
        reader.counts(14, ".edge");
        reader.counts(0, ".tooltip");
    }

    @Test
    void aTooltipThatAFingerRaisedGoesByItself() {
        reader.open("hackenbush", "expr", "stalk(\"BRB\")", "view", "why");
        reader.script(
                "const root = arguments[0].shadowRoot;"
                        + "new MutationObserver(() => window.raised ||= !!root.querySelector('.tooltip'))"
                        + ".observe(root, {subtree: true, childList: true})",
                reader.element());
        phone.tap(edge(1));
        reader.await(() -> Boolean.TRUE.equals(reader.script("return window.raised")), () -> "a tooltip");
        reader.counts(0, ".tooltip");
    }

    @Test
    void theValueAndTheWordsOfAStepAreOnTheFirstScreen() {
        reader.open("hackenbush");
        isOnTheFirstScreen(".glance math");
        assertTrue(reader.text(".glance").endsWith("Left wins"));
        reader.press("Why");
        isOnTheFirstScreen(".step p");
        isOnTheFirstScreen("[data-action=forward]");
    }

    @Test
    void aLongValueWraps() {
        phone.switchOn(320);
        reader.open("hackenbush", "expr", SIX_EDGES);
        reader.seesStatus("exact");
        assertTrue(reader.text(".large").length() > 40);
        assertEquals(
                0L, reader.script("return arguments[0].scrollWidth - arguments[0].clientWidth", reader.find(".large")));
    }
}

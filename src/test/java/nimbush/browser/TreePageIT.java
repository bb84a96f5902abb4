package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;

class TreePageIT {
    @RegisterExtension
    final Reader reader = new Reader();

    @Test
    void aTypedFormLightsItsPathAndSaysWhy() {
        reader.open("tree");
        reader.seesValue("5/8");
        reader.type("{1/4 | 1}");
        reader.seesValue("1/2");
        assertEquals("0 1 1/2", reader.text(".node.lit"));
        assertEquals("1/2", reader.text(".node.chosen"));
        reader.reads("Born on day 2.");
        reader.reads("first number born between 1/4 and 1.");
        reader.reads("0 is too small. 1 is too large. 1/2 fits.");
        assertEquals("+ − ", reader.text(".signs"));
        assertEquals("0.1", reader.text(".digits"));
        assertEquals(
                "A stalk, from the ground up: blue red",
                reader.find(".fact svg").getDomAttribute("aria-label"));
    }

    @Test
    @EveryBrowser
    void aTappedNumberGoesInTheAddressAndBackReturns() {
        reader.open("tree");
        reader.tap(reader.named(".node", "−3/4"));
        reader.seesValue("-3/4");
        assertEquals("#expr=-3/4", reader.fragment());
        reader.find(".stage").sendKeys(Keys.ARROW_RIGHT);
        reader.seesValue("-5/8");
        reader.driver().navigate().refresh();
        reader.seesValue("-5/8");
        reader.driver().navigate().back();
        reader.seesValue("-3/4");
        reader.driver().navigate().back();
        reader.seesValue("5/8");
    }

    @Test
    void dayOneThousandIsAsNearAsDayFour() {
        reader.open("tree");
        int drawnAtTheTop = reader.all(".node").size();
        reader.type("2^(-999)");
        reader.seesValue("1/" + BigInteger.TWO.pow(999));
        reader.reads("Born on day 1,000.");
        assertEquals("12⁹⁹⁹", reader.text(".node.chosen"));
        assertTrue(reader.text(".day").contains("day 1000"));
        assertTrue(reader.all(".node").size() < 2 * drawnAtTheTop);
        reader.tap(reader.named(".node", "32⁹⁹⁸"));
        reader.seesValue("3/" + BigInteger.TWO.pow(998));
    }

    @Test
    @EveryBrowser
    void draggingAndZoomingDescendAndTopReturns() {
        reader.open("tree");
        WebElement stage = reader.find(".stage");
        reader.hand()
                .moveToElement(stage, 0, 180)
                .clickAndHold()
                .moveByOffset(0, -150)
                .moveByOffset(0, -150)
                .release()
                .perform();
        reader.reads("day 11");
        reader.press("Zoom in");
        reader.press("Zoom in");
        reader.reads("day 13");
        reader.press("Top");
        reader.reads("day 0");
        reader.seesValue("5/8");
    }

    @Test
    @ChromiumOnly("Only its driver turns the wheel with a key held.")
    void theWheelScrollsThePageAndZoomsWithCtrl() {
        reader.open("tree", "expr", "2^-999");
        reader.tap(reader.find(".node.chosen"));
        turnWheel(120, false);
        reader.await(() -> scrollY() > 0, () -> "the page to go down");
        turnWheel(-400, false);
        reader.await(() -> scrollY() == 0, () -> "the page to go up");
        String days = reader.text(".day");
        turnWheel(-100, true);
        turnWheel(-100, true);
        reader.await(() -> !reader.text(".day").equals(days), () -> "later days");
    }

    private void turnWheel(int pixels, boolean ctrl) {
        reader.devTools(
                "Input.dispatchMouseEvent",
                Map.of(
                        "type",
                        "mouseWheel",
                        "x",
                        400,
                        "y",
                        400,
                        "deltaX",
                        0,
                        "deltaY",
                        pixels,
                        "modifiers",
                        ctrl ? 2 : 0));
    }

    private int scrollY() {
        return ((Number) reader.script("return scrollY")).intValue();
    }

    private double topOf(WebElement part) {
        return ((Number) reader.script("return arguments[0].getBoundingClientRect().top", part)).doubleValue();
    }

    @Test
    @ChromiumOnly("Only its driver sends real touches.")
    void onAPhoneTheBirthdayIsOnTheFirstScreenAndATapCanBeUndone() {
        reader.resize(360);
        reader.open("tree");
        assertTrue(topOf(reader.find(".answer p")) < 560);
        double figure = topOf(reader.find(".stage"));
        Point node = reader.middleOf(reader.named(".node", "−2"));
        reader.devTools(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", node.x, "y", node.y))));
        reader.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
        reader.reads("Born on day 2.");
        assertEquals(figure, topOf(reader.find(".stage")) + scrollY(), 1);
        reader.press("Undo");
        reader.seesValue("5/8");
        assertEquals("{1/2 | 3/4}", reader.find("[data-field=expr]").getDomProperty("value"));
    }

    @Test
    void topScrollsALongDescentToItsRoot() {
        reader.open("tree", "expr", "w^2 - 3w + 1/1000");
        reader.await(
                () -> topOf(reader.find(".descent .pill.lit")) < topOf(reader.find(".stage")),
                () -> "the end of the path");
        reader.press("Top");
        reader.find(".from-top");
        assertTrue(topOf(reader.find(".pill.lit")) > topOf(reader.find(".stage")));
        assertEquals("w^2 - 3w + 1/1000", reader.attribute("expr"));
    }

    @Test
    void theNumbersAppearDayByDay() {
        reader.open("tree", "expr", "0", "day", "0");
        reader.counts(1, ".node");
        reader.press("The next day");
        reader.counts(3, ".node");
        reader.press("The next day");
        reader.reads("4 numbers are born");
        assertEquals("−2 −1/2 1/2 2", reader.text(".node.born"));
        reader.press("Play");
        reader.reads("Day 6. 64 numbers");
        reader.counts(127, ".node");
    }

    @Test
    void theNumberLineKeepsDistances() {
        reader.open("tree");
        reader.press("Number line");
        reader.find(".axis");
        double unit = middleOf("1") - middleOf("0");
        assertEquals(3 * unit, middleOf("3") - middleOf("0"), 3);
        assertEquals(5 * unit / 8, middleOf("5/8") - middleOf("0"), 3);
        assertTrue(reader.fragment().contains("view=line"));
    }

    private double middleOf(String number) {
        return reader.middleOf(reader.named(".node", number)).x;
    }

    @Test
    void whatIsNotANumberIsExplained() {
        reader.open("tree");
        reader.type("{1 | 0}");
        reader.reads("is not less than");
        reader.type("{1 | 2");
        reader.seesError("never closed");
        assertEquals("{", reader.text(".notice mark"));
        reader.driver().navigate().refresh();
        reader.attendTo("tree");
        assertEquals("{1 | 2", reader.find("[data-field=expr]").getDomProperty("value"));
    }

    @Test
    void whatIsTypedBeforeTheScriptArrivesIsKept(@TempDir Path folder) throws IOException {
        String waiting = Files.readString(Chromium.WWW.resolve("tree.html"))
                .replaceFirst("<script src=\"nimbush.js\".*?</script>", "")
                .replaceAll(" (src|href)=\"", "$0" + Chromium.address(""));
        reader.driver()
                .get(Files.writeString(folder.resolve("tree.html"), waiting)
                        .toUri()
                        .toString());
        WebElement drawn = reader.driver().findElement(By.cssSelector("[data-field=expr]"));
        drawn.sendKeys(Keys.chord(Keys.CONTROL, "a"));
        drawn.sendKeys("3/");
        reader.script(
                "document.head.append(Object.assign(document.createElement('script'), {src: arguments[0]}))",
                Chromium.address("nimbush.js"));
        reader.attendTo("tree");
        reader.hand().sendKeys("4").perform();
        reader.seesValue("3/4");
    }

    @Test
    @EveryBrowser
    void aLectureFillsTheScreenAndPageDownBringsTheNextDay() {
        reader.open("tree", "expr", "0", "day", "1");
        reader.press("Present");
        reader.find(".frame:fullscreen");
        reader.hand().sendKeys(Keys.PAGE_DOWN).perform();
        reader.counts(7, ".node");
        reader.hand().sendKeys(Keys.PAGE_UP).perform();
        reader.counts(3, ".node");
        reader.script("return document.exitFullscreen()");
        reader.counts(0, ".frame:fullscreen");
    }

    @Test
    void theMapOfSizesIsWalkedByTapAndKeyAndKeptInTheAddress() {
        reader.open("tree");
        reader.press("Sizes");
        reader.counts(4, ".ruler");
        reader.tap(reader.named(".landmark", "ω"));
        reader.seesValue("w");
        reader.find(".stage").sendKeys(Keys.ARROW_RIGHT);
        reader.seesValue("w+1");
        reader.find(".stage").sendKeys(Keys.ARROW_UP);
        reader.counts(3, ".ruler");
        reader.reads("of the same order, but infinitely far apart");
        reader.await(() -> reader.fragment().contains("zoom=3"), reader::fragment);
        reader.driver().navigate().refresh();
        reader.seesValue("w+1");
        reader.counts(3, ".ruler");
    }

    @Test
    void aNumberLeadsToItsStalk() {
        reader.open("tree", "expr", "-3/2");
        reader.press("Play its stalk");
        reader.attendTo("play");
        reader.seesValue("-3/2");
        reader.counts(2, ".drawing .piece.red");
    }

    @Test
    void theKeysUndoWhatTheViewPutInTheField() {
        reader.open("tree");
        reader.type("5/8");
        reader.seesValue("5/8");
        reader.find(".stage").sendKeys(Keys.ARROW_UP);
        reader.seesValue("3/4");
        reader.find("[data-field=expr]").sendKeys(Keys.chord(Keys.CONTROL, "z"));
        reader.seesValue("5/8");
    }
}

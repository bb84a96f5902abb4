package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class NimbersPageIT {
    @RegisterExtension
    final Reader reader = new Reader();

    @Test
    void starsAreOptional() {
        reader.open("nimbers");
        reader.seesValue("*15");
        reader.type("8 * 8");
        reader.seesValue("*13");
        reader.type("*5 + 3");
        reader.seesValue("*6");
        assertEquals("421 ∗5101 ∗3011 ∗6110", reader.text(".columns tr"));
        reader.type("1/4");
        reader.seesValue("*15");
        reader.reads("∗4×∗15=∗");
    }

    @Test
    @EveryBrowser
    void aCellAsksItsQuestionAndArrowsMoveIt() {
        reader.open("nimbers");
        tap(".entries text", 5 * 16 + 9);
        reader.seesValue("*6");
        assertEquals("5 × 9", reader.find("[data-field=expr]").getDomProperty("value"));
        reader.find(".stage").sendKeys(Keys.ARROW_LEFT);
        reader.seesValue("*3");
        assertEquals("#expr=5 × 8", reader.fragment());
        assertEquals("3", reader.text("text.chosen"));
    }

    private void tap(String selector, int index) {
        reader.tap(reader.all(selector).get(index));
    }

    @Test
    void aProductLeadsToTheSmallerOnesThatItRestsOn() {
        reader.open("nimbers");
        reader.reads("13 = 4 × 2 + 4 + 1");
        reader.reads("15 is missing");
        reader.counts(3, "rect.source");
        reader.find(".pairs button").click();
        reader.seesValue("*11");
        reader.reads("4 × 4 = 6");
    }

    @Test
    void theLargestTableIsAMapOrScrollsToItsCell() {
        reader.open("nimbers", "expr", "200 × 150", "view", "map");
        reader.counts(4, ".subfield");
        reader.find(".stage").sendKeys(Keys.ARROW_DOWN);
        reader.await(() -> reader.fragment().startsWith("#expr=201 × 150"), () -> "the cell below");
        reader.press("Numbers");
        reader.await(() -> reader.text(".head.on").equals("201 150"), () -> "the cell’s headings");
    }

    @Test
    void aWinningMoveOfNimLeavesALosingPosition() {
        reader.open("nimbers");
        reader.press("Nim");
        reader.seesValue("*2");
        reader.press("Take 2 from heap 1, leaving 1");
        reader.seesValue("0");
        assertEquals("#expr=nim(1, 4, 5)", reader.fragment());
    }

    @Test
    void aHeapInTheTableShowsItsOptions() {
        reader.open("nimbers", "expr", "heap(\"1,2,3\", 28)");
        reader.seesValue("0");
        reader.reads("Proved.");
        tap(".heap", 6);
        reader.seesValue("*2");
        reader.reads("2 is missing");
        assertEquals("3 4 5", reader.text(".heap:is(.lit, .source) .size"));
    }

    @Test
    void aPlotFillsInWhileTheSearchGoesOn() {
        reader.open("nimbers", "expr", "heap(\"grundy\", 20000000)", "view", "plot", "size", "1000000");
        String width = "return arguments[0].shadowRoot.querySelector('rect.unknown')?.width.baseVal.value ?? 0";
        reader.counts(1, "rect.unknown");
        double first = ((Number) reader.script(width, reader.element())).doubleValue();
        reader.await(
                () -> ((Number) reader.script(width, reader.element())).doubleValue() < first, () -> "more values");
    }

    @Test
    void aPlotOfAQuarterOfAMillionHeapsIsSmallAndCanBeExplored() {
        reader.open("nimbers", "expr", "period(\"0.127\")", "view", "plot", "size", "250000");
        reader.seesValue("4");
        reader.reads("46,578");
        assertTrue(reader.all(".stage svg *").size() < 100);
        reader.press("Zoom in");
        reader.await(() -> label().endsWith("0 to 124999"), this::label);
        reader.hand().dragAndDropBy(reader.find(".stage"), -100, 0).perform();
        reader.await(() -> !label().contains("heaps 0 to"), this::label);
        reader.tap(reader.find(".stage"));
        reader.await(() -> reader.fragment().startsWith("#expr=heap(\"0.127\", "), reader::fragment);
    }

    private String label() {
        return reader.find(".stage svg").getDomAttribute("aria-label");
    }

    @Test
    void theSignsAreTypedAtTheCaret() {
        reader.open("nimbers");
        reader.type("");
        reader.press("Square root");
        reader.hand().sendKeys("4").perform();
        reader.seesValue("*7");
    }

    @Test
    void aMistakeIsNamedAndPointedAtAndStays() {
        reader.open("nimbers");
        reader.type("6 + @ 2");
        reader.await(() -> reader.text(".notice code").equals("6 + @ 2"), () -> "the excerpt");
        reader.seesError("The character @ has no meaning");
        assertEquals("@", reader.text(".notice mark"));
        assertEquals("6 + @ 2", reader.find("[data-field=expr]").getDomProperty("value"));
    }

    @Test
    void backReturnsFromAnExampleAndReloadKeepsIt() {
        reader.open("nimbers");
        reader.driver().findElement(By.linkText("8 × 8")).click();
        reader.seesValue("*13");
        reader.driver().navigate().refresh();
        reader.seesValue("*13");
        reader.driver().navigate().back();
        reader.seesValue("*15");
    }

    @Test
    void nimTakesAListAndUndoCrossesTheTabs() {
        reader.open("nimbers", "expr", "3");
        reader.press("Nim");
        reader.seesValue("*2");
        WebElement field = reader.find(".toolbar .notation");
        field.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
        field.sendKeys("2^3, 5 7");
        reader.seesValue("*10");
        assertEquals("2^3, 5 7", field.getDomProperty("value"));
        reader.press("Heap games");
        reader.seesValue("*6");
        reader.press("Undo");
        reader.seesValue("*10");
    }

    @ParameterizedTest
    @CsvSource({"1280, 720", "1024, 768"})
    @ChromiumOnly("Only its driver sets the height of the screen.")
    void theTableIsWholeInALecture(int width, int height) {
        reader.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        reader.open("nimbers");
        reader.press("Present");
        reader.find(".frame:fullscreen");
        Number foot =
                (Number) reader.script("return arguments[0].getBoundingClientRect().bottom", reader.find(".stage"));
        assertTrue(foot.intValue() <= height, foot.toString());
        reader.counts(256, ".entries text");
    }
}

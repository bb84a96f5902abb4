package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class CalculatorPageIT {
    @RegisterExtension
    final Reader reader = new Reader();

    @AfterEach
    void forgetTheHistory() {
        reader.script("localStorage.clear()");
    }

    private WebElement field() {
        return reader.find("[data-field=expr]");
    }

    private void sees(String selector, String text) {
        reader.await(() -> reader.text(selector).equals(text), () -> text + ", but saw " + reader.text(selector));
    }

    @Test
    void theAnswerFollowsTheTypingAndSoDoesTheAddress() {
        reader.open("calculator", "expr", "");
        reader.type("{0 | *}");
        reader.seesValue("^");
        reader.reads("Left wins, whoever starts.It is an all-small infinitesimal.");
        assertEquals("#expr={0 | *}", reader.fragment());
        reader.type("2*3");
        reader.seesValue("6");
        reader.press("Use 2 + *3");
        reader.seesValue("2+*3");
    }

    @Test
    void aMistakeIsNamedAndMendedInOneClick() {
        reader.open("calculator");
        reader.type("1 + meen({3|1})");
        sees(".notice code", "1 + meen({3|1})");
        reader.reads("meen is not defined. Did you mean mean?");
        assertEquals("meen", reader.text(".notice mark"));
        reader.press("Use 1 + mean({3|1})");
        reader.seesValue("3");
    }

    @Test
    @EveryBrowser
    void thePaletteAndTabTypeAtTheCaret() {
        reader.open("calculator");
        reader.type("1 + ");
        field().sendKeys(Keys.HOME, "atom");
        reader.find("[data-complete='atomicweight(']");
        reader.hand().sendKeys(Keys.TAB).perform();
        reader.press("Up");
        reader.hand().sendKeys(") + ", Keys.END, "1").perform();
        reader.seesValue("3");
        assertEquals("atomicweight(↑) + 1 + 1", field().getDomProperty("value"));
    }

    @Test
    void thePaletteTypesAtTheEndOfAnUntouchedField() {
        reader.open("calculator", "expr", "1");
        reader.seesValue("1");
        reader.press("Star");
        reader.await(() -> field().getDomProperty("value").equals("1∗"), () -> "a star at the end");
    }

    @Test
    void aGameIsDefinedTabulatedPlayedAndReloaded(@TempDir Path folder) throws IOException {
        reader.open("calculator");
        reader.type("take(n) = {take(n - k) for k in [1, 3, 4] if k <= n}" + Keys.ENTER);
        reader.find(".history code");
        reader.type("table(take(n), n in 0..20)");
        reader.reads("the values repeat with period 7");
        reader.press("CSV");
        String saved = Files.readString(reader.download("Save CSV", folder.resolve("table.csv")));
        assertTrue(saved.startsWith("\ufeffn,take(n)\n0,0\n1,∗\n"), saved);
        reader.all(".cell").get(5).click();
        reader.find(".opened a[href*='play.html']").click();
        reader.await(() -> reader.driver().getCurrentUrl().contains("play.html"), () -> "Play");
        reader.script("localStorage.clear()");
        reader.attendTo("play");
        reader.seesValue("*3");
        reader.tap(reader.find(".target .reach"));
        reader.await(() -> String.valueOf(reader.attribute("moves")).contains(" "), () -> "the reply");
        reader.seesValue("0");
        reader.await(() -> reader.fragment().contains("moves=1.1 1.3"), reader::fragment);
        reader.driver().navigate().refresh();
        reader.attendTo("play");
        reader.seesValue("0");
    }

    @Test
    void enterOnAMistakeLeavesItToBeMended() {
        reader.open("calculator");
        reader.type("{0|1" + Keys.ENTER);
        reader.find("[data-mistake]");
        reader.hand().sendKeys("}").perform();
        reader.seesValue("1/2");
    }

    @Test
    void aSymbolFromThePaletteCanBeUndone() {
        reader.open("calculator");
        reader.type("1");
        reader.press("Star");
        reader.seesValue("1+*");
        // WebKit's test browser binds no key to a field's own undo.
        reader.script("document.execCommand('undo')");
        reader.await(() -> !field().getDomProperty("value").contains("∗"), () -> "the star to go");
    }

    @Test
    void aClearedHistoryComesBackAfterAnExample() {
        reader.open("calculator");
        reader.type("g = 2" + Keys.ENTER);
        sees(".history code", "g = 2");
        reader.press("Clear");
        reader.reads("Removed ");
        reader.driver().findElement(By.linkText("↑ + ∗")).click();
        reader.seesValue("^*");
        reader.press("Bring it back");
        sees(".history code", "g = 2");
    }

    @Test
    void undoBringsBackTextThatAnExampleOrAHistoryLineReplaced() {
        reader.open("calculator");
        reader.type("7" + Keys.ENTER);
        sees(".history code", "7");
        reader.type("{0|1} + 2");
        reader.seesValue("5/2");
        reader.driver().findElement(By.linkText("↑ + ∗")).click();
        reader.seesValue("^*");
        reader.press("Undo");
        reader.seesValue("5/2");
        reader.find(".history .row").click();
        reader.seesValue("7");
        reader.press("Undo");
        reader.seesValue("5/2");
        assertEquals("{0|1} + 2", field().getDomProperty("value"));
    }

    @Test
    void theAddressKeepsTheCooling() {
        reader.open("calculator", "expr", "{4|0}", "view", "thermograph", "tax", "1");
        reader.reads("Cooled by 1,");
        reader.find("[type=range]").sendKeys(Keys.ARROW_RIGHT);
        reader.await(() -> reader.fragment().endsWith("&tax=9/8"), reader::fragment);
    }

    @Test
    @ChromiumOnly("Other browsers have no window so narrow")
    void onAPhoneTheAnswerIsInSightAndNothingIsTooWide() {
        reader.resize(320);
        for (String expr : List.of("nimprod(2^70 + 5, 70000)", "(w + 1)^4", "mean({6, {10|5} || -1|-3})", "2^200")) {
            reader.open("calculator", "expr", expr, "view", "working");
            reader.find(".steps");
            assertEquals(
                    List.of(),
                    reader.script(
                            "const edge = arguments[0].getBoundingClientRect().right;"
                                    + "return [...arguments[0].shadowRoot.querySelectorAll('math, .flat, .tabs button')]"
                                    + ".filter(e => e.getBoundingClientRect().right > edge).map(e => e.textContent)",
                            reader.element()));
            assertTrue(reader.find(".answer :is(.large, .spelt)").getRect().y < 520, expr);
        }
    }

    @Test
    void theHistorySurvivesAReloadAndAnExample() {
        reader.open("calculator");
        reader.type("g = {2|-1}" + Keys.ENTER + "3/4" + Keys.ENTER + "g + g");
        sees(".history code", "3/4 g = {2|-1}");
        reader.await(() -> reader.fragment().startsWith("#expr=g = {2|-1}; g + g"), reader::fragment);
        reader.driver().navigate().refresh();
        reader.attendTo("calculator");
        reader.seesValue("1");
        assertEquals("g + g", field().getDomProperty("value"));
        reader.driver().findElement(By.linkText("↑ + ∗")).click();
        reader.seesValue("^*");
        field().sendKeys(Keys.ARROW_UP);
        reader.seesValue("3/4");
    }

    @Test
    void fullStorageLosesNothingOnScreen() {
        reader.open("calculator");
        reader.script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }");
        reader.type("g = 5" + Keys.ENTER);
        sees(".history code", "g = 5");
        reader.driver().findElement(By.linkText("↑ + ∗")).click();
        reader.seesValue("^*");
        reader.type("g + 1");
        reader.seesValue("6");
    }

    @Test
    void anElementThatIsNotThePagesToolStoresNothing() {
        reader.open("nimbers");
        reader.script("document.querySelector('main').prepend(document.createElement('cgt-calculator'))");
        reader.attendTo("calculator");
        reader.type("1 + 1" + Keys.ENTER);
        sees(".history .row", "1 + 12");
        assertEquals(0L, reader.script("return localStorage.length"));
    }

    @Test
    void severalLinesGetAnAnswerEach() {
        reader.open("calculator");
        reader.type("^ + *" + Keys.chord(Keys.SHIFT, Keys.ENTER));
        field().sendKeys("^ > 0");
        sees(".lines span", "↑∗ true");
        reader.find(".lines button").click();
        reader.seesValue("^*");
    }

    @Test
    void theWorkingStrikesOutOptionsAndUnfoldsReplies() {
        reader.open("calculator", "expr", "{-1, ^, * | 0}");
        reader.counts(0, ".steps");
        reader.press("Working");
        sees(".struck", "−1 ↑");
        reader.type("* <= ^^");
        reader.reads("Left has no winning move, so ∗≤⇑.");
        reader.press("Left’s tries");
        reader.counts(2, ".steps .depth-1");
    }

    @Test
    void theTreeFoldsByMouseAndByKeyboard() {
        reader.open("calculator", "expr", "{2, 0 | *}");
        reader.counts(6, ".pill");
        reader.press("Canonical");
        reader.counts(5, ".pill");
        reader.tap(reader.find(".pill.folded"));
        reader.counts(6, ".pill");
        reader.find(".branches").sendKeys(Keys.ARROW_UP, Keys.ENTER);
        reader.counts(1, ".pill");
    }

    @Test
    @EveryBrowser
    void theSliderCoolsTheGameToItsMean() {
        reader.open("calculator", "expr", "{3 | -1}", "view", "thermograph");
        reader.reads("1, t = 2");
        reader.find("[type=range]").sendKeys(Keys.ARROW_RIGHT.toString().repeat(8));
        sees("p.cooled", "Cooled by 1, it is {2|0}.");
        reader.find("[type=range]").sendKeys(Keys.END);
        sees("p.cooled", "Cooled by 52, it is 1.");
    }

    @Test
    void theNumberLineTellsStarFromUp() {
        reader.open("calculator", "expr", "*", "view", "line");
        reader.counts(1, ".end.confused.closed");
        reader.type("^");
        reader.counts(1, ".end.less.closed");
        reader.counts(0, ".end.confused");
    }

    @Test
    void theFirstDaysCanBeTappedAndSearched() {
        reader.open("calculator", "expr", "0", "view", "days");
        reader.counts(22, ".pill");
        reader.tap(reader.named(".pill", "∗2"));
        reader.seesValue("*2");
        reader.press("Day 3");
        reader.awaitGoingOn(() -> reader.text().contains("1,474 games"), "the games of day 3");
        reader.find("[data-field=search]").sendKeys("all-small");
        reader.counts(67, ".games button");
    }

    @Test
    @EveryBrowser
    void nothingScrollsSidewaysOnAPhone() {
        reader.resize(360);
        for (String view : List.of("working", "tree", "thermograph", "line", "days")) {
            reader.open("calculator", "expr", "{6, {10|5} || -1|-3} + {3|{1|-1/4}}", "view", view);
            reader.seesStatus("exact");
            reader.await(
                    () -> (Boolean) reader.script(
                            "return [document.documentElement, ...arguments[0].shadowRoot.querySelectorAll("
                                    + "'.nb, .tab, .side, .drawing:not(.branches)')].every(e => e.scrollWidth <= e.clientWidth)",
                            reader.element()),
                    () -> view + " to fit");
        }
    }
}

package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class ExercisesIT {
    @RegisterExtension
    final Reader reader = new Reader();

    @Test
    void aValueIsCorrectedAndThenExplained() {
        reader.open("hackenbush", "expr", "stalk(\"BRB\")", "exercise", "value");
        reader.find("[data-field]").sendKeys("6/8", Keys.ENTER);
        reader.reads("Equal, but not yet simplest");
        reader.find("[data-field]").sendKeys(Keys.chord(Keys.CONTROL, "a"));
        reader.hand().sendKeys("3/4", Keys.ENTER).perform();
        reader.reads("Correct");
        reader.press("Show the working");
        reader.counts(1, "[data-role=working][data-status=exact]");
        assertEquals("#expr=stalk(\"BRB\")&exercise=value", reader.fragment());
    }

    @Test
    @EveryBrowser
    void aMoveIsMadeOnTheBoard() {
        reader.open("hackenbush", "expr", "hackenbush(\"0-1:b 0-2:b 0-3:r\")", "exercise", "move");
        reader.attendWithin("hackenbush");
        reader.find(".stage").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        reader.attendTo("hackenbush");
        reader.reads("Correct");
        reader.press("Start again");
        reader.counts(0, ".verdict, [moves]");
    }

    @Test
    void movesAreTriedAndTakenBackWhileTheQuestionStays() {
        reader.open("hackenbush", "expr", "hackenbush(\"0-1:b 0-2:b 0-3:r\")", "exercise", "value");
        reader.attendWithin("hackenbush");
        reader.find(".stage").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        reader.attendTo("hackenbush");
        reader.counts(1, ".asked [data-role=still]:not([moves])");
        reader.find("[data-field]").sendKeys("1", Keys.ENTER);
        reader.reads("Correct");
        reader.find(".trial [data-action=again]").click();
        reader.counts(0, ".asked, [moves]");
        reader.find(".trial [data-action=take-back]").click();
        reader.counts(1, "[data-role=board][moves]");
    }

    @Test
    void whatIsDoneInTheWorkingIsNoReply() {
        reader.open("play", "expr", "nim(1, 3)", "exercise", "move");
        reader.press("Show the working");
        reader.attendWithin("play[data-role=working]");
        assertTrue(reader.all(".settings, [aria-label='Last move']").stream().noneMatch(WebElement::isDisplayed));
        reader.tap(reader.find(".target"));
        reader.await(() -> reader.attribute("moves") != null, () -> "a move in the working");
        reader.attendTo("play");
        reader.press("Hide the working");
        reader.counts(0, "[data-role=working]");
        reader.counts(0, ".verdict, [moves]");
    }

    @Test
    void aPictureIsDrawn() {
        reader.open("calculator", "expr", "1", "exercise", "draw");
        reader.attendWithin("hackenbush");
        reader.find(".stage").sendKeys("b", Keys.ENTER, Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_UP, Keys.ENTER);
        reader.seesValue("1");
        reader.attendTo("calculator");
        reader.press("Check");
        reader.reads("Correct");
        reader.press("Start again");
        reader.counts(1, "[data-role=easel][data-value='0']");
        reader.attendWithin("hackenbush");
        reader.press("Undo");
        reader.seesValue("1");
    }

    @Test
    @ChromiumOnly("Only Chromium lets a driver lay a page out as for print.")
    void aSheetPrintsAloneWithItsKeyOnANewPage() {
        reader.open("embed");
        reader.press("A sheet to print");
        reader.counts(10, ".sheet section > ol > li");
        reader.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertEquals("page", reader.find(".sheet section + section").getCssValue("break-before"));
        assertTrue(reader.all("button, textarea").stream().noneMatch(WebElement::isDisplayed));
        reader.devTools("Emulation.setEmulatedMedia", Map.of("media", ""));
    }
}

package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;

/** The switch "Last move wins / loses" on the pages of Hackenbush and of nimbers. */
class MiserePagesIT {
    @RegisterExtension
    final Reader reader = new Reader();

    private void switchToMisere() {
        reader.press("loses");
        reader.await(() -> reader.fragment().contains("ending=misere"), () -> "the ending in the address");
    }

    @Test
    void nimAndKaylesFollowTheSwitch() {
        reader.open("nimbers", "expr", "nim(1, 1, 5)");
        switchToMisere();
        reader.reads("Take 4 from heap 3");
        reader.find(".steps button").click();
        reader.seesValue("P");
        reader.press("Heap games");
        reader.reads("A heap of 11 has the genus");
    }

    @Test
    void theOpponentLeavesTheLastEdge() {
        reader.open("hackenbush", "expr", "stalk(\"GGG\")");
        switchToMisere();
        reader.seesValue("N");
        reader.press("Play");
        reader.press("Right starts");
        reader.await(() -> reader.fragment().contains("1-2:g"), () -> "the cut that leaves one edge");
        reader.seesValue("P");
    }

    @Test
    void anExampleKeepsTheEndingUnlessItIsOfNormalPlay() {
        reader.open("play");
        switchToMisere();
        reader.driver().findElement(By.linkText("Nim")).click();
        reader.await(() -> "nim(3, 4, 5)".equals(reader.attribute("expr")), () -> "the example");
        assertEquals("misere", reader.attribute("ending"));
        reader.driver().findElement(By.cssSelector(".examples summary")).click();
        reader.driver().findElement(By.linkText("Hot forms")).click();
        reader.reads("Whoever makes the last move wins.");
        reader.driver().findElement(By.linkText("Nim")).click();
        reader.seesValue("*2");
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 1280})
    void theProgressBarCoversNeitherHeapsNorFields(int width) {
        reader.resize(width);
        reader.open("nimbers", "expr", "kayles(300)", "ending", "misere");
        reader.named(".progress button", "Stop").click();
        reader.named(".progress button", "Go on");
        assertEquals(true, reader.script("""
                const box = selector => arguments[0].shadowRoot.querySelector(selector).getBoundingClientRect();
                return box('.progress').bottom <= box('.stage').top
                    && box('.progress').top >= box('.controls label:last-of-type').bottom;
                """, reader.element()));
    }
}

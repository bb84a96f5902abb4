package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

class HackenbushPageIT {
    /** The ground, measured down from the middle of the figure. */
    private static final int GROUND = 165;

    @RegisterExtension
    final Reader reader = new Reader();

    /** Places are measured from the middle of the ground, with y up. */
    private Actions at(int x, int y) {
        return reader.hand().moveToElement(reader.find(".stage"), x, GROUND - y);
    }

    private void drag(int x, int y, int toX, int toY) {
        at(x, y).clickAndHold().moveByOffset(toX - x, y - toY).release().perform();
    }

    private void use(String tool) {
        reader.press(tool);
        reader.named("[aria-pressed=true]", tool);
    }

    /** Straight edges have their middles in the middles of their boxes. */
    private Actions onEdge(int index) {
        return reader.hand().moveToElement(reader.find(".edge[data-key='" + index + "'] .stroke"));
    }

    @Test
    @EveryBrowser
    void drawEditUndoAndReload() {
        reader.open("hackenbush");
        reader.seesValue("5/8+^*");
        reader.press("Clear");
        reader.seesValue("0");
        drag(0, 0, 0, 100);
        reader.seesValue("1");
        use("Red");
        drag(0, 100, 0, 200);
        reader.seesValue("1/2");
        reader.reads("Left wins, whoever starts.");
        at(0, 200).click().perform();
        reader.seesValue("1/4");
        drag(0, 100, 0, 200);
        reader.counts(4, ".edge");
        use("Green");
        at(0, 50).click().perform();
        reader.counts(1, ".stroke.green");
        reader.press("Undo");
        reader.counts(0, ".stroke.green");
        reader.press("Undo");
        reader.seesValue("1/4");
        reader.press("Undo");
        reader.seesValue("1/2");
        reader.press("Redo");
        reader.seesValue("1/4");

        use("Erase");
        at(0, 50).click().perform();
        reader.seesValue("0");
        reader.reads("and 1 more count for nothing, having no path to the ground");
        reader.counts(2, ".edge.faded");
        reader.hand().keyDown(Keys.CONTROL).sendKeys("z").keyUp(Keys.CONTROL).perform();
        reader.seesValue("1/4");

        String drawn = reader.attribute("expr");
        reader.driver().navigate().refresh();
        reader.seesValue("1/4");
        assertEquals(drawn, reader.attribute("expr"));
        reader.driver().navigate().back();
        reader.seesValue("0");
    }

    @Test
    void aStrokeThatEndsOnAnEdgeSplitsItAndIsUndoneInOneStep() {
        reader.open("hackenbush", "expr", "hackenbush(\"0-1:b 1-2:r 0@-50 1@-50,200 2@50,150\")");
        use("Red");
        String before = reader.attribute("expr");
        at(50, 150).clickAndHold().moveByOffset(-50, 25).moveByOffset(-46, 25).perform();
        reader.counts(1, ".spotlight");
        reader.hand().release().perform();
        reader.counts(0, ".spotlight");
        reader.counts(4, ".edge");
        reader.seesValue("1/2");
        reader.press("Undo");
        reader.counts(2, ".edge");
        assertEquals(before, reader.attribute("expr"));
    }

    @Test
    void moveBendDuplicateNegateAndPlant() {
        reader.open("hackenbush", "expr", "0-1:b 1-2:r 0@0 1@0,100 2@0,200");
        use("Move");
        drag(0, 200, 80, 180);
        reader.await(() -> reader.fragment().matches(".*2@(79|80|81),(179|180|181).*"), reader::fragment);
        drag(0, 50, -40, 50);
        reader.await(() -> reader.fragment().matches(".*0-1:b~-(39|40|41),.*"), reader::fragment);
        reader.seesValue("1/2");
        reader.press("Duplicate");
        reader.seesValue("1");
        use("Negate");
        onEdge(3).click().perform();
        reader.seesValue("0");
        reader.find("[data-field=_plant]").sendKeys("-7/4", Keys.ENTER);
        reader.seesValue("-7/4");
        assertEquals("1/2 −1/2 −7/4", reader.text(".worth"));
    }

    @Test
    @DisabledIfSystemProperty(named = "browser", matches = "webkit", disabledReason = "its driver has no fingers")
    void aFingerDrawsAndTwoFingersZoom() {
        reader.open("hackenbush", "expr", "");
        PointerInput.Origin stage = PointerInput.Origin.fromElement(reader.find(".stage"));
        reader.driver().perform(List.of(swipe("one", stage, 0, GROUND, 0, 60)));
        reader.seesValue("1");
        double height = edgeHeight();
        reader.driver().perform(List.of(swipe("one", stage, -40, 0, -120, 0), swipe("two", stage, 40, 0, 120, 0)));
        reader.await(() -> edgeHeight() > 2 * height, () -> "a taller edge");
        reader.counts(1, ".edge");
    }

    /** Firefox would count the width of the stroke in the element's size. */
    private double edgeHeight() {
        return ((Number) reader.script("return arguments[0].getBBox().height", reader.find(".edge"))).doubleValue();
    }

    private static Sequence swipe(String name, PointerInput.Origin origin, int x, int y, int toX, int toY) {
        PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, name);
        return new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, origin, x, y))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerMove(Duration.ofMillis(50), origin, (x + toX) / 2, (y + toY) / 2))
                .addAction(finger.createPointerMove(Duration.ofMillis(50), origin, toX, toY))
                .addAction(finger.createPointerUp(0));
    }

    @Test
    void aDoubleClickOnAJointMakesOneLoop() {
        reader.open("hackenbush", "expr", "0-1:b 0@0 1@0,100");
        reader.script(
                "arguments[0].addEventListener('pointerup', event => (window.ups ||= []).push(event.timeStamp))",
                reader.element());
        at(0, 100).doubleClick().perform();
        use("Red");
        // A machine that stalls between the clicks has made two taps.
        boolean quick = (Boolean) reader.script("return ups[1] - ups[0] < 350");
        reader.seesValue(quick ? "2" : "3");
    }

    @Test
    @EveryBrowser
    void theAddressKeepsUpWithMoreChangesThanTheHistoryAllows() {
        reader.open("hackenbush", "expr", "1", "view", "text");
        reader.driver().executeAsyncScript("""
                const [element, done] = arguments, field = element.shadowRoot.querySelector('textarea');
                let n = 1;
                const type = () => {
                  if (n === 130) return done();
                  field.value = `0-${++n}:b`;
                  field.dispatchEvent(new Event('input', {bubbles: true}));
                };
                element.addEventListener('cgt-answer', () => setTimeout(type));
                type();
                """, reader.element());
        reader.await(() -> reader.fragment().contains("0-130:b"), reader::fragment);
    }

    @Test
    void theKeyboardAloneDrawsAndErases() {
        reader.open("hackenbush", "expr", "");
        WebElement stage = reader.find(".stage");
        String up = Keys.ARROW_UP.toString().repeat(4);
        stage.sendKeys(Keys.ENTER, up, Keys.ENTER);
        reader.seesValue("1");
        stage.sendKeys("r", Keys.ENTER, up, Keys.ENTER);
        reader.seesValue("1/2");
        stage.sendKeys("n", "n", Keys.DELETE);
        reader.seesValue("1");
    }

    @Test
    void theTextAndTheDrawingStayInStep() {
        reader.open("hackenbush", "expr", "", "view", "text");
        reader.type("0-1:blue, 1-2:R\n0-3:g");
        reader.seesValue("1/2+*");
        reader.counts(3, ".edge");
        reader.find("textarea").sendKeys(" 3-4:q");
        reader.seesError("is not a colour");
        assertEquals("q", reader.text(".notice mark"));
        assertTrue(reader.find("textarea").getDomProperty("value").endsWith("0-3:g 3-4:q"));
        reader.counts(3, ".edge.faded");
        reader.find("textarea").sendKeys(Keys.BACK_SPACE, "g");
        reader.seesValue("1/2+*2");
        use("Erase");
        onEdge(1).click().perform();
        reader.seesValue("1+*2");
        assertFalse(reader.find("textarea").getDomProperty("value").contains("1-2:"));
    }

    @Test
    @EveryBrowser
    void aSavedFileOpensAgain(@TempDir Path folder) throws IOException {
        reader.open("hackenbush");
        String drawn = reader.attribute("expr");
        Path saved = reader.download("Save", folder.resolve("hackenbush.txt"));
        reader.press("Clear");
        reader.seesValue("0");
        reader.find("input[type=file]").sendKeys(saved.toString());
        reader.seesValue("5/8+^*");
        assertEquals(drawn, reader.attribute("expr"));

        reader.find("input[type=file]")
                .sendKeys(Files.writeString(folder.resolve("notes.txt"), "milk, eggs")
                        .toString());
        reader.reads("does not hold a picture");
        assertEquals(drawn, reader.attribute("expr"));
        reader.find("input[type=file]")
                .sendKeys(Files.createFile(folder.resolve("empty.txt")).toString());
        reader.reads("That file is empty");
        Path image = folder.resolve("picture.png");
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", image.toFile());
        reader.find("input[type=file]").sendKeys(image.toString());
        reader.reads("That file is not plain text");
        assertEquals(drawn, reader.attribute("expr"));
        reader.find("input[type=file]")
                .sendKeys(Files.writeString(folder.resolve("windows.txt"), "\uFEFF0-1:B\r\n\r\n1-2:R\r\n")
                        .toString());
        reader.seesValue("1/2");
    }

    @Test
    void pointingShowsWhatFallsAndWinningCutsAreMarked() {
        reader.open("hackenbush", "expr", "stalk(\"BRB\")");
        reader.seesValue("3/4");
        assertEquals("1 −1/2", reader.text(".load"));
        onEdge(1).perform();
        reader.reads("cut: 1, Left wins");
        reader.counts(1, ".edge.doomed");
        reader.press("Left’s winning cuts");
        reader.counts(2, ".badge.left");
        reader.press("Hide the answer");
        reader.reads("Hidden.");
        reader.counts(0, ".badge, .worth, .load, .large");
    }

    @Test
    void theStepsEndAtTheValue() {
        reader.open("hackenbush");
        reader.press("Why");
        reader.reads("Step 1 of");
        reader.press("Next →");
        reader.reads("their values add");
        reader.find(".stage").sendKeys(Keys.END);
        reader.reads("the sum of its pieces");
        reader.driver().findElement(By.linkText("Green bridge")).click();
        reader.seesValue("*3");
        reader.press("Why");
        reader.reads("lie on cycles");
        reader.find(".stage").sendKeys(Keys.END);
        reader.reads("Cutting the marked edge");
    }

    @Test
    void aGameIsPlayedToItsEnd() {
        reader.open("hackenbush", "expr", "0-1:b 1-2:r 2-3:b 0-4:r 4-5:b");
        reader.seesValue("1/4");
        reader.press("Play");
        reader.reads("Your move, as Left.");
        onEdge(3).click().perform();
        reader.reads("Left cuts only blue and green edges.");

        // Cutting the foot throws the game away.
        onEdge(0).click().perform();
        reader.reads("You lose.");
        reader.press("Undo");
        reader.seesValue("1/4");

        reader.press("Hint");
        reader.reads("the marked move wins");
        onEdge(2).click().perform();
        awaitMoves(2);
        reader.driver().navigate().refresh();
        reader.attendTo("hackenbush");
        for (int moves = 4; !reader.text().contains("You win!"); moves += 2) {
            reader.find(".stage").sendKeys("h");
            reader.tap(reader.find(".badge"));
            awaitMoves(moves);
        }
        reader.reads("Right has no move, so Left wins.");
    }

    @Test
    void aGameOutlastsOtherViewsAndAnEditThatIsUndone() {
        reader.open("hackenbush", "expr", "stalk(\"BRB\")", "view", "play", "side", "both", "moves", "2-3:b");
        reader.press("Left starts");
        use("Why");
        use("Draw");
        reader.seesValue("3/4");
        reader.press("Clear");
        reader.seesValue("0");
        reader.press("Undo");
        reader.seesValue("3/4");
        use("Play");
        reader.seesValue("1/2");
        reader.reads("Right to move.");
    }

    private void awaitMoves(int count) {
        reader.await(
                () -> reader.text().contains("has no move")
                        || String.valueOf(reader.attribute("moves")).split(" ").length == count,
                () -> count + " moves");
    }

    @Test
    void theOpponentCanStartAndTwoPeopleCanPlay() {
        reader.open("hackenbush", "expr", "stalk(\"GGG\")", "view", "play");
        reader.press("Right starts");
        reader.reads("You lose.");
        reader.counts(2, ".edge.falling");
        use("Two people");
        reader.press("Start again");
        reader.reads("Right to move.");
        onEdge(1).click().perform();
        reader.reads("Left to move.");
        onEdge(0).click().perform();
        reader.reads("Right has no move, so Left wins.");
    }

    @Test
    @EveryBrowser
    void aPictureOutOfReachIsBoundedAndCanBeStopped() {
        reader.open("hackenbush", "expr", EngineIT.OUT_OF_REACH);
        reader.reads("Bounded: this much is proved.");
        reader.press("Stop");
        reader.seesStatus("bounded");
        reader.reads("The exact value was not reached.");
        reader.press("Go on");
        reader.reads("The search goes on");
        reader.press("Clear");
        reader.seesValue("0");
        reader.counts(1, ".progress[hidden]");
    }

    @Test
    void aPictureTooLargeToDrawIsStillEvaluated() {
        reader.open("hackenbush", "expr", "stalk(\"G^5000\")");
        reader.seesValue("*5000");
        reader.reads("too many to draw");
    }

    @Test
    void theGalleryAndChanceSupplyPictures() {
        reader.open("hackenbush");
        assertTrue(reader.driver().findElements(By.cssSelector(".gallery a")).size() >= 15);
        reader.driver()
                .findElement(By.xpath("//*[@class='gallery']//strong[.='A forest']"))
                .click();
        reader.seesValue("5/64");
        assertEquals("53/64 −1 1/4", reader.text(".worth"));
        reader.press("Random");
        reader.counts(12, ".edge");
        reader.find("[data-field=_colours]").sendKeys("green");
        reader.find("[data-field=_edges]").sendKeys("24");
        reader.press("Another");
        reader.counts(24, ".stroke.green");
    }
}

package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** Links that were cut short, and storage that refuses. */
class BadInputIT {
    @RegisterExtension
    final Reader reader = new Reader();

    private void follow(String link, String widget) {
        reader.driver().get(Chromium.address("") + link);
        reader.attendTo(widget);
    }

    @Test
    @EveryBrowser
    void aCutPictureIsShownAsFarAsItGoes() {
        follow("hackenbush.html#expr=hackenbush%28%220-1%3Ab+1-2%3Ar+2-3%3", "hackenbush");
        reader.seesValue("1/2");
        reader.reads("This link is damaged");
        follow("widget.html#widget=hackenbush&expr=stalk%28%22BRB", "hackenbush");
        reader.seesValue("3/4");
        reader.reads("This link is damaged");
    }

    @Test
    void aCutExpressionStaysInTheFieldAndTheNoticeGoesWithTheFirstEdit() {
        follow("calculator.html#expr=%7B0%7C%E2%86", "calculator");
        reader.reads("This link is damaged");
        assertEquals("{0|", reader.find("[data-field=expr]").getDomProperty("value"));
        reader.type("{1|");
        reader.counts(0, ".damage");
        reader.await(() -> reader.fragment().equals("#expr={1|"), reader::fragment);
        reader.driver().navigate().refresh();
        reader.attendTo("calculator");
        reader.seesError("This { is never closed");
        reader.counts(0, ".damage");
    }

    @Test
    void aCutListOfMovesIsPlayedAsFarAsItGoes() {
        follow("play.html#expr=domineering%282%2C+3%29&side=both&moves=1.r1c1+1.r1", "play");
        reader.reads("The list of moves is damaged. Move 2");
    }

    @Test
    void aLinkThatCouldNotHoldItsPositionSaysSo() {
        follow("hackenbush.html#too-large-for-a-link", "hackenbush");
        reader.reads("too large for a link");
    }

    @Test
    void forbiddenStorageLosesNothingOnScreen() {
        reader.open("calculator");
        reader.script("Object.defineProperty(window, 'localStorage',"
                + " { get() { throw new DOMException('', 'SecurityError'); } })");
        reader.type("g = {2|-1}" + Keys.ENTER + "3/4" + Keys.ENTER + "g + g");
        reader.seesValue("1");
        reader.await(() -> reader.text(".history code").startsWith("3/4 g = {2|-1}"), () -> reader.text(".history"));
    }
}

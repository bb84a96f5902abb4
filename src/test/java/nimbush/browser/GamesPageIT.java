package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nimbush.games.GameList;
import nimbush.games.definition.GameDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Every game in the list, in Play and on the page of games. */
class GamesPageIT {
    @RegisterExtension
    final Reader reader = new Reader();

    static Stream<String> samples() {
        return GameList.ALL.stream().map(game -> game.samples().get(0).expr());
    }

    private List<String> progress() {
        return List.of(
                Objects.toString(reader.attribute("moves")),
                String.valueOf(reader.script(
                        "return arguments[0].shadowRoot.querySelector('.target')?.dataset.action", reader.element())));
    }

    /** A move may take several presses, each of which changes the first target. */
    private void press(Runnable gesture) {
        List<String> before = progress();
        gesture.run();
        reader.await(
                () -> !before.equals(progress()) && !reader.text(".turn").contains("thinking"),
                () -> "a step after " + before);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachGameInTheListIsPlayedToItsEnd(String game) {
        reader.open("play", "expr", game);
        for (int step = 0; !reader.text(".turn").contains("has no move"); step++) {
            if (step % 2 == 0) {
                // Two clicks in a row at one place would be a double click.
                reader.tap(reader.find(".turn"));
                press(() -> reader.tap(reader.find(".target .reach")));
            } else {
                press(() -> reader.find(".board:has(.target)").sendKeys(Keys.ENTER));
            }
        }
        reader.seesStatus("exact");
    }

    @Test
    @EveryBrowser
    void anUprightEdgeIsCutByATap() {
        reader.open("play", "expr", "hackenbush(\"0-1:b 1-2:r\")");
        press(() -> reader.tap(reader.find(".target .reach")));
        reader.reads("has no move");
    }

    @Test
    @EveryBrowser
    void aMoveOfThreeTapsIsMadeAndOneIsTakenBack() {
        reader.resize(360);
        reader.open("play", "expr", "amazons(\"x..|..o\")", "side", "both");
        press(() -> reader.tap(reader.find("[data-action='move 1.r1c1-'] .reach")));
        press(() -> reader.tap(reader.find("[data-action='move 1.r1c1-r2c2-'] .reach")));
        reader.press("Back");
        reader.counts(1, "[data-action='move 1.r1c1-r1c3-']");
        press(() -> reader.tap(reader.find("[data-action='move 1.r1c1-r1c3-'] .reach")));
        press(() -> reader.tap(reader.find("[data-action='move 1.r1c1-r1c3-r2c2'] .reach")));
        assertEquals("1.r1c1-r1c3-r2c2", reader.attribute("moves"));
    }

    @Test
    void thePageOfGamesHasALiveCardAndAPageForEach() {
        reader.driver().get(Chromium.WWW.resolve("games.html").toUri().toString());
        assertEquals(
                GameList.ALL.size(),
                reader.driver()
                        .findElements(By.cssSelector(".game-list cgt-play"))
                        .size());
        for (GameDefinition game : GameList.ALL) {
            assertTrue(Files.exists(
                    Chromium.WWW.resolve("games/" + game.functions().get(0).name() + ".html")));
        }
        reader.attendTo("play");
        press(() -> reader.tap(reader.find(".target .reach")));
        reader.driver().findElement(By.linkText("Chomp")).click();
        reader.attendTo("calculator");
        reader.reads("∗5");
    }
}

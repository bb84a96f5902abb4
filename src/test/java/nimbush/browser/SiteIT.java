package nimbush.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** What holds of every page, and of the site as a folder. */
class SiteIT {
    @RegisterExtension
    final Reader reader = new Reader();

    static List<String> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Chromium.WWW)) {
            return files.map(file ->
                            Chromium.WWW.toUri().relativize(file.toUri()).toString())
                    .filter(name -> name.endsWith(".html"))
                    // The games' pages come from one template, and the page of games has all their boards.
                    .filter(name ->
                            !name.startsWith("games/") || Boolean.getBoolean("thorough") || name.hashCode() % 4 == 0)
                    .sorted()
                    .toList();
        }
    }

    private void visit(String address) {
        reader.driver().get("about:blank");
        reader.driver().get(address);
        reader.await(
                () -> (Boolean) reader.script("return [...document.querySelectorAll('main *')]"
                        + ".every(e => !e.localName.startsWith('cgt-') || e.dataset.status === 'exact')"),
                () -> "every widget to answer");
    }

    @ParameterizedTest
    @MethodSource("pages")
    @Sampled(5)
    void fitsAPhoneLinksOnlyToFilesAndIsAccessible(String page) throws IOException {
        reader.resize(320);
        visit(Chromium.address(page));
        assertEquals(
                0L,
                reader.script("const page = document.documentElement; return page.scrollWidth - page.clientWidth"),
                page);
        for (Object link : (List<?>) reader.script(
                "return [...document.links].filter(a => a.protocol !== 'https:').map(a => a.href.split('#')[0])")) {
            assertTrue(Files.exists(Path.of(URI.create((String) link))), link + " is missing");
        }
        // The markup is the same in every browser, so axe need only read it in one.
        if (Browser.isChromium()) {
            assertEquals(List.of(), seriousFindings());
            reader.prefer("dark");
            assertEquals(List.of(), seriousFindings("color-contrast", "link-in-text-block"));
        }
    }

    @Test
    @ChromiumOnly("axe reads markup, which is the same in every browser.")
    void nimAndHeapGamesAreAsAccessibleAsTheTables() throws IOException {
        for (String game : List.of("nim(3, 4, 5)", "heap(\"kayles\", 11)")) {
            reader.open("nimbers", "expr", game);
            assertEquals(List.of(), seriousFindings());
        }
    }

    /** Takes the rules to run, or none for all. It does not preload, since a page on disk may not fetch its style sheets. */
    private Object seriousFindings(String... rules) throws IOException {
        if (reader.script("return !window.axe").equals(true)) {
            try (InputStream axe = SiteIT.class.getResourceAsStream("/axe.min.js")) {
                reader.script(new String(axe.readAllBytes(), UTF_8));
            }
        }
        return reader.script(
                "const runOnly = arguments[0].length ? arguments[0] : undefined;"
                        + "return axe.run({preload: false, resultTypes: ['violations'], selectors: false, runOnly})"
                        + ".then(({violations}) => violations.filter(rule => ['serious', 'critical'].includes(rule.impact))"
                        + ".map(rule => rule.id + ': ' + rule.nodes[0].html + ' ' + rule.nodes[0].failureSummary))",
                List.of(rules));
    }

    @Test
    @EveryBrowser
    void eachFigureOnTheHomePageIsLiveAndLeadsToItsTool() {
        visit(Chromium.address("index.html"));
        reader.attendTo("hackenbush");
        reader.find(".stage").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        reader.reads("Start again");
        reader.attendTo("nimbers");
        reader.tap(reader.all(".entries text").get(2 * 8 + 2));
        reader.seesValue("*3");
        reader.attendTo("tree");
        reader.tap(reader.named(".node", "−1/2"));
        reader.seesValue("-1/2");
        assertEquals("", reader.fragment());
        reader.press("Go deeper →");
        reader.await(() -> reader.driver().getCurrentUrl().contains("tree.html"), () -> "the tree's page");
        reader.seesValue("-1/2");
    }

    @Test
    @ChromiumOnly("It checks the examples, which are the same in every browser.")
    void everyExampleHasAnExactAnswer() {
        for (String tool : List.of("tree", "nimbers", "hackenbush", "calculator", "play")) {
            reader.open(tool);
            reader.script("document.querySelector('.examples details:not([open]) > summary')?.click()");
            for (WebElement example : reader.driver().findElements(By.cssSelector(".examples a"))) {
                reader.script("delete arguments[0].dataset.status", reader.element());
                example.click();
                reader.awaitGoingOn(() -> "exact".equals(reader.attribute("data-status")), example.getText());
            }
        }
    }
}

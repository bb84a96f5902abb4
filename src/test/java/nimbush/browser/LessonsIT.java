package nimbush.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.SearchContext;
import org.openqa.selenium.WebElement;

/** A lesson is whole before its scripts start, and stays where it is when they do. */
class LessonsIT {
    private static final String WIDGETS = "[...document.querySelectorAll('figure > :not(figcaption)')]";
    private static final double PIXEL = 1;

    /** Defines {@code shown}: every element that is displayed, in the page or in any shadow root. */
    private static final String SHOWN = """
            const within = root => [...root.querySelectorAll('*')]
                .flatMap(e => e.shadowRoot ? [e, ...within(e.shadowRoot)] : [e]);
            const shown = within(document).filter(e => e.checkVisibility() && e.getBoundingClientRect().width);
            """;

    @RegisterExtension
    final Reader reader = new Reader();

    static List<String> lessons() throws IOException {
        return Files.readAllLines(Path.of("site", "lessons.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(row -> row[0].equals("lesson"))
                .map(row -> row[1])
                .toList();
    }

    private void visit(String lesson) {
        reader.driver().get("about:blank");
        reader.driver().get(Chromium.address("learn/" + lesson + ".html"));
    }

    private void visitLive(String lesson) {
        visit(lesson);
        reader.await(
                () -> (Boolean) reader.script("return " + WIDGETS
                        + ".every(e => e.dataset.status === 'exact' && e.shadowRoot?.querySelector('.nb'))"),
                () -> "every widget to come alive");
    }

    private void disableScripts(boolean disabled) {
        reader.devTools("Emulation.setScriptExecutionDisabled", Map.of("value", disabled));
    }

    /** The top and the bottom of each figure in turn, once the fonts have loaded. */
    private List<Double> edges() {
        reader.await(
                () -> (Boolean) reader.script("document.body.offsetHeight; return document.fonts.status === 'loaded'"),
                () -> "the fonts");
        List<?> edges = (List<?>) reader.script(
                "return " + WIDGETS + ".map(e => e.getBoundingClientRect()).flatMap(box => [box.top, box.bottom])");
        return edges.stream().map(edge -> ((Number) edge).doubleValue()).toList();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    @Sampled(value = 5, everywhere = true)
    @ChromiumOnly("Only Chromium lets a driver measure a page whose scripts are off.")
    void noEngineStartsAndNoFigureMovesWhenOneDoes(String lesson) {
        List<Double> still;
        disableScripts(true);
        try {
            visit(lesson);
            still = edges();
            assertTrue((Boolean) reader.script("return " + WIDGETS + ".every(e => e.offsetHeight > 60)"));
        } finally {
            disableScripts(false);
        }
        visitLive(lesson);
        assertEquals(true, reader.script("return Nimbush.backend === undefined"));
        reader.script(WIDGETS + ".forEach(e => e.setAttribute('theme', ''))");
        reader.await(
                () -> (Boolean)
                        reader.script("return " + WIDGETS + ".every(e => !e.shadowRoot.querySelector('[data-drawn]'))"),
                () -> "every widget to wake");
        List<Double> live = edges();
        assertEquals(still.size(), live.size());
        for (int i = 0; i < still.size(); i++) {
            assertEquals(still.get(i), live.get(i), PIXEL, "figure " + (i / 2 + 1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"multiplying", "trees"})
    @ChromiumOnly("Only Chromium lets a driver lay a page out as for print.")
    void aPrintedLessonHasNoControlsAndNothingFaded(String lesson) {
        visitLive(lesson);
        reader.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
        try {
            assertEquals(List.of(), reader.script(SHOWN + """
                    return shown.filter(e => e.matches('button:not(.row), input, summary, .button')
                        || getComputedStyle(e).opacity % 1 > 0).map(e => e.outerHTML.slice(0, 80));
                    """));
        } finally {
            reader.devTools("Emulation.setEmulatedMedia", Map.of("media", ""));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hackenbush", "day-omega"})
    @ChromiumOnly("Only Chromium lets a driver make a page as narrow as a phone.")
    void aLessonFitsTheNarrowestPhone(String lesson) {
        reader.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 320, "height", 700, "deviceScaleFactor", 1, "mobile", true));
        try {
            visitLive(lesson);
            assertEquals(List.of(), reader.script(SHOWN + """
                    const edge = e => (e.closest('.nb') ?? document.documentElement).getBoundingClientRect().right;
                    return shown.filter(e => e.matches('button, p, td, figure')
                        && e.getBoundingClientRect().right > Math.min(320, edge(e)) + 1).map(e => e.textContent);
                    """));
        } finally {
            reader.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    @EveryBrowser
    void anExerciseMarksAWrongReplyAndThenTheRightOne() {
        visitLive("beyond-omega");
        SearchContext exercise = reader.driver()
                .findElement(By.cssSelector(".task > [exercise=value]"))
                .getShadowRoot();
        answer(exercise, "w - 1", "Too large.");
        answer(exercise, "w - 2", "Correct.");
    }

    private void answer(SearchContext exercise, String reply, String verdict) {
        WebElement field = exercise.findElement(By.cssSelector(".reply input"));
        field.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
        field.sendKeys(reply, Keys.ENTER);
        reader.await(
                () -> exercise.findElement(By.cssSelector(".verdict")).getText().contains(verdict),
                () -> verdict + " for " + reply);
    }
}

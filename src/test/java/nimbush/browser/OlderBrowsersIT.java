package nimbush.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

/** Holds the site to Safari 16.4, Chrome 109 and Firefox 115. */
class OlderBrowsersIT {
    /** Each feature that one of them lacks, and what it does without. */
    private static final Map<String, String> DONE_WITHOUT = Map.ofEntries(
            Map.entry("light-dark()", "The build repeats each colour without it."),
            Map.entry(":has", "A long answer lengthens the widget instead of scrolling, and some margins are plainer."),
            Map.entry("zoom", "Present fills the screen, but does not magnify."),
            Map.entry("field-sizing", "The calculator counts its field's rows itself."),
            Map.entry("grid-template-rows: subgrid", "The home page's figures may not line up."),
            Map.entry("math-style", "Fractions in a series are small."),
            Map.entry("break-after: avoid", "A printed heading may end a page."),
            Map.entry("scrollbar-width", "The scroll bar has its usual width."),
            Map.entry("user-select", "It stands beside its prefixed form."),
            Map.entry("-webkit-tap-highlight-color", "Only phones' browsers have a highlight to turn off."),
            Map.entry("fromBase64", "The engine runs as JavaScript."),
            Map.entry("trustedTypes", "Nothing is required where nothing is enforced."),
            Map.entry("createPolicy", "As trustedTypes."),
            Map.entry("createHTML", "As trustedTypes."),
            Map.entry("createScriptURL", "As trustedTypes."),
            Map.entry("fontBoundingBoxAscent", "An export takes a usual height for its text."),
            Map.entry("fontBoundingBoxDescent", "As fontBoundingBoxAscent."),
            Map.entry("captureStackTrace", "TeaVM looks for it first."),
            Map.entry("config", "TeaVM's own name."),
            Map.entry("fileName", "TeaVM's own name."),
            Map.entry("methodName", "TeaVM's own name."));

    @RegisterExtension
    final Reader reader = new Reader();

    @Test
    void nothingNewerIsReliedOn(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(System.getenv("NODE_PATH") != null, "src/test/run installs the checker's data");
        List<String> command = new ArrayList<>(List.of(
                "node",
                Path.of("src/test/resources/browsers/check.js").toAbsolutePath().toString()));
        try (Stream<Path> files = Files.list(Chromium.WWW)) {
            files.map(Path::toString)
                    .filter(name -> name.matches(".*(?<!-wasm)\\.(js|css)"))
                    .forEach(command::add);
        }
        assertEquals(
                new TreeSet<>(DONE_WITHOUT.keySet()),
                new TreeSet<>(new Shell(folder)
                        .run(command.toArray(new String[0]))
                        .lines()
                        .toList()));
    }

    @Test
    void withoutLightDarkTheColoursAreTheSame() throws IOException {
        String css = Files.readString(Chromium.WWW.resolve("nimbush.css"));
        reader.driver().get("about:blank");
        String colours = """
                document.body.innerHTML = '<div class=frame theme=light><p class=left></div><div class=frame theme=dark><p class=left></div>';
                document.head.innerHTML = '<style></style>';
                document.head.firstChild.textContent = arguments[0];
                return [...document.querySelectorAll('p')].map(p => getComputedStyle(p).color);
                """;
        List<String> blue = List.of("rgb(31, 98, 208)", "rgb(110, 165, 255)");
        assertEquals(blue, reader.script(colours, css));
        assertEquals(blue, reader.script(colours, css.replace("light-dark(", "unknown(")));
    }

    @Test
    void aBrowserThatIsTooOldIsToldSo() throws IOException {
        try (Blog blog = new Blog()) {
            reader.mayVisit(blog.origins());
            blog.upload("old.js", "delete Document.prototype.adoptedStyleSheets".getBytes(UTF_8));
            reader.driver()
                    .get(blog.post(
                            "<script src=old.js></script>" + blog.script() + "<p><cgt-value expr=1>one</cgt-value>",
                            false));
            assertTrue(reader.driver()
                    .findElement(By.tagName("strong"))
                    .getDomProperty("textContent")
                    .contains("Safari 16.4"));
            assertEquals(
                    List.of("error", true),
                    reader.script(
                            "return Nimbush.evaluate('1').then(answer => [answer.status, answer.message.includes('Safari 16.4')])"));
        }
    }
}

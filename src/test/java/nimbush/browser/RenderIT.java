package nimbush.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import nimbush.benchmark.Sizes;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** {@code nimbush render}, from the installed package, and its pages in a browser. */
class RenderIT extends RenderFixture {
    private static final String EVERY_WAY = """
            <!DOCTYPE html>\r
            <HTML><title>Games &amp; 数</title><!-- <cgt-tree expr="{"> -->
            <script>const text = '<cgt-value expr="{">'</script>
            <P class=lead>So <cgt-value expr='{0|1}'>a half</cgt-value>, <span data-cgt=value data-expr="1+1"></span>
            and <code class="language-cgt">{1|2}</code>.
            <cgt-hackenbush expr="0-1:b 1-2:r"></cgt-hackenbush>
            <div data-cgt data-expr="5/8" data-day=4><p>A tree</div>
            <div class="language-cgt"><pre><button>copy</button><code><span>@nimbers</span><br>3 &times; 6</code></pre></div>
            <pre class=cgt>@side right
            nim(1, 2)</pre>
            <cgt-calculator expr="{1|0}" exercise=winner></cgt-calculator>
            <textarea><cgt-value expr="{"></textarea>
            """;

    @TempDir
    Path site;

    private Path write(String name, String html) throws IOException {
        Files.createDirectories(site.resolve(name).getParent());
        return Files.writeString(site.resolve(name), html);
    }

    private String rendered(String html) throws IOException, InterruptedException {
        Path file = write("post.html", html);
        shell.run(nimbush, "render", site.toString());
        return Files.readString(file);
    }

    private void read(String widgets) throws IOException, InterruptedException {
        reader.driver().get(blog.post(rendered(blog.script() + widgets), false));
        reader.await(
                () -> (Boolean) reader.script(
                        "return document.readyState === 'complete' && !!document.querySelector('[data-status]')"),
                () -> "the script to start");
    }

    /** Without the elements' tags, and all that is added inside them. Inner shadow roots go first. */
    private static String withoutWidgets(String html) {
        StringBuilder rest = new StringBuilder(html);
        for (int at = rest.lastIndexOf("<template"); at >= 0; at = rest.lastIndexOf("<template")) {
            rest.delete(at, rest.indexOf("</template>", at) + "</template>".length());
        }
        return rest.toString()
                .replaceAll("<(span|script)[^>]* data-nimbush-added>[^<]*</\\1>|<link [^>]*>|</?cgt-[^>]*>", "");
    }

    @Test
    void everyWayIsDrawnAndTheRestIsLeftAsItWas() throws IOException, InterruptedException {
        String drawn = rendered(EVERY_WAY);
        assertEquals(drawn, rendered(drawn));
        assertEquals(withoutWidgets(EVERY_WAY), withoutWidgets(drawn));

        reader.driver().get(site.resolve("post.html").toUri().toString());
        seesAnswers("value 1/2, value 2, value 3/2, hackenbush 1/2, tree 5/8, nimbers *13, play 0, calculator {1|0}");
        assertEquals(true, reader.script("return Nimbush.backend === undefined"));
        reader.attendTo("play");
        reader.reads("Your move");
    }

    @Test
    void aWrongExpressionFailsTheRunWithItsFileAndLine() throws IOException, InterruptedException {
        String wrong =
                "<cgt-value expr=1></cgt-value>\n\n<pre class=cgt>{0|</pre>\n<div data-cgt=paly data-expr=1></div>";
        Path file = write("posts/wrong.html", wrong);
        Path latin = Files.writeString(site.resolve("latin.html"), "é <cgt-value expr=1></cgt-value>", ISO_8859_1);
        byte[] before = Files.readAllBytes(latin);
        Shell.Result result = shell.attempt("", nimbush, "render", site.toString());
        assertEquals(1, result.status());
        for (String words : List.of(file + ":3: error: {0|", file + ":4: error: No widget", "not in UTF-8")) {
            assertTrue(result.err().contains(words), result.err());
        }
        assertEquals(wrong, Files.readString(file));
        assertArrayEquals(before, Files.readAllBytes(latin));
        Shell.Result lost = shell.attempt("", nimbush, "render", "no-such-folder");
        assertEquals(2, lost.status());
        assertTrue(lost.err().contains("no-such-folder"), lost.err());
    }

    @Test
    void markupThatWouldLoseTextOrDrawNothingIsRefused() throws IOException, InterruptedException {
        Map<String, String> causes = Map.of(
                "<p><cgt-value expr='1'/> and more</p>", "<cgt-value> needs </cgt-value>",
                "<div><div data-cgt=tree data-expr='1' /> and more</div>", "<div> needs </div>",
                "<cgt-tre expr=1></cgt-tre>", "No widget is named “tre”",
                "<cgt-value></cgt-value>", "This cgt-value has no expr attribute",
                "<pre class=cgt>1", "The tags round this widget are not properly nested");
        for (String html : causes.keySet()) {
            write(html.hashCode() + ".html", html);
        }
        Shell.Result result = shell.attempt("", nimbush, "render", site.toString());
        assertEquals(1, result.status());
        for (Map.Entry<String, String> page : causes.entrySet()) {
            Path file = site.resolve(page.getKey().hashCode() + ".html");
            assertTrue(result.err().contains(file + ":1: error: " + page.getValue()), result.err());
            assertEquals(page.getKey(), Files.readString(file));
        }
    }

    @Test
    void looseMarkupIsDrawnOnce() throws IOException, InterruptedException {
        String drawn = rendered(
                blog.script()
                        + "<p>Open<pre class=cgt>{1|0}</pre><cgt-calculator></cgt-calculator><cgt-tree expr=1 dya=3 id=a></cgt-tree>");
        assertEquals(1, Jsoup.parse(drawn).select("cgt-calculator > pre").size());
        Shell.Result again = shell.attempt("", nimbush, "render", site.toString());
        assertEquals(drawn, Files.readString(site.resolve("post.html")));
        List<String> said = again.err().lines().toList();
        assertEquals(2, said.size(), again.err());
        assertTrue(said.get(0).endsWith("warning: cgt-tree has no attribute “dya”, so it is ignored."), again.err());
        assertEquals("nimbush: nothing to change for 3 widgets in 1 file.", said.get(1));
    }

    @Test
    void anAddressWithNoSchemeAndAFolderWithNoPagesAreRefused() throws IOException, InterruptedException {
        Shell.Result bare = shell.attempt("", nimbush, "render", "--site", "example.org/nimbush", site.toString());
        assertEquals(2, bare.status());
        assertTrue(bare.err().contains("begins with https://"), bare.err());
        Shell.Result empty = shell.attempt("", nimbush, "render", site.toString());
        assertEquals(2, empty.status());
        assertTrue(empty.err().contains("holds no HTML file"), empty.err());
    }

    @Test
    void aWidgetThatNeedsTooLongIsLeftToTheBrowser() throws IOException, InterruptedException {
        Path file = write("post.html", blog.script() + "<cgt-value expr='domineering(7,7)'></cgt-value>");
        Shell.Result result = shell.attempt("", nimbush, "render", "--time-limit", "50ms", file.toString());
        assertEquals(0, result.status(), result.err());
        assertTrue(result.err().contains("warning") && result.err().contains("time"), result.err());
        assertEquals(
                0, Jsoup.parse(file).expectFirst("cgt-value").select("template").size());
    }

    @Test
    @EveryBrowser
    void aPostThatIsOnlyReadIsLightAndItsFirstPressCounts() throws IOException, InterruptedException {
        read("<cgt-value expr='{0|1}'></cgt-value>".repeat(3)
                + "<cgt-hackenbush expr='0-1:b 1-2:r'></cgt-hackenbush><cgt-play expr='nim(1, 2)'></cgt-play>");
        reader.attendTo("hackenbush");
        reader.seesValue("1/2");
        assertEquals(Set.copyOf(Sizes.RENDERED), Set.copyOf(blog.served));
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(page)) {
            Files.copy(site.resolve("post.html"), gzip);
        }
        double kilobytes = Sizes.kilobytes(Sizes.RENDERED) + page.size() / 1000.0;
        assertTrue(kilobytes <= 80, kilobytes + " kB");

        reader.press("Why");
        reader.reads("Step 1");
        reader.attendTo("play");
        reader.type("nim(4)");
        reader.seesValue("*4");
        assertEquals(1, engines().size(), blog.served::toString);
    }

    @Test
    void theFirstTapFindsItsEdgeAtAnyWidth() throws IOException, InterruptedException {
        read("<cgt-hackenbush expr='0-1:b 0-2:b 2-3:b 0-4:b 4-5:b 5-6:b' view=play side=both></cgt-hackenbush>");
        for (int width : List.of(440, 600, 1280)) {
            reader.resize(width);
            reader.driver().navigate().refresh();
            reader.attendTo("hackenbush");
            reader.seesValue("6");
            reader.counts(1, ".stage");
            reader.tap(reader.find(".edge[data-key='4'] .stroke"));
            reader.seesValue("4");
        }
    }

    @Test
    void aWidgetWithinAnExerciseTakesTheFirstMove() throws IOException, InterruptedException {
        read("<cgt-hackenbush expr='0-1:b 0-2:b 0-3:r' exercise=move></cgt-hackenbush>");
        assertEquals(List.of(), engines());
        reader.attendTo("hackenbush");
        reader.attendWithin("hackenbush");
        reader.find(".stage").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        reader.attendTo("hackenbush");
        reader.reads("Correct");
    }

    @Test
    void aDrawingGivesWayToAnAttributeThatAScriptHasChanged() throws IOException, InterruptedException {
        read(
                "<cgt-value expr=1></cgt-value><script>document.querySelector('cgt-value').setAttribute('expr', '1+1')</script>");
        reader.attendTo("value");
        reader.seesValue("2");
        assertEquals("2", reader.text("math"));
    }

    @Test
    void aDrawingThatAScriptPutsInIsShownToo() throws IOException, InterruptedException {
        String drawn = rendered(blog.script() + "<cgt-tree expr=3/4></cgt-tree>");
        read("<cgt-value expr=1></cgt-value><main></main>");
        reader.script("document.querySelector('main').innerHTML = arguments[0]", drawn);
        reader.attendTo("tree");
        reader.seesValue("3/4");
        reader.await(
                () -> reader.all(".stage").size() == 1 && reader.find(".stage").isDisplayed(), () -> "one figure");
        assertTrue(reader.complaints().stream().allMatch(line -> line.contains("shadowrootmode")));
    }

    @Test
    void aHostileExpressionStaysText() throws IOException, InterruptedException {
        read("<cgt-play expr='ghost(\"cat\")' theme='\"><img src=x>' view='</template><img src=x>'></cgt-play>");
        reader.attendTo("play");
        reader.counts(0, "img");
        assertEquals(0L, reader.script("return document.images.length"));
    }

    @Test
    @ChromiumOnly("Only Chromium lets a driver measure a page whose scripts are off.")
    void withScriptsOffItReadsWellUnderAHostileTheme() throws IOException, InterruptedException {
        String post =
                blog.post(rendered(blog.script() + "<cgt-hackenbush expr='0-1:b 1-2:r'></cgt-hackenbush>"), false);
        reader.devTools("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        try {
            reader.driver().get(post);
            assertEquals(List.of("rgb(31, 98, 208)", blog.site() + "tree.html#expr=1%2F2"), reader.script("""
                            const root = document.querySelector('cgt-hackenbush').shadowRoot;
                            const shown = selector => [...root.querySelectorAll(selector)].filter(e => e.checkVisibility());
                            return [...shown('.stroke.blue').map(e => getComputedStyle(e).stroke), ...shown('a[href*=tree]').map(a => a.href)];
                            """));
        } finally {
            reader.devTools("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        }
    }
}

package nimbush.widgets.embed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nimbush.ui.Session;
import nimbush.ui.Words;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnippetsTest {
    private static final List<String> FRAGILE = List.of(
            "{{2|1}|0} + stalk(\"BR\")", "{{{3|2}|1}|0}", "ghost(\"{{< a >}}\")", "{% a %} {{% b", "*a* `b` <c\n\n{");

    private static Session builder(String... attributes) {
        return new Session(Catalogue.view("embed"), attributes);
    }

    private static String snippet(Session builder) {
        return builder.copied("Copy the snippet");
    }

    private static List<String> fragileSnippets() {
        List<String> snippets = new ArrayList<>();
        for (String expr : FRAGILE) {
            for (SnippetKind way : SnippetKind.values()) {
                for (String widget : List.of("value", "calculator")) {
                    snippets.add(
                            snippet(builder("widget", widget, "expr", expr, "way", Words.write(way), "readonly", "")));
                }
            }
        }
        return snippets;
    }

    @Test
    void noSnippetBeginsATemplatesTag() {
        fragileSnippets().forEach(snippet -> assertFalse(snippet.contains("{{") || snippet.contains("{%"), snippet));
    }

    @Test
    void aBlockPartsItsBracesOnlyOutsideQuotes() {
        assertTrue(snippet(builder("expr", FRAGILE.get(0), "way", "markdown"))
                .endsWith("\n{ {2|1}|0} + stalk(\"BR\")\n```"));
        assertEquals(
                snippet(builder("expr", FRAGILE.get(2), "way", "div")),
                snippet(builder("expr", FRAGILE.get(2), "way", "markdown")));
    }

    @Test
    void everySnippetIsMdx(@TempDir Path folder) throws IOException, InterruptedException {
        String modules = System.getenv("NODE_PATH");
        assumeTrue(modules != null && Files.exists(Path.of(modules, "@mdx-js")), "src/test/run installs MDX");
        List<String> command = new ArrayList<>(List.of("node", "src/test/resources/blogs/mdx.js"));
        for (String snippet : fragileSnippets()) {
            command.add(Files.writeString(folder.resolve(command.size() + ".mdx"), snippet)
                    .toString());
        }
        Process node = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertEquals("", new String(node.getInputStream().readAllBytes(), UTF_8));
        assertEquals(0, node.waitFor());
    }

    @ParameterizedTest
    @CsvSource({
        "'', true, ''",
        "answer, true, ''",
        "branches, false, answer branches",
        "answer branches, true, branches"
    })
    void theBoxSaysWhetherTheAnswerIsHidden(String hide, boolean hidden, String flipped) {
        Session builder = builder("widget", "hackenbush", "expr", "stalk(\"BR\")", "hide", hide);
        for (boolean expected : List.of(hidden, !hidden)) {
            assertEquals(
                    expected, builder.find("[data-action=flip hide answer]").hasAttr("checked"));
            assertEquals(expected, !snippet(builder).contains("worth 1/2"));
            if (expected == hidden) {
                assertEquals(flipped, builder.act("flip hide answer").state().getOrDefault("hide", ""));
            }
        }
    }

    @Test
    void anImageHasItsWidthUntilThePreviewChanges() {
        Session builder = builder("widget", "tree", "expr", "5/8", "way", "image");
        builder.act("set _width 412", "set _image a.png", "follow expr 5/8", "widget tree");
        assertTrue(snippet(builder).contains("width=\"412\" style=\"max-width:100%;height:auto\""));
        for (String change : List.of("set expr 1", "follow day 2", "widget play", "flip compact", "set _width wide")) {
            assertFalse(snippet(builder.fork().act(change)).contains("width="), change);
        }
    }

    @Test
    void aSheetReadsAMarkdownList() {
        List<String> sheets = new ArrayList<>();
        for (String list : List.of(
                "winner: *\nmove right: -1\n{0|1}\n-1 + 3\n* + 1\ndraw: 1/2",
                "```text\n- winner: `*`\n1. `move right: -1`\n+ `{0|1}`\n* -1 + 3\n- * + 1\n* draw: 1/2\n```")) {
            sheets.add(builder("widget", "sheet", "expr", list).text(".sheet"));
        }
        assertEquals(sheets.get(0), sheets.get(1));
    }
}

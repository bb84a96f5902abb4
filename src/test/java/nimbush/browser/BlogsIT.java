package nimbush.browser;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real generators build a post by the manual's recipes. It is read as it is, and after {@code nimbush render}. */
class BlogsIT extends RenderFixture {
    private static final Path FIXTURES = Path.of("src/test/resources/blogs");
    private static final Pattern RECIPE_FILE = Pattern.compile("In `([^`]+)`:\n\n```\\w+\n(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    private static List<Path> files(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile).map(root::relativize).toList();
        }
    }

    private void add(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text, CREATE, APPEND);
    }

    private void followRecipe(String generator) throws IOException {
        String manual = Files.readString(Path.of("site/docs/blogs.md"));
        int start = manual.indexOf("\n## " + generator);
        Matcher file = RECIPE_FILE.matcher(manual.substring(start, manual.indexOf("\n## ", start + 1)));
        while (file.find()) {
            add(file.group(1), file.group(2).replace("https://example.org/nimbush/", blog.site()));
        }
    }

    private String snippet(String way, String widget, String expr, String... more) {
        Stream<String> attributes = Stream.of("_site", blog.site(), "way", way, "widget", widget, "expr", expr);
        return new Session(
                        Catalogue.view("embed"),
                        Stream.concat(attributes, Stream.of(more)).toArray(String[]::new))
                .copied("Copy the snippet");
    }

    private void showsRenderedAndNot(Path output, String answers) throws IOException, InterruptedException {
        for (boolean rendered : List.of(false, true)) {
            if (rendered) {
                shell.run(nimbush, "render", output.toString());
            }
            for (Path file : files(output)) {
                blog.upload(file.toString(), Files.readAllBytes(output.resolve(file)));
            }
            reader.driver().get(blog.origins().get(1) + "/post.html");
            seesAnswers(answers);
            assertEquals(rendered, reader.script("return Nimbush.backend === undefined"));
            assertEquals(
                    List.of(),
                    reader.script("return [...document.querySelectorAll('pre, .highlight:not(:has(> p))')]"
                            + ".filter(e => e.getClientRects().length).map(e => e.outerHTML)"),
                    "what is left of the blocks");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Hugo, hugo --environment development, content/post.md, public",
        "Jekyll, jekyll build, post.md, _site",
        "MkDocs, mkdocs build, docs/post.md, site"
    })
    void aPostShowsEveryKindOfWidget(String generator, String command, String post, String output)
            throws IOException, InterruptedException {
        String[] words = command.split(" ", -1);
        assumeTrue(Chromium.onPath(words[0]).isPresent(), "src/test/run installs " + generator);
        Path fixture = FIXTURES.resolve(words[0]);
        for (Path file : files(fixture)) {
            add(file.toString(), Files.readString(fixture.resolve(file)));
        }
        if (generator.equals("Hugo")) {
            String modules = System.getenv().getOrDefault("NODE_PATH", "");
            assumeTrue(Files.exists(Path.of(modules, "@hyas/doks")), "src/test/run installs the theme");
            Files.createSymbolicLink(folder.resolve("node_modules"), Path.of(modules));
        }
        followRecipe(generator);
        add(
                post,
                String.join(
                        "\n\n",
                        "---\ntitle: Games\n---",
                        generator.equals("Hugo")
                                ? "{{< cgt \"{0|1} + *2 + *2\" >}} is a half."
                                : snippet("element", "value", "{0|1} + *2 + *2") + " is a half.",
                        snippet("markdown", "calculator", "{{2|1}|0} - {{2|1}|0} + stalk(\"BR\")"),
                        snippet("markdown", "tree", "5/8", "day", "4"),
                        snippet("markdown", "hackenbush", "0-1:b 1-2:r"),
                        snippet(generator.equals("Hugo") ? "markdown" : "div", "nimbers", "*3 * *6"),
                        snippet(generator.equals("Hugo") ? "markdown" : "element", "play", "nim(1, 2)"),
                        snippet("markdown", "calculator", "{1|0}", "exercise", "winner")));
        new Shell(folder).run(words);
        showsRenderedAndNot(
                folder.resolve(output),
                "value 1/2, calculator 1/2, tree 5/8, hackenbush 1/2, nimbers *13, play *3, calculator {1|0}");
        assertEquals(
                true,
                reader.script(
                        "return document.querySelector('cgt-value').closest('p').textContent.endsWith('is a half.')"));
    }

    @Test
    void aHighlightersBoxesButtonsAndLineNumbersAreLeftOut() throws IOException, InterruptedException {
        add(
                "post.html",
                "<!doctype html><meta charset=utf-8>"
                        + blog.script()
                        + Files.readString(FIXTURES.resolve("highlighted.html")));
        showsRenderedAndNot(folder, "value 2, value 3, value 4, value 5, value 7, value 6");
        assertTrue(reader.script("return document.body.innerText").toString().contains("Note this."));
    }
}

package nimbush.site;

import static j2html.TagCreator.div;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nimbush.games.GameList;
import nimbush.games.definition.GameDefinition;

/** The pages of {@code docs/}, one for each Markdown file, whose first line is its title. */
final class Manual {
    /** Stands for the table of games. */
    private static final String GAMES =
            "<!-- The built manual has a table of the games here, made from their definitions. -->";

    private Manual() {}

    private static String games() {
        StringBuilder table =
                new StringBuilder("| Written | Left | Right | A move’s name in a link |\n|---|---|---|---|");
        for (GameDefinition game : GameList.ALL) {
            GameDefinition.Summary row = game.summary();
            table.append(Stream.of(row.written(), row.left(), row.right(), row.moveName())
                    .map(cell -> cell.replace("|", "\\|"))
                    .collect(Collectors.joining(" | ", "\n| ", " |")));
        }
        return table.toString();
    }

    static List<Page> of(Content content) throws IOException {
        List<Page> pages = new ArrayList<>();
        for (Path file : Assets.list(content.folder().resolve("docs"))) {
            String name = file.getFileName().toString();
            if (name.endsWith(".md")) {
                String markdown = Files.readString(file).replace(GAMES, games());
                String title = Prose.title(markdown);
                pages.add(new Page(
                        "docs/" + name.replace(".md", ".html"),
                        title + " · Nimbush",
                        "From the Nimbush manual: " + title + ".",
                        List.of(div(Prose.plain(markdown)).withClass("prose"))));
            }
        }
        return pages;
    }
}

package nimbush.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What the site says: the Markdown and the tables in {@code site/}. */
record Content(Path folder) {
    /** The rows of a tab-separated file, without its header. */
    List<List<String>> rows(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name)).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t")))
                .toList();
    }

    /** The sum of games with which a page opens. */
    String opening(String page) throws IOException {
        return rows("openings.tsv").stream()
                .filter(row -> row.get(0).equals(page))
                .findFirst()
                .orElseThrow()
                .get(1);
    }

    String text(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }
}

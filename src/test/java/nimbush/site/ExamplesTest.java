package nimbush.site;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
    private final Content content = new Content(Path.of("site"));

    @ParameterizedTest
    @ValueSource(strings = {"tree", "nimbers", "calculator", "play"})
    void fiveAreSeenAndTheRestAreOneLevelDown(String page) throws IOException {
        Element row = Jsoup.parse(Examples.of(page, content).markup().render());
        assertEquals(5, row.select(".examples > a").size());
        assertEquals(
                content.rows("examples.tsv").stream()
                        .filter(example -> example.get(0).equals(page))
                        .map(example -> example.get(1))
                        .toList(),
                row.select(".examples > a, details:not([open]) a").eachText());
    }

    @Test
    void anExampleThatKeepsTheEndingHasAWinnerWhenTheLastMoveLoses() throws IOException {
        List<List<String>> examples = content.rows("examples.tsv").stream()
                .filter(row -> row.size() > 4)
                .toList();
        assertFalse(examples.isEmpty());
        for (List<String> row : examples) {
            Session reader =
                    new Session(Catalogue.view(row.get(0)), "expr", row.get(2), "ending", "misere", "show", "values");
            assertFalse(reader.has(".fault, .answer .notice"), row.get(1));
            reader.reads(row.get(0).equals("play") ? "Your move" : "Whoever starts");
        }
    }
}

package nimbush.widgets.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedTest {
    @Property(tries = 200)
    void aBlockReadsBack(
            @ForAll @Chars({'@', 'a', '1', ' ', '\n', '"', '=', '`'}) @StringLength(max = 12) String expr) {
        Embedding embedding = new Embedding("tree", expr.strip(), Map.of("day", "3", "readonly", ""));
        assertEquals(embedding, Embedding.ofBlock(embedding.block()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@tree\n@day 3\n5/8",
                "\ufeff\n  @TREE\r\n  @Day = \"3\"\r\n\r\n5/8\r\n",
                "@day:\u00a03\n@tree 5/8",
                "@tree @day=3\n@expr 5/8",
                "@tree\n\n@day 3\n\n5/8"
            })
    void aBlockIsReadAsPeopleWriteIt(String block) {
        assertEquals(new Embedding("tree", "5/8", Map.of("day", "3")), Embedding.ofBlock(block));
    }

    @ParameterizedTest
    @CsvSource({
        "example.org, https://example.org/",
        "HTTP://a.b:80/x/embed.html#expr=1, http://a.b:80/x/",
        "https://a.b/n/nimbush.js, https://a.b/n/",
        "javascript://a.b/x,",
        "my site,",
        "file:///tmp,"
    })
    void anAddressBecomesItsFolder(String typed, String folder) {
        assertEquals(Optional.ofNullable(folder), SiteAddress.folderOf(typed));
    }

    @Test
    void aHiddenAnswerIsInNoViewAndNoSnippet() {
        for (String widget : Embedding.WIDGETS) {
            String expr = widget.equals("nimbers") ? "200 + 401" : "stalk(\"BRRBRB\")";
            String answer = widget.equals("nimbers") ? "345" : "32";
            for (String view : List.of("", "why", "play", "working", "line")) {
                Session session =
                        new Session(Catalogue.view(widget), "expr", expr, "hide", "", "view", view, "show", "values");
                assertFalse(
                        !view.equals("why") && session.text().contains(answer), widget + " " + view + session.text());
            }
            assertFalse(new Session(Catalogue.view("embed"), "widget", widget, "expr", expr, "hide", "answer")
                    .text()
                    .contains(answer));
        }
    }

    @Test
    void theTreeKeepsBackItsNumberUntilAsked() {
        Session tree = new Session(Catalogue.view("tree"), "expr", "{5/16 | 3/8}", "hide", "");
        assertFalse(tree.markup().contains("11/32") || tree.text().contains("1132"));
        tree.press("Show the answer").reads("Born on day 6");
    }

    @Test
    void aReaderWhoMayNotEditMayStillPlay() {
        for (String widget : Embedding.WIDGETS) {
            assertEquals(
                    "3",
                    new Session(Catalogue.view(widget), "expr", "3", "readonly", "")
                            .type("4")
                            .get("expr"));
        }
        Session game =
                new Session(Catalogue.view("hackenbush"), "expr", "stalk(\"BR\")", "readonly", "", "view", "play");
        assertEquals("0-1:b", game.act("key ArrowRight", "key Enter").get("moves"));
    }

    @Test
    void aPictureThatCannotBeEditedOffersNoPen() {
        Session picture = new Session(Catalogue.view("hackenbush"), "expr", "stalk(\"BR\")", "compact", "");
        assertEquals(
                List.of("The picture. Arrows point at each edge in turn."),
                picture.values("[aria-label^=The picture.]", "aria-label"));
        picture.act("key ArrowLeft").reads("cut: 1, Left wins");
    }

    @ParameterizedTest
    @CsvSource({"'', 12", "input, {0|1}", "equation, {0|1} = 12", "winner, Left wins"})
    void aValueStandsInItsSentence(String view, String text) {
        assertEquals(text, new Session(Catalogue.view("value"), "expr", "{0|1}", "view", view).text());
    }
}

package nimbush.widgets.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import nimbush.base.LimitException;
import nimbush.games.GameList;
import nimbush.language.eval.Workspace;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the editor's fields show is what is on the table, and their text is never lost. */
class EditorFieldsTest {
    private static Session editing(String expr) {
        return new Session(Catalogue.view("play"), "expr", expr, "view", "edit");
    }

    private static Session typeIn(Session table, String key, String text) {
        for (int length = 0; length <= text.length(); length++) {
            table.act("set _draft." + key + " " + text.substring(0, length));
            assertEquals(text.substring(0, length), field(table, key));
        }
        return table;
    }

    private static String field(Session table, String key) {
        return Session.typed(table.find("[data-field=_draft." + key + "]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ghost("cat");      words;   dog, Door  cart; ghost("cart dog")
            ghost("cart");     letters; CA;              ghost("cart", "ca")
            nim(3);            sizes;   10,20;           nim(10, 20)
            nim(3);            sizes;   100,200;         nim(100, 200)
            heap("1,2", 5);    sizes;   7 8;             heap("1,2", 7, 8)
            heap("1,2", 5);    rule;    1, 3, 4;         heap("1,3,4", 5)
            stalk("B");        letters; rrg;             stalk("RRG")
            {2 | -1};          text;    {3|-2};          {3 | -2}
            """)
    void aFieldCountsAsItIsTypedAndKeepsItsTextAsGamesComeAndGo(String expr, String verb, String text, String result) {
        Session table = typeIn(editing("rect(2, 2) + " + expr), "1." + verb, text);
        assertEquals("rect(2, 2) + " + result, table.get("expr"));
        assertEquals(text, field(table.press("Domineering").press("Copy"), "2." + verb));
        assertEquals(text, field(table.press("Remove").press("Remove"), "0." + verb));
        assertEquals(text, field(table.press("Play").press("Edit"), "0." + verb));
    }

    @Test
    void anEditWorksAfterASearchHasTakenAllTheMemory() {
        Workspace workspace = new Workspace(GameList.LIBRARY);
        Session table =
                new Session(Catalogue.view("play"), workspace, "expr", "nim(3) + ghost(\"cat\")", "view", "edit");
        assertThrows(LimitException.class, () -> workspace.budget().allocate(Integer.MAX_VALUE));
        assertEquals(
                "nim(3) + ghost(\"dog\")", table.act("set _draft.1.words dog").get("expr"));
    }

    @Test
    void textThatCannotBeUsedStaysWithItsReason() {
        Session table = editing("nim(3)").act("set _draft.0.sizes 2, -1").press("Kayles");
        assertEquals("2, -1", field(table, "0.sizes"));
        table.reads("Not used. A heap must be");
        assertFalse(table.act("set _draft.0.sizes 2, 1").text().contains("Not used"));
    }

    @Test
    void aFieldFollowsAnyOtherChangeToItsGame() {
        Session table = typeIn(editing("nim(3)"), "0.sizes", "4 5");
        assertEquals("4, 5, 3", field(table.act("change 0 heaps 3"), "0.sizes"));
        assertEquals("3", field(table.type("nim(3)"), "0.sizes"));
    }

    @Test
    void ghostsLettersOutlastAChangeOfItsWords() {
        Session table = typeIn(editing("ghost(\"cart\", \"ca\")"), "0.words", "dog cats");
        assertEquals("ghost(\"cats dog\", \"ca\")", table.get("expr"));
        table.act("into 0.words open dog\nrat").reads("“c” begins no word");
        assertEquals("dog rat", field(table, "0.words"));
        assertEquals("ca", field(table, "0.letters"));
    }

    @Test
    void aBadListIsNamedAndTheLastIsKept() {
        Session table = editing("ghost(\"cat\")");
        table.act("into 0.words open ").reads("That file is empty, so the list was kept.");
        table.act("into 0.words open abc\0def").reads("not plain text");
        table.act("into 0.words open-too-large").reads("over 8 MB");
        assertEquals("ghost(\"cat\")", table.get("expr"));
    }

    @Test
    void anotherKindOfGameInAFormsFieldWaitsForUseOrPlay() {
        for (String button : new String[] {"Use", "Play"}) {
            Session table = typeIn(editing("{2 | -1} + rect(2, 2)"), "0.text", "nim(2) + 1");
            table.reads("Press Use");
            assertEquals("nim(2) + 1 + rect(2, 2)", table.press(button).get("expr"));
        }
    }
}

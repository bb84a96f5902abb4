package nimbush.widgets.nimbers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import nimbush.ui.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TabsTest {
    private final Session reader = new Session(new NimbersView(), "expr", "6*13");

    private String field() {
        return reader.find("input[value]").val();
    }

    /** Key by key, into the field as it then is. */
    private void type(String text) {
        for (int end = 0; end <= text.length(); end++) {
            String key = reader.find("input[data-field]").attr("data-field");
            reader.act("set " + key + " " + text.substring(0, end));
            assertEquals(text.substring(0, end), field());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
                    3, 5, 7 @ nim(3, 5, 7)
                    3 5 7 @ nim(3, 5, 7)
                    3,5,7, @ nim(3, 5, 7)
                    3; 5 and 7 @ nim(3, 5, 7)
                    (3, 5, 7) @ nim(3, 5, 7)
                    [3 5 7] @ nim(3, 5, 7)
                    12 @ nim(12)
                    w + 3, w 5 @ nim(w + 3, w, 5)
                    2^10, 7 @ nim(2^10, 7)
                    100,200 @ nim(100, 200)
                    1,000, 20 @ nim(1000, 20)
                    nim(3,5) @ nim(3,5)
                    3 + 5 @ 3 + 5
                    heap("1,2", 4, 5) @ heap("1,2", 4, 5)
                    """)
    void nimTakesAListOfHeaps(String typed, String expr) {
        reader.press("Nim");
        type(typed);
        assertEquals(expr, reader.get("expr"));
        assertFalse(reader.answer().isEmpty());
    }

    @Test
    void aListIsNimInAnyTabButALoneNumberIsANimber() {
        assertEquals("nim(3, 5, 7)", reader.type("3, 5, 7").get("expr"));
        assertEquals("3", reader.type("3").get("expr"));
    }

    @Test
    void eachTabKeepsItsTextAndItsGame() {
        reader.press("Colours").press("Nim");
        type("3 5 7");
        reader.press("Heap games").act("set _rule 1, 2 or 4").press("Plot").press("Nim");
        assertEquals("3 5 7", field());
        reader.act("win 0").press("Arithmetic");
        assertEquals("6*13 map", field() + " " + reader.get("view"));
        assertEquals("nim(2, 5, 7)", reader.press("Nim").get("expr"));
        assertEquals("plot", reader.press("Heap games").get("view"));
        assertEquals("1, 2 or 4", reader.get("_rule"));
    }

    @Test
    void halfTypedTextComesBackInItsOwnTab() {
        reader.press("Nim");
        type("nim(3, ");
        reader.press("Arithmetic").press("Nim").reads("Add a heap");
        assertEquals("nim(3, ", field());
    }

    @ParameterizedTest
    @ValueSource(strings = {"6*13", "5+3", "nim(3,4)", "kayles(11)", "period(\"kayles\")"})
    void aSelectedControlChangesNothingAndUndoIsOffered(String expr) {
        reader.type(expr);
        if (expr.startsWith("period")) {
            reader.press("Plot").act("closer 1");
        }
        String before = reader.markup();
        List<String> selected = reader.actions("[aria-pressed=true]");
        assertFalse(selected.isEmpty());
        for (String action : selected) {
            assertEquals(before, reader.act(action).markup(), action);
        }
        assertTrue(reader.has("[data-undoes=undo]"));
    }
}

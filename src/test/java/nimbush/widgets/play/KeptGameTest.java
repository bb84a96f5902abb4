package nimbush.widgets.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No press on the Play page loses a game. */
class KeptGameTest {
    private static final String SUM = "nim(3,4,5) + domineering(2, 3)";

    private final Session table = settled(open("expr", SUM).act("move 1.1:2"));

    private static Session open(String... attributes) {
        return new Session(Catalogue.view("play"), attributes);
    }

    private static Session settled(Session table) {
        table.goOn();
        return table;
    }

    private static List<String> game(Session table) {
        return Stream.of("expr", "moves", "first", "side", "level")
                .map(table::get)
                .toList();
    }

    @Test
    void pressingWhatIsSelectedChangesNothing() {
        for (String press : List.of("Hint", "Easy", "Two people", "Right starts", "Edit")) {
            String before = settled(table.press(press)).markup();
            List<String> game = game(table);
            List<String> selected = table.actions("button[aria-pressed=true]");
            assertFalse(selected.isEmpty());
            for (String action : selected) {
                assertEquals(before, table.act(action).markup(), action);
                assertEquals(game, game(table));
            }
        }
    }

    @Test
    void lookingAtTheEditorKeepsTheGameAndItsRedo() {
        List<String> played = game(table);
        assertEquals(played, game(table.press("Edit").press("Play")));
        assertEquals(
                played, game(table.press("Undo").press("Edit").press("Play").press("Redo")));
    }

    @Test
    void undoingEditsBringsTheGameBack() {
        String before = table.markup();
        String copied = table.press("Edit").press("Copy").get("expr");
        assertEquals("", table.press("Negate").get("moves"));
        // This is what the widget sends for the editor's Undo.
        assertEquals(before, table.type(copied).type(SUM).press("Play").markup());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "restart",
                "restart-with first right",
                "go-on-with side right",
                "go-on-with side both",
                "go-on-with level easy",
                "set expr nim(7)",
                "open nim(7)",
                "open side: right\nmoves: 1.1:6 1.1:5 1.1:4\nexpr: nim(7)"
            })
    void whateverReplacesAGameIsUndoneAndRedone(String action) {
        List<String> before = game(table);
        List<String> after = game(settled(table.act(action)));
        assertNotEquals(before, after);
        assertEquals(before, game(table.press("Undo")));
        assertEquals(after, game(settled(table.press("Redo"))));
        assertEquals("", table.press("Undo").press("Undo").get("moves"));
    }

    @Test
    void oneUndoTakesBackARunOfKeystrokes() {
        List<String> before = game(table);
        table.type(SUM + " ").type(SUM + " +").type(SUM + " + 1").type(SUM + " + 12");
        assertEquals(SUM + " + 12", table.type("*").press("Undo").get("expr"));
        assertEquals(before, game(table.press("Undo")));
    }

    @Test
    void anExampleIsUndone() {
        // An example starts the state afresh, but for this key.
        Session example = open("expr", "nim(1)", "_kept", table.get("_kept"));
        assertEquals(game(table), game(example.press("Undo")));
        assertEquals("nim(1)", example.press("Redo").get("expr"));
        Session same = open("expr", SUM, "_kept", table.get("_kept"));
        assertEquals(game(table), game(same.press("Undo")));
    }

    @Test
    void aCompactTableOffersUndoAfterARestart() {
        Session card = settled(open("expr", SUM, "compact", "").act("move 1.1:2"));
        List<String> before = game(card);
        assertFalse(card.text().contains("Undo"));
        assertEquals(before, game(settled(card.press("Let Right start")).press("Undo")));
    }

    @Test
    void undoPassesThroughEveryGameThatRandomPressesLeft() {
        Random random = new Random(15);
        for (int round = 0; round < 20; round++) {
            Session reader = settled(open("expr", SUM).act("move 1.1:2"));
            List<String> first = game(reader);
            for (int press = 0; press < 12; press++) {
                List<String> actions = reader.page()
                        .select("[data-action~=^(move 2|restart|go-on-with)]")
                        .eachAttr("data-action");
                settled(reader.act(press == 0 ? "restart" : actions.get(random.nextInt(actions.size()))));
            }
            List<String> last = game(reader);
            int steps = 0;
            while (!reader.find("[data-action=take-back]").is("[aria-disabled=true]")) {
                reader.press("Undo");
                assertTrue(++steps <= 13);
            }
            assertEquals(first, game(reader.press("Redo")));
            for (int step = 1; step < steps; step++) {
                reader.press("Redo");
            }
            assertEquals(last, game(reader));
        }
    }
}

package nimbush.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Optional;
import nimbush.widgets.hackenbush.HackenbushCommand;
import org.junit.jupiter.api.Test;

class KeyTest {
    @Test
    void aValueThatCannotBeReadIsTheDefaultAndKeepsItsText() {
        State state = new State(Map.of("side", "up", "day", "soon"));
        assertEquals(Keys.Side.LEFT, state.get(Keys.SIDE));
        assertEquals(Optional.empty(), state.get(Keys.DAY));
        assertEquals("up", state.text(Keys.SIDE));
    }

    @Test
    void theEndOfALifetimeRemovesOnlyItsKeys() {
        MutableState state = new MutableState(Map.of("moves", "1.0:0", "_hint", "yes", "side", "both"));
        state.end(Keys.GAME);
        assertEquals(Map.of("side", "both"), state.asMap());
    }

    @Test
    void commandsAreWrittenInLowerCaseWithHyphens() {
        assertEquals("take-back", MatchCommand.TAKE_BACK.action().text());
        assertEquals(
                "go-on-with side both",
                MatchCommand.GO_ON_WITH
                        .withSetting(Keys.SIDE.to(Keys.Side.BOTH))
                        .text());
        assertEquals("set hide", Keys.HIDE.reset().text());
        assertEquals("set expr ", Keys.EXPR.to("").text());
    }

    @Test
    void aShortcutIsItsCommandAndAnUnknownVerbIsNone() {
        assertEquals(HackenbushCommand.CLOSER, Action.read("key =").among(HackenbushCommand.values()));
        assertEquals(HackenbushCommand.NONE, Action.read("nearer").among(HackenbushCommand.values()));
        assertTrue(Action.read("fit").isAny(Input.PAN, HackenbushCommand.FIT));
        assertFalse(Action.read("nearer").isAny(Input.PAN, HackenbushCommand.FIT));
    }
}

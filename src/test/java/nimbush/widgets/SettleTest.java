package nimbush.widgets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import nimbush.games.GameList;
import nimbush.language.eval.Workspace;
import nimbush.ui.MutableState;
import nimbush.ui.Slice;
import nimbush.ui.View;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "tree; 37/1024; _seek; yes",
                "nimbers; 100 × 77; size; 256",
                "nimbers; heap(\"0.77\", 9); view; plot",
                "calculator; 1/3 × w; step; 99",
                "calculator; {3 | -1}; view; thermograph",
                "play; nim(1); _file; expr: nim(2, 3)",
                "hackenbush; 0-1:b 1-2:r; mark; both",
                "hackenbush; 0-1:b 1-2:r; view; play",
                "embed; 5/8; _site; file:///nimbush/"
            })
    void settlingAgainAndShowingChangeNothing(String widget, String expr, String key, String value) {
        View view = Catalogue.view(widget);
        Slice slice = new Slice(new Workspace(GameList.LIBRARY), 60_000, true);
        MutableState state = new MutableState(Map.of("expr", expr, key, value));
        view.settle(state, slice);
        Map<String, String> settled = new HashMap<>(state.asMap());
        String markup = view.show(state, slice).markup().render();
        assertEquals(settled, state.asMap());

        view.settle(state, slice);
        assertEquals(settled, state.asMap());
        assertEquals(markup, view.show(state, slice).markup().render());
    }
}

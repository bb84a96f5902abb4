package nimbush.widgets.nimbers;

import java.util.List;
import nimbush.ui.State;
import nimbush.widgets.nimbers.NimbersSubject.Tab;

/** What each tab last held, so that a reader who comes back to it finds the same text and the same game. */
final class TabMemory {
    private static final List<String> KEYS = List.of(
            "expr",
            "view",
            "size",
            NimbersView.ANSWERED,
            NimSubject.TYPED,
            HeapSubject.RULE,
            HeapSubject.SIZES,
            HeapFigure.CAMERA);

    private TabMemory() {}

    static void keep(Tab tab, State state) {
        for (String key : KEYS) {
            copy(state, key, kept(tab, key));
        }
    }

    static void open(Tab tab, State state) {
        NimbersView.ask(state, tab.opening);
        for (String key : KEYS) {
            copy(state, kept(tab, key), key);
        }
        if (!state.has("expr")) {
            state.set("expr", tab.opening);
        }
    }

    private static String kept(Tab tab, String key) {
        return "_tab" + tab.name() + key;
    }

    private static void copy(State state, String from, String to) {
        if (state.has(from)) {
            state.set(to, state.get(from));
        } else {
            state.remove(to);
        }
    }
}

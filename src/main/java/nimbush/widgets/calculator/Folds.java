package nimbush.widgets.calculator;

import j2html.tags.specialized.ButtonTag;
import nimbush.ui.State;
import nimbush.ui.Ui;

/** What the reader has folded or unfolded, each thing by a name without spaces. All are forgotten with the expression. */
record Folds(State state) {
    static final String KEY = "_folds";

    /** Whether the reader has changed it from how it began. */
    boolean isFlipped(String name) {
        return state.get(KEY).contains(" " + name + " ");
    }

    void flip(String name) {
        String word = " " + name + " ";
        state.set(KEY, isFlipped(name) ? state.get(KEY).replace(word, "") : state.get(KEY) + word);
    }

    ButtonTag button(String words, String name) {
        return button(words, name, isFlipped(name));
    }

    ButtonTag button(String words, String name, boolean open) {
        return Ui.button(words, "flip " + name).withClass("fold").attr("aria-expanded", Boolean.toString(open));
    }

    /** How many times the reader has asked for more of something. */
    int times(String name) {
        int times = 0;
        while (isFlipped(name + times)) {
            times++;
        }
        return times;
    }

    ButtonTag more(String words, String name) {
        return Ui.button(words, "flip " + name + times(name));
    }
}

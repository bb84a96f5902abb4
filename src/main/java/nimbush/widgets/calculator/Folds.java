package nimbush.widgets.calculator;

import j2html.tags.specialized.ButtonTag;
import nimbush.ui.MutableState;
import nimbush.ui.State;
import nimbush.ui.Ui;

/** What the reader has folded or unfolded, each thing by a name without spaces. All are forgotten with the expression. */
record Folds(State state) {

    /** Whether the reader has changed it from how it began. */
    boolean isFlipped(String name) {
        return state.get(CalculatorKeys.FOLDS).contains(" " + name + " ");
    }

    static void flip(String name, MutableState state) {
        String word = " " + name + " ";
        state.set(
                CalculatorKeys.FOLDS,
                new Folds(state).isFlipped(name)
                        ? state.get(CalculatorKeys.FOLDS).replace(word, "")
                        : state.get(CalculatorKeys.FOLDS) + word);
    }

    ButtonTag button(String words, String name) {
        return button(words, name, isFlipped(name));
    }

    ButtonTag button(String words, String name, boolean open) {
        return Ui.button(words, CalculatorCommand.FLIP.with(name))
                .withClass("fold")
                .attr("aria-expanded", Boolean.toString(open));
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
        return Ui.button(words, CalculatorCommand.FLIP.with(name + times(name)));
    }
}

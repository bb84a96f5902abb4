package nimbush.widgets.calculator;

import j2html.tags.specialized.ButtonTag;
import nimbush.ui.Ui;

/** A choice of one among several, where pressing the one that is selected changes nothing. */
final class ChoiceButtons {
    /** An action that the view passes over. */
    static final String STAY = "stay";

    private ChoiceButtons() {}

    static ButtonTag toggle(String text, String action, boolean selected) {
        return Ui.toggle(text, selected ? STAY : action, selected);
    }
}

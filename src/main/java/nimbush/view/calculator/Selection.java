package nimbush.view.calculator;

import j2html.tags.specialized.ButtonTag;
import nimbush.view.Ui;

/** A choice of one among several, where pressing the one that is selected changes nothing. */
final class Selection {
    /** An action that the view passes over. */
    static final String STAY = "stay";

    private Selection() {}

    static ButtonTag toggle(String text, String action, boolean selected) {
        return Ui.toggle(text, selected ? STAY : action, selected);
    }
}

package nimbush.widgets.calculator;

import j2html.tags.specialized.ButtonTag;
import nimbush.ui.Action;
import nimbush.ui.Input;
import nimbush.ui.Ui;

/** A choice of one among several, where pressing the one that is selected changes nothing. */
final class ChoiceButtons {

    private ChoiceButtons() {}

    static ButtonTag toggle(String text, Action action, boolean selected) {
        return Ui.toggle(text, selected ? Input.STAY.action() : action, selected);
    }
}

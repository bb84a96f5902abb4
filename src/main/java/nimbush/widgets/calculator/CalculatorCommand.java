package nimbush.widgets.calculator;

import nimbush.ui.Command;

/** The commands of the calculator. */
enum CalculatorCommand implements Command {
    NONE,
    /** Folds or unfolds. */
    FLIP,
    NODE,
    LINE,
    RECALL,
    FORGET,
    CLEAR,
    RESTORE
}

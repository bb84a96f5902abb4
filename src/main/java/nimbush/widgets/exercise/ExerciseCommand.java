package nimbush.widgets.exercise;

import nimbush.ui.Command;

/** The commands of an exercise. */
enum ExerciseCommand implements Command {
    NONE,
    CHECK,
    REPLY,
    AGAIN,
    TAKE_BACK,
    SWAP,
    WORKING
}

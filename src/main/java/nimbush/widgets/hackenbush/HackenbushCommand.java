package nimbush.widgets.hackenbush;

import nimbush.ui.Command;

/** The commands of the Hackenbush widget, besides those of the match. */
public enum HackenbushCommand implements Command {
    NONE,
    VIEW,
    TOOL,
    /** Adds a word to an attribute, or takes it away. */
    TOGGLE,
    CLOSER,
    FURTHER,
    FIT,
    CLEAR,
    RANDOM,
    PLANT,
    EXPLAIN,
    BACK,
    FORWARD,
    FIRST_STEP,
    LAST_STEP;

    @Override
    public String shortcuts() {
        return switch (this) {
            case CLOSER -> "+ =";
            case FURTHER -> "-";
            case FIT -> "0";
            case BACK -> "ArrowLeft PageUp";
            case FORWARD -> "ArrowRight PageDown";
            case FIRST_STEP -> "Home";
            case LAST_STEP -> "End";
            default -> "";
        };
    }
}

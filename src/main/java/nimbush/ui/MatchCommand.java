package nimbush.ui;

/** The commands of a game that is being played, in any widget. */
public enum MatchCommand implements Command {
    NONE,
    /** The opponent's move: how many were made before it, how it was chosen, and its name. */
    REPLY,
    TAKE_BACK,
    PUT_BACK,
    REWIND,
    /** Rewinds, and gives a hint. */
    RETRY,
    HINT,
    RESTART,
    /** Changes a setting, and begins a new game. */
    RESTART_WITH,
    /** Changes a setting in the middle of the game. */
    GO_ON_WITH
}

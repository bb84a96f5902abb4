package nimbush.widgets.hackenbush;

import nimbush.ui.GameHistory;
import nimbush.ui.State;

/** Keeps the game that an edit interrupts, so that undoing the edit brings it back. */
final class ShelvedGame {
    private ShelvedGame() {}

    /** Puts away any game on the present picture, and takes out the one that was left on the next. */
    static void exchange(State state, String next) {
        new GameHistory(state).change(next, false, ParsedPicture::expression);
    }
}

package nimbush.view.hackenbush;

import nimbush.view.State;
import nimbush.view.Turns;

/** Keeps the game that an edit interrupts, so that undoing the edit brings it back. */
final class ShelvedGame {
    private static final String PICTURE = "_shelved";
    private static final String MOVES = "_shelvedMoves";
    private static final String FIRST = "_shelvedFirst";

    private ShelvedGame() {}

    /** Puts away any game on the present picture, and takes out the one that was left on the next. */
    static void exchange(State state, String next) {
        boolean returns = state.is(PICTURE, Board.expression(next));
        String moves = state.get(MOVES);
        String first = state.get(FIRST);
        if (!state.get("moves").isEmpty()) {
            state.set(PICTURE, Board.expression(state.get("expr")));
            state.set(MOVES, state.get("moves"));
            state.set(FIRST, state.get("first"));
        } else if (returns) {
            state.remove(PICTURE, MOVES, FIRST);
        }
        Turns.forget(state);
        if (returns) {
            state.assign("moves", moves);
            state.assign("first", first);
        }
    }
}

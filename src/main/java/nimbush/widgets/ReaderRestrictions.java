package nimbush.widgets;

import nimbush.ui.Action;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;
import nimbush.widgets.hackenbush.HackenbushCommand;

/** A decorator that enforces {@code readonly} and {@code hide}. */
record ReaderRestrictions(View view) implements View {
    @Override
    public void act(Action action, MutableState state, Slice slice) {
        // A switch can only turn off the word that it knows.
        if (state.hidesAnswer()
                && (action.is(HackenbushCommand.TOGGLE) || state.text(Keys.HIDE).isBlank())) {
            spellOut(state);
        }
        State before = new State(state.asMap());
        view.act(action, state, slice);
        if (before.isReadOnly() && !state.is(Keys.EXPR, before.expr())) {
            state.restore(before);
        }
    }

    @Override
    public void settle(MutableState state, Slice slice) {
        if (state.hidesAnswer() && state.text(Keys.HIDE).isBlank()) {
            spellOut(state);
        }
        view.settle(state, slice);
    }

    @Override
    public Shown show(State state, Slice slice) {
        return view.show(state, slice);
    }

    /** A bare {@code hide} hides the answer. */
    private static void spellOut(MutableState state) {
        if (!state.hidesBranches()) {
            state.setText(Keys.HIDE, Keys.ANSWER);
        }
    }
}

package nimbush.widgets;

import nimbush.ui.Action;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/** A decorator that chooses between a widget's own view and its exercise. */
record ExerciseSwitch(View own, View exercise) implements View {
    @Override
    public void act(Action action, MutableState state, Slice slice) {
        (state.has(Keys.EXERCISE) ? exercise : own).act(action, state, slice);
    }

    @Override
    public void settle(MutableState state, Slice slice) {
        (state.has(Keys.EXERCISE) ? exercise : own).settle(state, slice);
    }

    @Override
    public Shown show(State state, Slice slice) {
        return (state.has(Keys.EXERCISE) ? exercise : own).show(state, slice);
    }
}

package nimbush.widgets;

import nimbush.ui.Action;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/** A widget's own view, or else its exercise. */
record ExerciseSwitch(View own, View exercise) implements View {
    @Override
    public void act(Action action, State state, Slice slice) {
        (state.has("exercise") ? exercise : own).act(action, state, slice);
    }

    @Override
    public Shown show(State state, Slice slice) {
        return (state.has("exercise") ? exercise : own).show(state, slice);
    }
}

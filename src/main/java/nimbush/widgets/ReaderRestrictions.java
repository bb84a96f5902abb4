package nimbush.widgets;

import nimbush.ui.Action;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/** Any view, under the attributes by which a writer holds the reader back: {@code readonly} and {@code hide}. */
record ReaderRestrictions(View view) implements View {
    @Override
    public void act(Action action, State state, Slice slice) {
        // A switch can only turn off the word that it knows.
        if (state.hidesAnswer()
                && (action.verb().equals("toggle") || state.get("hide").isBlank())) {
            spellOut(state);
        }
        State before = new State(state.asMap());
        view.act(action, state, slice);
        if (before.isReadOnly() && !state.is("expr", before.get("expr"))) {
            state.restore(before);
        }
    }

    @Override
    public Shown show(State state, Slice slice) {
        if (state.hidesAnswer() && state.get("hide").isBlank()) {
            spellOut(state);
        }
        return view.show(state, slice);
    }

    /** A bare {@code hide} hides the answer. */
    private static void spellOut(State state) {
        if (!state.words("hide").contains("branches")) {
            state.set("hide", "answer");
        }
    }
}

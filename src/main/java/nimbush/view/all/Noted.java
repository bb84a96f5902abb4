package nimbush.view.all;

import java.util.ArrayList;
import java.util.List;
import nimbush.calc.Answer.Note;
import nimbush.view.Action;
import nimbush.view.Attributes;
import nimbush.view.Notes;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.View;

/** Any element's view, followed by the notes that it has not shown itself, and by what is wrong with its attributes. */
record Noted(String widget, View view) implements View {
    @Override
    public void act(Action action, State state, Slice slice) {
        view.act(action, state, slice);
    }

    @Override
    public Shown show(State state, Slice slice) {
        List<Note> faults =
                Attributes.faults(widget, state).stream().map(Notes::of).toList();
        Shown shown = view.show(state, slice);
        List<Note> all = new ArrayList<>(shown.untold());
        all.addAll(faults);
        if (widget.equals("value") && !state.has("exercise")) {
            shown.markup().with(Notes.inline(all, state));
        } else if (state.hidesAnswer()) {
            shown.markup().with(Notes.folded(shown.untold(), !state.isReadOnly()), Notes.block(faults, false));
        } else {
            shown.markup().with(Notes.block(all, !state.isReadOnly()));
        }
        return Shown.withNotesTold(shown.answer(), shown.markup());
    }
}

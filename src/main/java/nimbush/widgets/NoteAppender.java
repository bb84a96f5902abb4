package nimbush.widgets;

import java.util.ArrayList;
import java.util.List;
import nimbush.language.eval.Note;
import nimbush.ui.Action;
import nimbush.ui.Attributes;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/** Any element's view, followed by the notes that it has not shown itself, and by what is wrong with its attributes. */
record NoteAppender(String widget, View view) implements View {
    @Override
    public void act(Action action, State state, Slice slice) {
        view.act(action, state, slice);
    }

    @Override
    public Shown show(State state, Slice slice) {
        List<Note> faults =
                Attributes.faults(widget, state).stream().map(NoteMarkup::of).toList();
        Shown shown = view.show(state, slice);
        List<Note> all = new ArrayList<>(shown.untold());
        all.addAll(faults);
        if (widget.equals("value") && !state.has("exercise")) {
            shown.markup().with(NoteMarkup.inline(all, state));
        } else if (state.hidesAnswer()) {
            shown.markup()
                    .with(NoteMarkup.folded(shown.untold(), !state.isReadOnly()), NoteMarkup.block(faults, false));
        } else {
            shown.markup().with(NoteMarkup.block(all, !state.isReadOnly()));
        }
        return Shown.withNotesTold(shown.answer(), shown.markup());
    }
}

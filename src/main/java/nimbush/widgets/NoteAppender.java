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

/** A decorator that appends the notes that a view has not shown itself, and what is wrong with its attributes. */
record NoteAppender(WidgetKind widget, View view) implements View {
/** A line for each, as they were before settling mended any attribute. */
private static final Key<String> FAULTS = Key.text("_faults");

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        view.act(action, state, slice);
    }

    @Override
    public void settle(MutableState state, Slice slice) {
StringBuilder faults = new StringBuilder();
for (String fault : Attributes.faults(widget, state)) {
faults.append(fault.replace('\n', ' ').replace('\r', ' ')).append('\n');
}
state.assign(FAULTS, faults.toString());
view.settle(state, slice);
    }

    @Override
    public Shown show(State state, Slice slice) {
        List<Note> faults =
                Words.lines(state.get(FAULTS)).stream().map(NoteMarkup::of).toList();
        Shown shown = view.show(state, slice);
        List<Note> all = new ArrayList<>(shown.untold());
        all.addAll(faults);
        if (widget.isInline() && !state.has("exercise")) {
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

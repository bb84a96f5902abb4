package nimbush.widgets;

import java.util.ArrayList;
import java.util.List;
import nimbush.element.WidgetKind;
import nimbush.language.eval.Note;
import nimbush.ui.Action;
import nimbush.ui.Attributes;
import nimbush.ui.Key;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/** A decorator that appends the notes that a view has not shown itself, and what is wrong with its attributes. */
record NoteAppender(WidgetKind widget, View view) implements View {
    /** One for each fault, as the attributes were before settling mended any. */
    private static final Key<String> FAULTS = Key.text("_faults.");

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        view.act(action, state, slice);
    }

    @Override
    public void settle(MutableState state, Slice slice) {
        List<String> faults = Attributes.faults(widget, state);
        state.removeAll(FAULTS);
        for (int i = 0; i < faults.size(); i++) {
            state.set(FAULTS.at("" + i), faults.get(i));
        }
        view.settle(state, slice);
    }

    @Override
    public Shown show(State state, Slice slice) {
        List<Note> faults = new ArrayList<>();
        for (int i = 0; state.has(FAULTS.at("" + i)); i++) {
            faults.add(NoteMarkup.of(state.get(FAULTS.at("" + i))));
        }
        Shown shown = view.show(state, slice);
        List<Note> all = new ArrayList<>(shown.untold());
        all.addAll(faults);
        if (widget.isInline() && !state.has(Keys.EXERCISE)) {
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

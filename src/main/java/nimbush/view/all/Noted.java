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
        List<String> faults = Attributes.faults(widget, state);
        Shown shown = view.show(state, slice);
        List<Note> notes = new ArrayList<>(shown.untold());
        faults.forEach(fault -> notes.add(Notes.of(fault)));
        boolean inSentence = widget.equals("value") && !state.has("exercise");
        shown.markup().with(inSentence ? Notes.inline(notes, state) : Notes.block(notes, !state.isReadOnly()));
        return Shown.withNotesTold(shown.answer(), shown.markup());
    }
}

package nimbush.ui;

import j2html.tags.ContainerTag;
import java.util.List;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Note;

/**
 * The controller and renderer of one kind of widget. It keeps nothing itself: the state is passed in, and what is worth
 * caching goes in the tables.
 */
public interface View {
    /**
     * A view as it is drawn.
     *
     * @param untold the notes that the markup does not show. The catalogue adds them to it, so none is lost.
     */
    record Shown(AnswerText answer, ContainerTag<?> markup, List<Note> untold) {
        /** For markup that has no place of its own for notes. */
        public Shown(AnswerText answer, ContainerTag<?> markup) {
            this(answer, markup, NoteMarkup.on(answer));
        }

        /** For markup that shows the notes beside its answer. */
        public static Shown withNotesTold(AnswerText answer, ContainerTag<?> markup) {
            return new Shown(answer, markup, List.of());
        }
    }

    /** Changes the state, quickly. An action that no longer applies, or never did, changes nothing. */
    void act(Action action, MutableState state, Slice slice);

    /**
     * Brings the state up to date before each {@link #show}, with which it shares a slice. It may search, as to clamp a
     * step to those that there are. It runs again if the slice is unfinished, so a second run must do no harm.
     */
    default void settle(MutableState state, Slice slice) {}

    /** Draws the state with what the slice has time to find out, and is called again if more time would help. */
    Shown show(State state, Slice slice);
}

package nimbush.ui;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Convention;
import nimbush.language.eval.Note;
import nimbush.rules.Position;
import nimbush.rules.Sum;

/** What must be said with an answer, and the quiet ways to say it where there is no panel for {@link Notices}. */
public final class NoteMarkup {
    /** Whether the notes on a value in a sentence are open. */
    private static final Key<Boolean> OPEN = Key.flag("_notes");

    private NoteMarkup() {}

    /** The engine's notes, and then any convention that the answer rests on. */
    public static List<Note> on(AnswerText answer) {
        List<Note> notes = new ArrayList<>(answer.notes());
        answer.conventions().forEach(convention -> notes.add(of(convention.sentence())));
        return notes;
    }

    /** The same beside a table, where a board that is in play has its rules beneath it already. */
    public static List<Note> on(AnswerText answer, Position table) {
        List<Note> notes = new ArrayList<>(answer.notes());
        for (Convention convention : answer.conventions()) {
            if (!(table instanceof Sum sum && sum.parts().stream().anyMatch(convention.isShownBy()))) {
                notes.add(of(convention.sentence()));
            }
        }
        return notes;
    }

    public static Note of(String message) {
        return new Note(message, Optional.empty());
    }

    /** The conventions alone, for a panel that shows the engine's notes itself. */
    public static DomContent conventions(List<Convention> conventions) {
        return each(conventions, convention -> p(convention.sentence()).withClass("quiet small convention"));
    }

    /** The messages as one run of text. */
    public static String words(List<Note> notes) {
        return String.join(" ", notes.stream().map(Note::message).toList());
    }

    /** In small print. If the reader may change the expression, another reading is one click away. */
    public static DomContent block(List<Note> notes, boolean offersReadings) {
        if (notes.isEmpty()) {
            return each();
        }
        return div(each(
                        notes,
                        note -> div(
                                p(note.message()),
                                note.alternative()
                                        .filter(unused -> offersReadings)
                                        .<DomContent>map(input -> Notices.offer(input, input))
                                        .orElse(each()))))
                .withClass("notes")
                .attr("role", "note");
    }

    /** Beside a question that the reader is to answer, since a note that names a rule may give the answer away. */
    public static DomContent folded(List<Note> notes, boolean offersReadings) {
        return notes.isEmpty()
                ? each()
                : details(summary("A note on this question"), block(notes, offersReadings))
                        .withClass("folded-notes")
                        .withData("key", "folded-notes");
    }

    /** Phrasing content: a mark that opens the notes in the line. Paper cannot be pressed, so they are there to print. */
    public static DomContent inline(List<Note> notes, State state) {
        if (notes.isEmpty()) {
            return each();
        }
        boolean open = state.has(OPEN);
        return each(
                Ui.button("i", open ? OPEN.reset() : OPEN.toText("open"))
                        .withClass("note-mark")
                        .withTitle(words(notes))
                        .attr("aria-label", "A note on this value")
                        .attr("aria-expanded", Boolean.toString(open)),
                span(" (" + words(notes) + ")").withClass(open ? "note-text" : "note-text closed"));
    }
}

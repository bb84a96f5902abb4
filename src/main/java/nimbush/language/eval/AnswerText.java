package nimbush.language.eval;

import java.util.List;
import java.util.OptionalInt;

/**
 * The answer to a question, written in each format. A string that does not apply is empty.
 *
 * @param items the text of each item, if the answer is a list
 * @param position for any status but exact, the offset in the input that the message is about
 */
public record AnswerText(
        Status status,
        String text,
        String unicode,
        String latex,
        List<String> items,
        String readAs,
        List<Note> notes,
        List<Convention> conventions,
        String message,
        OptionalInt position) {
    /** An answer that is only a message. */
    public static AnswerText refusal(Status status, String message) {
        return new AnswerText(status, "", "", "", List.of(), "", List.of(), List.of(), message, OptionalInt.of(0));
    }

    /** The answer for a position that has been played on, which still rests on how its start was read. */
    public AnswerText withNotes(List<Note> others) {
        return new AnswerText(status, text, unicode, latex, items, readAs, others, conventions, message, position);
    }
}

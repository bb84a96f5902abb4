package nimbush.language.eval;

import java.util.List;
import java.util.OptionalInt;

/**
 * The answer to a question, written in each format. A string that does not apply is empty.
 *
 * @param position for any status but exact, the offset in the input that the message is about
 */
public record AnswerText(
        Status status,
        String text,
        String unicode,
        String latex,
        String readAs,
        List<Note> notes,
        String message,
        OptionalInt position) {}

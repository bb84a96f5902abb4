package nimbush.calc;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The answer to a question. A string that does not apply is empty.
 *
 * @param text for an exact answer, ASCII that reads back as the same value. Rationals are {@code -13/8}, truth is
 *     {@code true} or {@code false}, and outcomes are {@code L}, {@code R}, {@code N} and {@code P}, or {@code D} for a draw. A form of over
 *     10,000 characters is written as the input was read.
 * @param unicode the same for people; it reads back too
 * @param latex the same for papers; it reads back too
 * @param readAs the input as it was understood, in Unicode, if it could be read
 * @param notes other readings that are plausible, and what else the reader should know
 * @param message for any status but exact, the cause and what to do
 * @param position for any status but exact, where in the input: an offset in UTF-16 units, from 0
 * @param items if the answer is a list, the text of each item. Those of a table of two variables are its rows.
 */
public record Answer(
        Status status,
        String text,
        String unicode,
        String latex,
        String readAs,
        List<Note> notes,
        String message,
        OptionalInt position,
        List<String> items) {
    public Answer {
        items = List.copyOf(items);
        notes = List.copyOf(notes);
    }

    /** How much of the question was answered. */
    public enum Status {
        EXACT,
        /** Only an interval or a winner is proved. The message gives it. */
        BOUNDED,
        /** There is no proof, as when two series agree as far as was looked. */
        UNDECIDED,
        /** The question is too large, or time ran out. */
        LIMIT,
        ERROR;

        /** The name in lower case, as JavaScript sees it. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A remark on how the input was read.
     *
     * @param alternative the whole input, rewritten to have the other meaning
     */
    public record Note(String message, Optional<String> alternative) {}
}

package nimbush.element;

/**
 * What an attribute may hold.
 *
 * @param words those that it takes, with spaces between
 */
public record AllowedValues(Type type, String words, int least, int most) {
    public enum Type {
        /** The view itself refuses a bad expression, exercise or move. */
        TEXT,
        ONE_WORD,
        SOME_WORDS,
        /** Some of the words, or nothing for the first of them. */
        FLAG_OR_WORDS,
        /** As in HTML, it counts by being there. */
        FLAG,
        INTEGER,
        RANGE
    }

    static AllowedValues of(Type type, String words) {
        return new AllowedValues(type, words, 0, 0);
    }

    static AllowedValues oneOf(String words) {
        return of(Type.ONE_WORD, words);
    }

    static AllowedValues range(int least, int most) {
        return new AllowedValues(Type.RANGE, "", least, most);
    }
}

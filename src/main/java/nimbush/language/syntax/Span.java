package nimbush.language.syntax;

/** A stretch of the user's own text, in UTF-16 offsets, with the end excluded. */
public record Span(int start, int end) {
    private static final int MAX_EXCERPT = 40;

    /** The text of this stretch, shortened to fit in a sentence. */
    public String excerpt(String text) {
        return shorten(text.substring(start, end));
    }

    public static String shorten(String text) {
        return text.length() <= MAX_EXCERPT ? text : text.substring(0, MAX_EXCERPT) + "…";
    }
}

package nimbush.rules;

import nimbush.base.PastedText;

/** A place in the text of a position, which is read as {@link PastedText} cleans it. */
public final class TextCursor {
    /** What {@link #number} gives for more than nine digits. */
    public static final int HUGE = 1_000_000_000;

    public static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    public static final String QUOTES = "\"'“”„«»‘’";

    private static final int LONGEST_QUOTE = 30;

    private final String text;
    private int offset;
    private char current;

    public TextCursor(String text) {
        this.text = text;
        moveTo(0);
    }

    public int offset() {
        return offset;
    }

    public void moveTo(int place) {
        offset = place - 1;
        do {
            current = ++offset < text.length() ? text.charAt(offset) : '\0';
        } while (PastedText.isInvisible(current));
        current = PastedText.plain(current);
    }

    public boolean atEnd() {
        return offset == text.length();
    }

    /** The next character, or NUL at the end. */
    public char peek() {
        return current;
    }

    public char next() {
        char c = peek();
        moveTo(atEnd() ? offset : offset + 1);
        return c;
    }

    /** Passes the next character if it is one of these. */
    public boolean take(String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (characters.charAt(i) == current) {
                next();
                return true;
            }
        }
        return false;
    }

    /** Passes exactly these characters, or else stays put. */
    public boolean takeAll(String characters) {
        int start = offset;
        for (int i = 0; i < characters.length(); i++) {
            if (next() != characters.charAt(i)) {
                moveTo(start);
                return false;
            }
        }
        return true;
    }

    /** Passes a run of these characters, and tells whether there was one. */
    public boolean skip(String characters) {
        int start = offset;
        while (characters.indexOf(current) >= 0) {
            next();
        }
        return offset > start;
    }

    public boolean atLineEnd() {
        return atEnd() || current == '\n';
    }

    public void skipToLineEnd() {
        while (!atLineEnd()) {
            next();
        }
    }

    public void skipSpaces() {
        while (isSpace(peek())) {
            next();
        }
    }

    public void skipSeparators() {
        while (isSeparator(peek())) {
            next();
        }
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t';
    }

    private static boolean isSeparator(char c) {
        return isSpace(c) || c == ',' || c == ';' || c == '\n';
    }

    public boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    public boolean atLetter() {
        int lower = peek() | ' ';
        return lower >= 'a' && lower <= 'z';
    }

    /** Reads a run of digits. */
    public int number() {
        int number = 0;
        while (atDigit()) {
            number = withDigit(number, next() - '0');
        }
        return number;
    }

    private static int withDigit(int number, int digit) {
        return number >= HUGE / 10 ? HUGE : number * 10 + digit;
    }

    /** Reads a run of letters, in lower case. */
    public String word() {
        StringBuilder word = new StringBuilder();
        while (atLetter()) {
            word.append((char) (next() | ' '));
        }
        return word.toString();
    }

    /**
     * Reads a power, as in {@code ^3}, {@code ^{3}} or {@code ³}, or else stays put and gives 1.
     *
     * @param example of a power, for an error to show
     */
    public int repeats(String example) {
        int end = offset;
        if (current > '~' && SUPERSCRIPTS.indexOf(current) >= 0) {
            int count = 0;
            while (SUPERSCRIPTS.indexOf(current) >= 0) {
                count = withDigit(count, SUPERSCRIPTS.indexOf(next()));
            }
            return count;
        }
        skipSpaces();
        int start = offset;
        if (!take("^")) {
            moveTo(end);
            return 1;
        }
        skipSpaces();
        String closer = take("(") ? ")" : take("{") ? "}" : "";
        skipSpaces();
        boolean hasDigits = atDigit();
        int count = number();
        if (takeAll("\\omega") || take("wWωoO")) {
            throw badToken(start, "makes an infinite run. Only a finite one can stand here, as in " + example + ".");
        }
        if (!closer.isEmpty()) {
            skipSpaces();
        }
        if (!hasDigits || !takeAll(closer)) {
            throw badToken(start, "needs a whole number of repeats, as in " + example + ".");
        }
        return count;
    }

    /** The error for the token that began at the start and runs on to the next separator. The reason follows it. */
    public PositionException badToken(int start, String reason) {
        int end = offset;
        boolean passed = end > start && isSpace(PastedText.plain(text.charAt(end - 1)));
        while (!passed && end < text.length() && !isSeparator(PastedText.plain(text.charAt(end)))) {
            end++;
        }
        while (end > start + 1 && isSeparator(PastedText.plain(text.charAt(end - 1)))) {
            end--;
        }
        return bad(start, end, reason);
    }

    /** The error for the one character at this place. The reason follows it. */
    public PositionException badCharacter(int place, String reason) {
        return bad(place, place + Character.charCount(text.codePointAt(place)), reason);
    }

    /** The error for this stretch of the text. The reason follows it. */
    public PositionException bad(int start, int end, String reason) {
        return new PositionException(quote(start, end) + " " + reason, start, end - start);
    }

    /** This stretch of the text in quotes, cut short if it is long. */
    public String quote(int start, int end) {
        return "“" + text.substring(start, Math.min(end, start + LONGEST_QUOTE))
                + (end - start > LONGEST_QUOTE ? "…”" : "”");
    }
}

package nimbush.language.syntax;

/**
 * The user's text without the differences that nobody can see or means: invisible characters are dropped, and spaces,
 * full-width forms and the styled letters of a PDF become plain. Each character remembers where it came from.
 */
final class CleanText {
    private static final int STYLED_LATIN = 0x1D400;
    private static final int STYLED_GREEK = 0x1D6A8;
    private static final int STYLED_DIGITS = 0x1D7CE;
    private static final int LATIN_LETTERS = 26;
    private static final int GREEK_STYLE_SIZE = 58;

    final String original;
    final String text;

    /** Empty if the text is plain already. */
    private final int[] origins;

    CleanText(String original) {
        this.original = original;
        int same = 0;
        while (same < original.length() && isPlain(original.charAt(same))) {
            same++;
        }
        if (same == original.length()) {
            this.origins = new int[0];
            this.text = original;
            return;
        }
        this.origins = new int[original.length() + 1];
        char[] plain = new char[original.length()];
        int length = 0;
        for (int at = 0; at < original.length(); ) {
            int c = original.codePointAt(at);
            if (!isInvisible(c)) {
                origins[length] = at;
                plain[length++] = plain(c);
            }
            at += Character.charCount(c);
        }
        origins[length] = original.length();
        this.text = new String(plain, 0, length);
    }

    /** Where the character at this index of the plain text stands in the original. */
    int origin(int index) {
        return origins.length == 0 ? index : origins[index];
    }

    private static boolean isPlain(char c) {
        return (c >= ' ' && c <= '~') || (plain(c) == c && !isInvisible(c) && !Character.isSurrogate(c));
    }

    private static boolean isInvisible(int c) {
        return c >= 0xAD
                && (c == 0xAD
                        || (c >= 0x200B && c <= 0x200F)
                        || (c >= 0x202A && c <= 0x202E)
                        || (c >= 0x2060 && c <= 0x2069)
                        || c == 0xFE0E
                        || c == 0xFE0F
                        || c == 0xFEFF);
    }

    private static char plain(int c) {
        if (c >= ' ' && c <= '~') {
            return (char) c;
        }
        if ((c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029) {
            return '\n';
        }
        if (c == '\t' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) {
            return ' ';
        }
        if (c >= 0xFF01 && c <= 0xFF5E) {
            return (char) (c - 0xFF01 + '!');
        }
        return switch (c) {
            case 0x210E -> 'h';
            case 0x2329 -> '⟨';
            case 0x232A -> '⟩';
            case 'ϵ' -> 'ε';
            default -> c <= Character.MAX_VALUE ? (char) c : unstyled(c);
        };
    }

    /** Unicode repeats the alphabets in each mathematical style, capitals first. */
    private static char unstyled(int c) {
        if (c >= STYLED_LATIN && c < STYLED_GREEK - 4) {
            int letter = (c - STYLED_LATIN) % (2 * LATIN_LETTERS);
            return (char) (letter < LATIN_LETTERS ? 'A' + letter : 'a' + letter - LATIN_LETTERS);
        }
        if (c >= STYLED_GREEK && c < STYLED_DIGITS - 4) {
            int letter = (c - STYLED_GREEK) % GREEK_STYLE_SIZE;
            return "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΘΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂εθκφρπ".charAt(letter);
        }
        return c >= STYLED_DIGITS && c < STYLED_DIGITS + 50 ? (char) ('0' + (c - STYLED_DIGITS) % 10) : '\0';
    }
}

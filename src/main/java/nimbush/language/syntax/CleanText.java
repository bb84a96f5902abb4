package nimbush.language.syntax;

import nimbush.base.PastedText;

/**
 * An expression as {@link PastedText} cleans it, with the styled letters of a PDF made plain too. Each character remembers
 * where it came from.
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
            if (!PastedText.isInvisible(c)) {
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
        return (c >= ' ' && c <= '~') || (plain(c) == c && !PastedText.isInvisible(c) && !Character.isSurrogate(c));
    }

    private static char plain(int c) {
        return switch (c) {
            case '\t' -> ' ';
            case 0x210E -> 'h';
            case 0x2329 -> '⟨';
            case 0x232A -> '⟩';
            case 'ϵ' -> 'ε';
            default -> c <= Character.MAX_VALUE ? PastedText.plain((char) c) : unstyled(c);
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

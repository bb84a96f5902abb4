package nimbush.base;

/** Cleans what word processors, web pages and files add to text, and nobody can see or means. */
public final class PastedText {
    private PastedText() {}

    /** Whether it is a soft hyphen, a joiner, a mark of direction or of byte order, or the like. */
    public static boolean isInvisible(int c) {
        return c >= 0xAD
                && (c == 0xAD
                        || (c >= 0x200B && c <= 0x200F)
                        || (c >= 0x202A && c <= 0x202E)
                        || (c >= 0x2060 && c <= 0x2069)
                        || c == 0xFE0E
                        || c == 0xFE0F
                        || c == 0xFEFF);
    }

    /** Any space but a tab is a plain one, any line end is {@code \n}, and full-width forms are ASCII. */
    public static char plain(char c) {
        if (c >= ' ' && c <= '~') {
            return c;
        } else if ((c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029) {
            return '\n';
        } else if (c == 0xA0
                || c == 0x1680
                || (c >= 0x2000 && c <= 0x200A)
                || c == 0x202F
                || c == 0x205F
                || c == 0x3000) {
            return ' ';
        }
        return c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
    }

    /** The text made plain, without its invisible characters. A Windows line end is one line end. */
    public static String clean(String text) {
        StringBuilder clean = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (!isInvisible(text.charAt(at)) && !text.startsWith("\r\n", at)) {
                clean.append(plain(text.charAt(at)));
            }
        }
        return clean.toString();
    }

    /** The same with a space for each invisible character, so that none changes its place. */
    public static String cleanInPlace(String text) {
        char[] clean = text.toCharArray();
        for (int at = 0; at < clean.length; at++) {
            clean[at] = isInvisible(clean[at]) ? ' ' : plain(clean[at]);
        }
        return new String(clean);
    }
}

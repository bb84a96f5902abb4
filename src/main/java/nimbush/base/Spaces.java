package nimbush.base;

/** The spaces that word processors and files bring with them. */
public final class Spaces {
    private Spaces() {}

    /** The text with each unusual space, and any byte-order mark, made a plain space. No character changes its place. */
    public static String plain(String text) {
        char[] plain = text.toCharArray();
        for (int at = 0; at < plain.length; at++) {
            char c = plain[at];
            if (c >= 0xA0 && ((c >= 0x2000 && c <= 0x200B) || "\u00a0\u202f\u205f\u3000\ufeff".indexOf(c) >= 0)) {
                plain[at] = ' ';
            }
        }
        return new String(plain);
    }
}

package nimbush.browser.widget;

import nimbush.element.WidgetKind;

/**
 * The fragment of a link, as far as it can be trusted. Mail and chat programs cut long links short, which spoils only
 * the last attribute. A cut that leaves good input, such as 1/2 from 1/24, cannot be seen.
 *
 * @param damage what to tell the reader, or nothing if the link seems whole
 */
public record LinkFragment(String query, String damage) {
    /** Stands in the address for a position that is kept in the history entry. */
    static final String TOO_LONG = "too-large-for-a-link";

    private static final String CUT =
            "This link is damaged: it seems to have been cut short. What it still holds is shown here.";
    private static final String QUOTE = "%22";
    private static final String UNFINISHED = "+-/:,=";

    public static LinkFragment read(String fragment) {
        if (fragment.equals(TOO_LONG)) {
            return new LinkFragment(
                    "", "That position was too large for a link, so this one holds nothing. Ask for it as a file.");
        }
        if (fragment.indexOf('=') < 0) {
            return new LinkFragment(fragment, "");
        }
        String query = withWholeCharacters(fragment);
        int last = query.lastIndexOf('&') + 1;
        boolean cut = query.length() < fragment.length();
        if (query.startsWith("expr=", last)) {
            String kept = query.substring(0, last) + "expr=";
            String expr = query.substring(kept.length()).replace("\"", QUOTE).replace("%20", "+");
            String open = unclosed(expr);
            cut |= !open.isEmpty() || endsInOperator(expr);
            if (open.equals("(\"")) {
                // A picture or a list of words is still worth seeing without its last word.
                int space = expr.lastIndexOf('+');
                query = kept + (space > expr.lastIndexOf(QUOTE) ? expr.substring(0, space) : expr) + QUOTE + ")";
            }
        } else if (query.indexOf('=', last) < 0) {
            cut |= beginsName(query.substring(last));
        }
        return new LinkFragment(query, cut ? CUT : "");
    }

    /** Without the end of an escape, or of a character that takes several. */
    private static String withWholeCharacters(String fragment) {
        int percent = fragment.lastIndexOf('%');
        int end = percent >= 0 && percent >= fragment.length() - 2 ? percent : fragment.length();
        int following = 0;
        while (escaped(fragment, end - 3 * following - 3) >> 6 == 0b10) {
            following++;
        }
        int lead = escaped(fragment, end - 3 * following - 3);
        int needed = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
        return fragment.substring(0, following < needed ? end - 3 * following - 3 : end);
    }

    /** The byte that is escaped here, or a negative number. */
    private static int escaped(String text, int at) {
        return at >= 0 && at + 2 < text.length() && text.charAt(at) == '%'
                ? hexDigit(text.charAt(at + 1)) << 4 | hexDigit(text.charAt(at + 2))
                : -1;
    }

    private static int hexDigit(char c) {
        return Math.max("0123456789abcdef".indexOf(c), "0123456789ABCDEF".indexOf(c));
    }

    /** The brackets and the quote that are open at the end. */
    private static String unclosed(String expr) {
        StringBuilder open = new StringBuilder();
        for (int at = 0; at < expr.length(); at++) {
            int c = escaped(expr, at) >= 0 ? escaped(expr, at) : expr.charAt(at);
            boolean quoted = !open.isEmpty() && open.charAt(open.length() - 1) == '"';
            if (quoted ? c == '"' : !open.isEmpty() && ")}]".indexOf(c) >= 0) {
                open.setLength(open.length() - 1);
            } else if (!quoted && "({[\"".indexOf(c) >= 0) {
                open.append((char) c);
            }
        }
        return open.toString();
    }

    private static boolean endsInOperator(String expr) {
        int end = expr.length();
        while (end > 0 && expr.charAt(end - 1) == '+') {
            end--;
        }
        int escaped = escaped(expr, end - 3);
        return end > 0 && UNFINISHED.indexOf(escaped >= 0 ? escaped : expr.charAt(end - 1)) >= 0;
    }

    /** Whether the word is the start of an attribute's name. Some whole names, such as readonly, need no value. */
    private static boolean beginsName(String word) {
        boolean begins = false;
        for (String name : WidgetKind.EMBED.attributes()) {
            if (name.equals(word)) {
                return false;
            }
            begins |= name.startsWith(word);
        }
        return begins;
    }
}

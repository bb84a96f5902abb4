package nimbush.language.syntax;

import java.util.List;

/** The spellings of an ellipsis. */
final class Dots {
    private static final List<String> WHOLE =
            List.of("…", "⋯", "\\ldots", "\\cdots", "\\dotsc", "\\dotsb", "\\dotsm", "\\dots");
    private static final List<String> SINGLE = List.of(".", "·", "⋅", "∙", "\\cdot");

    private Dots() {}

    /** Where the ellipsis that starts here ends, or −1. Two dots are one if no operand follows, as in 1, 1/2, 1/4... */
    static int end(String text, int from) {
        char first = from < text.length() ? text.charAt(from) : ' ';
        if (first != '.' && first != '\\' && first <= '~') {
            return -1;
        }
        int end = Digits.skipOneOf(WHOLE, text, from);
        if (end > from) {
            return end;
        }
        int dots = 0;
        int next = from;
        // A fourth dot ends a sentence, unless it begins a decimal.
        while (Digits.skipOneOf(SINGLE, text, next) > next
                && (dots < 3 || (next == end && Digits.skip(text, end + 1) == end + 1))) {
            end = Digits.skipOneOf(SINGLE, text, next);
            next = text.startsWith(" ", end) ? end + 1 : end;
            dots++;
        }
        boolean pair = dots == 2 && text.startsWith("..", from);
        return dots >= 3 || (pair && endsItem(text, next)) ? end : -1;
    }

    private static boolean endsItem(String text, int at) {
        return at == text.length()
                || ",;|∣})]⟩>+$\n".indexOf(text.charAt(at)) >= 0
                || Digits.skipOneOf(List.of("\\}", "\\mid", "\\right"), text, at) > at;
    }
}

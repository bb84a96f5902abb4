package nimbush.notation.syntax;

import nimbush.math.LimitException.Limit;

/**
 * The limit on symbols. Making millions of tokens takes seconds, so a long text is first skimmed for the characters that
 * are sure to begin one. That count is exact for plain sums and lists, and is never too high.
 */
final class Tally {
    static final int MAX_SYMBOLS = 2_500_000;

    private Tally() {}

    static InputException tooMany(Span span) {
        return InputException.pastLimit(
                Limit.SIZE, "The input has more than 2,500,000 symbols, which is the limit.", span);
    }

    static void skim(Source source) {
        int past = source.text.length() > MAX_SYMBOLS ? placeAfter(MAX_SYMBOLS, source.text) : -1;
        if (past >= 0) {
            throw tooMany(new Span(source.origin(past), source.origin(past + 1)));
        }
    }

    /** Where a symbol begins that has at least this many before it, or −1. */
    static int placeAfter(int symbols, String text) {
        int count = 0;
        // Whether the last symbol is surely over, and whether it could take a bracket in, as 0.(3) and G_{1} do.
        boolean over = true;
        boolean takesBracket = false;
        char before = ' ';
        int end;
        for (int at = 0; at < text.length(); at = end) {
            char c = text.charAt(at);
            end = c == '\\' ? commandEnd(text, at) : Lexer.isQuote(c) ? Lexer.closingQuote(text, at) + 1 : at + 1;
            // The common characters are told apart by themselves: a lookup for each takes several times as long.
            boolean whole = switch (c) {
                case '+', '*', '^', ',', ';', '|', '×', '·', '±', '∗', '↑', '↓' -> true;
                case ':', '<', '=', '>' -> !relates(before) && Lexer.orderEnd(text, at) == at;
                case '-', '−', '–', '/' -> before != '+' && before != '/';
                case '(', ')', '{', '}' -> !takesBracket;
                default ->
                    Lexer.isQuote(c)
                            || ((c == '\\' || c > '~')
                                    && standsAlone(Kind.spelt(text.substring(at, end)), takesBracket));
            };
            if (whole) {
                count++;
                over = true;
                takesBracket = false;
            } else if (Digits.isDigit(c) || Lexer.isLetter(c)) {
                count += over ? 1 : 0;
                over = false;
            } else if (c == '\\' && Latex.FONTS.contains(text.substring(at + 1, end))) {
                // Its braces will be counted, but are no symbols.
                count -= 2;
            } else if (c == ' ' || c == '\n') {
                // Digits may go on after a space, as in 1 000.
                over |= c == '\n' || Lexer.isLetter(before);
            } else if (c == '\\'
                    ? !Latex.LAYOUT.contains(text.substring(at + 1, end))
                    : !(relates(c) && relates(before))) {
                over = false;
                takesBracket = true;
            }
            if (count > symbols) {
                return at;
            }
            before = c;
        }
        return -1;
    }

    /** A decimal takes an ellipsis in, as in 0.999…. */
    private static boolean standsAlone(Kind kind, boolean mayFollowDecimal) {
        return kind != Kind.INVALID && !(mayFollowDecimal && kind == Kind.ELLIPSIS);
    }

    /** Two of these may be one symbol, as in <= and :=. */
    private static boolean relates(char c) {
        return c == ':' || c == '<' || c == '=' || c == '>';
    }

    private static int commandEnd(String text, int backslash) {
        int end = Lexer.commandEnd(text, backslash);
        return Latex.droppedArgumentEnd(text, text.substring(backslash + 1, end), end);
    }
}

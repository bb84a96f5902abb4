package nimbush.language.syntax;

import java.math.BigInteger;
import java.util.List;
import nimbush.base.Budget;
import nimbush.number.Integers;
import nimbush.number.Rational;

/**
 * A number in positional notation: whole.fraction, then a block that repeats for ever, in base ten or two.
 *
 * @param dotted whether dots follow, so that the repeating block has to be found among the digits
 * @param end where the numeral ends in the text that it was read from
 */
record Digits(String whole, String fraction, String repeat, boolean dotted, int radix, int end) {
    static final String VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑";

    private static final String VULGAR_NUMERATORS = "11213123415113571";
    private static final String VULGAR_DENOMINATORS = "23344555566788889";
    private static final List<String> OVERLINES = List.of("\\overline{", "\\bar{", "\\dot{");
    private static final List<String> BASE_TWO = List.of("₂", "_2", "_{2}");

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** The end of the run of digits that starts here. */
    static int skip(String text, int from) {
        int at = from;
        while (at < text.length() && isDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Where the numeral that starts here ends. */
    static int end(String text, int from) {
        int end = skip(text, from);
        boolean goesOn = end < text.length() && "._₂".indexOf(text.charAt(end)) >= 0;
        return goesOn ? scan(text, from).end() : end;
    }

    /** The longest numeral that starts here. */
    static Digits scan(String text, int from) {
        int at = skip(text, from);
        String whole = text.substring(from, at);
        String fraction = "";
        String repeat = "";
        boolean dotted = false;
        if (text.startsWith(".", at)) {
            fraction = text.substring(at + 1, skip(text, at + 1));
            int after = at + 1 + fraction.length();
            int command = skipOneOf(OVERLINES, text, after);
            boolean overline = command > after;
            int block = overline ? command : after + 1;
            int blockEnd = skip(text, block);
            if ((overline || text.startsWith("(", after))
                    && blockEnd > block
                    && text.startsWith(overline ? "}" : ")", blockEnd)) {
                repeat = text.substring(block, blockEnd);
                at = blockEnd + 1;
            } else if (!fraction.isEmpty()) {
                int dots = Dots.end(text, skipOneOf(List.of(" ", "\\,"), text, after));
                dotted = dots > 0;
                at = dotted ? dots : after;
            }
        }
        int end = skipOneOf(BASE_TWO, text, at);
        boolean binary = end > at && skip(text, end) == end;
        return new Digits(whole, fraction, repeat, dotted, binary ? 2 : 10, binary ? end : at);
    }

    static int skipOneOf(List<String> spellings, String text, int at) {
        for (String spelling : spellings) {
            if (text.startsWith(spelling, at)) {
                return at + spelling.length();
            }
        }
        return at;
    }

    static Rational vulgar(char fraction) {
        int i = VULGAR_FRACTIONS.indexOf(fraction);
        return Rational.of(VULGAR_NUMERATORS.charAt(i) - '0').divide(Rational.of(VULGAR_DENOMINATORS.charAt(i) - '0'));
    }

    Rational value(Span span, Budget budget) {
        String all = whole + fraction + repeat;
        if (radix == 2 && !all.replace("0", "").replace("1", "").isEmpty()) {
            throw new InputException("A binary number has only the digits 0 and 1.", span);
        }
        Budget.requireBits((all.length() - 1L) * (radix == 2 ? 100 : 332) / 100);
        budget.spend(all.length());
        if (all.length() == whole.length()) {
            return Rational.of(Radix.read(whole, radix, budget));
        }
        BigInteger base = BigInteger.valueOf(radix);
        BigInteger scale = Integers.pow(base, fraction.length(), budget);
        BigInteger before = Radix.read(whole + fraction, radix, budget);
        if (repeat.isEmpty()) {
            return Rational.of(before, scale, budget);
        }
        BigInteger nines = Integers.pow(base, repeat.length(), budget).subtract(BigInteger.ONE);
        return Rational.of(
                Radix.read(all, radix, budget).subtract(before), Integers.multiply(scale, nines, budget), budget);
    }

    /** The spelling of a terminating decimal, and otherwise nothing. */
    String decimal() {
        return radix == 10 && !fraction.isEmpty() && repeat.isEmpty() ? truncated(0) : "";
    }

    /** Whether the digits end in nines for ever, or in ones in binary. */
    boolean creepsUp() {
        return repeat.equals(radix == 2 ? "1" : "9");
    }

    /** The numeral with its block written this many times. */
    String truncated(int repeats) {
        return (whole.isEmpty() ? "0" : whole) + "." + fraction + repeat.repeat(repeats) + (radix == 2 ? "₂" : "");
    }
}

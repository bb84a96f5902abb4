package nimbush.language.syntax;

import java.util.List;

/**
 * A name as it stands in the text: letters, then digits, primes and one subscript.
 *
 * @param written with plain primes, and with its subscript last, after an underscore
 */
record Identifier(String written, int end) {
    private static final List<String> PRIMES = List.of("'", "’", "′", "^{\\prime}", "^\\prime");

    /** The name that begins with these letters, which end at this place. */
    static Identifier scan(String text, String letters, int from) {
        char next = from < text.length() ? text.charAt(from) : ' ';
        if (next <= '~' && !Digits.isDigit(next) && "_'^".indexOf(next) < 0) {
            return new Identifier(letters, from);
        }
        int end = Digits.skip(text, from);
        Identifier stem = new Identifier(letters + text.substring(from, end), end).primed(text);
        String subscript = digitsOf(Radix.SUBSCRIPTS, text, stem.end);
        end = stem.end + subscript.length();
        if (subscript.isEmpty() && text.startsWith("_", end)) {
            boolean braced = text.startsWith("{", end + 1);
            int first = end + (braced ? 2 : 1);
            int last = Digits.skip(text, skipLetters(text, first));
            if (last > first && (!braced || text.startsWith("}", last))) {
                subscript = text.substring(first, last);
                end = last + (braced ? 1 : 0);
            }
        }
        Identifier whole = new Identifier(stem.written, end).primed(text);
        return subscript.isEmpty() ? whole : new Identifier(whole.written + "_" + subscript, whole.end);
    }

    private Identifier primed(String text) {
        int at = end;
        int primes = 0;
        for (int next = Digits.skipOneOf(PRIMES, text, at); next > at; next = Digits.skipOneOf(PRIMES, text, at)) {
            at = next;
            primes++;
        }
        return primes == 0 ? this : new Identifier(written + "'".repeat(primes), at);
    }

    static boolean isLetter(char c) {
        return c <= '~'
                ? (c | ' ') >= 'a' && (c | ' ') <= 'z'
                : Character.isLetter(c) && c != 'Ø' && c != 'ˆ' && c != 'ⁿ';
    }

    static int skipLetters(String text, int from) {
        int end = from;
        while (end < text.length() && isLetter(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** The plain digits for the raised or lowered ones that start here. */
    static String digitsOf(String alphabet, String text, int from) {
        StringBuilder digits = new StringBuilder();
        for (int i = from; i < text.length() && alphabet.indexOf(text.charAt(i)) >= 0; i++) {
            digits.append(alphabet.indexOf(text.charAt(i)));
        }
        return digits.toString();
    }
}

package nimbush.language.syntax;

import java.util.List;
import java.util.Locale;

/**
 * What a run of letters is, unless a definition shadows it.
 *
 * @param kind its own, or that of each letter if they stand apart, as in vvv and ωx
 */
record Word(String letters, TokenKind kind, boolean apart, boolean takesBareDigits) {
    static Word of(String letters, Signatures functions) {
        String lower = letters.toLowerCase(Locale.ROOT);
        if (lower.charAt(0) == 'v' && lower.replace("v", "").isEmpty()) {
            return new Word(letters, TokenKind.DOWN, true, false);
        }
        TokenKind kind = TokenKind.spelt(TokenKind.spelt(letters) == TokenKind.INVALID ? lower : letters);
        boolean isFunction = functions
                .named(lower)
                .filter(function -> !function.takesPosition())
                .isPresent();
        return new Word(letters, kind == TokenKind.INVALID ? TokenKind.NAME : kind, isProduct(lower), isFunction);
    }

    /** Whether the letters are numbers and variables side by side, as in ωx and nw, and hardly meant as a name. */
    private static boolean isProduct(String word) {
        boolean greek = false;
        for (int i = 0; i < word.length(); i++) {
            if ("ωπεwxne".indexOf(word.charAt(i)) < 0) {
                return false;
            }
            greek |= word.charAt(i) > 'z';
        }
        return greek ? word.length() > 1 : List.of("wx", "xw", "wn", "nw").contains(word);
    }

    /** Whether it takes in the digits, primes and subscript that follow it. */
    boolean beginsIdentifier() {
        return kind == TokenKind.NAME && !apart && !takesBareDigits;
    }
}

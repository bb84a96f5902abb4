package nimbush.language.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The Greek letters and their English names, which are also their LaTeX commands. */
public final class Greek {
    private static final String LETTERS = "αβγδεζηθικλμνξπρστυφχψω";
    private static final List<String> NAMES = List.of(
            "alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta", "iota", "kappa", "lambda", "mu", "nu",
            "xi", "pi", "rho", "sigma", "tau", "upsilon", "phi", "chi", "psi", "omega");

    private Greek() {}

    /** The word with each Greek letter, replaced by its name, which is capitalised for a capital. */
    public static String spell(String word) {
        int latin = 0;
        while (latin < word.length() && word.charAt(latin) <= 'z') {
            latin++;
        }
        if (latin == word.length()) {
            return word;
        }
        int only = word.length() == 1 ? LETTERS.indexOf(word.charAt(0)) : -1;
        if (only >= 0) {
            return NAMES.get(only);
        }
        StringBuilder spelt = new StringBuilder();
        for (int i = 0; i < word.length(); i++) {
            int letter = LETTERS.indexOf(Character.toLowerCase(word.charAt(i)));
            if (letter < 0) {
                spelt.append(word.charAt(i));
            } else {
                String name = NAMES.get(letter);
                boolean capital = word.charAt(i) != LETTERS.charAt(letter);
                spelt.append(capital ? capitalised(name) : name);
            }
        }
        return spelt.toString();
    }

    /** The letter of this name, which is a capital if the name begins with one. */
    static Optional<String> letter(String name) {
        int letter = NAMES.indexOf(name.toLowerCase(Locale.ROOT));
        return letter < 0
                ? Optional.empty()
                : Optional.of(LETTERS.substring(letter, letter + 1))
                        .map(small -> name.charAt(0) < 'a' ? capitalised(small) : small);
    }

    /** In Latin and Greek alike, a capital comes 32 before its letter. The library's table would add to each download. */
    private static String capitalised(String word) {
        return (char) (word.charAt(0) - 32) + word.substring(1);
    }
}

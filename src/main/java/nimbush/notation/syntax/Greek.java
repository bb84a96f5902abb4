package nimbush.notation.syntax;

import java.util.List;

/** The Greek letters and their English names, which are also their LaTeX commands. */
public final class Greek {
    private static final String LETTERS = "αβγδεζηθικλμνξπρστυφχψω";
    private static final List<String> NAMES = List.of(
            "alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta", "iota", "kappa", "lambda", "mu", "nu",
            "xi", "pi", "rho", "sigma", "tau", "upsilon", "phi", "chi", "psi", "omega");

    private Greek() {}

    /** The word with each Greek letter, of either case, replaced by its name. */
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
            spelt.append(letter < 0 ? word.substring(i, i + 1) : NAMES.get(letter));
        }
        return spelt.toString();
    }

    /** The letter of this name, or the word itself if it names none. */
    public static String letter(String word) {
        int letter = NAMES.indexOf(word);
        return letter < 0 ? word : LETTERS.substring(letter, letter + 1);
    }
}

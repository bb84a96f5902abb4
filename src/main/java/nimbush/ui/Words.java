package nimbush.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nimbush.base.PastedText;

/** The text of states and actions: words and integers between spaces. A link may hold anything, so none of it throws. */
public final class Words {
    private static final int MOST_DIGITS = 9;

    private Words() {}

    public static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || text.charAt(i) == ' ') {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** The lines that are not blank, without the space round them. */
    public static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        String clean = PastedText.clean(text).replace('\t', ' ') + "\n";
        for (int start = 0; start < clean.length(); start = clean.indexOf('\n', start) + 1) {
            lines.add(clean.substring(start, clean.indexOf('\n', start)).strip());
        }
        lines.removeIf(String::isEmpty);
        return lines;
    }

    /** A value as the wire has it. The constant {@code TAKE_BACK} is {@code take-back}. */
    public static String write(Object value) {
        return value instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : value.toString();
    }

    public static Optional<Integer> integer(String word) {
        int first = word.startsWith("-") ? 1 : 0;
        boolean digits = word.length() > first && word.length() - first <= MOST_DIGITS;
        for (int i = first; digits && i < word.length(); i++) {
            digits = word.charAt(i) >= '0' && word.charAt(i) <= '9';
        }
        return digits ? Optional.of(Integer.parseInt(word)) : Optional.empty();
    }

    /** A count with its noun, as in "1 edge" and "12,000 edges". */
    public static String count(int count, String noun) {
        return grouped(Integer.toString(count)) + " " + noun + (count == 1 ? "" : "s");
    }

    /** The digits of a whole number, if that is all of the text and any commas in it mark its thousands. */
    public static Optional<String> ungrouped(String text) {
        String digits = text.strip().replace(",", "");
        boolean isNumber = !digits.isEmpty() && digits.chars().allMatch(c -> c >= '0' && c <= '9');
        return isNumber && (digits.equals(text.strip()) || grouped(digits).equals(text.strip()))
                ? Optional.of(digits)
                : Optional.empty();
    }

    /** Digits with commas between the thousands. */
    public static String grouped(String digits) {
        StringBuilder grouped = new StringBuilder(digits);
        for (int place = digits.length() - 3; place > 0; place -= 3) {
            grouped.insert(place, ',');
        }
        return grouped.toString();
    }
}

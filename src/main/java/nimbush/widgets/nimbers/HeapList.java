package nimbush.widgets.nimbers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import nimbush.language.eval.Note;
import nimbush.ui.Words;

/** The sizes of heaps as people list them: 3, 5, 7 or 3 5 7, or with semicolons, brackets or an “and”. */
final class HeapList {
    private HeapList() {}

    /** Each size in the notation. A comma parts two heaps, unless a zero after it shows that it marks thousands. */
    static List<String> sizes(String typed) {
        String text = unwrapped(typed.strip()).replace(" and ", ",").replace(';', ',') + ",";
        List<String> sizes = new ArrayList<>();
        for (String word : Words.of(text.replace(", ", " "))) {
            String number = word.endsWith(",") ? word.substring(0, word.length() - 1) : word;
            if (number.contains(",0")) {
                text = text.replace(number, Words.ungrouped(number).orElse(number));
            }
        }
        int depth = 0;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            depth += nesting(text.charAt(i));
            if ((text.charAt(i) == ',' && depth <= 0) || i == text.length() - 1) {
                String part = text.substring(start, i).strip();
                List<String> words = Words.of(part);
                sizes.addAll(words.stream().allMatch(HeapList::isWholeSize) ? words : List.of(part));
                start = i + 1;
            }
        }
        return sizes;
    }

    /** Whether the text could be nothing but the size of a heap, such as 12 or w+3. */
    static boolean isSize(String text) {
        return isNatural(text) || (isArithmetic(text) && (text.contains("w") || text.contains("ω")));
    }

    /** Whether it is made only of what the size of a heap may be. */
    static boolean isArithmetic(String text) {
        return hasOnly(text, "0123456789wω+*·^ ");
    }

    /** In 3 + 5 or w + 1 the spaces part nothing, since a sign is no size by itself. */
    private static boolean isWholeSize(String word) {
        return isArithmetic(word)
                && "+*·^".indexOf(word.charAt(0)) < 0
                && "+*·^".indexOf(word.charAt(word.length() - 1)) < 0;
    }

    private static boolean isNatural(String text) {
        return hasOnly(text, "0123456789");
    }

    private static boolean hasOnly(String text, String signs) {
        return !text.isEmpty() && text.chars().allMatch(sign -> signs.indexOf(sign) >= 0);
    }

    private static int nesting(char sign) {
        return "([{".indexOf(sign) >= 0 ? 1 : ")]}".indexOf(sign) >= 0 ? -1 : 0;
    }

    /** Without the brackets round a whole list of plain sizes. The last may be still to come. */
    private static String unwrapped(String text) {
        if (!text.startsWith("(") && !text.startsWith("[")) {
            return text;
        }
        String inside = text.substring(1, text.length() - (text.endsWith(")") || text.endsWith("]") ? 1 : 0));
        return hasOnly(inside, "0123456789wω,; ") ? inside : text;
    }

    /** Where a list could be one number, as 1,250 could, the note offers that. */
    static Optional<Note> noteOn(String typed, UnaryOperator<String> expression) {
        int count = sizes(typed).size();
        return Words.ungrouped(typed)
                .filter(digits -> count > 1)
                .map(digits -> new Note(
                        typed.strip() + " is read as " + count + " heaps. For one, leave out the commas.",
                        Optional.of(expression.apply(digits))));
    }
}

package nimbush.site;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The build's own HTML and MathML as one line of text, in which powers, subscripts, fractions and roots keep their meaning. */
final class PlainText {
    private static final Pattern TOKEN = Pattern.compile("<(/?)([a-z][\\w-]*)[^>]*>|[^<]+");
    private static final Pattern VOID = Pattern.compile("br|hr|img|input|wbr");
    private static final Pattern BLOCK = Pattern.compile("p|div|li|td|th|pre|br|summary|button");
    private static final Pattern ATOM = Pattern.compile("√?([\\d.]+|\\p{L}+)[⁰¹²³⁴-⁹⁻ⁿ]*|\\([^()]*\\)");
    private static final String LEVEL = "0123456789+−n";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋ₙ";

    private PlainText() {}

    /** What was escaped stays so. */
    static String of(String html) {
        Deque<List<String>> open = new ArrayDeque<>();
        open.push(new ArrayList<>());
        for (Matcher token = TOKEN.matcher(html); token.find(); ) {
            String name = token.group(2);
            if (name == null) {
                open.element().add(token.group());
            } else if (VOID.matcher(name).matches() || token.group().endsWith("/>")) {
                open.element().add(written(name, List.of()));
            } else if (token.group(1).isEmpty()) {
                open.push(new ArrayList<>());
            } else if (open.size() > 1) {
                List<String> parts = open.pop();
                open.element().add(written(name, parts));
            }
        }
        // A section may end within an element.
        StringBuilder text = new StringBuilder();
        open.descendingIterator().forEachRemaining(parts -> parts.forEach(text::append));
        return text.toString().replaceAll("\\s+", " ").strip();
    }

    private static String written(String element, List<String> parts) {
        String all = String.join("", parts);
        return switch (element) {
            case "mfrac" -> bracketed(parts.get(0)) + "/" + bracketed(parts.get(1));
            case "msup" -> parts.get(0) + script(parts.get(1), RAISED, "^");
            case "msub" -> parts.get(0) + script(parts.get(1), LOWERED, "_");
            case "sup" -> script(all, RAISED, "^");
            case "sub" -> script(all, LOWERED, "_");
            case "msqrt" -> "√" + bracketed(all);
            case "mroot" -> script(parts.get(1), RAISED, "") + "√" + bracketed(parts.get(0));
            case "mo" -> all.equals(",") ? ", " : all.matches("[|=‖≤≥]+|&[lg]t;") ? " " + all + " " : all;
            default -> BLOCK.matcher(element).matches() ? " " + all + " " : all;
        };
    }

    private static String script(String text, String signs, String operator) {
        if (!text.chars().allMatch(sign -> LEVEL.indexOf(sign) >= 0)) {
            return operator + bracketed(text);
        }
        StringBuilder small = new StringBuilder();
        text.chars().forEach(sign -> small.append(signs.charAt(LEVEL.indexOf(sign))));
        return small.toString();
    }

    private static String bracketed(String text) {
        return ATOM.matcher(text).matches() ? text : "(" + text + ")";
    }
}

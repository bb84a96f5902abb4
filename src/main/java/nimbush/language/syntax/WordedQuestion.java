package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nimbush.base.FullEngineOnly;

/**
 * Guesses the formula for a question that is worded as on a sheet of homework, such as “Find the birthday of 5/8.” The
 * guess is offered, and never taken.
 *
 * <p>Such a question is a formula with words before and after it. Each word must name a function or say nothing: one that
 * is not understood may change the question, and so there is then no guess.
 */
@FullEngineOnly
public final class WordedQuestion {
    private static final int LONGEST = 300;
    private static final int MOST_WORDS_IN_A_NAME = 3;

    /** Each word has a space on both sides. */
    private static final String FILLERS = " find what which is are was does do the of on in for with has have as its"
            + " compute calculate determine evaluate give write state show prove verify check decide that whether it true"
            + " game position number surreal board play normal class form heap heaps pile piles size sizes empty"
            + " value worth if when ";

    private static final List<Rewrite> RELATIONS = List.of(
            new Rewrite("greater than or equal to", ">="),
            new Rewrite("less than or equal to", "<="),
            new Rewrite("greater than", ">"),
            new Rewrite("less than", "<"),
            new Rewrite("equal to", "=="),
            new Rewrite("confused with", "<>"),
            new Rewrite("positive", "> 0"),
            new Rewrite("negative", "< 0"),
            new Rewrite("fuzzy", "<> 0"));

    private static final List<Rewrite> OPERATIONS =
            List.of(new Rewrite("cooled by", "cool"), new Rewrite("heated by", "heat"));

    private record Rewrite(String words, String notation) {}

    private final Signatures functions;
    private final List<String> words = new ArrayList<>();

    /** The functions that the words name, the outermost first. */
    private final List<Signature> calls = new ArrayList<>();

    private WordedQuestion(String line, Signatures functions) {
        this.functions = functions;
        StringBuilder word = new StringBuilder();
        for (char c : (line + " ").toCharArray()) {
            if (!Character.isSpaceChar(c) && c != '\t') {
                word.append(c);
            } else if (!word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
    }

    /** The text with a formula in place of its last line, if that is such a question. The formula may still be unsound. */
    public static Optional<String> formula(String text, Signatures functions) {
        String whole = text.strip();
        int start = Math.max(whole.lastIndexOf('\n'), whole.lastIndexOf(';')) + 1;
        String line = whole.substring(start);
        if (line.length() > LONGEST) {
            return Optional.empty();
        }
        boolean hasStop = line.endsWith("?") || (line.endsWith(".") && !line.endsWith(".."));
        return new WordedQuestion(hasStop ? line.substring(0, line.length() - 1) : line, functions)
                .formula()
                .map(formula -> whole.substring(0, start) + (line.startsWith(" ") ? " " : "") + formula);
    }

    private Optional<String> formula() {
        if (words.size() > 1 && isLabel(words.get(0)) && isWord(words.get(1))) {
            words.remove(0);
        }
        int count = words.size();
        boolean more = true;
        while (more && words.size() > 1) {
            more = takeWords(true);
        }
        boolean hasLead = words.size() < count;
        more = true;
        while (more && words.size() > 1) {
            more = takeWords(false);
        }
        String written =
                String.join(" ", words).replace("$", "").replace("\\(", "").replace("\\)", "");
        String formula = withoutVerbs(written);
        boolean isSimplest = calls.stream().anyMatch(function -> function.name().equals("canonical"));
        if (formula.isEmpty()
                || (written.startsWith("between ") && !isSimplest)
                || (!hasLead && calls.isEmpty() && formula.equals(written))) {
            return Optional.empty();
        }
        if (calls.stream().anyMatch(function -> function.name().endsWith("starts"))) {
            // “Who wins if Left starts” is one question.
            calls.removeIf(function -> function.name().equals("outcome"));
        }
        // “Who wins Nim in misère play” has the ending last, but it applies to the whole game.
        calls.sort((a, b) -> Integer.compare(depth(a), depth(b)));
        for (int i = calls.size() - 1; i >= 0; i--) {
            Signature function = calls.get(i);
            formula = function.name() + "(" + (function.takes(2) ? asList(formula, function) : formula) + ")";
        }
        return Optional.of(formula);
    }

    private static int depth(Signature function) {
        return function.takesPosition() ? 2 : function.name().equals("misere") ? 1 : 0;
    }

    /** As in 3., 3) and (a). */
    private static boolean isLabel(String word) {
        return word.length() <= 4 && (word.endsWith(")") || word.endsWith("."));
    }

    private static boolean isWord(String word) {
        return word.length() > 1 && Character.isLetter(word.charAt(0));
    }

    /** Takes a function's name or a filler from one end, and says whether there was one. */
    private boolean takeWords(boolean atStart) {
        for (int count = Math.min(MOST_WORDS_IN_A_NAME, words.size() - 1); count > 0; count--) {
            List<String> run = atStart ? words.subList(0, count) : words.subList(words.size() - count, words.size());
            String name = String.join("", run)
                    .toLowerCase(Locale.ROOT)
                    .replace("è", "e")
                    .replace(":", "");
            name = name.endsWith("-") || name.startsWith("-") ? name : name.replace("-", "");
            boolean isArticle = atStart && run.get(0).equals("a");
            if (count == 1 && (isArticle || FILLERS.contains(" " + name + " "))) {
                run.clear();
                return true;
            }
            Optional<Signature> function = function(name.equals("born") ? "birthday" : name);
            if (function.isPresent()) {
                if (!calls.contains(function.get())) {
                    calls.add(function.get());
                }
                run.clear();
                return true;
            }
        }
        return false;
    }

    private Optional<Signature> function(String name) {
        return functions.named(name).or(() -> functions.mistakenAs(name));
    }

    private static String withoutVerbs(String written) {
        String formula = written + " ";
        for (Rewrite relation : RELATIONS) {
            String sign = " " + relation.notation + " ";
            formula = formula.replace(" is " + relation.words + " ", sign).replace(" " + relation.words + " ", sign);
        }
        for (Rewrite operation : OPERATIONS) {
            if (formula.contains(" " + operation.words + " ")) {
                formula = operation.notation + "("
                        + formula.replace(" " + operation.words + " ", ", ").strip() + ")";
            }
        }
        if (formula.startsWith("between ")) {
            return "{" + formula.substring("between ".length()).strip().replace(" and ", " | ") + "}";
        }
        return formula.strip();
    }

    /** “3, 4 and 5” as arguments, and “2 × 3” too if they are the sides of a board. */
    private static String asList(String formula, Signature function) {
        String list = formula.replace(", and ", ", ").replace(" and ", ", ");
        if (function.takesPosition() && !function.takesList() && !list.contains("\"")) {
            for (String times : List.of("\\times", "×", "-by-", "by", "x")) {
                list = list.replace(" " + times + " ", ", ").replace(times, ", ");
            }
        }
        boolean isBracketed = list.lastIndexOf('(') == 0 && list.indexOf(')') == list.length() - 1;
        return isBracketed ? list.substring(1, list.length() - 1) : list;
    }
}

package nimbush.notation.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Which names mean something, and what to say about those that do not. */
final class Vocabulary {
    private static final List<String> TRUTHS = List.of("true", "false");
    private static final List<String> OUTCOMES = List.of("L", "R", "N", "P");
    private static final List<String> INFINITY = List.of("inf", "infinity", "infty");
    private static final List<String> LOOPY = List.of("on", "off", "over", "under", "dud", "upon");

    private Vocabulary() {}

    /** What all spellings of a name share: G_1, g1 and G₁ are one name, and so are α and alpha. */
    static String key(String written) {
        String key = Greek.spell(written).toLowerCase(Locale.ROOT);
        return key.indexOf('_') < 0 ? key : key.replace("_", "");
    }

    /** Whether a name cannot be defined, so that = after it compares. */
    static boolean isBuiltIn(String key) {
        return TRUTHS.contains(key)
                || Constant.named(key).isPresent()
                || Builtin.named(key).isPresent();
    }

    static void requireKnown(Token name, Set<String> defined) {
        String key = key(name.text);
        if (!defined.contains(key)
                && Builtin.named(key).isEmpty()
                && Constant.named(key).isEmpty()
                && !TRUTHS.contains(key)
                && !OUTCOMES.contains(name.text)) {
            throw refusal(Span.shorten(name.text), key, name.span(), defined);
        }
    }

    private static InputException refusal(String written, String key, Span span, Set<String> defined) {
        if (LOOPY.contains(key)) {
            return new InputException(
                    written + " is a loopy game, in which play need not end. Only games that always end are supported.",
                    span);
        }
        String unknown = written + " is not defined.";
        if (key.equals("epsilon0") || (key.startsWith("omega") && written.contains("_"))) {
            return new InputException(
                    unknown + " Only the ordinals below ε₀ can be written, with ω and its powers.", span);
        }
        if (written.length() > 1
                && "wω".indexOf(written.charAt(0)) >= 0
                && Digits.skip(written, 1) == written.length()) {
            String product = written.charAt(0) + "·" + written.substring(1);
            return InputException.misspelt(
                    unknown + " Write a multiple as " + product + ", and a power with ^.", span, product);
        }
        if (INFINITY.contains(key)) {
            return InputException.misspelt(unknown + " There are many infinite numbers. The simplest is ω.", span, "ω");
        }
        if (key.charAt(0) == 'x' && (key.length() == 1 || Digits.isDigit(key.charAt(1)))) {
            return new InputException(
                    unknown + " It is the unknown only inside solve(…). To multiply, write × or *.", span);
        }
        if (key.charAt(0) == 'e' && Digits.skip(key, 1) == key.length()) {
            return new InputException(unknown + " Write a power of ten as in 2×10^5.", span);
        }
        String nearest = nearest(key, defined);
        return nearest.isEmpty()
                ? new InputException(unknown + " Define it first, as in " + written + " = {1|0}.", span)
                : InputException.misspelt(unknown + " Did you mean " + nearest + "?", span, nearest);
    }

    /** The known name that is fewest slips away, or that this one begins; empty if none is near. */
    private static String nearest(String key, Set<String> defined) {
        List<String> known = new ArrayList<>(defined);
        for (Builtin function : Builtin.values()) {
            known.add(function.word());
        }
        known.addAll(List.of("star", "up", "down", "true", "false", "omega", "epsilon"));
        String nearest = "";
        int tooMany = key.length() < 3 || key.length() > 30 ? 0 : key.length() < 6 ? 2 : 3;
        for (String name : known) {
            if (key.length() > 3 && name.startsWith(key) && tooMany > 1) {
                nearest = name;
                tooMany = 1;
            } else if (Math.abs(name.length() - key.length()) < tooMany && slips(key, name) < tooMany) {
                nearest = name;
                tooMany = slips(key, name);
            }
        }
        return nearest;
    }

    /** The fewest letters to add, drop, change or swap with a neighbour. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                cost[i][j] = Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}

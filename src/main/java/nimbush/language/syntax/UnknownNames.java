package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import nimbush.language.syntax.Binding.Role;
import nimbush.language.syntax.Clashes.Clash;

/** What to say about a name, a command or a character that means nothing here. */
final class UnknownNames {
    /** What to say after any of some words. Each word has a space on both sides. */
    private record Entry(String words, String says) {}

    private static final List<Entry> ENTRIES = List.of(
            new Entry(
                    " on off over under dud upon pass hot ono oof ace tis tisn ",
                    " is a game, and not a function. Leave out the brackets, or put a sign before them."),
            new Entry(
                    " thermograph thermo ",
                    " is a figure, not a function. Type the game in the calculator, and choose Thermograph."),
            new Entry(
                    " tree gametree ",
                    " is a figure, not a function. Type the game in the calculator, and choose one of its trees."),
            new Entry(" stops stop ", " is two functions here: leftstop(G) and rightstop(G)."),
            new Entry(
                    " nimber ",
                    " needs no function. The value of an impartial game is its nimber: type nim(3, 4) or heap(\"grundy\", 7)."),
            new Entry(" options ", " is two functions here: leftoptions(G) and rightoptions(G)."),
            new Entry(" incentives ", " is two functions here: leftincentives(G) and rightincentives(G)."),
            new Entry(" range ", " is written with two dots, as in 1..10."),
            new Entry(" ordinalsum ", " is written with a colon, as in G:H."),
            new Entry(" neg negate negative ", " is written with a minus, as in -G."),
            new Entry(" inv inverse ", " is written as a quotient, as in 1/x or *1 / *4."),
            new Entry(" pow power ", " is written with a caret, as in x^2."),
            new Entry(" o ", " is not defined. An outcome is outcome(G), or in misère play o^-(G)."),
            new Entry(
                    " i ⅈ ",
                    " would be the square root of −1. Nimbush does not have complex or surcomplex numbers. To use the letter as a name, define it first."),
            new Entry(" ℚ ℝ ℂ aleph ", " is a set that Nimbush does not have. A side of a form may be ℕ or ℤ."),
            new Entry(" phi ", " is not defined. The golden ratio is (1 + √5)/2."),
            new Entry(
                    " zeta0 gamma0 ",
                    " is an ordinal that Nimbush does not have. It has those that are built from ω and ε with an index."),
            new Entry(" chess go hex ", " is a game that Nimbush does not have yet."),
            new Entry(
                    " sin cos tan sec csc cosec cot arcsin arccos arctan arccot asin acos atan atan2 sinh cosh tanh coth sech csch arsinh arcosh artanh arcsinh arccosh arctanh asinh acosh atanh ",
                    " belongs to trigonometry, which Nimbush does not have."),
            new Entry(" # ", " has no meaning here. In misère play, write *2# as {*2}."),
            new Entry(" lim int lcm sup binom cup cap ", " is mathematics that Nimbush does not have yet."));

    private UnknownNames() {}

    /** Refuses a name that stands for nothing, and notes a letter that was found only in its other case. */
    static void check(Token token, Signatures functions, Set<String> defined, Clashes clashes) {
        Binding binding = token.binding;
        if (token.kind == TokenKind.NAME && binding.role() == Role.UNBOUND) {
            throw refusal(token, functions, defined);
        } else if (binding.role() == Role.AMBIGUOUS) {
            throw token.error(Span.shorten(token.text)
                    + " differs from several defined names in letter case alone. Write one of them as it was defined.");
        } else if (binding.otherCase() && Identifier.skipLetters(token.text, 0) == 1) {
            String meant = binding.role() == Role.DEFINED
                    ? Greek.letter(binding.key()).orElse(binding.key())
                    : Constant.named(binding.key()).map(Constant::letter).orElse("↓");
            clashes.add(Clash.OTHER_CASE, token.span(), meant + ", since it has no definition of its own");
        }
    }

    private static Optional<String> find(String word) {
        return ENTRIES.stream()
                .filter(entry -> entry.words.contains(" " + word + " "))
                .findFirst()
                .map(Entry::says);
    }

    static boolean isInfinity(String word) {
        return List.of("inf", "infinity", "infty", "oo").contains(word.toLowerCase(Locale.ROOT));
    }

    static String aboutCommand(String word) {
        String command = "\\" + Span.shorten(word);
        return find(word).map(says -> command + says).orElse("The LaTeX command " + command + " is not known here.");
    }

    static String aboutMethod(String word) {
        return find(word.toLowerCase(Locale.ROOT))
                .map(says -> word + says)
                .orElse(Span.shorten(word) + " is not a function that can follow a point, as Mean does in G.Mean.");
    }

    static String aboutCharacter(int c) {
        boolean unseen = c < ' ' || c == 0x7F || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
        String shown = unseen
                ? "with code " + c
                : new StringBuilder().appendCodePoint(c).toString();
        return "The character " + shown + " has no meaning here."
                + switch (c) {
                    case 0x305, 0x307 -> " Put digits that repeat in brackets, as in 0.(3).";
                    case '#' -> " In misère play, write *2# as {*2}.";
                    case 0xFFFD -> " It stands for text that could not be read. Save the file as UTF-8.";
                    default -> "";
                };
    }

    static InputException refusal(Token name, Signatures functions, Set<String> defined) {
        if (name.text.length() > 2) {
            functions.requireWhole();
            String says = CourseWords.about(name.binding.key().toLowerCase(Locale.ROOT));
            if (!says.isEmpty()) {
                return name.error(name.text + says);
            }
        }
        String written = Span.shorten(name.text);
        String key = name.binding.key().toLowerCase(Locale.ROOT);
        Span span = name.span();
        Optional<String> says = find(key);
        Optional<String> synonym = functions.mistakenAs(key).map(Signature::name);
        if (says.isPresent()) {
            return new InputException(written + says.get(), span);
        } else if (name.isCalled && written.length() == 1 && "tmb".contains(written)) {
            String meant = written.equals("t") ? "temperature" : written.equals("m") ? "mean" : "birthday";
            return InputException.misspelt(
                    written + " is not defined. Define it first, or write " + meant + ".", span, meant);
        } else if (key.equals("eps")) {
            return InputException.misspelt(written + " is not defined. Did you mean ε?", span, "ε");
        } else if (synonym.isPresent()) {
            return InputException.misspelt(written + " is called " + synonym.get() + " here.", span, synonym.get());
        } else if (key.startsWith("omega") && written.contains("_")) {
            return new InputException(
                    written
                            + " is an ordinal that Nimbush does not have. It has those that are written with ω, the epsilon numbers and their powers.",
                    span);
        } else if (isInfinity(key)) {
            return InputException.misspelt(
                    written + " is no one number. There are many infinite numbers. The simplest is ω.", span, "ω");
        }
        String unknown = written + " is not defined.";
        if (written.length() > 1
                && "wω".indexOf(written.charAt(0)) >= 0
                && Digits.skip(written, 1) == written.length()) {
            String product = written.charAt(0) + "·" + written.substring(1);
            return InputException.misspelt(
                    unknown + " Write a multiple as " + product + ", and a power with ^.", span, product);
        }
        if (written.charAt(0) == 'x' && Digits.skip(written, 1) == written.length()) {
            return new InputException(
                    unknown + " It is the unknown only inside solve(…). To multiply, write × or *.", span);
        }
        if (key.charAt(0) == 'e' && Digits.skip(written, 1) == written.length()) {
            return new InputException(unknown + " Write a power of ten as in 2×10^5.", span);
        }
        for (int end = 2; end < written.length(); end++) {
            String argument = written.substring(end);
            boolean isValue = defined.contains(argument)
                    || (!argument.equals("e")
                            && Constant.named(NameResolver.key(argument)).isPresent());
            if (isValue && functions.named(written.substring(0, end)).isPresent()) {
                String call = written.substring(0, end) + "(" + argument + ")";
                return InputException.misspelt(
                        unknown + " A function needs a space or brackets after it, as in " + call + ".", span, call);
            }
        }
        boolean isVariable =
                Identifier.skipLetters(written, 0) <= 2 || Greek.letter(key).isPresent();
        String nearest = nearest(key, functions, defined, !isVariable);
        if (!nearest.isEmpty()) {
            return InputException.misspelt(unknown + " Did you mean " + nearest + "?", span, nearest);
        }
        return new InputException(
                isVariable
                        ? unknown + " Define it first, as in " + written
                                + (name.isCalled ? "(n) = n + 1." : " = {1|0}.")
                        : "Nimbush has no function or value called " + written + ", and no earlier line defines it.",
                span);
    }

    /** The known name that is fewest slips away, or that this one begins; empty if none is near. */
    private static String nearest(String key, Signatures functions, Set<String> defined, boolean orBuiltIn) {
        List<String> known = new ArrayList<>(defined);
        if (orBuiltIn) {
            for (Signature function : functions.functions()) {
                known.add(function.name());
            }
            known.addAll(List.of("star", "up", "down", "true", "false", "omega", "epsilon"));
        }
        String nearest = "";
        int tooMany = key.length() < 3 || key.length() > 30 ? 0 : key.length() < 6 ? 2 : 3;
        for (String name : known) {
            String lower = name.toLowerCase(Locale.ROOT);
            if (key.length() > 3 && lower.startsWith(key) && tooMany > 1) {
                nearest = name;
                tooMany = 1;
            } else if (Math.abs(lower.length() - key.length()) < tooMany && slips(key, lower) < tooMany) {
                nearest = name;
                tooMany = slips(key, lower);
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

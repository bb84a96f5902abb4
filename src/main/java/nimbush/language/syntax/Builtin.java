package nimbush.language.syntax;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The functions, with what completion and messages say about them. */
public enum Builtin {
    OUTCOME("outcome(G)", "Who wins: L for Left, R for Right, N for the next player or P for the previous one."),
    COMPARE("compare(G, H)", "Whether G is less than, equal to, greater than or confused with H."),
    CANONICAL("canonical(G)", "G in its simplest form, which matters as the base of an ordinal sum."),
    BIRTHDAY("birthday(G)", "The day on which the value of G is born."),
    LEFT_STOP("leftstop(G)", "The number that best play reaches when Left starts."),
    RIGHT_STOP("rightstop(G)", "The number that best play reaches when Right starts."),
    MEAN("mean(G)", "What each copy of G is worth in a sum of many."),
    TEMPERATURE("temperature(G)", "How much it is worth to move first in G."),
    COOL("cool(G, t)", "G with a tax of t on every move."),
    HEAT("heat(G, t)", "G with a bonus of t for every move."),
    ATOMIC_WEIGHT("atomicweight(G)", "About how many ups an all-small game is worth."),
    TINY("tiny(G)", "The game {0 || 0 | −G}."),
    MINY("miny(G)", "The game {G | 0 || 0}."),
    SQRT("sqrt(x)", "The square root of a number or a nimber."),
    CBRT("cbrt(x)", "The cube root of a number."),
    ROOT("root(x, n)", "The n-th root of a number."),
    SIGNS("signs(x)", "The sign expansion of a number, written as a stalk."),
    TERMS("terms(x, n)", "The first n terms of the normal form of a number."),
    SOLVE("solve(p, k)", "The real roots of a polynomial in x, rising, or with k just the k-th."),
    ORDINAL("ordinal(expression)", "Uses the ordinary arithmetic of ordinals, in which 1 + ω = ω."),
    NIM_SUM("nimsum(a, b, …)", "The nim sum: binary addition without carries."),
    NIM_PRODUCT("nimprod(a, b, …)", "The nim product."),
    MEX("mex(…)", "The least natural number or nimber that is not listed."),
    NIMBERS("nimbers(expression)", "Reads the natural numbers in the expression as nimbers."),
    HACKENBUSH("hackenbush(\"0-1:b 1-2:r\")", "A Hackenbush picture, edge by edge. Vertex 0 is the ground."),
    STALK("stalk(\"BRB\")", "A Hackenbush stalk, from the ground up."),
    DOMINEERING("domineering(rows, columns)", "A Domineering board, by its size or its cells. Left plays vertically."),
    RECTANGLE("rect(breadth, height)", "A shrinking rectangle. Left cuts the breadth, and Right the height."),
    TOADS_AND_FROGS("toadsandfrogs(\"TT.FF\")", "A strip of Toads and Frogs. A dot is a gap."),
    GHOST("ghost(\"cat cart dog\", \"ca\")", "Ghost on these words, from the start or from some letters on."),
    NIM("nim(a, …)", "Heaps of Nim, which may be infinite."),
    HEAP("heap(\"0.77\", n, …)", "Heaps under a rule: a subtraction set, an octal code or a name."),
    KAYLES("kayles(n, …)", "Rows of pins in Kayles. A move knocks down one pin, or two side by side."),
    PERIOD("period(\"0.77\")", "The proved period of a heap game’s values."),
    PREPERIOD("preperiod(\"0.77\")", "The first heap from which a heap game’s values repeat.");

    private static final Map<String, Builtin> BY_WORD = new HashMap<>();

    static {
        for (Builtin function : values()) {
            BY_WORD.put(function.word, function);
        }
    }

    private final String signature;
    private final String description;
    private final String word;

    Builtin(String signature, String description) {
        this.signature = signature;
        this.description = description;
        this.word = signature.substring(0, signature.indexOf('('));
    }

    static Optional<Builtin> named(String key) {
        return Optional.ofNullable(BY_WORD.get(key));
    }

    /** The function that CGSuite writes after its first argument, as in G.Mean. */
    static Optional<Builtin> ofMethod(String method) {
        String word = method.toLowerCase(Locale.ROOT);
        return switch (word) {
            case "canonicalform" -> Optional.of(CANONICAL);
            case "outcomeclass" -> Optional.of(OUTCOME);
            default -> named(word).filter(function -> function.compareTo(ORDINAL) < 0);
        };
    }

    /** The name as it is typed. */
    public String word() {
        return word;
    }

    public String signature() {
        return signature;
    }

    public String description() {
        return description;
    }

    /** Whether digits straight after the name are its argument, as in sqrt2. After a ruleset they make a name: heap1. */
    boolean takesBareDigits() {
        return compareTo(HACKENBUSH) < 0;
    }

    boolean takesOnlyText() {
        return this == HACKENBUSH || this == STALK || this == TOADS_AND_FROGS || this == GHOST;
    }

    /** Whether it takes any number of arguments. */
    boolean takesList() {
        return signature.contains("…");
    }

    /** Whether the signature admits this many arguments: one for each that it names, and any more for its dots. */
    boolean takes(int arguments) {
        int named = 1;
        for (int i = 0; i < signature.length(); i++) {
            named += signature.charAt(i) == ',' ? 1 : 0;
        }
        return takesList()
                ? arguments >= named - 1
                : arguments == named || (arguments == 1 && (this == SOLVE || this == DOMINEERING || this == GHOST));
    }
}

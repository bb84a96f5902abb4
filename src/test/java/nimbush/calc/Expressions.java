package nimbush.calc;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random input for property tests. */
public final class Expressions {
    private static final String[] SHORT_GAMES = {
        "0",
        "1",
        "-1",
        "2",
        "1/2",
        "-3/4",
        "0.25",
        "2 1/2",
        "*",
        "*2",
        "∗3",
        "^",
        "v",
        "⇑",
        "^3*",
        "v*2",
        "1*",
        "-1↑",
        "↑²",
        "v<3>",
        "^[2]",
        "^[5]*",
        "2↑²",
        "±1",
        "+-1/2",
        "3+-1",
        "±(↑,∗)",
        "tiny(1)",
        "⧿2",
        "1Tiny(1/2)",
        "{*0,*2}",
        "{}",
        "2*3",
        "1^3",
        "1^*",
        "2·↑∗",
        "stalk(\"GBR\")",
        "stalk(\"+^2 -\")",
        "½",
        "{2*2|0}",
        "*2^2"
    };

    private static final String[] OTHER_VALUES = {
        "1/3", "-22/7", "0.(6)", "*1000", "*(2^70)", "40·↑", "↑^50", "v[40]", "3·↓^7", "1/2^50", "10^30"
    };

    private static final String[] PIECES = {
        "0",
        "1",
        "2",
        "3",
        "0.5",
        "0.9...",
        "0.(3)",
        "½",
        "1/2",
        "_2",
        "₂",
        "²",
        "⁻",
        "*",
        "*",
        "∗",
        "^",
        "^",
        "v",
        "↑",
        "⇓",
        "<2>",
        "[2]",
        "+",
        "-",
        "-",
        "+-",
        "±",
        "×",
        "/",
        "/",
        ":",
        "⊕",
        "⊗",
        "=",
        "==",
        "<",
        ">",
        "<=",
        "<>",
        "|",
        "|",
        "||",
        "‖",
        ",",
        ",",
        ";",
        "...",
        ".",
        "∅",
        "(",
        "(",
        ")",
        ")",
        "{",
        "{",
        "}",
        "}",
        "[",
        "]",
        "⟨",
        "⟩",
        " ",
        " ",
        "\n",
        "g",
        "g=",
        "L",
        "true",
        "w",
        "tiny",
        "⧾",
        "_",
        "√",
        "mex",
        "mex(",
        "nimbers(",
        "outcome(",
        "cool(",
        "compare(",
        "signs(",
        "stalk(",
        "\"",
        "\"BG\"",
        "\"(+-)^w\"",
        "\\",
        "\\frac",
        "\\{",
        "\\}",
        "\\mid",
        "\\sqrt",
        "\\left",
        "\\text{",
        "\\begin{",
        "\\ast",
        "\\over",
        "\\not",
        "{}",
        "\\\\",
        "&",
        ":=",
        "let ",
        "ℕ",
        ".Mean",
        "..",
        "0^2",
        "k = 2;",
        "k",
        "L = {0};",
        "L",
        "=<",
        "$",
        "\uFEFF",
        "\uD835",
        "𝐺",
        "\0",
        "{0|1}",
        "{1|0}",
        "(1)",
        "{2}"
    };

    private Expressions() {}

    /** Expressions for short games, in many notations. */
    public static Arbitrary<String> shortGames() {
        return nested(2);
    }

    private static Arbitrary<String> nested(int depth) {
        Arbitrary<String> leaf = Arbitraries.of(SHORT_GAMES);
        if (depth == 0) {
            return leaf;
        }
        Arbitrary<String> part = nested(depth - 1);
        Arbitrary<String> side = part.list().ofMaxSize(2).map(options -> String.join(", ", options));
        return Arbitraries.oneOf(
                leaf,
                Combinators.combine(side, side).as((left, right) -> "{" + left + "|" + right + "}"),
                Combinators.combine(part, Arbitraries.of(" + ", " - ", " ± "), leaf)
                        .as((a, operator, b) -> a + operator + "(" + b + ")"),
                Combinators.combine(leaf, leaf).as((a, b) -> "(" + a + "):(" + b + ")"),
                Combinators.combine(Arbitraries.of("-", "±", "2·", "tiny"), part)
                        .as((f, a) -> f + "(" + a + ")"));
    }

    /** Those, with fractions that are not dyadic and with nimbers and uptimals that are kept apart. */
    public static Arbitrary<String> values() {
        Arbitrary<String> other = Arbitraries.of(OTHER_VALUES);
        return Arbitraries.oneOf(
                shortGames(),
                Combinators.combine(nested(1), other).as((a, b) -> "(" + a + ") + " + b),
                Combinators.combine(other, other).as((a, b) -> a + " - (" + b + ")"));
    }

    /** Pieces of the notation in any order. Some of the results mean something. */
    public static Arbitrary<String> jumbles() {
        return Arbitraries.of(PIECES).list().ofMaxSize(9).map(pieces -> String.join("", pieces));
    }

    /** Good expressions with one piece put in, or in place of a character. */
    public static Arbitrary<String> slips() {
        return Combinators.combine(
                        shortGames(),
                        Arbitraries.of(PIECES),
                        Arbitraries.integers().between(0, 99),
                        Arbitraries.integers().between(0, 1))
                .as((text, piece, place, dropped) -> {
                    int at = place % text.length();
                    return text.substring(0, at) + piece + text.substring(at + dropped);
                });
    }
}

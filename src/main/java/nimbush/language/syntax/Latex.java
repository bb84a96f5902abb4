package nimbush.language.syntax;

import java.util.List;
import java.util.Optional;

/** The LaTeX commands that are not symbols. */
public final class Latex {
    /** Commands that size the bracket or bar after them. */
    static final List<String> SIZES = List.of(
            "left", "right", "middle", "big", "bigl", "bigr", "bigm", "Big", "Bigl", "Bigr", "Bigm", "bigg", "biggl",
            "biggr", "biggm", "Bigg", "Biggl", "Biggr", "Biggm");

    private static final List<String> SPACES = List.of(
            "quad",
            "qquad",
            "enspace",
            "thinspace",
            "medspace",
            "thickspace",
            "negthinspace",
            "nonumber",
            "notag",
            ",",
            ";",
            ":",
            ">",
            "!",
            " ",
            "\n");

    private static final List<String> ENVIRONMENTS = List.of(
            "align",
            "aligned",
            "flalign",
            "eqnarray",
            "equation",
            "gather",
            "gathered",
            "split",
            "multline",
            "displaymath",
            "math");

    /** These take the layout of their columns as an argument. */
    private static final List<String> TABLES = List.of("array", "alignat", "alignedat");

    /** In the order of {@link BracketMatcher#ROUNDING}. */
    static final List<String> ROUNDING = List.of("lfloor", "lceil", "rfloor", "rceil");

    static final List<String> STYLES = List.of("displaystyle", "textstyle", "scriptstyle");

    /** Commands that are dropped with their argument. */
    private static final List<String> LAYOUT_WITH_ARGUMENT =
            List.of("label", "tag", "hspace", "mspace", "phantom", "vphantom");

    /** Commands that are dropped with their braces, leaving their argument. */
    static final List<String> FONTS = List.of(
            "mathord",
            "mathbin",
            "mathrel",
            "mathop",
            "mathrm",
            "mathit",
            "mathbf",
            "mathsf",
            "mathtt",
            "mathcal",
            "mathscr",
            "boldsymbol",
            "operatorname",
            "text",
            "textrm",
            "textbf",
            "textit",
            "texttt",
            "mbox");

    private static final String TYPEWRITER = "\\texttt{";

    /** Characters that MathJax, KaTeX and pdflatex have no common way to write in text, and each in mathematics. */
    private static final String SPECIAL = "^#_%&${}~\\\nω−·×⁰¹²³⁴⁵⁶⁷⁸⁹ε₀₁₂₃₄₅₆₇₈₉□■●○…→、";

    private static final List<String> SPELLINGS = List.of(
            "{}^\\wedge",
            "\\#",
            "\\_",
            "\\%",
            "\\&",
            "\\$",
            "\\{",
            "\\}",
            "\\sim",
            "\\backslash",
            "\\quad",
            "\\omega",
            "{-}",
            "\\cdot",
            "\\times",
            "{}^0",
            "{}^1",
            "{}^2",
            "{}^3",
            "{}^4",
            "{}^5",
            "{}^6",
            "{}^7",
            "{}^8",
            "{}^9",
            "\\varepsilon",
            "{}_0",
            "{}_1",
            "{}_2",
            "{}_3",
            "{}_4",
            "{}_5",
            "{}_6",
            "{}_7",
            "{}_8",
            "{}_9",
            "\\square",
            "\\blacksquare",
            "\\bullet",
            "\\circ",
            "\\ldots",
            "\\to",
            "{,}");

    /** Each of these means what the character after it does, wherever a position is read. */
    private static final String ALIASES = "⇒→↦→⟶→⋯…⋅·•·ϵε‐−‑−‒−―−";

    private Latex() {}

    /** Where the argument ends that is dropped with a command. If there is none, that is the command's own end. */
    static int droppedArgumentEnd(String text, String command, int end) {
        int argument = end;
        while (text.startsWith(" ", argument)) {
            argument++;
        }
        if (!text.startsWith("{", argument) || !LAYOUT_WITH_ARGUMENT.contains(command)) {
            return end;
        }
        int close = text.indexOf('}', argument);
        return close < 0 ? text.length() : close + 1;
    }

    static boolean isLayout(String command) {
        return SIZES.contains(command)
                || SPACES.contains(command)
                || command.equals("limits")
                || command.equals("nolimits");
    }

    /** A backslash takes the letters that follow it, or else one character. */
    static int commandEnd(String text, int backslash) {
        return Math.min(Math.max(Identifier.skipLetters(text, backslash + 1), backslash + 2), text.length());
    }

    /** The next place that holds more than spacing, a column's &amp; or the brace that ends a font. */
    static int skipLayout(String text, int from) {
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (" ~&}".indexOf(c) >= 0) {
                at++;
            } else if (c == '\\' && SPACES.contains(text.substring(at + 1, commandEnd(text, at)))) {
                at = commandEnd(text, at);
            } else {
                break;
            }
        }
        return at;
    }

    static boolean isAtEndOfLine(String text, int from) {
        int at = skipLayout(text, from);
        boolean endsSentence =
                text.startsWith("$", at) && "$ \n".contains(text.substring(at + 1, Math.min(at + 2, text.length())));
        return at == text.length()
                || endsSentence
                || Digits.skipOneOf(List.of("\n", ";", "\\]", "\\)", "\\\\", "\\end", "\\tag", "\\label"), text, at)
                        > at;
    }

    /** Where a \\ ends, with the extra space that it may ask for, as in \\[2pt]. */
    static int rowEnd(String text, int from) {
        int number = Digits.end(text, from + 1);
        boolean spaced = text.startsWith("[", from)
                && Digits.skipOneOf(List.of("pt]", "mm]", "cm]", "em]", "ex]"), text, number) > number;
        return spaced ? number + "pt]".length() : from;
    }

    /** Where the arguments of \begin or \end end. For an environment that is more than lines, that is where they begin. */
    static int environmentEnd(String text, int from, boolean begins) {
        int close = text.startsWith("{", from) ? Identifier.skipLetters(text, from + 1) : from;
        String name = text.substring(Math.min(from + 1, close), close);
        close += text.startsWith("*", close) ? 1 : 0;
        if (!text.startsWith("}", close) || !(ENVIRONMENTS.contains(name) || TABLES.contains(name))) {
            return from;
        }
        return begins && TABLES.contains(name) ? Math.max(close, text.indexOf('}', close + 1)) + 1 : close + 1;
    }

    /** For the inside of {\big\{}, as Wikipedia writes a large brace: where its closing brace stands. Otherwise −1. */
    static int sizedDelimiterEnd(String text, int from) {
        if (!text.startsWith("\\", from) || !SIZES.contains(text.substring(from + 1, commandEnd(text, from)))) {
            return -1;
        }
        int delimiter = commandEnd(text, from);
        delimiter += text.startsWith(" ", delimiter) ? 1 : 0;
        int end = text.startsWith("\\", delimiter) ? commandEnd(text, delimiter) : delimiter + 1;
        end += text.startsWith(" ", end) ? 1 : 0;
        return text.startsWith("}", end) ? end : -1;
    }

    /** The letter that \mathbb makes of the argument that starts here, if that names a set of numbers. */
    static Optional<Identifier> numberSet(String text, int from) {
        boolean braced = text.startsWith("{", from) && text.startsWith("}", from + 2);
        int letter = braced ? from + 1 : from;
        int known = letter < text.length() ? "NZQRC".indexOf(text.charAt(letter)) : -1;
        return known < 0
                ? Optional.empty()
                : Optional.of(new Identifier("ℕℤℚℝℂ".substring(known, known + 1), letter + (braced ? 2 : 1)));
    }

    static Optional<String> greek(String command) {
        return Greek.letter(command.startsWith("var") ? command.substring(3) : command);
    }

    /** The text of a position in its quotes, in typewriter type, which stops for each special character. */
    public static String quote(String text) {
        StringBuilder latex = new StringBuilder(TYPEWRITER + '"');
        for (int i = 0; i < text.length(); i++) {
            int alias = ALIASES.indexOf(text.charAt(i));
            int special = SPECIAL.indexOf(alias < 0 ? text.charAt(i) : ALIASES.charAt(alias | 1));
            latex.append(special < 0 ? text.substring(i, i + 1) : "}" + SPELLINGS.get(special) + TYPEWRITER);
        }
        return latex.append("\"}").toString().replace(TYPEWRITER + "}", "");
    }

    /** Takes what stands between the quotes, from {@link #quote} or from a writer who stayed in text mode. */
    static String unescape(String quoted) {
        if (!quoted.contains(TYPEWRITER)) {
            return quoted.replace("\\textasciicircum{}", "^").replace("\\#", "#");
        }
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < quoted.length()) {
            int special = 0;
            while (special < SPELLINGS.size() && !quoted.startsWith(SPELLINGS.get(special), at)) {
                special++;
            }
            if (special < SPELLINGS.size()) {
                text.append(SPECIAL.charAt(special));
                at += SPELLINGS.get(special).length();
            } else if (quoted.startsWith(TYPEWRITER, at)) {
                at += TYPEWRITER.length();
            } else {
                text.append(quoted.charAt(at) == '}' ? "" : quoted.substring(at, at + 1));
                at++;
            }
        }
        return text.toString();
    }
}

package nimbush.draw;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import nimbush.language.syntax.Greek;

/** Any text as LaTeX that prints it and does nothing else. The result is ASCII, and needs no package. */
final class TexText {
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ⁽⁾";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋ₙ₍₎";
    private static final String LEVEL = "0123456789+-n()";

    private static final int ITALIC_A = 0x1d434;
    private static final int ITALIC_ALPHA = 0x1d6fc;

    /** At each end of tiny and miny, which tells them from plus and minus. */
    private static final String DOT = "\\vcenter{\\hbox{$\\scriptscriptstyle\\bullet$}}";

    /** Each entry is a sign, and then its spelling in mathematics. */
    private static final String[] MATHEMATICS = {
        "\\\\backslash",
        "{\\{",
        "}\\}",
        "$\\$",
        "&\\&",
        "#\\#",
        "%\\%",
        "_\\_",
        "~\\sim",
        "^\\hat{\\ }",
        "||",
        "<<",
        ">>",
        "\"''",
        "++",
        "−-",
        "∗\\ast",
        "*\\ast",
        "↑\\uparrow",
        "↓\\downarrow",
        "⇑\\Uparrow",
        "⇓\\Downarrow",
        "→\\rightarrow",
        "←\\leftarrow",
        "↔\\leftrightarrow",
        "↕\\updownarrow",
        "±\\pm",
        "×\\times",
        "·\\cdot",
        "÷\\div",
        "≤\\leq",
        "≥\\geq",
        "≠\\neq",
        "≈\\approx",
        "‖\\|",
        "∥\\|",
        "∞\\infty",
        "√\\surd",
        "∛{}^3\\!\\surd",
        "∜{}^4\\!\\surd",
        "…\\ldots",
        "⋮\\vdots",
        "⋯\\cdots",
        "⊕\\oplus",
        "⊗\\otimes",
        "≮\\not<",
        "≯\\not>",
        "⧏\\not\\geq",
        "⧐\\not\\leq",
        "∅\\emptyset",
        "∈\\in",
        "ℎh",
        "ℕ\\mathbf{N}",
        "ℤ\\mathbf{Z}",
        "ε\\varepsilon",
        "½\\frac12",
        "•\\bullet",
        "⧾" + DOT + "\\mkern-4mu\\mbox{\\boldmath$+$}\\mkern-4mu" + DOT,
        "⧿" + DOT + "\\mkern-4mu\\mbox{\\boldmath$-$}\\mkern-4mu" + DOT,
        "✓\\surd",
        "′'"
    };

    /** Each entry is an accent's command, then the letters that bear it, then those letters without it. */
    private static final String[][] ACCENTS = {
        {"'", "áéíóúýÁÉÍÓÚ", "aeiouyAEIOU"},
        {"`", "àèìòùÀÈÌÒÙ", "aeiouAEIOU"},
        {"^", "âêîôûÂÊÎÔÛ", "aeiouAEIOU"},
        {"\"", "äëïöüÿÄËÏÖÜ", "aeiouyAEIOU"},
        {"~", "ãñõÃÑÕ", "anoANO"},
        {"c", "çÇ", "cC"},
        {"r", "åÅ", "aA"}
    };

    private static final Map<Integer, String> SPELLINGS = new HashMap<>();

    static {
        for (int i = 0; i < 26; i++) {
            SPELLINGS.put(ITALIC_A + i, "$" + (char) ('A' + i) + "$");
            SPELLINGS.put(ITALIC_A + 26 + i, "$" + (char) ('a' + i) + "$");
        }
        for (char letter = 'α'; letter <= 'ω'; letter++) {
            String name =
                    letter == 'ο' ? "o" : letter == 'ς' ? "\\varsigma" : "\\" + Greek.spell(String.valueOf(letter));
            SPELLINGS.put((int) letter, "${" + name + "}$");
            SPELLINGS.put(ITALIC_ALPHA + letter - 'α', "${" + name + "}$");
        }
        for (String entry : MATHEMATICS) {
            SPELLINGS.put(entry.codePointAt(0), "${" + entry.substring(1) + "}$");
        }
        for (int i = 0; i < LEVEL.length(); i++) {
            SPELLINGS.put(RAISED.codePointAt(i), "$^{" + LEVEL.charAt(i) + "}$");
            SPELLINGS.put(LOWERED.codePointAt(i), "$_{" + LEVEL.charAt(i) + "}$");
        }
        for (String[] accent : ACCENTS) {
            for (int i = 0; i < accent[1].length(); i++) {
                SPELLINGS.put(accent[1].codePointAt(i), "\\" + accent[0] + "{" + accent[2].charAt(i) + "}");
            }
        }
        for (String entry : new String[] {
            "’'", "‘`", "“``", "”''", "–--", "—---", "\u00a0~", "\u2009\\,", "\u202f\\,", "ß\\ss{}", "-{-}"
        }) {
            SPELLINGS.put(entry.codePointAt(0), entry.substring(1));
        }
    }

    private TexText() {}

    /** A character that pdflatex has no type for is named by its code. */
    static String of(String text) {
        StringBuilder tex = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int sign = text.codePointAt(i);
            String plain = sign < ' '
                    ? " "
                    : sign <= '~'
                            ? String.valueOf((char) sign)
                            : "[U+" + Integer.toHexString(sign).toUpperCase(Locale.ROOT) + "]";
            tex.append(SPELLINGS.getOrDefault(sign, plain));
        }
        return tex.toString();
    }
}

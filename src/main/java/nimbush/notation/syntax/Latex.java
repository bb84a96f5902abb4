package nimbush.notation.syntax;

import java.util.List;
import java.util.Locale;

/** The LaTeX commands that are not symbols. */
public final class Latex {
    /** Commands that change only the look. */
    static final List<String> LAYOUT = List.of(
            "left",
            "right",
            "middle",
            "big",
            "bigl",
            "bigr",
            "bigm",
            "Big",
            "Bigl",
            "Bigr",
            "Bigm",
            "bigg",
            "biggl",
            "biggr",
            "biggm",
            "Bigg",
            "Biggl",
            "Biggr",
            "Biggm",
            "quad",
            "qquad",
            "enspace",
            "thinspace",
            "medspace",
            "thickspace",
            "negthinspace",
            ",",
            ";",
            ":",
            ">",
            "!",
            " ",
            "\n",
            "(",
            ")",
            "[",
            "]");

    static final List<String> STYLES = List.of("displaystyle", "textstyle", "scriptstyle");

    /** Commands that are dropped with their argument. */
    private static final List<String> LAYOUT_WITH_ARGUMENT =
            List.of("begin", "end", "label", "tag", "hspace", "mspace", "phantom", "vphantom");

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
            "boldsymbol",
            "operatorname",
            "text",
            "textrm",
            "textbf",
            "textit",
            "texttt",
            "mbox");

    private static final String CARET = "\\textasciicircum{}";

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

    /** Whether the command is a Greek letter or a function. */
    static boolean isName(String command) {
        return !name(command).equals(command) || Builtin.named(command).isPresent();
    }

    static String name(String command) {
        String word = (command.startsWith("var") ? command.substring(3) : command).toLowerCase(Locale.ROOT);
        return Greek.letter(word).equals(word) ? command : Greek.letter(word);
    }

    /** The text of a position, made fit for LaTeX's text mode. */
    public static String escape(String quoted) {
        return quoted.replace("^", CARET).replace("#", "\\#");
    }

    static String unescape(String quoted) {
        return quoted.indexOf('\\') < 0 ? quoted : quoted.replace(CARET, "^").replace("\\#", "#");
    }
}

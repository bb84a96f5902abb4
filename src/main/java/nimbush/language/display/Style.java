package nimbush.language.display;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.language.display.Display.Binding;
import nimbush.language.display.Display.Shape;
import nimbush.language.syntax.Greek;
import nimbush.language.syntax.Latex;
import nimbush.language.syntax.Radix;

/** The three ways to write a display as text. All of them read back. */
public enum Style {
    ASCII,
    UNICODE,
    LATEX;

    private static final String STAR_WORD = "star";

    /** The Greek capitals that look like Latin ones, and so have no command in LaTeX. */
    private static final String WITHOUT_A_COMMAND = "ΑΒΕΖΗΙΚΜΝΡΤΧ";

    private static final int MOST_RESERVED = 1 << 23;
    private static final int CHARACTERS_IN_A_STEP = 16;

    public String write(Display display, Budget budget) {
        return write(display, Integer.MAX_VALUE, budget).orElseThrow();
    }

    /** The text, unless it is longer than this. */
    public Optional<String> write(Display display, int maxLength, Budget budget) {
        StringBuilder out = new StringBuilder(Math.min(display.size(), Math.min(maxLength, MOST_RESERVED)) + 16);
        Deque<Iterator<?>> outer = new ArrayDeque<>();
        Iterator<?> rest = List.of(display).iterator();
        while ((rest.hasNext() || !outer.isEmpty()) && out.length() <= maxLength) {
            if (!rest.hasNext()) {
                rest = outer.pop();
                continue;
            }
            Object next = rest.next();
            if (!(next instanceof Display part)) {
                append(out, next.toString(), budget);
                continue;
            }
            budget.spend();
            if (part.shape == Shape.SYMBOL) {
                if (this == ASCII && display.multiplies && part.symbol() == Symbol.STAR) {
                    appendStarAsWord(out);
                } else {
                    out.append(spell(part.symbol()));
                }
            } else if (part.shape != Shape.NUMBER) {
                outer.push(rest);
                rest = pieces(part, budget).iterator();
            } else if (part.size() - 1 <= maxLength) {
                append(out, part.content(budget), budget);
            } else {
                return Optional.empty();
            }
        }
        return out.length() <= maxLength ? Optional.of(out.toString()) : Optional.empty();
    }

    /** Where the asterisk multiplies, it is not also the star. */
    private static void appendStarAsWord(StringBuilder out) {
        boolean attached = !out.isEmpty() && "+-({[|, ".indexOf(out.charAt(out.length() - 1)) < 0;
        out.append(attached ? " " : "").append(STAR_WORD);
    }

    private void append(StringBuilder out, String text, Budget budget) {
        budget.spend(text.length() / CHARACTERS_IN_A_STEP);
        int word = out.length() - STAR_WORD.length();
        if (this == ASCII
                && text.equals("w")
                && word >= 0
                && out.substring(word).equals(STAR_WORD)) {
            out.append(' ');
        }
        // The templates of many blogs swallow two opening braces together.
        boolean doubled = this == ASCII && text.equals("{") && !out.isEmpty() && out.charAt(out.length() - 1) == '{';
        out.append(doubled ? " {" : text);
    }

    /** The strings and smaller displays that spell this one. */
    private List<?> pieces(Display display, Budget budget) {
        List<Display> parts = display.parts;
        return switch (display.shape) {
            case SYMBOL -> List.of(spell(display.symbol()));
            case NUMBER -> List.of(display.content());
            case NAME -> List.of(name(display.content()));
            case WORD -> List.of(this == LATEX ? "\\mathrm{" + display.content() + "}" : display.content());
            case QUOTED ->
                this == LATEX ? List.of(Latex.quote(display.content())) : List.of("\"", display.content(), "\"");
            case ROW, MARKED -> parts;
            case CHOICE -> List.of(parts.get(this == ASCII ? 1 : 0));
            case FRACTION ->
                this == LATEX
                        ? List.of("\\frac{", parts.get(0), "}{", parts.get(1), "}")
                        : List.of(
                                parts.get(0).atLeast(Binding.JUXTAPOSITION),
                                "/",
                                parts.get(1).atLeast(Binding.POWER));
            case SUPERSCRIPT -> superscript(parts.get(0), parts.get(1), budget);
            case INDEXED -> indexed(parts.get(0), parts.get(1), budget);
            case SQUARE_ROOT ->
                this == LATEX
                        ? List.of("\\sqrt{", parts.get(0), "}")
                        : List.of(this == ASCII ? "sqrt" : "√", radicand(parts.get(0)));
            case BRACKETED -> bracketed(display);
        };
    }

    private String spell(Symbol symbol) {
        return this == ASCII ? symbol.ascii : this == UNICODE ? symbol.unicode : symbol.latex;
    }

    private Display radicand(Display operand) {
        boolean bare = this == UNICODE && (operand.shape == Shape.NAME || operand.shape == Shape.NUMBER);
        return bare ? operand : operand.inParentheses();
    }

    /** Beside an index on its own line ⧿ would pass for a minus, so one that cannot be lowered follows the word. */
    private List<?> indexed(Display sign, Display index, Budget budget) {
        boolean epsilon = sign.shape == Shape.NAME;
        if (this == LATEX) {
            return List.of(epsilon ? "\\varepsilon" : sign, "_{", index, "}");
        }
        Optional<String> lowered = this == UNICODE && index.shape == Shape.NUMBER
                ? inAlphabet(index.content(budget), Radix.SUBSCRIPTS)
                : Optional.empty();
        if (lowered.isPresent()) {
            return List.of(sign, lowered.get());
        } else if (epsilon) {
            boolean bare = index.shape == Shape.NUMBER || index.shape == Shape.NAME;
            return List.of(sign, "_", bare ? index : index.inParentheses());
        }

        return List.of(sign.symbol().ascii, index.inParentheses());
    }

    private List<?> superscript(Display base, Display script, Budget budget) {
        if (this == LATEX) {
            return List.of(base, "^{", script, "}");
        }
        if (this == UNICODE && script.shape == Shape.NUMBER) {
            Optional<String> raised = inAlphabet(script.content(budget), Radix.SUPERSCRIPTS);
            if (raised.isPresent()) {
                return List.of(base, raised.get());
            }
        }
        // 2^3 could be 2 + ^3.
        boolean bare = script.shape == Shape.NAME
                || Formulas.isEpsilon(script)
                || (script.shape == Shape.NUMBER && base.shape == Shape.NAME)
                || (script.shape == Shape.BRACKETED && script.content().equals("[]"));
        return List.of(base, "^", bare ? script : script.inParentheses());
    }

    private List<?> bracketed(Display display) {
        String open = display.content().substring(0, 1);
        String close = display.content().substring(1);
        String bar = "|";
        if (this == LATEX) {
            String escape = open.equals("{") ? "\\" : "";
            open = (display.tall ? "\\left" : "") + escape + open;
            close = (display.tall ? "\\right" : "") + escape + close;
            bar = display.tall ? " \\,\\middle|\\, " : " \\mid ";
        }
        return display.parts.size() == 1
                ? List.of(open, display.parts.get(0), close)
                : List.of(open, display.parts.get(0), bar, display.parts.get(1), close);
    }

    private String name(String name) {
        int set = this == LATEX ? "ℕℤℚℝℂ".indexOf(name) : -1;
        if (set >= 0) {
            return "\\mathbb{" + "NZQRC".charAt(set) + "}";
        }
        int underscore = name.indexOf('_');
        if (this == UNICODE && underscore < 0) {
            return name;
        }
        String base = underscore < 0 ? name : name.substring(0, underscore);
        String subscript = underscore < 0 ? "" : name.substring(underscore + 1);
        return switch (this) {
            case ASCII -> name.equals("ω") ? "w" : Greek.spell(name);
            case UNICODE ->
                inAlphabet(subscript, Radix.SUBSCRIPTS).map(low -> base + low).orElse(name);
            case LATEX -> {
                String spelt = Greek.spell(base);
                String tail = subscript.isEmpty() ? "" : "_{" + Greek.spell(subscript) + "}";
                if (!isAscii(spelt)) {
                    // An accented letter can be set only as text.
                    yield "\\textit{" + spelt + "}" + tail;
                }
                yield base.length() > 1 || WITHOUT_A_COMMAND.contains(base)
                        ? "\\mathit{" + spelt + tail + "}"
                        : (spelt.equals(base) ? "" : "\\") + spelt + tail;
            }
        };
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** The text in raised or lowered digits, if it is all digits. */
    private static Optional<String> inAlphabet(String text, String alphabet) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return Optional.empty();
            }
            out.append(alphabet.charAt(digit));
        }
        return Optional.of(out.toString());
    }
}

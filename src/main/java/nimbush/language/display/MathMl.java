package nimbush.language.display;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.List;
import nimbush.language.display.Symbol.Role;

/** Writes a folded display as MathML Core. */
final class MathMl {
    /** A browser does not break a number across lines. */
    private static final int MAX_DIGITS = 80;

    private static final class Element extends ContainerTag<Element> {
        Element(String name) {
            super(name);
        }
    }

    private MathMl() {}

    static DomContent of(Display display) {
        return new Element("math").with(element(display));
    }

    private static Element element(Display display) {
        return switch (display.shape) {
            case SYMBOL -> symbol(display.symbol());
            case NUMBER -> number(display.content());
            case NAME -> name(display.content());
            case WORD -> token("mi", display.content()).attr("mathvariant", "normal");
            case QUOTED -> token("mtext", '"' + display.content() + '"');
            case ROW -> parent("mrow", display.parts);
            case FRACTION -> parent("mfrac", display.parts);
            case SUPERSCRIPT -> parent("msup", display.parts);
            case INDEXED -> parent("msub", display.parts);
            case SQUARE_ROOT -> parent("msqrt", display.parts);
            case BRACKETED -> bracketed(display);
            case MARKED -> parent("mrow", display.parts).withClass(display.content());
            case CHOICE -> element(display.parts.get(0));
        };
    }

    private static Element token(String name, String text) {
        return new Element(name).withText(text);
    }

    private static Element parent(String name, List<Display> parts) {
        Element parent = new Element(name);
        for (Display part : parts) {
            parent.with(element(part));
        }
        return parent;
    }

    /** Arrows and stars are values here. As operators they would stretch, and push their neighbours away. */
    private static Element symbol(Symbol symbol) {
        if (symbol == Symbol.BESIDE) {
            return operator("\u2062", Role.PREFIX, false);
        }
        return symbol.role == Role.ORDINARY
                ? token("mi", symbol.unicode)
                : operator(symbol.unicode.trim(), symbol.role, false);
    }

    private static Element operator(String text, Role role, boolean stretchy) {
        return token("mo", text)
                .attr("lspace", role.before)
                .attr("rspace", role.after)
                .attr("stretchy", String.valueOf(stretchy));
    }

    private static Element number(String digits) {
        String shown = digits.length() <= MAX_DIGITS ? digits : Folding.abridged(digits);
        int count = shown.indexOf(" (");
        return count < 0
                ? token("mn", shown)
                : new Element("msub")
                        .with(token("mn", shown.substring(0, count)), token("mtext", shown.substring(count + 1)));
    }

    private static Element name(String name) {
        int underscore = name.indexOf('_');
        if (underscore < 0) {
            return token("mi", name);
        }
        String subscript = name.substring(underscore + 1);
        return new Element("msub")
                .with(
                        token("mi", name.substring(0, underscore)),
                        token(subscript.compareTo("A") < 0 ? "mn" : "mi", subscript));
    }

    private static Element bracketed(Display display) {
        if (display.parts.isEmpty()) {
            return fence(display.content(), display.content().equals("|") ? Role.INFIX : Role.FENCE, display);
        }
        Element row = new Element("mrow").with(fence(display.content().substring(0, 1), Role.FENCE, display));
        row.with(element(display.parts.get(0)));
        if (display.parts.size() == 2) {
            row.with(fence("|", Role.INFIX, display), element(display.parts.get(1)));
        }
        return row.with(fence(display.content().substring(1), Role.FENCE, display));
    }

    private static Element fence(String text, Role role, Display around) {
        Element fence = operator(text, role, around.tall);
        return around.tall ? fence.attr("symmetric", "true") : fence;
    }
}

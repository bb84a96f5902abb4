package nimbush.browser.export;

import java.util.Objects;
import nimbush.draw.MarkStyle;
import nimbush.draw.Outline;
import nimbush.draw.Spot;

/** Draws the parts of MathML that are no character of a font: fraction bars, radicals and stretched brackets. */
record MathTracer(Spot origin, TracedMarks drawing) {
    /** In ems, as STIX Two Math has them. */
    private static final double AXIS = 0.258;

    private static final double RULE = 0.06;
    private static final double TALLEST_PLAIN_BRACKET = 1.15;

    /** Returns whether that was all there is to draw of this element. */
    boolean trace(SourceNode node, MarkStyle.Paint ink) {
        if (!node.matches("mfrac, msqrt, mo[stretchy=true]")) {
            return false;
        }
        double em = node.style().number("font-size");
        SourceNode.Rect rect = node.getBoundingClientRect();
        boolean bracket = node.matches("mo");
        if (bracket && rect.getHeight() < TALLEST_PLAIN_BRACKET * em) {
            return false;
        }
        Outline outline = bracket ? bracket(node, em) : node.matches("mfrac") ? bar(node, em) : radical(node, em);
        drawing.stroke(outline, ink, RULE * em);
        drawing.cover(at(rect.getLeft(), rect.getTop()), at(rect.getRight(), rect.getBottom()));
        return bracket;
    }

    private Spot at(double x, double y) {
        return new Spot(x, y).minus(origin);
    }

    private static SourceNode.Rect firstIn(SourceNode parent) {
        return Objects.requireNonNull(parent.getFirstElementChild()).getBoundingClientRect();
    }

    /** {@link SourceNode#markBaseline} has put a box before the fraction. */
    private Outline bar(SourceNode fraction, double em) {
        SourceNode.Rect rect = fraction.getBoundingClientRect();
        double y = firstIn(fraction.getParentNode()).getBottom() - AXIS * em;
        return Outline.line(at(rect.getLeft() + 1, y), at(rect.getRight() - 1, y));
    }

    private Outline radical(SourceNode root, double em) {
        SourceNode.Rect rect = root.getBoundingClientRect();
        SourceNode.Rect under = firstIn(root);
        double left = rect.getLeft() + 0.05 * em;
        double width = under.getLeft() - left;
        double top = Math.max(rect.getTop(), under.getTop() - 0.15 * em);
        double bottom = Math.min(rect.getBottom(), under.getBottom() + 0.15 * em);
        double hook = bottom - Math.min(0.45 * (bottom - top), 0.7 * em);
        return new Outline()
                .moveTo(at(left, hook + 0.08 * em))
                .lineTo(at(left + 0.2 * width, hook))
                .lineTo(at(left + 0.48 * width, bottom))
                .lineTo(at(left + 0.95 * width, top))
                .lineTo(at(under.getRight(), top));
    }

    private Outline bracket(SourceNode fence, double em) {
        SourceNode.Rect rect = fence.getBoundingClientRect();
        String sign = fence.getTextContent();
        double x = (rect.getLeft() + rect.getRight()) / 2;
        double reach = Math.min(0.16 * em, rect.getWidth() * 0.3) * ("([{".contains(sign) ? 1 : -1);
        double top = rect.getTop();
        double bottom = rect.getBottom();
        double middle = (top + bottom) / 2;
        double bend = Math.min(0.25 * em, rect.getHeight() / 4);
        Outline outline = new Outline().moveTo(at(x + reach, top));
        return switch (sign) {
            case "(", ")" -> {
                double shoulder = rect.getHeight() / 4;
                double back = x - 1.6 * reach;
                yield outline.curveTo(at(back, top + shoulder), at(back, bottom - shoulder), at(x + reach, bottom));
            }
            case "[", "]" ->
                outline.lineTo(at(x - reach / 2, top))
                        .lineTo(at(x - reach / 2, bottom))
                        .lineTo(at(x + reach, bottom));
            case "{", "}" ->
                outline.curveTo(at(x, top), at(x, top), at(x, top + bend))
                        .lineTo(at(x, middle - bend))
                        .curveTo(at(x, middle), at(x, middle), at(x - reach, middle))
                        .curveTo(at(x, middle), at(x, middle), at(x, middle + bend))
                        .lineTo(at(x, bottom - bend))
                        .curveTo(at(x, bottom), at(x, bottom), at(x + reach, bottom));
            default -> Outline.line(at(x, top), at(x, bottom));
        };
    }
}

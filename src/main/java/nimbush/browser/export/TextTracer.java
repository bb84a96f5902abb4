package nimbush.browser.export;

import java.util.List;
import nimbush.draw.FlatScene;
import nimbush.draw.Mark;
import nimbush.draw.MarkStyle;
import nimbush.draw.Spot;
import org.teavm.jso.JSBody;

/** Turns a text node into a label for each line that it is on. */
final class TextTracer {
    /** In another font, a shorter label still fits its place. */
    private static final int SHORTEST_FITTED = 4;

    private static final String WIDER_IN_TEX = "⧾⧿";
    private static final String INVISIBLE_TIMES = "\u2062";

    private final Spot origin;
    private final TracedMarks drawing;

    TextTracer(Spot origin, TracedMarks drawing) {
        this.origin = origin;
        this.drawing = drawing;
    }

    void trace(SourceNode node, double opacity) {
        String text = node.getTextContent();
        int start = -1;
        int end = 0;
        double line = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (text.charAt(i) <= ' ' || text.startsWith(INVISIBLE_TIMES, i)) {
                continue;
            }
            int next = text.offsetByCodePoints(i, 1);
            SourceNode.Rect rect = node.rectOf(i, next);
            if (start >= 0 && rect.getTop() > line + rect.getHeight() / 2) {
                label(node, start, end, opacity);
                start = -1;
            }
            if (start < 0) {
                start = i;
                line = rect.getTop();
            }
            end = next;
        }
        if (start >= 0) {
            label(node, start, end, opacity);
        }
    }

    private void label(SourceNode node, int start, int end, double opacity) {
        SourceNode holder = node.getParentNode();
        SourceNode.Style style = holder.style();
        String text = node.getTextContent().substring(start, end);
        if (style.is("text-transform", "uppercase")) {
            text = upperCase(text);
        } else if (holder.matches("mi:not([mathvariant])") && text.length() == 1) {
            text = italic(text.charAt(0));
        }
        double size = style.number("font-size");
        String family = style.getPropertyValue("font-family");
        // The box of a token in a formula fits its ink. Any other text has the height of its font.
        boolean token = holder.matches("mi, mn, mo, mtext");
        SourceNode.Rect rect = token ? holder.getBoundingClientRect() : node.rectOf(start, end);
        if (rect.getWidth() == 0) {
            return;
        }
        double padding = token ? style.number("padding-top") : 0;
        double inner = rect.getHeight() - padding - (token ? style.number("padding-bottom") : 0);
        Spot first = new Spot(rect.getLeft(), rect.getTop()).minus(origin);
        double baseline = padding + inner / 2 + size * drop(text, family, token);
        int type = (int) Math.round(size);
        Spot spot = first.plus(rect.getWidth() / 2, baseline - type * Mark.Label.DROP);
        MarkStyle.Paint ink = ComputedStyle.paint(style.getPropertyValue("color"), opacity);
        drawing.add(new FlatScene.Inked(
                new Mark.Label("", spot, text, type),
                new MarkStyle(ink, MarkStyle.Paint.NONE, 0, List.of(), false),
                new FlatScene.Lettering(
                        family.contains("sans-serif"),
                        style.number("font-weight") >= 600,
                        text.length() < SHORTEST_FITTED && !WIDER_IN_TEX.contains(text) ? 0 : rect.getWidth())));
        drawing.cover(first.plus(0, baseline - size * 0.8), first.plus(rect.getWidth(), baseline + size * 0.25));
    }

    /** MathML sets a lone letter in Unicode's mathematical italic, whose h is out of its place. */
    private static String italic(char letter) {
        int sign = letter == 'h'
                ? 0x210e
                : letter >= 'A' && letter <= 'Z'
                        ? 0x1d434 + letter - 'A'
                        : letter >= 'a' && letter <= 'z'
                                ? 0x1d44e + letter - 'a'
                                : letter >= 'α' && letter <= 'ω' ? 0x1d6fc + letter - 'α' : letter;
        return new String(Character.toChars(sign));
    }

    @JSBody(params = "text", script = "return text.toUpperCase();")
    private static native String upperCase(String text);

    /** How many ems the baseline lies below the middle of the text's ink, or of its font's height. */
    @JSBody(
            params = {"text", "family", "ink"},
            script = "var pen = document.createElement('canvas').getContext('2d'); pen.font = '200px ' + family;"
                    + "var m = pen.measureText(text);"
                    + "var drop = ink ? m.actualBoundingBoxAscent - m.actualBoundingBoxDescent"
                    + "  : m.fontBoundingBoxAscent - m.fontBoundingBoxDescent;"
                    + "return isNaN(drop) ? 0.33 : drop / 400;")
    private static native double drop(String text, String family, boolean ink);
}

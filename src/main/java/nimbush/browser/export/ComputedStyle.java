package nimbush.browser.export;

import nimbush.draw.MarkStyle.Paint;
import org.teavm.jso.JSBody;

/** Reads computed CSS values. */
final class ComputedStyle {
    private ComputedStyle() {}

    /** A computed colour is none, rgb() or rgba() in 255ths, or color(srgb) in fractions. */
    static Paint paint(String colour, double opacity) {
        double[] parts = numbers(colour);
        if (parts.length < 3) {
            return Paint.NONE;
        }
        int rgb = 0;
        for (int i = 0; i < 3; i++) {
            rgb = rgb << 8 | (int) Math.round(parts[i] * (colour.startsWith("color") ? 255 : 1));
        }
        return new Paint(rgb, opacity * (parts.length > 3 ? parts[3] : 1));
    }

    @JSBody(params = "text", script = "return (text.match(/-?[0-9.]+(e-?[0-9]+)?/g) || []).map(Number);")
    static native double[] numbers(String text);
}

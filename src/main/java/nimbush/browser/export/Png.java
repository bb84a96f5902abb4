package nimbush.browser.export;

import java.util.Locale;
import nimbush.draw.FlatScene;
import nimbush.draw.Mark;
import nimbush.draw.MarkStyle;
import nimbush.draw.Svg;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** Paints a print on a canvas. Loading its SVG as an image would be shorter, but a strict page forbids that. */
final class Png {
    private static final int SHARPNESS = 2;

    private Png() {}

    static HTMLCanvasElement paint(FlatScene print) {
        HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
        canvas.setWidth(print.size().width() * SHARPNESS);
        canvas.setHeight(print.size().height() * SHARPNESS);
        CanvasRenderingContext2D pen = (CanvasRenderingContext2D) canvas.getContext("2d");
        pen.scale(SHARPNESS, SHARPNESS);
        pen.setLineJoin("round");
        pen.setFillStyle(css(print.paper()));
        pen.fillRect(0, 0, print.size().width(), print.size().height());
        for (FlatScene.Inked inked : print.marks()) {
            MarkStyle look = inked.look();
            pen.setFillStyle(css(look.fill()));
            pen.setStrokeStyle(css(look.stroke()));
            pen.setLineWidth(look.width());
            pen.setLineCap(look.round() ? "round" : "butt");
            dash(pen, look.dashes().stream().mapToDouble(Double::doubleValue).toArray());
            if (inked.mark() instanceof Mark.Label label) {
                FlatScene.Lettering lettering = inked.lettering();
                pen.setFont((lettering.bold() ? "bold " : "") + label.size() + "px "
                        + (lettering.sans() ? FlatScene.Lettering.SANS : "'Nimbush Math', serif"));
                double room = lettering.width() > 0 ? lettering.width() : Integer.MAX_VALUE;
                pen.setTextAlign(
                        label.anchor() == Mark.Anchor.MIDDLE
                                ? "center"
                                : label.anchor().name().toLowerCase(Locale.ROOT));
                pen.strokeText(
                        label.text(), label.baseline().x(), label.baseline().y(), room);
                pen.fillText(
                        label.text(), label.baseline().x(), label.baseline().y(), room);
            } else {
                draw(pen, shape(inked.mark()));
            }
        }
        return canvas;
    }

    private static JSObject shape(Mark mark) {
        if (mark instanceof Mark.Dot dot) {
            double r = dot.radius();
            return box(dot.centre().x() - r, dot.centre().y() - r, 2 * r, 2 * r, r);
        }
        return mark instanceof Mark.Box box
                ? box(box.corner().x(), box.corner().y(), box.width(), box.height(), box.rounding())
                : path(Svg.course(((Mark.Path) mark).outline()));
    }

    private static String css(MarkStyle.Paint paint) {
        return "#" + paint.hex()
                + Integer.toHexString(256 + (int) Math.round(255 * paint.opacity()))
                        .substring(1);
    }

    @JSBody(params = "course", script = "return new Path2D(course);")
    private static native JSObject path(String course);

    @JSBody(
            params = {"x", "y", "width", "height", "rounding"},
            script = "var path = new Path2D(); path.roundRect(x, y, width, height, rounding); return path;")
    private static native JSObject box(double x, double y, double width, double height, double rounding);

    @JSBody(
            params = {"pen", "path"},
            script = "pen.fill(path); pen.stroke(path);")
    private static native void draw(CanvasRenderingContext2D pen, JSObject path);

    @JSBody(
            params = {"pen", "lengths"},
            script = "pen.setLineDash(Array.from(lengths));")
    private static native void dash(CanvasRenderingContext2D pen, double[] lengths);
}

package nimbush.browser.export;

import static nimbush.browser.export.ComputedStyle.numbers;
import static nimbush.browser.export.ComputedStyle.paint;

import java.util.ArrayList;
import java.util.List;
import nimbush.draw.FlatScene;
import nimbush.draw.Mark;
import nimbush.draw.MarkStyle;
import nimbush.draw.Outline;
import nimbush.draw.Size;
import nimbush.draw.Spot;

/** Reads an SVG back from the screen. The style sheets alone say how each role looks, so only the browser knows. */
final class SvgTracer {
    private static final int MARGIN = 20;

    private final Spot corner;
    private final Spot opposite;
    private final double scale;
    private final TracedMarks drawing;

    private SvgTracer(Spot corner, Size size, double scale, TracedMarks drawing) {
        this.corner = corner;
        this.opposite = corner.plus(size.width() * scale, size.height() * scale);
        this.scale = scale;
        this.drawing = drawing;
    }

    static Size size(SourceNode svg) {
        double[] box = numbers(svg.attribute("viewBox") + " 0 0 1 1");
        return new Size((int) box[2], (int) box[3]);
    }

    static void trace(SourceNode svg, Spot corner, double scale, double opacity, TracedMarks drawing) {
        SvgTracer tracer = new SvgTracer(corner, size(svg), scale, drawing);
        drawing.cover(corner, tracer.opposite);
        tracer.visit(svg, opacity);
    }

    private void visit(SourceNode parent, double opacity) {
        for (SourceNode node = parent.getFirstElementChild(); node != null; node = node.getNextElementSibling()) {
            SourceNode.Style style = node.style();
            double seen = opacity * style.number("opacity");
            if (seen == 0 || style.getPropertyValue("display").equals("none")) {
                continue;
            }
            if (node.getLocalName().equals("g")) {
                visit(node, seen);
            } else if (style.getPropertyValue("visibility").equals("visible")) {
                add(node, style, seen);
            }
        }
    }

    private void add(SourceNode node, SourceNode.Style style, double opacity) {
        Placing placing = new Placing(node.placing(), scale, corner);
        List<Double> dashes = new ArrayList<>();
        for (double length : numbers(style.getPropertyValue("stroke-dasharray"))) {
            dashes.add(length * placing.scale());
        }
        double width = style.number("stroke-width") * placing.scale();
        MarkStyle look = new MarkStyle(
                paint(style.getPropertyValue("fill"), opacity * style.number("fill-opacity")),
                paint(style.getPropertyValue("stroke"), width == 0 ? 0 : opacity * style.number("stroke-opacity")),
                width,
                dashes,
                style.getPropertyValue("stroke-linecap").equals("round"));
        double[] bounds = node.bounds();
        Spot first = placing.of(bounds[0], bounds[1]);
        Spot last = placing.of(bounds[2], bounds[3]);
        boolean inView = Math.max(first.x(), last.x()) > corner.x() - MARGIN
                && Math.min(first.x(), last.x()) < opposite.x() + MARGIN
                && Math.max(first.y(), last.y()) > corner.y() - MARGIN
                && Math.min(first.y(), last.y()) < opposite.y() + MARGIN;
        if (!inView || !(look.fill().shows() || look.stroke().shows())) {
            return;
        }
        // The ground and its horizon run on past the picture's edge, where they would cross its neighbours.
        boolean crosses = first.x() < corner.x() && last.x() > opposite.x();
        Mark mark = crosses && node.matches("rect")
                ? mark(node, style, placing, clipped(first), clipped(last))
                : crosses && first.y() == last.y() && numbers(node.attribute("d")).length == 4
                        ? new Mark.Path("", Outline.line(clipped(first), clipped(last)))
                        : mark(node, style, placing, first, last);
        drawing.add(new FlatScene.Inked(mark, look));
    }

    private Spot clipped(Spot spot) {
        return new Spot(
                Math.max(corner.x(), Math.min(opposite.x(), spot.x())),
                Math.max(corner.y(), Math.min(opposite.y(), spot.y())));
    }

    private static Mark mark(SourceNode node, SourceNode.Style style, Placing placing, Spot first, Spot last) {
        return switch (node.getLocalName()) {
            case "circle" -> new Mark.Dot("", first.towards(last, 0.5), Math.abs(last.x() - first.x()) / 2);
            case "rect" ->
                new Mark.Box(
                        "", first, last.x() - first.x(), last.y() - first.y(), measure(node, "rx") * placing.scale());
            case "text" -> {
                int type = (int) Math.round(style.number("font-size") * placing.scale());
                String anchor = style.getPropertyValue("text-anchor");
                yield new Mark.Label(
                        "",
                        placing.of(measure(node, "x"), measure(node, "y")).plus(0, -type * Mark.Label.DROP),
                        node.getTextContent(),
                        type,
                        anchor.equals("start")
                                ? Mark.Anchor.START
                                : anchor.equals("end") ? Mark.Anchor.END : Mark.Anchor.MIDDLE);
            }
            default -> new Mark.Path("", outline(node.attribute("d"), placing));
        };
    }

    /** Reads the commands that {@link nimbush.draw.Svg} writes: M, L and C, and for tiles m and h. */
    private static Outline outline(String course, Placing placing) {
        Outline outline = new Outline();
        double[] n = numbers(course);
        int next = 0;
        Spot pen = Spot.ORIGIN;
        for (int i = 0; i < course.length(); i++) {
            char command = course.charAt(i);
            if (command == 'C') {
                outline.curveTo(
                        placing.of(n[next], n[next + 1]),
                        placing.of(n[next + 2], n[next + 3]),
                        placing.of(n[next + 4], n[next + 5]));
                next += 6;
            } else if ("MLmh".indexOf(command) >= 0) {
                pen = (command < 'a' ? Spot.ORIGIN : pen).plus(n[next], command == 'h' ? 0 : n[next + 1]);
                next += command == 'h' ? 1 : 2;
                if (command == 'M' || command == 'm') {
                    outline.moveTo(placing.of(pen.x(), pen.y()));
                } else {
                    outline.lineTo(placing.of(pen.x(), pen.y()));
                }
            }
        }
        return outline;
    }

    /** An affine map. */
    private static final class Placing {
        private final double[] m;

        /** The given map, then a scaling, then a shift. */
        Placing(double[] first, double scale, Spot shift) {
            m = new double[first.length];
            for (int i = 0; i < m.length; i++) {
                m[i] = first[i] * scale;
            }
            m[4] += shift.x();
            m[5] += shift.y();
        }

        Spot of(double x, double y) {
            return new Spot(m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
        }

        /** Only tiles are stretched unevenly, and their lines run across, so it is the height that thickens them. */
        double scale() {
            return Math.hypot(m[2], m[3]);
        }
    }

    private static double measure(SourceNode node, String name) {
        return numbers(node.attribute(name) + " 0")[0];
    }
}

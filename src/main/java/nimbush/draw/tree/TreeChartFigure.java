package nimbush.draw.tree;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.Strokes;
import nimbush.draw.tree.TreeChart.Node;
import nimbush.draw.tree.TreeChart.Row;
import nimbush.number.Dyadic;
import nimbush.rules.Colour;

/** Draws a chart. A step up in value is blue and a step down red, so a number's path is its Hackenbush stalk. */
public final class TreeChartFigure {
    private static final int RADIUS = 20;
    private static final int SMALL_RADIUS = 17;
    static final int AXIS_LABEL_ROOM = 100;

    private TreeChartFigure() {}

    /** The numbers of the dawning day are seen to be born. */
    public static Scene draw(TreeChart chart, Optional<Dyadic> chosen, Optional<BigInteger> dawning) {
        List<Mark> twigs = new ArrayList<>();
        List<Mark> path = new ArrayList<>();
        List<Mark> nodes = new ArrayList<>();
        List<Mark> litNodes = new ArrayList<>();
        for (Node node : chart.nodes()) {
            String born = dawning.equals(Optional.of(node.row().day())) ? " born" : "";
            Node parent = node.parent();
            if (parent != null) {
                (node.lit() ? path : twigs).add(edge(parent, node, born));
            }
            String role = (chosen.equals(Optional.of(node.value())) ? "node chosen" : "node") + born;
            (node.lit() ? litNodes : nodes).add(node(node, node.lit() ? role + " lit" : role, chart.size()));
        }
        Size size = chart.size();
        List<Mark> marks = new ArrayList<>();
        chart.axis().ifPresent(y -> marks.add(axis(chart, y)));
        marks.add(Mark.Group.keyed("twigs", "twigs", Spot.ORIGIN, twigs));
        marks.add(Mark.Group.keyed("path", "path", Spot.ORIGIN, path));
        nodes.addAll(litNodes);
        marks.add(Mark.Group.keyed("nodes", "nodes", Spot.ORIGIN, nodes));
        marks.add(new Mark.Box(
                "gutter",
                Spot.ORIGIN,
                TreeChart.gutter(size) - 2,
                chart.axis().map(y -> y - 4).orElse(size.height()),
                0));
        marks.add(Mark.Group.keyed("days", "days", Spot.ORIGIN, days(chart)));
        return new Scene(size, describe(chart), marks);
    }

    /** Tells apart the numbers of one window, and stays short however long they are. */
    private static String key(Dyadic x) {
        return x.numerator().intValue() + "/" + x.exponent();
    }

    private static Mark edge(Node parent, Node child, String born) {
        List<Mark> marks =
                branch(parent.spot(), child.spot(), child.x() > parent.x() ? 1 : -1, child.lit(), child.room() < 16);
        return Mark.Group.keyed("branch" + born, key(child.value()), Spot.ORIGIN, marks);
    }

    static List<Mark> branch(Spot from, Spot to, int side, boolean lit, boolean fine) {
        double drop = (to.y() - from.y()) * 0.62;
        Outline course = new Outline().moveTo(from).curveTo(from.plus(0, drop), to.plus(0, -drop), to);
        Colour colour = side > 0 ? Colour.BLUE : Colour.RED;
        return lit
                ? Strokes.of(colour, course)
                : List.of(new Mark.Path("twig " + colour.word() + (fine ? " fine" : ""), course));
    }

    private static Mark node(Node node, String role, Size size) {
        List<Mark> marks = new ArrayList<>();
        if (node.hasRoomForLabel() || node.lit()) {
            double radius = node.hasRoomForLabel() ? Math.min(RADIUS, node.room() / 2 - 1) : SMALL_RADIUS;
            marks.add(new Mark.Dot("ring", Spot.ORIGIN, radius));
            List<Mark> label = NumberLabel.of(node.value(), radius < SMALL_RADIUS);
            marks.addAll(LabelPlacer.ifWhole(label, node.spot(), TreeChart.gutter(size) - 2, size));
        } else {
            marks.add(new Mark.Dot("seed", Spot.ORIGIN, Math.min(4, node.room() / 5)));
        }
        return Mark.Group.keyed(role, key(node.value()), node.spot(), marks);
    }

    private static List<Mark> days(TreeChart chart) {
        List<Mark> days = new ArrayList<>();
        for (Row row : chart.rows()) {
            String day = NumberLabel.digits(row.day());
            Spot origin = new Spot(0, row.y());
            List<Mark> label = dayLabel(day, new Spot(16, 0), chart.size());
            days.add(Mark.Group.keyed("day", day, origin, LabelPlacer.ifWhole(label, origin, 0, chart.size())));
        }
        return days;
    }

    /** On a narrow screen it takes two lines, centred on the spot. */
    static List<Mark> dayLabel(String day, Spot spot, Size size) {
        return size.isNarrow()
                ? List.of(new Mark.Label("", spot.plus(0, -6), "day", 11), new Mark.Label("", spot.plus(0, 7), day, 12))
                : List.of(new Mark.Label("", new Spot(13, spot.y()), "day " + day, 14, Mark.Anchor.START));
    }

    private static Mark axis(TreeChart chart, int y) {
        List<Mark> marks = new ArrayList<>();
        int width = chart.size().width();
        marks.add(new Mark.Box("ground", new Spot(0, y), width, chart.size().height() - y, 0));
        marks.add(new Mark.Path("horizon", Outline.line(new Spot(0, y), new Spot(width, y))));
        for (Node node : chart.nodes()) {
            Spot foot = new Spot(node.x(), y);
            List<Mark> tick = new ArrayList<>();
            if (node.hasRoomForLabel() || node.lit()) {
                Spot top = new Spot(0, node.row().y() - y);
                tick.add(new Mark.Path(node.lit() ? "plumb lit" : "plumb", Outline.line(top, Spot.ORIGIN)));
            }
            tick.add(new Mark.Dot("tick", Spot.ORIGIN, node.hasRoomForLabel() || node.lit() ? 3 : 1.5));
            if (node.room() >= AXIS_LABEL_ROOM) {
                Spot below = new Spot(0, 21);
                List<Mark> label = NumberLabel.of(node.value(), false);
                tick.add(new Mark.Group(
                        "", below, Map.of(), LabelPlacer.ifWhole(label, foot.plus(below), 0, chart.size())));
            }
            marks.add(Mark.Group.keyed("foot", key(node.value()), foot, tick));
        }
        return Mark.Group.keyed("axis", "axis", Spot.ORIGIN, marks);
    }

    private static String describe(TreeChart chart) {
        List<Row> rows = chart.rows().stream()
                .filter(row -> row.y() > 0 && row.y() < chart.size().height())
                .toList();
        String what = chart.axis().isPresent() ? "The number line" : "The tree of numbers";
        return rows.isEmpty()
                ? what + ", with no number in view"
                : what + ", from day " + NumberLabel.digits(rows.get(0).day()) + " to day "
                        + NumberLabel.digits(rows.get(rows.size() - 1).day());
    }
}

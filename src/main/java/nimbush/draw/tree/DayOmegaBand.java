package nimbush.draw.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.game.NodeLabel;
import nimbush.number.Dyadic;

/** Day ω as a band beneath the finite days, with each of a few numbers under the place that its path closes on. */
public final class DayOmegaBand {
    public static final int HEIGHT = 58;

    /** The height of the row for a chosen number that is born later still. */
    public static final int LATER_HEIGHT = 42;

    private static final int TYPE = 16;

    /** A number of day ω. */
    public record Limit(PathTarget goal, String name, String expr, boolean lit) {}

    private record Placed(Limit limit, double x, Mark.Label label) {}

    /** The chosen number, where it is born after day ω or on a day that is not known. */
    public record Later(PathTarget goal, String name, String day) {}

    private final TreeChart chart;
    private final int top;
    private final List<Placed> placed = new ArrayList<>();

    /** The earlier of two numbers whose names would touch is the one that is shown. */
    public DayOmegaBand(TreeChart chart, List<Limit> limits) {
        this.chart = chart;
        this.top = chart.size().height();
        for (Limit limit : limits) {
            foot(limit.goal).ifPresent(x -> place(limit, x));
        }
    }

    private Optional<Double> foot(PathTarget goal) {
        for (TreeChart.Node root : chart.nodes()) {
            if (root.parent() == null && goal.descendsFrom(root.value())) {
                double x = root.x();
                Dyadic at = root.value();
                for (double room = root.room(); room > 1 && Relatives.hasChildren(at); room /= 2) {
                    int side = goal.side(at);
                    x += side * room / 4;
                    at = Relatives.child(at, side);
                }
                return Optional.of(x);
            }
        }
        return Optional.empty();
    }

    private void place(Limit limit, double x) {
        String name = LabelPlacer.fitted(limit.name, TYPE, TreeChart.span(chart.size()) - TYPE);
        double half = NodeLabel.width(name) / 2 - 4;
        int gutter = TreeChart.gutter(chart.size());
        double middle = Math.max(gutter + half - 8, Math.min(chart.size().width() - half, x));
        for (Placed other : placed) {
            if (Math.abs(other.label.spot().x() - middle) < half + NodeLabel.width(other.limit.name) / 2) {
                return;
            }
        }
        if (x >= gutter - 1 && x < chart.size().width()) {
            placed.add(new Placed(limit, x, new Mark.Label("", new Spot(middle, top + 39), name, TYPE)));
        }
    }

    public boolean covers(Spot spot) {
        return spot.y() >= top;
    }

    public Optional<Limit> tapped(Spot spot) {
        return placed.stream()
                .filter(near -> spot.y() < top + HEIGHT)
                .filter(near -> Math.abs(near.label.spot().x() - spot.x()) < NodeLabel.width(near.limit.name) / 2 + 8)
                .min(Comparator.comparingDouble(
                        near -> Math.abs(near.label.spot().x() - spot.x())))
                .map(Placed::limit);
    }

    /** The drawing of the chart, with the band below it. */
    public Scene under(Scene days, Optional<Later> later) {
        Size size = new Size(chart.size().width(), top + HEIGHT + (later.isPresent() ? LATER_HEIGHT : 0));
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark.Box("ground", new Spot(0, top), size.width(), size.height() - top, 0),
                new Mark.Path("tear", Outline.line(new Spot(0, top), new Spot(size.width(), top))),
                new Mark.Group("day", TreeChartFigure.dayLabel("ω", new Spot(16, top + 20), size))));
        for (Placed number : placed) {
            Spot dot = new Spot(number.x, top + 17);
            marks.add(new Mark.Group(
                    number.limit.lit ? "limit lit" : "limit",
                    List.of(new Mark.Dot("", dot, number.limit.lit ? 6 : 3.5), number.label)));
        }
        later.ifPresent(number -> marks.add(row(number, size)));
        List<Mark> all = new ArrayList<>(days.marks());
        all.add(Mark.Group.keyed("omega", "omega", Spot.ORIGIN, marks));
        return new Scene(size, days.description() + ", with day ω below", all);
    }

    private Mark row(Later number, Size size) {
        double y = top + HEIGHT + LATER_HEIGHT / 2.0 - 3;
        String day = LabelPlacer.fitted(number.day, 12, size.isNarrow() ? 30 : 90);
        List<Mark> marks =
                new ArrayList<>(List.of(new Mark.Group("day", TreeChartFigure.dayLabel(day, new Spot(16, y), size))));
        foot(number.goal)
                .filter(x -> x >= TreeChart.gutter(size) - 1 && x < size.width())
                .ifPresent(x -> {
                    double margin = size.isNarrow() ? 36 : 52 + LabelPlacer.width(day, 14);
                    String name = LabelPlacer.fitted(number.name, TYPE, size.width() - margin - 2 * TYPE);
                    double half = NodeLabel.width(name) / 2 + 3;
                    Spot centre = new Spot(Math.max(margin + half, Math.min(size.width() - half, x)), y);
                    marks.add(new Mark.Path("plumb lit", Outline.line(new Spot(x, top + HEIGHT - 10), new Spot(x, y))));
                    marks.add(NodeLabel.of("lit chosen", name, centre));
                });
        return new Mark.Group("later", marks);
    }
}

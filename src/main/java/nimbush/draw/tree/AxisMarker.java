package nimbush.draw.tree;

import java.util.ArrayList;
import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Spot;
import nimbush.draw.game.NodeLabel;
import nimbush.draw.tree.TreeChart.Node;
import nimbush.number.Dyadic;

/** Names a number that no finite day reaches on the number line: at its place, or at the end that it lies beyond. */
public final class AxisMarker {
    private static final int TYPE = 16;

    private AxisMarker() {}

    public static Scene over(Scene line, TreeChart chart, PathTarget goal, String name) {
        Node below = null;
        Node above = null;
        for (Node node : chart.nodes()) {
            if (goal.side(node.value()) > 0) {
                below = below == null || node.x() > below.x() ? node : below;
            } else {
                above = above == null || node.x() < above.x() ? node : above;
            }
        }
        int width = chart.size().width();
        double x = above == null ? width : below == null ? 0 : between(below, above, goal);
        String text = LabelPlacer.fitted(name, TYPE, width - 5.0 * TYPE);
        text = x >= width ? text + " →" : x <= 0 ? "← " + text : text;
        double half = NodeLabel.width(text) / 2 + 6;
        int axis = chart.axis().orElseThrow();
        Spot centre = new Spot(Math.max(half, Math.min(width - half, x)), axis + 22);
        List<Mark> marker = new ArrayList<>();
        // A label of the axis that the name would partly hide is covered altogether.
        for (Node node : chart.nodes()) {
            if (node.room() >= TreeChartFigure.AXIS_LABEL_ROOM && Math.abs(node.x() - centre.x()) < half + TYPE) {
                marker.add(new Mark.Box("ground", new Spot(node.x() - TYPE, axis + 6), 2 * TYPE, 2 * TYPE, 0));
            }
        }
        if (x > 0 && x < width) {
            marker.add(new Mark.Path("thread", Outline.line(new Spot(x, axis - 6), new Spot(x, axis + 10))));
        }
        marker.add(NodeLabel.of("lit chosen", text, centre));
        List<Mark> marks = new ArrayList<>(line.marks());
        marks.add(Mark.Group.keyed("later", "marker", Spot.ORIGIN, marker));
        return new Scene(line.size(), line.description(), marks);
    }

    /** Bisects, to within a pixel. */
    private static double between(Node below, Node above, PathTarget goal) {
        Dyadic low = below.value();
        Dyadic step = above.value().subtract(low);
        double x = below.x();
        for (double room = above.x() - x; room > 0.5; room /= 2) {
            step = Dyadic.of(step.numerator(), step.exponent() + 1);
            if (goal.side(low.add(step)) > 0) {
                low = low.add(step);
                x += room / 2;
            }
        }
        return x;
    }
}

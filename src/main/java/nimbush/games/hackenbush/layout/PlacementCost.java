package nimbush.games.hackenbush.layout;

import java.util.List;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Point;

/** What is wrong with a vertex's place: crossings of its edges, and crowding. Only the vertices shown so far count. */
final class PlacementCost {
    private static final double CROSSING = 4;

    /** The cost of a joint right on an edge or another joint, which misleads as a crossing does not. */
    private static final double TOUCHING = 24;

    /** What a joint keeps between its room and an edge. */
    private static final double MARGIN = 14;

    private final LayoutGraph sketch;
    private final double[] x;
    private final double[] y;
    private final double[] room;
    private final boolean[] shown;
    private final int[] from;
    private final int[] to;

    /** The bend that each link was given, if any. */
    private final Point[] bends;

    private int work;

    /** The least gap met so far between a joint and something that crowds it. */
    double narrowest;

    PlacementCost(LayoutGraph sketch, List<Edge> edges) {
        this.sketch = sketch;
        x = sketch.x;
        y = sketch.y;
        shown = new boolean[sketch.size];
        room = new double[sketch.size];
        for (int v = 0; v < sketch.size; v++) {
            room[v] = sketch.clearance(v);
        }
        from = new int[sketch.links.size()];
        to = new int[from.length];
        bends = new Point[from.length];
        for (int i = 0; i < from.length; i++) {
            Link link = sketch.links.get(i);
            from[i] = link.from;
            to[i] = link.to;
            bends[i] = edges.get(link.edges.get(0)).bend().orElse(new Point(0, 0));
        }
    }

    void show(int v) {
        shown[v] = true;
    }

    boolean shows(int v) {
        return shown[v];
    }

    /** The vertices and links looked at so far. */
    int work() {
        return work;
    }

    /** The cost of the flaws at a vertex, or any cost over the limit once it is passed. */
    double at(int v, double limit) {
        double cost = 0;
        work += sketch.size + from.length;
        for (int w = 0; w < sketch.size && cost <= limit; w++) {
            if (w != v && shown[w]) {
                cost += crowding(x[v] - x[w], y[v] - y[w], room[v] + room[w] + MARGIN);
            }
        }
        for (int i = 0; i < from.length && cost <= limit; i++) {
            int a = from[i];
            int b = to[i];
            if (a != v && b != v && shown[a] && shown[b]) {
                double middleX = (x[a] + x[b]) / 2 + bends[i].x();
                double middleY = (y[a] + y[b]) / 2 + bends[i].y();
                cost += Math.max(nearness(v, a, middleX, middleY), nearness(v, b, middleX, middleY));
            }
        }
        for (Link link : sketch.around.get(v)) {
            if (shown[link.other(v)] && cost <= limit) {
                cost += along(v, link.other(v));
            }
        }
        return cost;
    }

    /** The cost of what lies in the way from one vertex to another. */
    private double along(int v, int w) {
        double cost = 0;
        work += sketch.size + from.length;
        for (int u = 0; u < sketch.size; u++) {
            if (u != v && u != w && shown[u]) {
                cost += nearness(u, v, x[w], y[w]);
            }
        }
        for (int i = 0; i < from.length; i++) {
            int a = from[i];
            int b = to[i];
            if (a != v && a != w && b != v && b != w && shown[a] && shown[b]) {
                if (side(v, w, a) * side(v, w, b) < 0 && side(a, b, v) * side(a, b, w) < 0) {
                    cost += CROSSING;
                }
            }
        }
        return cost;
    }

    private double side(int a, int b, int v) {
        return (x[b] - x[a]) * (y[v] - y[a]) - (y[b] - y[a]) * (x[v] - x[a]);
    }

    /** The cost of a vertex's nearness to the line from another to a point. */
    private double nearness(int v, int start, double endX, double endY) {
        double alongX = endX - x[start];
        double alongY = endY - y[start];
        double offX = x[v] - x[start];
        double offY = y[v] - y[start];
        double share = Geometry.nearestShare(offX, offY, alongX, alongY);
        return crowding(offX - share * alongX, offY - share * alongY, room[v] + MARGIN);
    }

    private double crowding(double across, double up, double wanted) {
        if (across * across + up * up >= wanted * wanted) {
            return 0;
        }
        double gap = Geometry.length(across, up);
        narrowest = Math.min(narrowest, gap);
        double lack = 1 - gap / wanted;
        return TOUCHING * lack * lack;
    }
}

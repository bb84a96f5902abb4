package nimbush.games.hackenbush.layout;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.Point;

/** Measures a complete picture along its curves, with none of the layout's own geometry. */
final class Drawing {
    private static final int STEPS = 8;

    private final Picture picture;
    private final List<List<Line2D>> curves = new ArrayList<>();

    Drawing(Picture picture) {
        this.picture = picture;
        for (Edge edge : picture.edges()) {
            List<Line2D> curve = new ArrayList<>();
            for (int i = 0; i < STEPS; i++) {
                curve.add(new Line2D.Double(at(edge, (double) i / STEPS), at(edge, (i + 1.0) / STEPS)));
            }
            curves.add(curve);
        }
    }

    /** A parabola through the bend, which for a loop is opened into a drop. */
    private Point2D at(Edge edge, double t) {
        Point from = picture.places().get(edge.from());
        Point to = picture.places().get(edge.to());
        Point bend = edge.bend().orElse(new Point(0, 0));
        double out = 4 * t * (1 - t);
        double aside = from.equals(to) ? 2.85 * t * (1 - t) * (1 - 2 * t) : 0;
        return new Point2D.Double(
                from.x() + t * (to.x() - from.x()) + out * bend.x() + aside * bend.y(),
                from.y() + t * (to.y() - from.y()) + out * bend.y() - aside * bend.x());
    }

    Point2D middle(int edge) {
        return at(picture.edges().get(edge), 0.5);
    }

    /** The pairs of edges that meet anywhere but at a vertex. */
    int crossings() {
        int crossings = 0;
        for (int i = 0; i < curves.size(); i++) {
            for (int j = 0; j < i; j++) {
                crossings += meet(curves.get(i), curves.get(j)) ? 1 : 0;
            }
        }
        return crossings;
    }

    private static boolean meet(List<Line2D> first, List<Line2D> second) {
        for (Line2D a : first) {
            for (Line2D b : second) {
                if (parts(a, b) && parts(b, a)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean parts(Line2D line, Line2D ends) {
        return side(line, ends.getP1()) * side(line, ends.getP2()) < -1e-6;
    }

    private static double side(Line2D line, Point2D point) {
        return (line.getX2() - line.getX1()) * (point.getY() - line.getY1())
                - (line.getY2() - line.getY1()) * (point.getX() - line.getX1());
    }

    /** The least distance from a vertex to an edge that is not its own. */
    double clearance() {
        double least = Double.MAX_VALUE;
        for (int i = 0; i < curves.size(); i++) {
            Edge edge = picture.edges().get(i);
            for (Map.Entry<Integer, Point> place : picture.places().entrySet()) {
                if (place.getKey() != edge.from() && place.getKey() != edge.to()) {
                    for (Line2D line : curves.get(i)) {
                        least = Math.min(
                                least,
                                line.ptSegDist(
                                        place.getValue().x(), place.getValue().y()));
                    }
                }
            }
        }
        return least;
    }

    double closestVertices() {
        List<Point> places = List.copyOf(picture.places().values());
        double least = Double.MAX_VALUE;
        for (int i = 0; i < places.size(); i++) {
            for (Point other : places.subList(0, i)) {
                least = Math.min(
                        least, Point2D.distance(places.get(i).x(), places.get(i).y(), other.x(), other.y()));
            }
        }
        return least;
    }

    double lowest() {
        return curves.stream()
                .flatMap(List::stream)
                .mapToDouble(Line2D::getY1)
                .min()
                .orElse(0);
    }

    /** The x of every point on these edges. */
    DoubleSummaryStatistics span(List<Integer> edges) {
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        for (int edge : edges) {
            for (Line2D line : curves.get(edge)) {
                span.accept(line.getX1());
                span.accept(line.getX2());
            }
        }
        return span;
    }
}

package nimbush.games.hackenbush.figure;

import java.util.List;
import java.util.Objects;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.Point;

/**
 * Takes a picture's places to the screen and back.
 *
 * @param middle the picture's x in the middle of the screen
 * @param lift the picture's height at the line where the ground rests, which is never below the ground
 */
public record Viewport(Size size, double middle, double lift, double scale) {
    private static final double LEAST_SCALE = 0.002;
    private static final double GREATEST_SCALE = 4;

    private record Bounds(double left, double right, double top) {}

    /** Shows the whole of a laid-out picture, no larger than life. */
    public static Viewport fitting(Picture picture, Size size) {
        Bounds bounds = bounds(picture);
        double across = (size.width() - 2.0 * margin(size)) / Math.max(1, bounds.right - bounds.left);
        double up = (groundLine(size) - (size.height() < 200 ? 14 : 48)) / Math.max(1, bounds.top);
        double scale = Math.max(LEAST_SCALE, Math.min(1, Math.min(across, up)));
        return new Viewport(size, (bounds.left + bounds.right) / 2, 0, scale);
    }

    private static int margin(Size size) {
        return size.isNarrow() ? 30 : 56;
    }

    private static int groundLine(Size size) {
        return size.height() - (size.height() < 200 ? 14 : size.height() < 400 ? 48 : 70);
    }

    private static Bounds bounds(Picture picture) {
        double left = picture.edges().isEmpty() ? 0 : Double.MAX_VALUE;
        double right = -left;
        double top = 0;
        Viewport plain = new Viewport(new Size(0, 0), 0, 0, 1);
        for (Edge edge : picture.edges()) {
            Curve curve = plain.curve(picture, edge);
            for (Spot spot : List.of(curve.from(), curve.at(0.25), curve.middle(), curve.at(0.75), curve.to())) {
                left = Math.min(left, spot.x());
                right = Math.max(right, spot.x());
                top = Math.max(top, plain.ground() - spot.y());
            }
        }
        return new Bounds(left, right, top);
    }

    /** The greatest x that the picture reaches. */
    public static int rightEdge(Picture picture) {
        return (int) bounds(picture).right;
    }

    public static int leftEdge(Picture picture) {
        return (int) bounds(picture).left;
    }

    public boolean showsAllOf(Picture picture) {
        Bounds bounds = bounds(picture);
        return lift == 0
                && (bounds.left - middle) * scale > -size.width() / 2.0
                && (bounds.right - middle) * scale < size.width() / 2.0
                && bounds.top * scale < ground();
    }

    /** Where the ground is on the screen. */
    public double ground() {
        return groundLine(size) + lift * scale;
    }

    public Spot spot(Point point) {
        return new Spot(size.width() / 2.0 + (point.x() - middle) * scale, ground() - point.y() * scale);
    }

    public Spot spot(Picture picture, int vertex) {
        return spot(Objects.requireNonNull(picture.places().get(vertex)));
    }

    public Curve curve(Picture picture, Edge edge) {
        Spot bend = edge.bend()
                .map(step -> new Spot(step.x() * scale, -step.y() * scale))
                .orElse(Spot.ORIGIN);
        return Curve.of(spot(picture, edge.from()), spot(picture, edge.to()), bend);
    }

    /** The place under this spot, or on the ground above it. */
    public Point point(Spot spot) {
        return new Point(
                whole(middle + (spot.x() - size.width() / 2.0) / scale),
                whole(Math.max(0, ground() - spot.y()) / scale));
    }

    /** A step on the screen as a step in the picture. */
    public Point step(Spot step) {
        return new Point(whole(step.x() / scale), whole(-step.y() / scale));
    }

    private static int whole(double coordinate) {
        return (int) Math.floor(Math.max(-Point.MAX_COORDINATE, Math.min(Point.MAX_COORDINATE, coordinate)) + 0.5);
    }

    public boolean shows(Spot spot, int margin) {
        return spot.x() > -margin
                && spot.x() < size.width() + margin
                && spot.y() > -margin
                && spot.y() < size.height() + margin;
    }

    public Viewport pan(Spot step) {
        return at(middle - step.x() / scale, lift + step.y() / scale, scale);
    }

    public Viewport zoom(double doublings, Spot fixed) {
        double next = Math.max(LEAST_SCALE, Math.min(GREATEST_SCALE, scale * Math.pow(2, doublings)));
        double change = 1 / scale - 1 / next;
        return at(
                middle + (fixed.x() - size.width() / 2.0) * change,
                lift + (groundLine(size) - fixed.y()) * change,
                next);
    }

    private Viewport at(double across, double up, double factor) {
        double far = Point.MAX_COORDINATE;
        return new Viewport(size, Math.max(-far, Math.min(far, across)), Math.max(0, Math.min(far, up)), factor);
    }
}

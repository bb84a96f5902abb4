package nimbush.games.hackenbush.layout;

import nimbush.games.hackenbush.rules.Point;

/**
 * Geometry from + − × ÷ and square roots alone, since Math.sin differs between platforms. An angle is in radians,
 * clockwise from straight up.
 *
 * <p>Even so the last bit may differ, because TeaVM's JavaScript regroups a × (b ÷ c). So a search snaps each step to a
 * grid, and takes a choice only when it is better by more than a {@link #HAIR}.
 */
final class Geometry {
    static final double HAIR = 1e-6;

    private static final double GRID = 1024;

    private Geometry() {}

    static double snap(double value) {
        return round(value * GRID) / GRID;
    }

    private static int round(double value) {
        int size = (int) Math.min(Math.abs(value) + 0.5 + HAIR, Integer.MAX_VALUE);
        return value < 0 ? -size : size;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** The share of the way along a line at which it passes nearest a point, both measured from the line's start. */
    static double nearestShare(double x, double y, double alongX, double alongY) {
        double dot = x * alongX + y * alongY;
        double square = alongX * alongX + alongY * alongY;
        return dot <= 0 ? 0 : dot >= square ? 1 : dot / square;
    }

    /** By Taylor's series, for angles of up to two turns. */
    static double sin(double angle) {
        double sum = 0;
        double term = angle;
        for (int power = 1; Math.abs(term) > 1e-12; power += 2) {
            sum += term;
            term *= -angle * angle / ((power + 1) * (power + 2));
        }
        return sum;
    }

    static double cos(double angle) {
        return sin(Math.PI / 2 - angle);
    }

    /** The direction of a step, from −π to π. It is halved until it is as good as its tangent. */
    static double angle(double x, double y) {
        if (y <= 0 && Math.abs(x) < 1e-3) {
            return Math.PI;
        }
        int halvings = 10;
        double up = y;
        for (int i = 0; i < halvings; i++) {
            up += length(x, up);
        }
        return x / up * (1 << halvings);
    }

    /** The nearest point that a picture may hold. */
    static Point point(double x, double y) {
        return new Point(coordinate(x), coordinate(y));
    }

    private static int coordinate(double value) {
        return Math.max(-Point.MAX_COORDINATE, Math.min(Point.MAX_COORDINATE, round(value)));
    }
}

package nimbush.games.hackenbush.figure;

import nimbush.draw.Outline;
import nimbush.draw.Spot;

/** The course of an edge: a cubic Bézier curve whose middle lies at its bend. */
public record Curve(Spot from, Spot firstControl, Spot secondControl, Spot to) {
    private static final int SAMPLES = 16;

    /** A loop is a drop whose width is a little over half its length. */
    private static final double LOOP_SPREAD = 0.95;

    /** The controls pull the middle three quarters of the way towards themselves. */
    private static final double PULL = 4.0 / 3;

    /** The bend is the step from halfway between the ends to the middle of the curve. */
    public static Curve of(Spot from, Spot to, Spot bend) {
        Spot pull = bend.times(PULL);
        Spot spread = from.distanceTo(to) == 0 ? new Spot(bend.y(), -bend.x()).times(LOOP_SPREAD) : Spot.ORIGIN;
        return new Curve(
                from,
                from.towards(to, 1.0 / 3).plus(pull).plus(spread),
                from.towards(to, 2.0 / 3).plus(pull).minus(spread),
                to);
    }

    public Spot at(double share) {
        Spot between = firstControl.towards(secondControl, share);
        return from.towards(firstControl, share)
                .towards(between, share)
                .towards(between.towards(secondControl.towards(to, share), share), share);
    }

    public Spot middle() {
        return at(0.5);
    }

    public double distanceTo(Spot spot) {
        return spot.distanceTo(at(shareNearest(spot)));
    }

    /** How far along the curve, from 0 to 1, it comes nearest to this spot. */
    public double shareNearest(Spot spot) {
        double least = Double.MAX_VALUE;
        double nearest = 0;
        Spot start = from;
        for (int i = 1; i <= SAMPLES; i++) {
            Spot end = at((double) i / SAMPLES);
            Spot along = end.minus(start);
            Spot offset = spot.minus(start);
            double square = along.x() * along.x() + along.y() * along.y();
            double share = square == 0 ? 0 : (offset.x() * along.x() + offset.y() * along.y()) / square;
            double within = Math.max(0, Math.min(1, share));
            double distance = spot.distanceTo(start.towards(end, within));
            if (distance < least) {
                least = distance;
                nearest = (i - 1 + within) / SAMPLES;
            }
            start = end;
        }
        return nearest;
    }

    public Outline outline() {
        return new Outline().moveTo(from).curveTo(firstControl, secondControl, to);
    }
}

package nimbush.theory.normal;

import java.util.Optional;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

/** The values from low to high, never none. An open end is itself left out. */
public record Interval(Dyadic low, boolean lowOpen, Dyadic high, boolean highOpen) {
    public static Interval of(Dyadic x) {
        return new Interval(x, false, x, false);
    }

    public boolean isPoint() {
        return low.equals(high);
    }

    /** The sign that every value here has, if they agree. */
    public Optional<Integer> signum() {
        if (isAbove(Dyadic.ZERO, false)) {
            return Optional.of(1);
        }
        return isBelow(Dyadic.ZERO, false) ? Optional.of(-1) : isPoint() ? Optional.of(0) : Optional.empty();
    }

    /** The values that are in both intervals, of which there must be some. */
    public Interval intersect(Interval other) {
        Interval higher = isAbove(other.low, false) ? this : other;
        Interval lower = isBelow(other.high, false) ? this : other;
        return new Interval(higher.low, higher.lowOpen, lower.high, lower.highOpen);
    }

    /** Whether every value here is greater than x, or with {@code orEqual} at least x. */
    public boolean isAbove(Dyadic x, boolean orEqual) {
        int order = low.compareTo(x);
        return order > 0 || (order == 0 && (lowOpen || orEqual));
    }

    /** Whether every value here is less than x, or with {@code orEqual} at most x. */
    public boolean isBelow(Dyadic x, boolean orEqual) {
        int order = high.compareTo(x);
        return order < 0 || (order == 0 && (highOpen || orEqual));
    }

    /** Whether the player likes every value here less than x, or with {@code orEqual} no more. */
    public boolean isWorse(Dyadic x, boolean orEqual, Player player) {
        return player == Player.LEFT ? isBelow(x, orEqual) : isAbove(x, orEqual);
    }
}

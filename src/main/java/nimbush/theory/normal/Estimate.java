package nimbush.theory.normal;

import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Outcome;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

/**
 * What has been proved about a position. Each part that is present is a fact, never a guess.
 *
 * @param exact the value
 * @param interval numbers that the value lies between
 * @param near the number from which the value differs by at most an infinitesimal
 */
public record Estimate(
        Optional<Game> exact,
        Optional<Interval> interval,
        Optional<Dyadic> near,
        Optional<Boolean> leftWinsStarting,
        Optional<Boolean> rightWinsStarting) {
    public static final Estimate NOTHING =
            new Estimate(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    public static Estimate of(Game value) {
        Dyadic stop = value.stops().left();
        return new Estimate(
                Optional.of(value),
                value.asNumber().map(Interval::of),
                stop.equals(value.stops().right()) ? Optional.of(stop) : Optional.empty(),
                Optional.of(value.outcome().winsStarting(Player.LEFT)),
                Optional.of(value.outcome().winsStarting(Player.RIGHT)));
    }

    /** For a value in this interval. Left wins moving first unless it is ≤ 0, and Right unless it is ≥ 0. */
    public static Estimate within(Interval interval) {
        return new Estimate(
                Optional.empty(),
                Optional.of(interval),
                interval.isPoint() ? Optional.of(interval.low()) : Optional.empty(),
                verdict(interval.isAbove(Dyadic.ZERO, false), interval.isBelow(Dyadic.ZERO, true)),
                verdict(interval.isBelow(Dyadic.ZERO, false), interval.isAbove(Dyadic.ZERO, true)));
    }

    private static Optional<Boolean> verdict(boolean wins, boolean loses) {
        return wins || loses ? Optional.of(wins) : Optional.empty();
    }

    /** The same facts about the value, with these about who wins. */
    public Estimate withWinners(Optional<Boolean> left, Optional<Boolean> right) {
        return new Estimate(exact, interval, near, left, right);
    }

    public Optional<Boolean> winsStarting(Player player) {
        return player == Player.LEFT ? leftWinsStarting : rightWinsStarting;
    }

    /** Who wins, once that is proved whoever starts. */
    public Optional<Outcome> outcome() {
        return leftWinsStarting.flatMap(left -> rightWinsStarting.map(right -> Outcome.of(left, right)));
    }
}

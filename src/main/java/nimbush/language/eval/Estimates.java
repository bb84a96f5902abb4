package nimbush.language.eval;

import java.util.Optional;
import nimbush.canonical.Outcome;
import nimbush.canonical.Stops;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.Symbol;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.rules.Player;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.Interval;
import nimbush.theory.normal.NormalPlay;
import nimbush.value.Value;
import nimbush.value.ValueDescription;

/** What is proved about a sum whose positions are not all solved, and how to say it. None of this spends budget. */
final class Estimates {
    /** Where a bound is not itself dyadic, or is missed by an infinitesimal, it moves out by 1/2 to this power. */
    private static final int SLACK_PLACES = 6;

    private static final Dyadic SLACK = Dyadic.of(1, SLACK_PLACES);

    private Estimates() {}

    /** Requires an unsolved position. */
    static Estimate of(GameExpr term) {
        if (term.unsolved.size() == 1 && term.solved.isZero()) {
            return known(term, term.unsolved.get(0));
        }
        if (term.solved.rationalPart().isEmpty()) {
            return Estimate.NOTHING;
        }
        Interval sum = around(term.solved);
        for (GameExpr.Summand summand : term.unsolved) {
            Optional<Interval> part = around(known(term, summand));
            if (part.isEmpty()) {
                return Estimate.NOTHING;
            }
            sum = add(sum, part.get());
        }
        return Estimate.within(sum);
    }

    private static Estimate known(GameExpr term, GameExpr.Summand summand) {
        Estimate known = new NormalPlay(term.tables).known(summand.position());
        if (!summand.negated()) {
            return known;
        }
        return new Estimate(
                Optional.empty(),
                around(known).map(Estimates::negate),
                known.near().map(Dyadic::negate),
                known.rightWinsStarting(),
                known.leftWinsStarting());
    }

    private static Optional<Interval> around(Estimate known) {
        return known.exact()
                .map(game -> around(game.stops()))
                .or(known::interval)
                .or(() -> known.near().map(x -> around(new Stops(x, false, x, false))));
    }

    private static Interval around(Stops stops) {
        return new Interval(
                stops.atLeastRight() ? stops.right() : stops.right().subtract(SLACK),
                !stops.atLeastRight(),
                stops.atMostLeft() ? stops.left() : stops.left().add(SLACK),
                !stops.atMostLeft());
    }

    private static Interval around(Value value) {
        if (value.asDyadic().isPresent()) {
            return Interval.of(value.asDyadic().get());
        }
        Dyadic high =
                below(value.rationalStop(Player.LEFT).orElseThrow().negate()).negate();
        return new Interval(below(value.rationalStop(Player.RIGHT).orElseThrow()), true, high, true);
    }

    private static Dyadic below(Rational x) {
        return Dyadic.of(x.divide(Rational.of(SLACK)).floor(), SLACK_PLACES).subtract(SLACK);
    }

    private static Interval negate(Interval interval) {
        boolean lowOpen = interval.highOpen();
        boolean highOpen = interval.lowOpen();
        return new Interval(interval.high().negate(), lowOpen, interval.low().negate(), highOpen);
    }

    private static Interval add(Interval a, Interval b) {
        return new Interval(
                a.low().add(b.low()), a.lowOpen() || b.lowOpen(), a.high().add(b.high()), a.highOpen() || b.highOpen());
    }

    static boolean allows(Estimate known, Outcome outcome) {
        for (Player player : Player.values()) {
            if (known.winsStarting(player)
                    .filter(wins -> wins != outcome.winsStarting(player))
                    .isPresent()) {
                return false;
            }
        }
        return true;
    }

    /** The interval, as in 1/2 ≤ G < 1. */
    static Optional<Display> display(Estimate known) {
        return known.interval()
                .map(i -> Display.row(
                        Formulas.number(i.low()),
                        Display.of(i.lowOpen() ? Symbol.LESS : Symbol.AT_MOST),
                        Display.name("G"),
                        Display.of(i.highOpen() ? Symbol.LESS : Symbol.AT_MOST),
                        Formulas.number(i.high())));
    }

    /** Sentences that each begin with a space, or nothing if nothing is proved. */
    static String describe(Estimate known) {
        StringBuilder text = new StringBuilder();
        display(known).ifPresent(bounds -> text.append(" The value G is proved to satisfy " + bounds + "."));
        known.near().ifPresent(x -> text.append(" The value is infinitely near " + Formulas.number(x) + "."));
        if (known.outcome().isPresent()) {
            return text + " " + ValueDescription.winner(known.outcome().get());
        }
        for (Player player : Player.values()) {
            String name = player == Player.LEFT ? " Left " : " Right ";
            known.winsStarting(player)
                    .ifPresent(wins -> text.append(name + (wins ? "wins" : "loses") + " moving first."));
        }
        return text.toString();
    }
}

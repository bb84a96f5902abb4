package nimbush.view.tree;

import java.util.Optional;
import nimbush.calc.internal.Evaluation;
import nimbush.figure.tree.Goal;
import nimbush.figure.tree.Horizon;
import nimbush.math.Dyadic;
import nimbush.math.Rational;
import nimbush.ordinal.Ordinal;
import nimbush.surreal.Surreal;
import nimbush.value.Value;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.number.Names;

/**
 * The number that an expression chooses, and what was found of its place in the time that there was.
 *
 * @param isCutShort whether the search for its path met a limit
 * @param number nothing if the expression is not a number
 */
record Choice(
        Evaluation evaluation,
        Optional<Surreal> number,
        Optional<Goal> goal,
        Optional<Journey> journey,
        boolean isCutShort) {
    /** Each pan shows the same choice again. */
    private static final class Latest {
        Optional<Choice> choice = Optional.empty();
    }

    static Choice of(State state, Slice slice) {
        Evaluation evaluation = slice.evaluate(state.get("expr"));
        Latest latest = slice.tables().get(Latest.class, tables -> new Latest());
        if (latest.choice.isPresent() && latest.choice.get().evaluation.equals(evaluation)) {
            return latest.choice.get();
        }
        Optional<Surreal> number = evaluation.value().flatMap(Value::asNumber);
        if (number.isEmpty() || Slice.dyadic(evaluation).isPresent()) {
            return new Choice(evaluation, number, number.map(Goal::of), Optional.empty(), false);
        }
        Optional<Goal> goal = slice.attempt(() -> Goal.of(number.get()));
        Optional<Optional<Journey>> journey = slice.attempt(() -> Journey.of(number.get()));
        Choice choice = new Choice(evaluation, number, goal, journey.flatMap(found -> found), journey.isEmpty());
        latest.choice = goal.isPresent() && journey.isPresent() ? Optional.of(choice) : Optional.empty();
        return choice;
    }

    Optional<Rational> rational() {
        return Slice.rational(evaluation);
    }

    Optional<Dyadic> dyadic() {
        return Slice.dyadic(evaluation);
    }

    /** Whether it is a number that no finite day is known to reach. */
    boolean isLate() {
        return number.isPresent() && dyadic().isEmpty();
    }

    LateFacts lateFacts() {
        return new LateFacts(number.orElseThrow(), journey, evaluation);
    }

    /** The number of day ω that its path goes through. */
    Optional<Surreal> onDayOmega() {
        return journey.flatMap(known -> known.path().on(Ordinal.OMEGA));
    }

    /** The chosen number, if neither the finite days nor day ω would show it. */
    Optional<Horizon.Later> later() {
        Optional<Ordinal> day =
                journey.filter(Journey::arrives).map(known -> known.path().birthday());
        return goal.filter(unused -> isLate() && !day.equals(Optional.of(Ordinal.OMEGA)))
                .map(aim -> new Horizon.Later(
                        aim, Names.of(number.orElseThrow()), day.map(Names::of).orElse("?")));
    }
}

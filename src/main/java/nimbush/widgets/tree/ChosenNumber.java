package nimbush.widgets.tree;

import java.util.Optional;
import nimbush.draw.tree.DayOmegaBand;
import nimbush.draw.tree.PathTarget;
import nimbush.language.eval.Evaluation;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Surreal;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.number.NumberNames;
import nimbush.value.Value;

/**
 * The number that an expression chooses, and what was found of its place in the time that there was.
 *
 * @param isCutShort whether the search for its path met a limit
 * @param number nothing if the expression is not a number
 */
record ChosenNumber(
        Evaluation evaluation,
        Optional<Surreal> number,
        Optional<PathTarget> goal,
        Optional<TransfiniteTree> journey,
        boolean isCutShort) {
    /** Each pan shows the same choice again. */
    private static final class Latest {
        Optional<ChosenNumber> choice = Optional.empty();

        /** A choice that was cut short holds only for the slice that made it. */
        Optional<Slice> cutShortIn = Optional.empty();
    }

    static ChosenNumber of(State state, Slice slice) {
        Evaluation evaluation = slice.evaluate(state.expr());
        Latest latest = slice.tables().get(Latest.class, tables -> new Latest());
        if (latest.choice.isPresent()
                && latest.choice.get().evaluation.equals(evaluation)
                && latest.cutShortIn.orElse(slice).equals(slice)) {
            return latest.choice.get();
        }
        Optional<Surreal> number = evaluation.value().flatMap(Value::asNumber);
        if (number.isEmpty() || Slice.dyadic(evaluation).isPresent()) {
            return new ChosenNumber(evaluation, number, number.map(PathTarget::of), Optional.empty(), false);
        }
        Optional<PathTarget> goal = slice.attempt(() -> PathTarget.of(number.get()));
        Optional<Optional<TransfiniteTree>> journey = slice.attempt(() -> TransfiniteTree.of(number.get()));
        ChosenNumber choice =
                new ChosenNumber(evaluation, number, goal, journey.flatMap(found -> found), journey.isEmpty());
        latest.choice = Optional.of(choice);
        latest.cutShortIn = goal.isPresent() && journey.isPresent() ? Optional.empty() : Optional.of(slice);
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

    TransfiniteFacts lateFacts() {
        return new TransfiniteFacts(number.orElseThrow(), journey, evaluation);
    }

    /** The number of day ω that its path goes through. */
    Optional<Surreal> onDayOmega() {
        return journey.flatMap(known -> known.path().on(Ordinal.OMEGA));
    }

    /** The chosen number, if neither the finite days nor day ω would show it. */
    Optional<DayOmegaBand.Later> later() {
        Optional<Ordinal> day = journey.filter(TransfiniteTree::arrives)
                .map(known -> known.path().birthday());
        return goal.filter(unused -> isLate() && !day.equals(Optional.of(Ordinal.OMEGA)))
                .map(aim -> new DayOmegaBand.Later(
                        aim,
                        NumberNames.of(number.orElseThrow()),
                        day.map(NumberNames::of).orElse("?")));
    }
}

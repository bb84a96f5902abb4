package nimbush.number.surreal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Conway's definition of 1/x, for a positive x. It begins with the Left option 0, and each option y′ that has been found
 * gives another, (1 + (x′ − x)y′)/x′, for each positive option x′ of x. A Left option of x puts the new one on the other
 * side from y′, and a Right option on the same side.
 */
public final class Inverse {
    /** A side is −1 for Left and 1 for Right. */
    public record Option(int side, Surreal value, Surreal ofX, Surreal earlier) {}

    private final TreeFamily family;
    private Surreal below;
    private Optional<Surreal> above = Optional.empty();
    private int rounds;

    public Inverse(TreeFamily x) {
        this.family = x;
        this.below = x.number().integer(0);
    }

    /** The best new option on each side, where it beats those found so far. An endless side of x lends its next member. */
    public List<Option> nextRound() {
        rounds++;
        List<Option> found = new ArrayList<>();
        for (int xSide = -1; xSide <= 1; xSide += 2) {
            Optional<Surreal> ofX = family.option(xSide).map(this::lent).filter(option -> option.signum() > 0);
            if (ofX.isPresent()) {
                found.add(option(-xSide, ofX.get(), below));
                if (above.isPresent()) {
                    found.add(option(xSide, ofX.get(), above.get()));
                }
            }
        }
        List<Option> best = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            best(found, side).ifPresent(best::add);
        }
        for (Option option : best) {
            below = option.side < 0 ? option.value : below;
            above = option.side > 0 ? Optional.of(option.value) : above;
        }
        return best;
    }

    /** Whether a round that finds nothing is the end, as it is when x has no more options to lend. */
    public boolean canEnd() {
        return !family.definition().isEndless();
    }

    /** A side that starts from 0 is taken from its second member. */
    private Surreal lent(Sequence side) {
        return side.at(side.at(0).signum() > 0 ? rounds - 1 : rounds);
    }

    private Option option(int side, Surreal ofX, Surreal earlier) {
        Surreal top = ofX.subtract(family.number()).multiply(earlier).add(ofX.integer(1));
        return new Option(side, top.divide(ofX), ofX, earlier);
    }

    private Optional<Option> best(List<Option> found, int side) {
        Optional<Option> best = Optional.empty();
        Optional<Surreal> toBeat = side < 0 ? Optional.of(below) : above;
        for (Option option : found) {
            if (option.side == side && (toBeat.isEmpty() || toBeat.get().compare(option.value) * side > 0)) {
                best = Optional.of(option);
                toBeat = Optional.of(option.value);
            }
        }
        return best;
    }
}

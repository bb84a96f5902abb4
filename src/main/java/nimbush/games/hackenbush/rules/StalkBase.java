package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.games.heap.Nim;
import nimbush.games.heap.OrdinalText;
import nimbush.language.display.SignsText;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Stretch;
import nimbush.number.surreal.Stretch.Endless;
import nimbush.number.surreal.Stretch.Run;
import nimbush.rules.Player;

/**
 * The blue and red counters at the base of a stalk, from the ground up. The height of a counter is the ordinal that counts those below it.
 *
 * @param stretches of which each endless one has a period
 */
public record StalkBase(List<Stretch> stretches) {
    private static final int MAX_RUNS = 100_000;
    private static final int PERIODS_KEPT_IN_RESISTING = 3;
    private static final SignsText.Spelling LETTERS = new SignsText.Spelling("B", "R", 6, OrdinalText::write);

    public Ordinal height() {
        Ordinal height = Ordinal.ZERO;
        for (Stretch stretch : stretches) {
            height = height.add(stretch.length());
        }
        return height;
    }

    /** The lowest counters, of which there must be this many. */
    StalkBase below(Ordinal height) {
        List<Stretch> kept = new ArrayList<>();
        Ordinal left = height;
        for (Stretch stretch : stretches) {
            if (left.compareTo(stretch.length()) >= 0) {
                stretch.joinTo(kept);
                left = left.after(stretch.length());
                continue;
            }
            List<Run> runs = runs(stretch);
            for (int index = 0; !left.isZero(); index++) {
                if (index == MAX_RUNS) {
                    throw new LimitException(Limit.SIZE, "That cut leaves over 100,000 runs, which is the limit.");
                }
                Run run = runs.get(index % runs.size());
                Ordinal length = left.compareTo(run.length()) < 0 ? left : run.length();
                new Run(run.plus(), length).joinTo(kept);
                left = left.after(length);
            }
            break;
        }
        return new StalkBase(kept);
    }

    private static List<Run> runs(Stretch stretch) {
        return stretch instanceof Endless endless ? endless.period() : List.of((Run) stretch);
    }

    StalkBase with(boolean blue) {
        List<Stretch> higher = new ArrayList<>(stretches);
        new Run(blue, Ordinal.ONE).joinTo(higher);
        return new StalkBase(higher);
    }

    Player ownerAt(Ordinal height) {
        List<Stretch> upTo = below(height.add(Ordinal.ONE)).stretches;
        return owner((Run) upTo.get(upTo.size() - 1));
    }

    private static Player owner(Run run) {
        return run.plus() ? Player.LEFT : Player.RIGHT;
    }

    /** The height of the player's lowest counter that is at least this high. */
    Optional<Ordinal> next(Player player, Ordinal from) {
        Ordinal start = Ordinal.ZERO;
        for (Stretch stretch : stretches) {
            Ordinal end = start.add(stretch.length());
            List<Run> runs = runs(stretch);
            int count = end.compareTo(from) <= 0 ? 0 : stretch instanceof Run ? 1 : MAX_RUNS;
            for (int index = 0; index < count; index++) {
                Run run = runs.get(index % runs.size());
                Ordinal after = start.add(run.length());
                if (owner(run) == player && after.compareTo(from) > 0) {
                    return Optional.of(start.compareTo(from) > 0 ? start : from);
                }
                start = after;
            }
            start = end;
        }
        return Optional.empty();
    }

    /** The height of the player's highest counter, or where they have no highest, of one that leaves them a few more. */
    Optional<Ordinal> high(Player player) {
        Optional<Ordinal> high = Optional.empty();
        Ordinal start = Ordinal.ZERO;
        for (Stretch stretch : stretches) {
            Ordinal at = start;
            for (int period = stretch instanceof Run ? 1 : PERIODS_KEPT_IN_RESISTING; period > 0; period--) {
                for (Run run : runs(stretch)) {
                    high = owner(run) == player ? Optional.of(at.add(Nim.slightlyLess(run.length()))) : high;
                    at = at.add(run.length());
                }
            }
            start = start.add(stretch.length());
        }
        return high;
    }

    StalkBase negate() {
        return new StalkBase(stretches.stream()
                .map(stretch -> stretch.map(StalkBase::swap, stretch.length(), true))
                .toList());
    }

    private static List<Run> swap(List<Run> runs) {
        return runs.stream().map(run -> new Run(!run.plus(), run.length())).toList();
    }

    /** As the notation reads a stalk, and ready for more letters: a power has a space after it. */
    String text() {
        String text = SignsText.of(stretches, LETTERS);
        return text.isEmpty() || text.endsWith("B") || text.endsWith("R") ? text : text + " ";
    }
}

package nimbush.games.hackenbush.stalk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.games.heap.Nim;
import nimbush.games.heap.OrdinalText;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Stretch;
import nimbush.number.surreal.Stretch.Endless;
import nimbush.number.surreal.Stretch.Run;
import nimbush.rules.Player;

/**
 * Blue and red counters, from the ground up. The height of a counter is the ordinal that counts those below it.
 *
 * @param stretches of which each endless one has a period
 */
public record Column(List<Stretch> stretches) {
    private static final int MAX_RUNS = 100_000;
    private static final int PERIODS_KEPT_IN_RESISTING = 3;
    private static final int LONGEST_SPELT_RUN = 6;

    public Ordinal height() {
        Ordinal height = Ordinal.ZERO;
        for (Stretch stretch : stretches) {
            height = height.add(stretch.length());
        }
        return height;
    }

    /** The lowest counters, of which there must be this many. */
    Column below(Ordinal height) {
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
        return new Column(kept);
    }

    private static List<Run> runs(Stretch stretch) {
        return stretch instanceof Endless endless ? endless.period() : List.of((Run) stretch);
    }

    Column with(boolean blue) {
        List<Stretch> higher = new ArrayList<>(stretches);
        new Run(blue, Ordinal.ONE).joinTo(higher);
        return new Column(higher);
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

    Column negate() {
        List<Stretch> swapped = new ArrayList<>();
        for (Stretch stretch : stretches) {
            swapped.add(
                    stretch instanceof Endless endless
                            ? new Endless(
                                    count -> swap(endless.first().apply(count)),
                                    endless.length(),
                                    swap(endless.period()))
                            : swap(runs(stretch)).get(0));
        }
        return new Column(swapped);
    }

    private static List<Run> swap(List<Run> runs) {
        return runs.stream().map(run -> new Run(!run.plus(), run.length())).toList();
    }

    /** As the notation reads a stalk, with a space after each power. */
    String text() {
        StringBuilder text = new StringBuilder();
        for (Stretch stretch : stretches) {
            if (stretch instanceof Run run) {
                String letter = run.plus() ? "B" : "R";
                String count = OrdinalText.write(run.length());
                text.append(
                        run.length().compareTo(Ordinal.of(LONGEST_SPELT_RUN)) <= 0
                                ? letter.repeat(Integer.parseInt(count))
                                : letter + "^"
                                        + (run.length().compareTo(Ordinal.OMEGA) <= 0 ? count : "(" + count + ")")
                                        + " ");
            } else {
                text.append("(")
                        .append(new Column(List.copyOf(runs(stretch))).text().strip())
                        .append(")^w ");
            }
        }
        return text.toString();
    }
}

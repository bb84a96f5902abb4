package nimbush.canonical;

import java.util.ArrayList;
import java.util.List;
import nimbush.canonical.Thermograph.Corner;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import org.jspecify.annotations.Nullable;

/** A value as a continuous function of a temperature t ≥ 0, made of straight pieces with slopes 0 and ±1. */
final class Wall {
    /** The line that the wall follows from this temperature until the next piece begins. */
    private record Piece(Dyadic from, Dyadic value, int slope) {
        Dyadic at(Dyadic t) {
            return slope == 0 ? value : value.add(slope > 0 ? t.subtract(from) : from.subtract(t));
        }

        Piece startingAt(Dyadic t) {
            return t.equals(from) ? this : new Piece(t, at(t), slope);
        }
    }

    /** A range of temperatures, endless if it has no end, in which each of two walls is straight. */
    private record Stretch(
            Piece first, Piece second, @Nullable Dyadic end) {
        /** Where the two lines cross within the range, if they do. */
        @Nullable
        Dyadic crossing() {
            int closing = second.slope - first.slope;
            Dyadic gap = first.value.subtract(second.value);
            if (gap.signum() * closing <= 0) {
                return null;
            }
            Dyadic t = first.from.add(gap.abs().halve(Math.abs(closing) - 1));
            return end == null || t.compareTo(end) < 0 ? t : null;
        }
    }

    private final List<Piece> pieces;

    private Wall(List<Piece> pieces) {
        this.pieces = pieces;
    }

    static Wall mast(Dyadic value) {
        return new Wall(List.of(new Piece(Dyadic.ZERO, value, 0)));
    }

    int pieceCount() {
        return pieces.size();
    }

    Dyadic at(Dyadic t) {
        int last = pieces.size() - 1;
        while (last > 0 && pieces.get(last).from.compareTo(t) > 0) {
            last--;
        }
        return pieces.get(last).at(t);
    }

    /** Where the slope changes, beginning with the foot. */
    List<Corner> corners() {
        List<Corner> corners = new ArrayList<>();
        for (Piece piece : pieces) {
            corners.add(new Corner(piece.from, piece.value));
        }
        return corners;
    }

    /** This wall after the player has paid t for moving. */
    Wall taxed(Player player) {
        List<Piece> taxed = new ArrayList<>();
        for (Piece piece : pieces) {
            Dyadic value = player == Player.LEFT ? piece.value.subtract(piece.from) : piece.value.add(piece.from);
            taxed.add(new Piece(piece.from, value, piece.slope - player.sign()));
        }
        return new Wall(taxed);
    }

    /** At each temperature, whichever of the two walls the player prefers. */
    Wall best(Wall other, Player player) {
        List<Piece> best = new ArrayList<>();
        for (Stretch stretch : stretches(other)) {
            int order = stretch.first.value.compareTo(stretch.second.value);
            boolean firstLeads = (order != 0 ? order : stretch.first.slope - stretch.second.slope) * player.sign() > 0;
            extend(best, firstLeads ? stretch.first : stretch.second);
            Dyadic crossing = stretch.crossing();
            if (crossing != null) {
                extend(best, (firstLeads ? stretch.second : stretch.first).startingAt(crossing));
            }
        }
        return new Wall(best);
    }

    private static void extend(List<Piece> pieces, Piece next) {
        if (pieces.isEmpty() || pieces.get(pieces.size() - 1).slope != next.slope) {
            pieces.add(next);
        }
    }

    /** The least temperature at which two taxed walls agree. */
    Dyadic meeting(Wall other) {
        for (Stretch stretch : stretches(other)) {
            Dyadic t = stretch.first.value.equals(stretch.second.value) ? stretch.first.from : stretch.crossing();
            if (t != null) {
                return t;
            }
        }
        throw new IllegalArgumentException("the walls of a game that is not a number always meet");
    }

    private List<Stretch> stretches(Wall other) {
        List<Stretch> stretches = new ArrayList<>();
        int i = 0;
        int j = 0;
        Dyadic from = Dyadic.ZERO;
        while (from != null) {
            Dyadic mine = endOf(i);
            Dyadic theirs = other.endOf(j);
            Dyadic end = mine == null ? theirs : theirs == null ? mine : mine.min(theirs);
            stretches.add(new Stretch(
                    pieces.get(i).startingAt(from), other.pieces.get(j).startingAt(from), end));
            i += mine != null && mine.equals(end) ? 1 : 0;
            j += theirs != null && theirs.equals(end) ? 1 : 0;
            from = end;
        }
        return stretches;
    }

    private @Nullable Dyadic endOf(int piece) {
        return piece + 1 < pieces.size() ? pieces.get(piece + 1).from : null;
    }
}

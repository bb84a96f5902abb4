package nimbush.games.hackenbush.rules;

import java.util.Optional;
import nimbush.number.ordinal.Ordinal;
import nimbush.rules.Colour;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.theory.NimPosition;
import nimbush.theory.normal.CanonicalPosition;

/**
 * How many edges of each colour touch the ground, which often decides misère play.
 *
 * <p>Such an edge never falls, so its owner has a move for as long as it stands. Suppose that Left is to move, and blue and
 * green together are no more than red. She cuts one of them each turn while there are any, so Right always has a red one
 * to cut, and it is she who is first left with no move. With no green on the ground, this decides every picture.
 */
public record GroundCount(int blue, int red, int green) {
    static GroundCount of(Picture picture) {
        GroundCount count = new GroundCount(0, 0, 0);
        for (Edge edge : picture.edges()) {
            count = count.with(edge, 1);
        }
        return count;
    }

    /** Nothing unless every game in it is a picture, a stalk or a heap of Nim, which is a green stalk. */
    public static Optional<GroundCount> ofSum(Position game) {
        GroundCount count = new GroundCount(0, 0, 0);
        for (Position part : game.summands()) {
            if (part.isOver()) {
                continue;
            }
            if (part instanceof Picture picture) {
                for (Edge edge : picture.edges()) {
                    count = count.with(edge, 1);
                }
            } else if (part instanceof Stalk stalk) {
                count = count.with(stalk.colourAt(Ordinal.ZERO), 1);
            } else if (part instanceof NimPosition
                    || (part instanceof CanonicalPosition value && value.game().isNimber())) {
                count = count.with(Colour.GREEN, 1);
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(count);
    }

    static boolean touchesGround(Edge edge) {
        return edge.from() <= 0 || edge.to() <= 0;
    }

    /** With this many more of the edge, which counts only if it touches the ground. */
    GroundCount with(Edge edge, int more) {
        return touchesGround(edge) ? with(edge.colour(), more) : this;
    }

    private GroundCount with(Colour colour, int more) {
        return new GroundCount(
                blue + (colour == Colour.BLUE ? more : 0),
                red + (colour == Colour.RED ? more : 0),
                green + (colour == Colour.GREEN ? more : 0));
    }

    /** Whether the player wins by starting when the last move loses, if counting tells. */
    public Optional<Boolean> winsStarting(Player player) {
        int sign = player == Player.LEFT ? verdict(blue, red, green) : verdict(red, blue, green);
        return sign == 0 ? Optional.empty() : Optional.of(sign > 0);
    }

    /** 1 if the player to move wins, −1 if they lose, and 0 if counting does not tell. */
    static int verdict(int own, int other, int green) {
        return own + green <= other ? 1 : other + green < own ? -1 : 0;
    }
}

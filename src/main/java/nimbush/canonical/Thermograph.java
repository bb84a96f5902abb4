package nimbush.canonical;

import java.util.List;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

/**
 * The stops of a game as it is cooled by t ≥ 0. Left's wall is the best, for Left, of the Right walls of her options,
 * less t; Right's is the mirror image. They meet at the temperature and the mean, and a mast rises from there (Siegel,
 * <i>Combinatorial Game Theory</i>, II.5).
 */
public final class Thermograph {
    private static final int BYTES_PER_PIECE = 80;

    /** A point at which a wall begins, bends or ends. */
    public record Corner(Dyadic temperature, Dyadic value) {}

    private final Wall left;
    private final Wall right;
    private final Dyadic mean;
    private final Dyadic temperature;

    private Thermograph(Wall left, Wall right, Dyadic mean, Dyadic temperature) {
        this.left = left;
        this.right = right;
        this.mean = mean;
        this.temperature = temperature;
    }

    static Thermograph of(NumberUpStar x) {
        Wall mast = Wall.mast(x.number());
        return new Thermograph(
                mast, mast, x.number(), x.isNumber() ? Dyadic.of(-1, x.number().exponent()) : Dyadic.ZERO);
    }

    /** For a game that is not a number, from the thermographs of its options. */
    static Thermograph of(List<Thermograph> leftOptions, List<Thermograph> rightOptions) {
        Wall left = scaffold(leftOptions, Player.LEFT);
        Wall right = scaffold(rightOptions, Player.RIGHT);
        Dyadic temperature = left.meeting(right);
        Dyadic mean = left.at(temperature);
        Wall mast = Wall.mast(mean);
        return new Thermograph(left.best(mast, Player.LEFT), right.best(mast, Player.RIGHT), mean, temperature);
    }

    private static Wall scaffold(List<Thermograph> options, Player player) {
        Wall best = options.get(0).wall(player.opponent());
        for (Thermograph option : options.subList(1, options.size())) {
            best = best.best(option.wall(player.opponent()), player);
        }
        return best.taxed(player);
    }

    private Wall wall(Player player) {
        return player == Player.LEFT ? left : right;
    }

    int bytes() {
        return (left.pieceCount() + right.pieceCount()) * (BYTES_PER_PIECE + mean.bytes() + temperature.bytes());
    }

    public Dyadic mean() {
        return mean;
    }

    /** Negative exactly for numbers: an integer has −1, and m/2ⁿ in lowest terms has −1/2ⁿ. */
    public Dyadic temperature() {
        return temperature;
    }

    /** The player's stop in the game cooled by t ≥ 0. */
    public Dyadic stopAt(Player player, Dyadic t) {
        return wall(player).at(t);
    }

    /** The player's wall, from the stop at t = 0 to the foot of the mast. It is one point unless the game is hot. */
    public List<Corner> corners(Player player) {
        List<Corner> corners = wall(player).corners();
        if (corners.get(corners.size() - 1).temperature.compareTo(temperature) < 0) {
            corners.add(new Corner(temperature, mean));
        }
        return corners;
    }
}

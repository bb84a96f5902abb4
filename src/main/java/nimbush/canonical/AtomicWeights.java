package nimbush.canonical;

import java.util.List;
import java.util.Optional;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

/**
 * How many ups an infinitesimal is worth, once a remote star hides the finer differences. The weight is itself a game,
 * and weights add (Siegel, <i>Combinatorial Game Theory</i>, II.7).
 *
 * <p>The rule is for all-small games. But beside an all-small game, a positive number wins just as a vast number of ups
 * would. So any other infinitesimal is weighed with vast weights for its numbers, and has a weight exactly if none of them
 * is left in the result. Weighing its numbers as 0 would miss some, such as that of two ups and a tiny.
 */
final class AtomicWeights {
    /** Ups are counted in an {@code int}, and each level of a form moves a weight by 2, so no true weight comes near. */
    private static final int VAST_BITS = 40;

    private final Games games;
    private final Induction<Game> weights;

    AtomicWeights(Games games) {
        this.games = games;
        this.weights = new Induction<>(games, this::ofTriple, this::fromOptions);
    }

    Optional<Game> of(Game game) {
        if (!game.isInfinitesimal()) {
            return Optional.empty();
        }
        Game weight = weights.at(game);
        return game.isAllSmall() || games.birthday(weight).bitLength() < VAST_BITS
                ? Optional.of(weight)
                : Optional.empty();
    }

    private Game ofTriple(NumberUpStar x) {
        int sign = x.number().signum();
        return games.number(sign == 0 ? Dyadic.of(x.ups()) : Dyadic.of(sign, -VAST_BITS - 1));
    }

    private Game fromOptions(Game game, List<Game> leftWeights, List<Game> rightWeights) {
        List<Game> left = games.addToEach(leftWeights, games.number(Dyadic.of(-2)));
        List<Game> right = games.addToEach(rightWeights, games.number(Dyadic.of(2)));
        Game weight = games.of(left, right);
        if (!weight.isInteger()) {
            return weight;
        }
        return switch (games.compareWithRemoteStar(game)) {
            case GREATER -> games.number(furthestInteger(right, Player.LEFT));
            case LESS -> games.number(furthestInteger(left, Player.RIGHT));
            case CONFUSED, EQUAL -> games.zero();
        };
    }

    /** The best integer for the player that is worse than or confused with each of these games. */
    private static Dyadic furthestInteger(List<Game> bounds, Player player) {
        Dyadic furthest = furthestInteger(bounds.get(0).stops(), player);
        for (Game bound : bounds) {
            Dyadic n = furthestInteger(bound.stops(), player);
            furthest = player == Player.LEFT ? furthest.min(n) : furthest.max(n);
        }
        return furthest;
    }

    private static Dyadic furthestInteger(Stops bound, Player player) {
        Dyadic n = player == Player.LEFT ? bound.left().floor() : bound.right().ceiling();
        return bound.compareWith(n).isNoBetterFor(player) ? n.subtract(Dyadic.of(player.sign())) : n;
    }
}

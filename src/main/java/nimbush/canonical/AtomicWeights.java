package nimbush.canonical;

import java.util.List;
import java.util.Optional;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

/**
 * How many ups an infinitesimal is worth, once a remote star hides the finer differences. The weight is itself a game,
 * and weights add (Siegel, <i>Combinatorial Game Theory</i>, II.7).
 */
final class AtomicWeights {
    private final Games games;
    private final Induction<Game> weights;

    AtomicWeights(Games games) {
        this.games = games;
        this.weights = new Induction<>(games, x -> games.number(Dyadic.of(x.ups())), this::fromOptions);
    }

    /** Unless the game is all-small, the rule's w counts only if G − w·↑ lies between ↓ and ↑ beside a remote star. */
    Optional<Game> of(Game game) {
        if (!game.isInfinitesimal()) {
            return Optional.empty();
        }
        Game weight = byRule(game);
        if (!game.isAllSmall()) {
            Game up = games.of(new NumberUpStar(Dyadic.ZERO, 1, 0));
            Game error = games.subtract(game, games.overheating().norton(weight, up));
            if (games.compareWithRemoteStar(games.add(error, up)) != Relation.GREATER
                    || games.compareWithRemoteStar(games.subtract(error, up)) != Relation.LESS) {
                return Optional.empty();
            }
        }
        return Optional.of(weight);
    }

    /** The rule counts the ups of a number-up-star, and ignores its number. */
    Game byRule(Game game) {
        return weights.at(game);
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

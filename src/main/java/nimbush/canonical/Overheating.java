package nimbush.canonical;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nimbush.rules.Player;

/**
 * Overheating and Norton's product (<i>Winning Ways</i>, chapters 6 and 8). Both take an integer to so many copies of a
 * unit, and in any other canonical form give a bonus for each move. They differ only in the bonuses.
 */
public final class Overheating {
    private final Games games;

    /** The key is the bonuses, and then the unit. */
    private final Map<List<Game>, Induction<Game>> tables = new HashMap<>();

    Overheating(Games games) {
        this.games = games;
    }

    /** An integer n becomes n·s, and any other game {overheated G^L + t | overheated G^R − t}. */
    public Game overheat(Game g, Game s, Game t) {
        return apply(g, s, List.of(t));
    }

    /** G·U. If U is positive, this keeps sums and order. */
    public Game norton(Game g, Game unit) {
        // An integer needs no incentives, which may be costly.
        return apply(g, unit, g.isInteger() ? List.of() : nortonBonuses(unit));
    }

    /** U + I, for each incentive I of either player that no other exceeds. A smaller I gives only dominated options. */
    public List<Game> nortonBonuses(Game unit) {
        List<Game> incentives = new ArrayList<>(games.incentives(unit, Player.LEFT));
        incentives.addAll(games.incentives(unit, Player.RIGHT));
        return games.addToEach(games.maximal(incentives), unit);
    }

    private Game apply(Game game, Game unit, List<Game> bonuses) {
        List<Game> key = new ArrayList<>(bonuses);
        key.add(unit);
        Induction<Game> table = tables.get(key);
        if (table == null) {
            table = new Induction<>(
                    games,
                    Game::isInteger,
                    n -> games.multiply(unit, n.stops().left().numerator()),
                    (g, left, right) -> withBonuses(left, right, bonuses));
            tables.put(key, table);
        }
        return table.at(game);
    }

    private Game withBonuses(List<Game> left, List<Game> right, List<Game> bonuses) {
        List<Game> raised = new ArrayList<>();
        List<Game> lowered = new ArrayList<>();
        for (Game bonus : bonuses) {
            raised.addAll(games.addToEach(left, bonus));
            lowered.addAll(games.addToEach(right, games.negate(bonus)));
        }
        return games.of(raised, lowered);
    }
}

package nimbush.rules;

import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Game;
import nimbush.value.Value;

/**
 * An immutable state of a game, which has moves and can be played. The last player to move wins.
 *
 * <p>A ruleset needs only the four abstract methods. The defaults are for positions whose canonical form is out of
 * reach, or whose moves are too many to list.
 *
 * <p>A method that searches may throw {@link LimitException}. Asked again with the same tables, it goes on
 * from where it stopped.
 */
public interface Position {
    /** Searches for the canonical form. A position that is not a short game refuses by its size, and has a worth. */
    Game value(Tables tables);

    /**
     * Every legal move, in a fixed order and each with a name of its own. A position with too many gives a few, and
     * overrides {@link #listsEveryMove}, {@link #move} and the candidates.
     */
    List<Move> moves(Player player);

    /** The same game with the players' roles exchanged. */
    Position negate();

    /** The expression that reads back as this position. */
    String text();

    /** Searches for the value, in whatever shape adds most easily: an uptimal, a vast nimber or a surreal. */
    default Value worth(Tables tables) {
        return Value.of(tables.games(), value(tables));
    }

    /** What the tables prove so far. It does not search, and it answers even when the budget has run out. */
    default Estimate known(Tables tables) {
        return Estimate.NOTHING;
    }

    /** Searches for whether the player wins moving first, which can be far easier than the value. */
    default boolean winsStarting(Player player, Tables tables) {
        return worth(tables).outcome().winsStarting(player);
    }

    /** Whether {@link #moves} leaves none out. */
    default boolean listsEveryMove() {
        return true;
    }

    /** Whether neither player can move. */
    default boolean isOver() {
        return candidates(Player.LEFT).isEmpty() && candidates(Player.RIGHT).isEmpty();
    }

    /** The legal move with this name. */
    default Optional<Move> move(Player player, String name) {
        for (Move move : moves(player)) {
            if (move.name().equals(name)) {
                return Optional.of(move);
            }
        }
        return Optional.empty();
    }

    /**
     * The moves worth trying, the most promising first, and none only if the player cannot move. Where the moves can be
     * listed, any that is left out is no better than one of these.
     */
    default List<Move> candidates(Player player) {
        return moves(player);
    }

    /** Moves among which one wins the sum of this position and a game worth {@code rest}, if any move here does. */
    default List<Move> candidates(Player player, Value rest, Tables tables) {
        return candidates(player);
    }

    /** The canonical form of a worth, for {@link #value}. */
    static Game shortGame(Value worth) {
        return worth.asGame()
                .orElseThrow(() -> new LimitException(Limit.SIZE, "This needs a game with finitely many positions."));
    }
}

package nimbush.theory;

import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;

/**
 * A convention for how games end, with the means to solve any position under it.
 *
 * <p>A method that searches may throw {@link LimitException}. Asked again with the same {@link Tables}, it goes on from
 * where it stopped.
 */
public interface Theory {
    /** Searches for how the game ends for the mover, which can be far easier than the value. */
    Verdict verdict(Position game, Player mover);

    /** Searches for a best move, which depends on the position alone. Nothing if the mover has none. */
    Optional<Choice> choose(Position game, Player mover);

    /** Chooses from what is known, with no search and whatever the state of the budget. */
    Optional<Choice> chooseAtOnce(Position game, Player mover);

    /** Searches for every move that wins. Where the moves are too many to list, it finds at least one if there is one. */
    List<Move> winningMoves(Position game, Player mover);

    default boolean winsStarting(Position game, Player mover) {
        return verdict(game, mover) == Verdict.WIN;
    }
}

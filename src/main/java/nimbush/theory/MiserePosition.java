package nimbush.theory;

import java.util.List;
import java.util.Optional;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;

/** A position with its own way to find who wins when the last move loses. */
public interface MiserePosition extends Position {
    /**
     * Searches for whether the player wins by starting. Nothing if it is to be searched as any other game is.
     *
     * @param beside the rest of the sum in which it stands
     */
    Optional<Boolean> winsStartingMisere(Player player, List<Position> beside, Tables tables);

    /** Moves to try first, which normal play has no use for, and so may not be listed. */
    default List<Move> misereCandidates(Player player) {
        return List.of();
    }
}

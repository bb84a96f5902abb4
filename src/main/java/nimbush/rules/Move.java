package nimbush.rules;

import nimbush.canonical.Game;
import nimbush.canonical.Outcome;
import nimbush.value.Value;

/**
 * A legal move. The position that it leaves is made only when asked for, and a ruleset that can judge a move without
 * making it overrides the defaults.
 */
public interface Move {
    /** Who makes it. */
    Player player();

    /**
     * Tells it from the player's other moves in that position. Links list moves by name, so a name has no spaces, and
     * must mean the same move in every later release.
     */
    String name();

    Position result();

    /** Searches for the value that it leaves. */
    default Game value(Tables tables) {
        return result().value(tables);
    }

    /** Searches for the {@link Position#worth} of what it leaves. */
    default Value worth(Tables tables) {
        return result().worth(tables);
    }

    /** What is proved so far of the position that it leaves. */
    default Estimate known(Tables tables) {
        return result().known(tables);
    }

    /** Searches for whether it wins against every reply. */
    default boolean wins(Tables tables) {
        return !result().winsStarting(player().opponent(), tables);
    }

    /** Searches for whether the player strictly prefers it to another move from the same position. */
    default boolean isBetterThan(Move rival, Tables tables) {
        return worth(tables).compare(rival.worth(tables)) == Outcome.ofSign(player().sign());
    }
}

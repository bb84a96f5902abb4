package nimbush.theory;

import java.util.Optional;
import nimbush.rules.Move;

/**
 * A move, and what has been proved about it.
 *
 * @param verdict how the game ends for the mover, or nothing if there was not time to find out. No other move does better.
 */
public record Choice(Move move, Optional<Verdict> verdict) {
    public Choice(Move move, Verdict verdict) {
        this(move, Optional.of(verdict));
    }

    public boolean isProved() {
        return verdict.isPresent();
    }

    /** Whether it is proved to win against every reply. */
    public boolean wins() {
        return verdict.equals(Optional.of(Verdict.WIN));
    }
}

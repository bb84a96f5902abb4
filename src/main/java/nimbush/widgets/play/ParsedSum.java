package nimbush.widgets.play;

import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.base.SmallCache;
import nimbush.number.real.UndecidedException;
import nimbush.rules.Player;
import nimbush.rules.Sum;
import nimbush.ui.Slice;

/**
 * What an expression puts on the table.
 *
 * @param refusal why a game cannot be played. It is empty if the expression is no game, which the evaluator explains.
 */
public record ParsedSum(Optional<Sum> sum, String refusal) {
    private static final int SETUPS_KEPT = 4;

    /** Each move needs the start again, and a long word list is slow to read. */
    private static final class Kept {
        final SmallCache<String, ParsedSum> setups = new SmallCache<>(SETUPS_KEPT);
    }

    public static ParsedSum of(String expr, Slice slice) {
        SmallCache<String, ParsedSum> setups = slice.tables().get(Kept.class, unused -> new Kept()).setups;
        ParsedSum setup = setups.get(expr);
        if (setup == null) {
            setup = read(expr, slice);
            if (setup.sum.isPresent()) {
                setups.put(expr, setup);
            }
        }
        return setup;
    }

    private static ParsedSum read(String expr, Slice slice) {
        try {
            Optional<Sum> sum =
                    slice.read(expr).or(() -> slice.evaluate(expr).term()).map(term -> term.playable(slice.library()));
            for (Player player : Player.values()) {
                // A game that is too large to play says so when it is first asked for its moves.
                sum.ifPresent(game -> game.candidates(player));
            }
            return new ParsedSum(sum, "");
        } catch (LimitException e) {
            return new ParsedSum(Optional.empty(), e.reason());
        } catch (UndecidedException e) {
            return new ParsedSum(Optional.empty(), e.reason());
        }
    }
}

package nimbush.play;

import java.util.Optional;
import nimbush.canonical.Outcome;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.theory.Theory;
import nimbush.theory.Verdict;

/** The outcome of a game that may be drawn: how it ends for Left if she starts, and for Right if he does. */
public record Verdicts(Verdict left, Verdict right) {
    /** It searches. */
    public static Verdicts of(Position game, Theory theory) {
        return new Verdicts(theory.verdict(game, Player.LEFT), theory.verdict(game, Player.RIGHT));
    }

    public Verdict starting(Player starter) {
        return starter == Player.LEFT ? left : right;
    }

    /** Who wins when this player starts, unless it is drawn. */
    public Optional<Player> winner(Player starter) {
        return starting(starter) == Verdict.DRAW
                ? Optional.empty()
                : Optional.of(starting(starter) == Verdict.WIN ? starter : starter.opponent());
    }

    /** One of the usual four, unless either start is drawn. */
    public Optional<Outcome> outcome() {
        return left == Verdict.DRAW || right == Verdict.DRAW
                ? Optional.empty()
                : Optional.of(Outcome.of(left == Verdict.WIN, right == Verdict.WIN));
    }
}

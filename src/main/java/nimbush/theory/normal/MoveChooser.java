package nimbush.theory.normal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.number.Dyadic;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.theory.Choice;
import nimbush.theory.Verdict;
import nimbush.value.Value;

/** Finds the best moves of one player in one position, in normal play. */
record MoveChooser(Position game, Player mover, NormalPlay theory) {
    /** Judging a move takes time in proportion to the position, so a choice made at once looks at only so many. */
    private static final int MOST_GLANCED_AT = 200;

    /** A winning move, or if there is none, one whose value no other improves on. */
    Optional<Choice> best() {
        List<Move> candidates = game.candidates(mover);
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        if (!theory.winsStarting(game, mover)) {
            return Optional.of(new Choice(undominated(candidates), Verdict.LOSS));
        }
        for (Move move : candidatesToWin()) {
            if (theory.wins(move)) {
                return Optional.of(new Choice(move, Verdict.WIN));
            }
        }
        throw new IllegalStateException("the candidates include a best move");
    }

    private List<Move> candidatesToWin() {
        return theory.candidates(game, mover, Value.of(theory.tables().games(), Dyadic.ZERO));
    }

    private Move undominated(List<Move> candidates) {
        Move best = candidates.get(0);
        for (Move move : candidates.subList(1, candidates.size())) {
            theory.tables().budget().spend();
            if (theory.isBetter(move, best)) {
                best = move;
            }
        }
        return best;
    }

    /** A move that is known to win, or else the most promising that is not known to lose. */
    Optional<Choice> bestKnown() {
        List<Move> candidates = game.candidates(mover);
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        if (!theory.known(game).winsStarting(mover).orElse(true)) {
            return Optional.of(new Choice(candidates.get(0), Verdict.LOSS));
        }
        List<Move> hopeful = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Move move = candidates.get(i);
            Optional<Boolean> loses =
                    i < MOST_GLANCED_AT ? theory.knownAfter(move).winsStarting(mover.opponent()) : Optional.empty();
            if (loses.isEmpty()) {
                hopeful.add(move);
            } else if (!loses.get()) {
                return Optional.of(new Choice(move, Verdict.WIN));
            }
        }
        return Optional.of(
                hopeful.isEmpty()
                        ? new Choice(candidates.get(0), Verdict.LOSS)
                        : new Choice(hopeful.get(0), Optional.empty()));
    }

    List<Move> winning() {
        List<Move> moves = new ArrayList<>(game.moves(mover));
        if (!game.listsEveryMove()) {
            moves.addAll(candidatesToWin());
        }
        Set<String> tried = new HashSet<>();
        List<Move> winning = new ArrayList<>();
        for (Move move : moves) {
            if (tried.add(move.name()) && theory.wins(move)) {
                winning.add(move);
            }
        }
        return winning;
    }
}

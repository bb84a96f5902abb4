package nimbush.theory.misere;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.base.LimitException;
import nimbush.number.Dyadic;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.theory.Choice;
import nimbush.theory.MiserePosition;
import nimbush.theory.Tables;
import nimbush.theory.Theory;
import nimbush.theory.Verdict;
import nimbush.theory.normal.NormalPlay;
import nimbush.value.Value;

/** Misère play of games that always end: a player who cannot move wins. */
public record MiserePlay(Tables tables) implements Theory {
    /** A choice made at once may spend a thousand steps on each of this many moves. */
    private static final int MOST_GLANCED_AT = 50;

    /** The game is searched only as questions are asked of it. */
    public MisereGame value(Position game) {
        return new MisereGame(game, tables);
    }

    public MisereForms forms() {
        return MisereSolver.of(tables).forms;
    }

    @Override
    public Verdict verdict(Position game, Player mover) {
        List<Position> parts = game instanceof Sum sum ? sum.parts() : List.of(game);
        for (int part = 0; part < parts.size(); part++) {
            if (parts.get(part) instanceof MiserePosition solved) {
                List<Position> beside = new ArrayList<>(parts);
                beside.remove(part);
                Optional<Boolean> wins = solved.winsStartingMisere(mover, beside, tables);
                if (wins.isPresent()) {
                    return Verdict.of(wins.get());
                }
            }
        }
        return Verdict.of(value(game).winsStarting(mover));
    }

    private static List<Move> ownCandidates(Position game, Player mover) {
        List<Move> moves = new ArrayList<>();
        if (game instanceof MiserePosition solved) {
            moves.addAll(solved.misereCandidates(mover));
        } else if (game instanceof Sum sum) {
            for (int part = 0; part < sum.parts().size(); part++) {
                moves.addAll(sum.within(part, ownCandidates(sum.parts().get(part), mover)));
            }
        }
        return moves;
    }

    private boolean wins(Move move) {
        return !winsStarting(move.result(), move.player().opponent());
    }

    /**
     * Beside a heap that is too large to list, a winning move leaves a heap of 0 or 1, which are listed, or else it is one
     * that wins in normal play.
     */
    private List<Move> candidates(Position game, Player mover) {
        List<Move> moves = new ArrayList<>(game.moves(mover));
        if (!game.listsEveryMove()) {
            Set<String> names = new HashSet<>();
            moves.addAll(ownCandidates(game, mover));
            moves.addAll(new NormalPlay(tables).candidates(game, mover, Value.of(tables.games(), Dyadic.ZERO)));
            moves.removeIf(move -> !names.add(move.name()));
        }
        return moves;
    }

    @Override
    public Optional<Choice> choose(Position game, Player mover) {
        List<Move> likely = game.candidates(mover);
        if (likely.isEmpty()) {
            return Optional.empty();
        } else if (!winsStarting(game, mover)) {
            return Optional.of(new Choice(likely.get(0), Verdict.LOSS));
        }
        List<Move> moves = ownCandidates(game, mover);
        moves.addAll(likely);
        moves.addAll(candidates(game, mover));
        for (Move move : moves) {
            if (isFoundToWin(move)) {
                return Optional.of(new Choice(move, Verdict.WIN));
            }
        }
        throw Position.tooManyMoves();
    }

    /** A position that is won without a search may have options that are too large for one. */
    private boolean isFoundToWin(Move move) {
        try {
            return wins(move);
        } catch (LimitException e) {
            if (e.limit() != LimitException.Limit.SIZE) {
                throw e;
            }
            return false;
        }
    }

    /** A move that is quickly seen to win, or else the first that is not seen to lose. */
    @Override
    public Optional<Choice> chooseAtOnce(Position game, Player mover) {
        List<Move> moves = ownCandidates(game, mover);
        moves.addAll(game.moves(mover));
        Move hopeful = null;
        for (Move move : moves.subList(0, Math.min(moves.size(), MOST_GLANCED_AT))) {
            Optional<Boolean> wins = tables.ifAffordable(() -> tables.budget().within(1, () -> wins(move)))
                    .flatMap(seen -> seen);
            if (wins.orElse(false)) {
                return Optional.of(new Choice(move, Verdict.WIN));
            }
            hopeful = hopeful == null && wins.isEmpty() ? move : hopeful;
        }
        return moves.isEmpty()
                ? Optional.empty()
                : Optional.of(new Choice(hopeful != null ? hopeful : moves.get(moves.size() - 1), Optional.empty()));
    }

    @Override
    public List<Move> winningMoves(Position game, Player mover) {
        List<Move> moves = candidates(game, mover);
        moves.removeIf(move -> !wins(move));
        return moves;
    }
}

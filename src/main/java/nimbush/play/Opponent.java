package nimbush.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.number.Dyadic;
import nimbush.play.Choice.Verdict;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Tables;
import nimbush.value.Value;

/**
 * Perfect play for whoever's turn it is: the computer's move, or a person's hint. A search may throw
 * {@link nimbush.base.LimitException}. It can then be asked again, or {@link #chooseAtOnce} can take over.
 */
public final class Opponent {
    /** Judging a move takes time in proportion to the position, so a choice made at once looks at only so many. */
    private static final int MOST_GLANCED_AT = 200;

    private Opponent() {}

    /**
     * Searches for a winning move, or if there is none for one whose value no other improves on. The choice depends on
     * the position alone. Nothing if the match is over.
     */
    public static Optional<Choice> choose(Match match, Tables tables) {
        List<Move> candidates = match.position().candidates(match.turn());
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        if (!match.position().winsStarting(match.turn(), tables)) {
            return Optional.of(new Choice(resist(candidates, tables), Verdict.RESISTS));
        }
        Value nothing = Value.of(tables.games(), Dyadic.ZERO);
        for (Move move : match.position().candidates(match.turn(), nothing, tables)) {
            if (move.wins(tables)) {
                return Optional.of(new Choice(move, Verdict.WINS));
            }
        }
        throw new IllegalStateException("the candidates include a best move");
    }

    private static Move resist(List<Move> candidates, Tables tables) {
        Move best = candidates.get(0);
        for (Move move : candidates.subList(1, candidates.size())) {
            tables.budget().spend();
            if (move.isBetterThan(best, tables)) {
                best = move;
            }
        }
        return best;
    }

    /**
     * Chooses from what is known, with no search and whatever the state of the budget: a move that is known to win, or
     * else the most promising that is not known to lose. Nothing if the match is over.
     */
    public static Optional<Choice> chooseAtOnce(Match match, Tables tables) {
        Player player = match.turn();
        List<Move> candidates = match.position().candidates(player);
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        if (!match.position().known(tables).winsStarting(player).orElse(true)) {
            return Optional.of(new Choice(candidates.get(0), Verdict.RESISTS));
        }
        List<Move> hopeful = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Move move = candidates.get(i);
            Optional<Boolean> loses =
                    i < MOST_GLANCED_AT ? move.known(tables).winsStarting(player.opponent()) : Optional.empty();
            if (loses.isEmpty()) {
                hopeful.add(move);
            } else if (!loses.get()) {
                return Optional.of(new Choice(move, Verdict.WINS));
            }
        }
        return Optional.of(
                hopeful.isEmpty()
                        ? new Choice(candidates.get(0), Verdict.RESISTS)
                        : new Choice(hopeful.get(0), Verdict.UNPROVED));
    }

    /** Searches for every move that wins. Where the moves are too many to list, it finds at least one if there is one. */
    public static List<Move> winningMoves(Match match, Tables tables) {
        List<Move> moves = new ArrayList<>(match.moves());
        if (!match.position().listsEveryMove()) {
            moves.addAll(match.position().candidates(match.turn(), Value.of(tables.games(), Dyadic.ZERO), tables));
        }
        Set<String> tried = new HashSet<>();
        List<Move> winning = new ArrayList<>();
        for (Move move : moves) {
            if (tried.add(move.name()) && move.wins(tables)) {
                winning.add(move);
            }
        }
        return winning;
    }

    /** The move of a player who, about half the time, does not look. The same match always gets the same one. */
    public static Optional<Move> carelessMove(Match match) {
        int chance = ((match.text() + match.moves().size()).hashCode() * 0x9E3779B1) >>> 8;
        List<Move> moves = chance >> 23 == 0 ? match.moves() : List.of();
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(chance % moves.size()));
    }

    /** Searches a match that is over for the last position from which the loser could have forced a win. */
    public static Optional<Match> lastChance(Match over, Tables tables) {
        Optional<Match> earlier = over.undo();
        while (earlier.isPresent()
                && !(earlier.get().turn() == over.turn()
                        && earlier.get().position().winsStarting(over.turn(), tables))) {
            earlier = earlier.get().undo();
        }
        return earlier;
    }
}

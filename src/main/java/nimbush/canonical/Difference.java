package nimbush.canonical;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.UnsimplifiedForm.Operand;
import nimbush.rules.Player;

/**
 * The position G − H, whose play proves how G compares with H: G ≤ H exactly when Left has no winning first move. Each
 * move leads to another difference, so a proof unfolds one level at a time.
 */
public record Difference(Game g, Game h) {
    /** A move in G, the first operand, or in −H, where it takes H to one of the other player's options. */
    public record Move(Operand operand, Difference result) {}

    /** A move, and the opponent's winning answer to it. Without one, the move wins. */
    public record Exchange(Move move, Optional<Move> reply) {}

    public List<Move> moves(Player player, Games games) {
        List<Move> moves = new ArrayList<>();
        for (Game option : games.options(g, player)) {
            moves.add(new Move(Operand.FIRST, new Difference(option, h)));
        }
        for (Game option : games.options(h, player.opponent())) {
            moves.add(new Move(Operand.SECOND, new Difference(g, option)));
        }
        return moves;
    }

    /** A move that wins for the player, if there is one. A move to two equal games comes first: copying then wins. */
    public Optional<Move> winningMove(Player player, Games games) {
        if (games.compare(g, h).isNoBetterFor(player)) {
            return Optional.empty();
        }
        Optional<Move> first = Optional.empty();
        for (Move move : moves(player, games)) {
            games.budget().spend();
            Difference next = move.result;
            if (next.g.equals(next.h)) {
                return Optional.of(move);
            }
            if (first.isEmpty() && games.compare(next.g, next.h).isNoBetterFor(player.opponent())) {
                first = Optional.of(move);
            }
        }
        return first;
    }

    /** Each of the player's moves with its answer. */
    public List<Exchange> exchanges(Player player, Games games) {
        List<Exchange> exchanges = new ArrayList<>();
        for (Move move : moves(player, games)) {
            games.budget().spend();
            exchanges.add(new Exchange(move, move.result.winningMove(player.opponent(), games)));
        }
        return exchanges;
    }
}

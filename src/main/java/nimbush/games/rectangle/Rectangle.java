package nimbush.games.rectangle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Uptimal;
import nimbush.rules.LazyMove;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.theory.normal.SolvedPosition;
import nimbush.value.Value;

/**
 * A shrinking rectangle: Left cuts the breadth by any amount, Right the height, and at zero it is gone. One that is n
 * broader than high is worth ∗:n = ∗ + ↑ + ↑² + … + ↑ⁿ. A move is named by the length that it leaves.
 */
public record Rectangle(int breadth, int height) implements SolvedPosition {
    public static final int MAX_SIDE = 999_999_999;

    private static final int MAX_LISTED = 1000;

    public boolean isGone() {
        return breadth == 0 || height == 0;
    }

    /** The length that the player can cut. */
    public int side(Player player) {
        return isGone() ? 0 : player == Player.LEFT ? breadth : height;
    }

    @Override
    public Value value(Tables tables) {
        Uptimal ups = Uptimal.upTo(Math.abs(breadth - height)).add(Uptimal.nimber(1));
        return Value.of(tables.games(), isGone() ? Uptimal.ZERO : breadth < height ? ups.negate() : ups);
    }

    @Override
    public Game canonicalForm(Tables tables) {
        return value(tables).asGame().orElseThrow();
    }

    private Move cut(Player player, int left) {
        return new LazyMove(
                player,
                Integer.toString(left),
                () -> player == Player.LEFT ? new Rectangle(left, height) : new Rectangle(breadth, left));
    }

    @Override
    public boolean listsEveryMove() {
        return isGone() || Math.max(breadth, height) <= MAX_LISTED;
    }

    @Override
    public List<Move> moves(Player player) {
        if (side(player) > MAX_LISTED) {
            return candidates(player);
        }
        List<Move> moves = new ArrayList<>();
        for (int left = side(player) - 1; left >= 0; left--) {
            moves.add(cut(player, left));
        }
        return moves;
    }

    @Override
    public Optional<Move> move(Player player, String name) {
        try {
            int left = Integer.parseInt(name);
            return Optional.of(cut(player, left))
                    .filter(move ->
                            left >= 0 && left < side(player) && move.name().equals(name));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Of the cuts that leave anything, the thinnest is best. */
    @Override
    public List<Move> candidates(Player player) {
        int side = side(player);
        return side == 0
                ? List.of()
                : side == 1 ? List.of(cut(player, 0)) : List.of(cut(player, side - 1), cut(player, 0));
    }

    @Override
    public Rectangle negate() {
        int newBreadth = height;
        int newHeight = breadth;
        return new Rectangle(newBreadth, newHeight);
    }

    @Override
    public String text() {
        return "rect(" + breadth + ", " + height + ")";
    }
}

package nimbush.games.hackenbush.rules;

import nimbush.canonical.Game;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.SolvedMove;

/**
 * The cutting of one edge of a picture.
 *
 * @param name the edge as it is written, {@code 0-1:b}, or for the second edge written alike {@code 0-1:b.2}
 */
public record EdgeCut(Picture picture, Player player, int edge, String name) implements SolvedMove {
    @Override
    public Picture result() {
        return picture.cut(edge);
    }

    @Override
    public Game canonicalForm(Tables tables) {
        return Analysis.of(picture, tables).valueAfter(edge);
    }

    @Override
    public Estimate known(Tables tables) {
        return Analysis.of(picture, tables).knownAfter(edge);
    }

    @Override
    public boolean wins(Tables tables) {
        return Analysis.of(picture, tables).isWinning(edge, player);
    }

    @Override
    public boolean isBetterThan(Move rival, Tables tables) {
        EdgeCut other = (EdgeCut) rival;
        return !isNoBetterThan(other.canonicalForm(tables), tables)
                && other.isNoBetterThan(canonicalForm(tables), tables);
    }

    /** Searches for whether that value is at least as good for the player as the one that this cut leaves. */
    public boolean isNoBetterThan(Game other, Tables tables) {
        return Analysis.of(picture, tables).isNoBetterThan(edge, other, player);
    }
}

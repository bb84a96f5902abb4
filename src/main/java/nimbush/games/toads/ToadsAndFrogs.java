package nimbush.games.toads;

import java.util.ArrayList;
import java.util.List;
import nimbush.canonical.Game;
import nimbush.number.Dyadic;
import nimbush.rules.LazyMove;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Tables;
import nimbush.theory.normal.CanonicalSearch;

/**
 * Toads and Frogs: Left's toads step right into a gap, or jump one frog into a gap, and Right's frogs go left likewise.
 * A move is named by the square that it starts from, counted from 1.
 */
public record ToadsAndFrogs(String squares) implements Position {
    public static final char TOAD = 'T';
    public static final char FROG = 'F';
    public static final char GAP = '.';
    public static final int MAX_SQUARES = 1000;

    /** These four can never move again, and nothing can pass them. */
    private static final String JAM = "TTFF";

    public static char piece(Player player) {
        return player == Player.LEFT ? TOAD : FROG;
    }

    private boolean holds(int square, char what) {
        return square >= 0 && square < squares.length() && squares.charAt(square) == what;
    }

    /** Where the player's piece on this square would land, or −1 if there is none that can move. */
    public int landing(Player player, int square) {
        int next = square + player.sign();
        int landing = holds(next, piece(player.opponent())) ? next + player.sign() : next;
        return holds(square, piece(player)) && holds(landing, GAP) ? landing : -1;
    }

    public ToadsAndFrogs with(int square, char what) {
        return new ToadsAndFrogs(squares.substring(0, square) + what + squares.substring(square + 1));
    }

    @Override
    public List<Move> moves(Player player) {
        List<Move> moves = new ArrayList<>();
        for (int square = 0; square < squares.length(); square++) {
            int from = square;
            int to = landing(player, from);
            if (to >= 0) {
                moves.add(new LazyMove(
                        player,
                        Integer.toString(from + 1),
                        () -> with(from, GAP).with(to, piece(player))));
            }
        }
        return moves;
    }

    /** Frogs at the left end and toads at the right end are home, and a jam parts the strip in two. */
    @Override
    public Game value(Tables tables) {
        tables.budget().spend(1 + squares.length() / 16);
        Game sum = tables.games().zero();
        for (int start = 0; start < squares.length(); ) {
            int jam = squares.indexOf(JAM, start);
            int end = jam < 0 ? squares.length() : jam;
            int next = end + JAM.length();
            while (start < end && holds(start, FROG)) {
                start++;
            }
            while (start < end && holds(end - 1, TOAD)) {
                end--;
            }
            sum = tables.games().add(sum, new ToadsAndFrogs(squares.substring(start, end)).valueOfPart(tables));
            start = next;
        }
        return sum;
    }

    /** Where one side is alone, each of its pieces has a move for each gap ahead. */
    private Game valueOfPart(Tables tables) {
        if (squares.indexOf(TOAD) >= 0 && squares.indexOf(FROG) >= 0) {
            return CanonicalSearch.value(this, tables);
        }
        int moves = 0;
        int toads = 0;
        int gaps = 0;
        for (int at = 0; at < squares.length(); at++) {
            char square = squares.charAt(at);
            toads += square == TOAD ? 1 : 0;
            gaps += square == GAP ? 1 : 0;
            moves += square == GAP ? toads : square == FROG ? -gaps : 0;
        }
        return tables.games().number(Dyadic.of(moves));
    }

    /** The strip in a mirror, with toads and frogs exchanged. */
    @Override
    public ToadsAndFrogs negate() {
        StringBuilder mirrored = new StringBuilder();
        for (int square = squares.length() - 1; square >= 0; square--) {
            mirrored.append(holds(square, TOAD) ? FROG : holds(square, FROG) ? TOAD : GAP);
        }
        return new ToadsAndFrogs(mirrored.toString());
    }

    @Override
    public String text() {
        return "toadsandfrogs(\"" + squares + "\")";
    }
}

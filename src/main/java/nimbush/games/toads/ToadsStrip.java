package nimbush.games.toads;

import nimbush.rules.Player;

/** A strip of Toads and Frogs, with a letter or a dot for each square. */
public record ToadsStrip(String squares) {
    public static final char TOAD = 'T';
    public static final char FROG = 'F';
    public static final char GAP = '.';
    public static final int MAX_SQUARES = 1000;

    public static char piece(Player player) {
        return player == Player.LEFT ? TOAD : FROG;
    }

    boolean holds(int square, char what) {
        return square >= 0 && square < squares.length() && squares.charAt(square) == what;
    }

    /** Where the player's piece on this square would land, or −1 if there is none that can move. */
    public int landing(Player player, int square) {
        int next = square + player.sign();
        int landing = holds(next, piece(player.opponent())) ? next + player.sign() : next;
        return holds(square, piece(player)) && holds(landing, GAP) ? landing : -1;
    }

    public ToadsStrip with(int square, char what) {
        return new ToadsStrip(squares.substring(0, square) + what + squares.substring(square + 1));
    }

    public String text() {
        return "toadsandfrogs(\"" + squares + "\")";
    }
}

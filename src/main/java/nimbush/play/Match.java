package nimbush.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.theory.Ending;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress: where it began, who started, and the moves since. Immutable. The players take turns, and the
 * {@link Ending} says whether the first who cannot move loses or wins.
 */
public final class Match {
    private record Past(Match match, Move move) {}

    private final Position start;
    private final Player starter;
    private final Ending ending;
    private final Position position;
    private final Player turn;
    private final @Nullable Past past;

    public Match(Position start, Player starter) {
        this(start, starter, Ending.NORMAL);
    }

    public Match(Position start, Player starter, Ending ending) {
        this(start, starter, ending, start, starter, null);
    }

    private Match(Position start, Player starter, Ending ending, Position position, Player turn, @Nullable Past past) {
        this.start = start;
        this.starter = starter;
        this.ending = ending;
        this.position = position;
        this.turn = turn;
        this.past = past;
    }

    /**
     * The match after the moves that {@link #text} lists.
     *
     * @throws PositionException at the first name that is not a legal move
     */
    public static Match replay(Position start, Player starter, Ending ending, String names) {
        Match match = new Match(start, starter, ending);
        int offset = 0;
        while (offset < names.length()) {
            int end = offset;
            while (end < names.length() && names.charAt(end) > ' ') {
                end++;
            }
            if (end > offset) {
                String name = names.substring(offset, end);
                Optional<Move> move = match.move(name);
                if (move.isEmpty()) {
                    String mover = match.turn == Player.LEFT ? "Left" : "Right";
                    throw new PositionException(
                            "Move " + (match.history().size() + 1) + ", “" + name + "”, is not one that " + mover
                                    + " can make there.",
                            offset,
                            name.length());
                }
                match = match.play(move.get());
            }
            offset = end + 1;
        }
        return match;
    }

    public Position start() {
        return start;
    }

    public Player starter() {
        return starter;
    }

    public Ending ending() {
        return ending;
    }

    public Position position() {
        return position;
    }

    public Player turn() {
        return turn;
    }

    /** The legal moves of the player whose turn it is. */
    public List<Move> moves() {
        return position.moves(turn);
    }

    /** The legal move with this name. */
    public Optional<Move> move(String name) {
        return position.move(turn, name);
    }

    /** The match after one of its {@link #moves}. */
    public Match play(Move move) {
        if (move.player() != turn) {
            throw new IllegalArgumentException("it is the other player's turn");
        }
        return new Match(start, starter, ending, move.result(), turn.opponent(), new Past(this, move));
    }

    /** The match before its last move, if one has been made. */
    public Optional<Match> undo() {
        return past == null ? Optional.empty() : Optional.of(past.match);
    }

    /** The moves made, from the first. */
    public List<Move> history() {
        List<Move> moves = new ArrayList<>();
        for (Past step = past; step != null; step = step.match.past) {
            moves.add(step.move);
        }
        Collections.reverse(moves);
        return moves;
    }

    /** The names of the moves made, with spaces between. */
    public String text() {
        return String.join(" ", history().stream().map(Move::name).toList());
    }

    public boolean isOver() {
        return position.candidates(turn).isEmpty();
    }

    /** Whether it has been in this position before, with the same player to move. */
    public boolean hasComeRound() {
        for (Past step = position.mayRepeat() ? past : null; step != null; step = step.match.past) {
            if (step.match.turn == turn && step.match.position.equals(position)) {
                return true;
            }
        }
        return false;
    }

    /** Who has won a match that is over. */
    public Player winner() {
        return ending == Ending.NORMAL ? turn.opponent() : turn;
    }
}

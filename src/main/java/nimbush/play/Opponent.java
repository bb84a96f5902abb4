package nimbush.play;

import java.util.List;
import java.util.Optional;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Choice;
import nimbush.theory.Tables;
import nimbush.theory.Theory;
import nimbush.theory.Verdict;
import nimbush.theory.loopy.LoopyPlay;

/**
 * Perfect play for whoever's turn it is: the computer's move, or a person's hint. A search may throw
 * {@link nimbush.base.LimitException}. It can then be asked again, or {@link #chooseAtOnce} can take over.
 */
public record Opponent(Theory theory) {
    /** The one who knows how this match ends. */
    public static Opponent in(Match match, Tables tables) {
        return new Opponent(Theories.of(match.start(), match.ending(), tables));
    }

    /** Searches for a best move. Nothing if the match is over. */
    public Optional<Choice> choose(Match match) {
        return theory.choose(match.position(), match.turn());
    }

    /** The same from what is known, with no search. */
    public Optional<Choice> chooseAtOnce(Match match) {
        return theory.chooseAtOnce(match.position(), match.turn());
    }

    public List<Move> winningMoves(Match match) {
        return theory.winningMoves(match.position(), match.turn());
    }

    /** Searches for the moves that hold a draw. There are none unless the position is drawn. */
    public List<Move> drawingMoves(Match match) {
        return theory instanceof LoopyPlay loopy && isDrawn(match)
                ? loopy.movesThatKeep(match.position(), match.turn(), Verdict.DRAW)
                : List.of();
    }

    /** Searches for whether neither player can force a win from here. */
    public boolean isDrawn(Match match) {
        return match.position().mayRepeat() && theory.verdict(match.position(), match.turn()) == Verdict.DRAW;
    }

    /** The move of a player who, about half the time, does not look. The same match always gets the same one. */
    public static Optional<Move> carelessMove(Match match) {
        int chance = ((match.text() + match.moves().size()).hashCode() * 0x9E3779B1) >>> 8;
        List<Move> moves = chance >> 23 == 0 ? match.moves() : List.of();
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(chance % moves.size()));
    }

    /** Searches a match that is over for the last position from which the loser could have forced a win or a draw. */
    public Optional<Match> lastChance(Match over) {
        Player loser = over.winner().opponent();
        Optional<Match> earlier = over.undo();
        while (earlier.isPresent()
                && !(earlier.get().turn() == loser
                        && theory.verdict(earlier.get().position(), loser) != Verdict.LOSS)) {
            earlier = earlier.get().undo();
        }
        return earlier;
    }
}

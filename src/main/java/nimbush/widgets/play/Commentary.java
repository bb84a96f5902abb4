package nimbush.widgets.play;

import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import j2html.tags.specialized.UlTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.play.Match;
import nimbush.play.Opponent;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Choice;
import nimbush.ui.MatchCommand;
import nimbush.ui.MatchControls;
import nimbush.ui.Notices;
import nimbush.ui.OutcomeText;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;

/** A match in words: the moves made, the moves that win, and where it was lost. */
record Commentary(Match match, State state, Slice slice) {
    private static final int MOST_WINNING = 8;
    private static final int MOST_PAST = 200;

    private String words(Match before, Move move) {
        return new BoardRow(before, state, slice).describe(move);
    }

    private DomContent told(Match before, Move move) {
        return each(OutcomeText.player(move.player(), ":"), text(" " + words(before, move)));
    }

    DomContent lastMove() {
        List<Move> history = match.history();
        return match.undo()
                .<DomContent>map(before -> p(told(before, history.get(history.size() - 1)), text(".")))
                .orElse(each());
    }

    /** It names no player, or it would read like the report of a move that has been made. */
    DomContent hint(Move move) {
        return p(strong("Try:"), text(" " + words(match, move) + "."));
    }

    /** The latest first. Each goes back to the position in which it was made. */
    DomContent moveList() {
        List<Move> history = match.history();
        List<DomContent> items = new ArrayList<>();
        Match before = match;
        for (int count = history.size(); count > 0 && items.size() < MOST_PAST; count--) {
            before = before.undo().orElseThrow();
            items.add(li(MatchControls.once(Ui.button("", MatchCommand.REWIND.with(count - 1)))
                    .with(span(count + ".").withClass("quiet"), span(told(before, history.get(count - 1))))
                    .withTitle("Go back to before this move")));
        }
        return items.isEmpty() ? each() : Ui.panel("Moves", ol().with(items).withClass("record"));
    }

    /**
     * That a game which need not end has come round again, and that it is drawn unless that is kept back.
     *
     * @param tellsDraw false where the value beside it says who wins
     */
    DomContent endlessness(boolean tellsDraw) {
        if (!match.position().mayRepeat()) {
            return each();
        }
        boolean drawn = tellsDraw
                && !state.hidesAnswer()
                && slice.attempt(() -> slice.opponent(match).isDrawn(match)).orElse(false);
        return p(
                        drawn ? each(strong("Drawn: "), text("neither player can force a win. ")) : each(),
                        text(match.hasComeRound() ? "This position has come round again." : ""))
                .withClass("endless");
    }

    /** The moves that win, or else those that hold a draw. It searches. */
    List<Move> goodMoves() {
        Opponent opponent = slice.opponent(match);
        return opponent.isDrawn(match) ? opponent.drawingMoves(match) : opponent.winningMoves(match);
    }

    DomContent winning(Optional<List<Move>> found) {
        if (found.isEmpty()) {
            return Notices.unreached(slice);
        }
        List<Move> moves = found.get();
        if (moves.isEmpty()) {
            return p(OutcomeText.player(match.turn(), ""), text(" has no winning move."));
        }
        boolean drawn =
                slice.attempt(() -> slice.opponent(match).isDrawn(match)).orElse(false);
        UlTag list = ul().withClass("winning");
        for (Move move : moves.subList(0, Math.min(moves.size(), MOST_WINNING))) {
            list.with(li(words(match, move)));
        }
        return each(
                p(
                        OutcomeText.player(match.turn(), drawn ? " holds the draw" : " wins"),
                        text(moves.size() == 1 ? " by this move:" : " by any of these:")),
                list.condWith(moves.size() > MOST_WINNING, li("and " + (moves.size() - MOST_WINNING) + " more")),
                match.position().mayRepeat() && !drawn && moves.size() > 1
                        ? p("Each keeps the win, but some may only go round. Hint gives the quickest.")
                                .withClass("quiet small")
                        : each(),
                match.position().listsEveryMove()
                        ? each()
                        : p("There are too many moves to try them all, so others may win too.")
                                .withClass("quiet small"));
    }

    /** For a match that is over. */
    DomContent postMortem() {
        Player loser = match.winner().opponent();
        return slice.attempt(() -> slice.opponent(match)
                        .lastChance(match)
                        .map(this::mistake)
                        .orElse(p(
                                OutcomeText.player(loser, ""),
                                text(" never had a winning move: the game was lost from the start."))))
                .orElse(Notices.unreached(slice));
    }

    private DomContent mistake(Match before) {
        int count = before.history().size();
        Choice better = slice.opponent(match).choose(before).orElseThrow();
        return each(
                p(
                        strong("Move " + (count + 1) + " lost the game: "),
                        text(words(before, match.history().get(count)) + ".")),
                p(
                        strong(better.wins() ? "This would have won: " : "This would have held the draw: "),
                        text(words(before, better.move()) + ".")),
                MatchControls.once(Ui.button("Go back and try it", MatchCommand.RETRY.with(count))));
    }
}

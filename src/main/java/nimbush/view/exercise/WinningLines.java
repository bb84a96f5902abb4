package nimbush.view.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nimbush.game.Player;
import nimbush.notation.ValueDisplay;
import nimbush.play.Choice;
import nimbush.play.Match;
import nimbush.play.Opponent;
import nimbush.rules.Move;
import nimbush.value.Value;
import nimbush.view.Maths;
import nimbush.view.State;
import nimbush.view.Verdicts;
import nimbush.view.play.Boards;

/**
 * Shows by play why a game has its outcome: for each starter a winning move, or the replies that beat the first moves.
 *
 * @param still draws a board on which no move can be made
 */
record WinningLines(Task task, Function<Inset, DomContent> still) {
    private static final int MOST_LINES = 4;

    /** A first move, with the reply that beats it unless it wins. */
    private record Line(Match end, List<Value> left) {}

    DomContent markup() {
        List<DomContent> parts = new ArrayList<>();
        for (Player starter : Player.values()) {
            parts.add(task.slice
                    .attempt(() -> starting(new Match(task.match().start(), starter)))
                    .orElseGet(() -> fromValue(starter)));
        }
        return div().with(parts).withClass("lines");
    }

    private DomContent opening(Player starter, String rest) {
        return each(text("If "), Verdicts.player(starter, ""), text(" starts, " + rest));
    }

    private static String pronoun(Player player) {
        return player == Player.LEFT ? "she" : "he";
    }

    private DomContent starting(Match match) {
        Player starter = match.turn();
        Optional<Choice> best = Opponent.choose(match, task.slice.tables());
        if (best.isEmpty()) {
            return p(opening(starter, pronoun(starter) + " has no move, and loses."));
        }
        if (best.get().verdict() == Choice.Verdict.WINS) {
            return div(
                    p(opening(starter, pronoun(starter) + " wins.")), ul(told(line(match, best.get().move(), false))));
        }
        // Each line of a picture needs a figure, so there the best move stands for all.
        boolean all = match.position().listsEveryMove()
                && match.moves().size() <= (task.isPicture() ? 1 : MOST_LINES);
        List<Move> tries = all ? match.moves() : List.of(best.get().move());
        String rest = all ? " loses, since every move has a winning reply." : " loses, even by a move as good as any.";
        return div(
                p(opening(starter, pronoun(starter) + rest)),
                ul(each(tries, move -> told(line(match, move, true)))));
    }

    private Line line(Match match, Move first, boolean answered) {
        Match end = match.play(first);
        List<Value> left = new ArrayList<>(List.of(first.worth(task.slice.tables())));
        if (answered) {
            Move reply = Opponent.choose(end, task.slice.tables()).orElseThrow().move();
            left.add(reply.worth(task.slice.tables()));
            end = end.play(reply);
        }
        return new Line(end, left);
    }

    private DomContent told(Line line) {
        Match before = new Match(line.end.start(), line.end.starter());
        List<DomContent> words = new ArrayList<>();
        for (Move move : line.end.history()) {
            String what = task.isPicture()
                    ? " cuts an edge, leaving "
                    : ": " + new Boards(before, new State(Map.of()), task.slice).describe(move) + ". That leaves ";
            Value left = line.left.get(before.history().size());
            words.add(each(
                    Verdicts.player(move.player(), ""), text(what), Maths.inline(ValueDisplay.of(left), "."), text(" ")));
            before = before.play(move);
        }
        String sign = line.end.turn() == Player.RIGHT ? "0 or more" : "0 or less";
        words.add(each(
                Verdicts.player(line.end.turn(), ""),
                text(line.end.isOver() ? " has no move." : " must now move in a game worth " + sign + ", and loses.")));
        DomContent figure = task.board()
                .filter(unused -> task.isPicture())
                .map(board -> board.with("first", Verdicts.side(line.end.starter())))
                .map(board -> still.apply(board.with("moves", line.end.text())))
                .orElse(each());
        return li(p().with(words), figure);
    }

    /** For a game that cannot be set out on the table, such as a number whose signs never repeat. */
    private DomContent fromValue(Player starter) {
        boolean wins = task.outcome().winsStarting(starter);
        if (task.value().isNumber() && !task.value().isZero()) {
            String sign = (starter == Player.LEFT) == wins ? "positive" : "negative";
            return p(opening(
                    starter,
                    pronoun(starter)
                            + (wins
                                    ? " wins. A " + sign + " number is a stalk whose lowest edge is "
                                            + (starter == Player.LEFT ? "blue" : "red") + ", and cutting that leaves 0."
                                    : " loses. A move in a number only makes it worse for the mover, so it stays "
                                            + sign + ".")));
        }
        return p(opening(starter, pronoun(starter) + (wins ? " wins." : " loses.")));
    }
}

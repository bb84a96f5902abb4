package nimbush.view.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.game.Player;
import nimbush.play.Match;
import nimbush.rules.PositionException;
import nimbush.view.State;
import nimbush.view.Ui;
import nimbush.view.Verdicts;

/** The moves that the reader is trying on an exercise's board. Each starter has a line, so changing sides loses none. */
record TrialMoves(State state) {
    private static final String SWAPPED = "_swapped";

    private boolean isSwapped() {
        return state.has(SWAPPED);
    }

    private String lineKey() {
        return isSwapped() ? "_secondLine" : "_firstLine";
    }

    /** The line that Start again took away, which Undo brings back. */
    private String clearedKey() {
        return lineKey() + "Cleared";
    }

    String moves() {
        return state.get(lineKey());
    }

    void follow(String moves) {
        state.assign(lineKey(), moves);
    }

    void swapStarter() {
        state.assign(SWAPPED, isSwapped() ? "" : "yes");
    }

    void clear() {
        if (!moves().isEmpty()) {
            state.set(clearedKey(), moves());
            follow("");
        }
    }

    void undo() {
        if (moves().isEmpty()) {
            follow(state.get(clearedKey()));
            state.remove(clearedKey());
        } else {
            List<String> names = state.words(lineKey());
            follow(String.join(" ", names.subList(0, names.size() - 1)));
        }
    }

    private Player starter(Task task) {
        return isSwapped() && task.demand != Demand.MOVE ? task.mover.opponent() : task.mover;
    }

    Inset on(Inset board, Task task) {
        Inset started = board.with("first", Verdicts.side(starter(task)));
        return moves().isEmpty() ? started : started.with("moves", moves());
    }

    DomContent controls(Task task) {
        boolean moved = !moves().isEmpty();
        return div(
                        p(match(task).map(match -> status(match, task)).orElse(each()))
                                .attr("aria-live", "polite"),
                        Ui.group(
                                "Trying moves",
                                task.demand == Demand.MOVE
                                        ? each()
                                        : Ui.button(
                                                "Let "
                                                        + Verdicts.name(
                                                                starter(task).opponent()) + " start",
                                                "swap"),
                                Ui.enabledIf(moved || state.has(clearedKey()), Ui.button("Undo", "take-back"))
                                        .withData("undoes", "undo"),
                                Ui.enabledIf(moved, Ui.button("Start again", "again"))))
                .withClass("trial")
                .withData("key", "trial");
    }

    private Optional<Match> match(Task task) {
        try {
            return task.slice.attempt(() -> Match.replay(task.match().start(), starter(task), moves()));
        } catch (PositionException e) {
            // The board says what is wrong with its moves.
            return Optional.empty();
        }
    }

    private DomContent status(Match match, Task task) {
        DomContent turn = Verdicts.player(match.turn(), "");
        if (moves().isEmpty() && task.demand == Demand.MOVE) {
            return text("Your first move on the board is your answer.");
        }
        if (moves().isEmpty()) {
            return each(text("You may try moves. "), turn, text(match.isOver() ? " has none." : " starts."));
        }
        return each(text("Trying moves. "), turn, text(match.isOver() ? " has no move, and loses." : " to move."));
    }
}

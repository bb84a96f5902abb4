package nimbush.widgets.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.play.Match;
import nimbush.rules.Player;
import nimbush.rules.PositionException;
import nimbush.ui.OutcomeText;
import nimbush.ui.State;
import nimbush.ui.Ui;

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

    private Player starter(Exercise task) {
        return isSwapped() && task.demand != ExerciseKind.MOVE ? task.mover.opponent() : task.mover;
    }

    InnerWidget on(InnerWidget board, Exercise task) {
        InnerWidget started = board.with("first", OutcomeText.side(starter(task)));
        return moves().isEmpty() ? started : started.with("moves", moves());
    }

    DomContent controls(Exercise task) {
        boolean moved = !moves().isEmpty();
        return div(
                        p(match(task).map(match -> status(match, task)).orElse(each()))
                                .attr("aria-live", "polite"),
                        Ui.group(
                                "Trying moves",
                                task.demand == ExerciseKind.MOVE
                                        ? each()
                                        : Ui.button(
                                                "Let "
                                                        + OutcomeText.name(
                                                                starter(task).opponent()) + " start",
                                                "swap"),
                                Ui.enabledIf(moved || state.has(clearedKey()), Ui.button("Undo", "take-back"))
                                        .withData("undoes", "undo"),
                                Ui.enabledIf(moved, Ui.button("Start again", "again"))))
                .withClass("trial")
                .withData("key", "trial");
    }

    private Optional<Match> match(Exercise task) {
        try {
            return task.slice.attempt(() -> Match.replay(task.match().start(), starter(task), moves()));
        } catch (PositionException e) {
            // The board says what is wrong with its moves.
            return Optional.empty();
        }
    }

    private DomContent status(Match match, Exercise task) {
        DomContent turn = OutcomeText.player(match.turn(), "");
        if (moves().isEmpty() && task.demand == ExerciseKind.MOVE) {
            return text("Your first move on the board is your answer.");
        }
        if (moves().isEmpty()) {
            return each(text("You may try moves. "), turn, text(match.isOver() ? " has none." : " starts."));
        }
        return each(text("Trying moves. "), turn, text(match.isOver() ? " has no move, and loses." : " to move."));
    }
}

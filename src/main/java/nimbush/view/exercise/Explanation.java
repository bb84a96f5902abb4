package nimbush.view.exercise;

import java.util.List;
import java.util.Optional;
import nimbush.game.Player;
import nimbush.notation.syntax.Syntax;
import nimbush.view.Verdicts;

/** Chooses the widget that shows why an answer is what it is, and hands it the question that was asked. */
final class Explanation {
    private Explanation() {}

    static Inset of(Task task) {
        return choose(task).with("readonly", "");
    }

    private static Inset choose(Task task) {
        if (task.demand == Demand.DRAW) {
            return Inset.of("hackenbush", task.model().orElseThrow(), "view", "why");
        }
        if (task.isPicture()) {
            return task.demand == Demand.MOVE
                    ? Inset.of("hackenbush", task.expr, "mark", Verdicts.side(task.mover))
                    : Inset.of("hackenbush", task.expr, "view", "why");
        }
        if (task.demand == Demand.MOVE) {
            return task.table().with("show", "values moves");
        }
        if (task.demand == Demand.WINNER) {
            return working("calculator", outcome(task));
        }
        if (task.widget.equals("tree")) {
            return Inset.of(task.widget, task.expr);
        }
        return task.readsNimbers()
                ? working("nimbers", task.expr)
                : working("calculator", mex(task).orElse(task.expr));
    }

    private static Inset working(String widget, String expr) {
        return Inset.of(widget, expr, "view", "working", "compact", "");
    }

    private static String outcome(Task task) {
        String game = task.playable();
        List<String> calls =
                task.readsNimbers() ? List.of("outcome(" + game + ")") : Calls.around(task.evaluation, "outcome");
        return calls.stream()
                .filter(asked -> task.slice.evaluate(asked).outcome().equals(Optional.of(task.outcome())))
                .findFirst()
                .orElse(game);
    }

    /** A set of nimbers is valued by the mex rule, and not by bypassing its options. */
    private static Optional<String> mex(Task task) {
        boolean ofNimbers = task.evaluation.syntax().orElseThrow() instanceof Syntax.Impartial
                && task.expr.startsWith("{")
                && task.evaluation.options(Player.LEFT).stream()
                        .allMatch(option -> option.asNimber().isPresent());
        return Optional.of(task.expr)
                .filter(unused -> ofNimbers)
                .map(set -> "mex(" + set.substring(1, set.length() - 1) + ")")
                .filter(asked -> task.slice
                        .evaluate(asked)
                        .answer()
                        .text()
                        .equals(task.evaluation.answer().text()));
    }
}

package nimbush.widgets.embed;

import nimbush.language.display.Display;
import nimbush.language.display.Symbol;
import nimbush.language.eval.Evaluation;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Words;
import nimbush.widgets.exercise.GameInProgress;
import nimbush.widgets.hackenbush.HackenbushView;

/** A widget in a line of plain text, for wherever it cannot run. It keeps back whatever the widget keeps back. */
public final class FallbackText {
    private static final int LONGEST_FORMULA = 40;

    private FallbackText() {}

    public static Evaluation evaluate(Embedding embedding, Slice slice) {
        return switch (embedding.widget()) {
            case "nimbers" -> slice.evaluateNimbers(embedding.expr());
            case "hackenbush" -> slice.evaluate(HackenbushView.expression(embedding.expr()));
            default -> slice.evaluate(embedding.expr());
        };
    }

    /** Where the widget cannot run, its notes cannot be opened, so they follow in brackets. */
    public static String of(Embedding embedding, Evaluation evaluation) {
        String notes = NoteMarkup.words(NoteMarkup.on(evaluation.answer()));
        return bare(embedding, evaluation) + (notes.isEmpty() ? "" : " (" + notes + ")");
    }

    /** Without the notes. */
    private static String bare(Embedding embedding, Evaluation evaluation) {
        String expr = embedding.expr().strip();
        String input = evaluation
                .input()
                .map(FallbackText::brief)
                .orElse(expr.length() > LONGEST_FORMULA ? expr.substring(0, LONGEST_FORMULA) + "…" : expr);
        boolean picture = embedding.widget().equals("hackenbush");
        String exercise = embedding.attributes().get("exercise");
        if (exercise != null) {
            return "An exercise on " + (picture && !exercise.equals("draw") ? "a Hackenbush picture" : input)
                    + played(embedding);
        }
        boolean told = evaluation.isExact() && !embedding.hidesAnswer();
        String answer = told ? brief(evaluation.display().orElseThrow()) : "?";
        String equation =
                input.equals(answer) ? input : input + (evaluation.truth().isPresent() ? " is " : " = ") + answer;
        return switch (embedding.widget()) {
            case "value" ->
                switch (embedding.attributes().getOrDefault("view", "")) {
                    case "input" -> input;
                    case "equation" -> equation;
                    case "winner" -> "the winner of " + input;
                    default -> told ? answer : input;
                };
            case "hackenbush" -> "A Hackenbush picture" + (told ? " worth " + answer : "");
            case "tree" -> (told ? equation : input) + " in the tree of numbers";
            case "play" -> "Play " + input;
            default -> equation;
        };
    }

    private static String played(Embedding embedding) {
        State state = new State(embedding.attributes());
        return GameInProgress.isShown(embedding.widget(), state)
                ? ", after " + Words.count(state.words("moves").size(), "move")
                : "";
    }

    private static String brief(Display display) {
        return Symbol.spellOutTinies(display.folded(LONGEST_FORMULA).unicode());
    }
}

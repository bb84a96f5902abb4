package nimbush.widgets;

import nimbush.ui.View;
import nimbush.widgets.calculator.CalculatorView;
import nimbush.widgets.embed.EmbedView;
import nimbush.widgets.exercise.ExerciseSheet;
import nimbush.widgets.exercise.ExerciseView;
import nimbush.widgets.nimbers.NimbersView;
import nimbush.widgets.play.PlayView;
import nimbush.widgets.tree.TreeView;

/** The view of each element, by the name that follows {@code cgt-}. */
public final class Catalogue {
    private Catalogue() {}

    public static View view(String name) {
        return switch (name) {
            case "embed" -> new EmbedView(new ExerciseSheet(Catalogue::view));
            case "block" -> LightCatalogue.view(name);
            default -> new NoteAppender(name, new ExerciseSwitch(own(name), new ExerciseView(name, Catalogue::view)));
        };
    }

    private static View own(String name) {
        return switch (name) {
            case "tree" -> new ReaderRestrictions(new AnswerCover(new TreeView(), false));
            case "nimbers" -> new ReaderRestrictions(new AnswerCover(new NimbersView(), true));
            case "calculator" -> new ReaderRestrictions(new AnswerCover(new CalculatorView(), false));
            case "play" -> new ReaderRestrictions(new PlayView());
            default -> LightCatalogue.own(name);
        };
    }
}

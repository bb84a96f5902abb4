package nimbush.view.all;

import nimbush.view.View;
import nimbush.view.calculator.CalculatorView;
import nimbush.view.embed.EmbedView;
import nimbush.view.exercise.ExerciseView;
import nimbush.view.exercise.Sheet;
import nimbush.view.nimbers.NimbersView;
import nimbush.view.play.PlayView;
import nimbush.view.tree.TreeView;

/** The view of each element, by the name that follows {@code cgt-}. */
public final class Catalogue {
    private Catalogue() {}

    public static View view(String name) {
        return switch (name) {
            case "embed" -> new EmbedView(new Sheet(Catalogue::view));
            case "block" -> LightCatalogue.view(name);
            default -> new Noted(name, new Asking(own(name), new ExerciseView(name, Catalogue::view)));
        };
    }

    private static View own(String name) {
        return switch (name) {
            case "tree" -> new Restricted(new Covered(new TreeView(), false));
            case "nimbers" -> new Restricted(new Covered(new NimbersView(), true));
            case "calculator" -> new Restricted(new Covered(new CalculatorView(), false));
            case "play" -> new Restricted(new PlayView());
            default -> LightCatalogue.own(name);
        };
    }
}

package nimbush.widgets;

import nimbush.element.WidgetKind;
import nimbush.ui.View;
import nimbush.widgets.calculator.CalculatorView;
import nimbush.widgets.embed.BlockView;
import nimbush.widgets.embed.EmbedView;
import nimbush.widgets.exercise.ExerciseSheet;
import nimbush.widgets.exercise.ExerciseView;
import nimbush.widgets.nimbers.NimbersView;
import nimbush.widgets.play.PlayView;
import nimbush.widgets.tree.TreeView;

/** The factory of all views, each decorated as its {@link WidgetKind} says. */
public final class Catalogue {
    private Catalogue() {}

    /** By the name that follows {@code cgt-}, or that of the reader of fenced blocks. */
    public static View view(String name) {
        if (name.equals(WidgetKind.EMBED.label)) {
            return own(WidgetKind.EMBED);
        }
        return name.equals(BlockView.NAME) ? new BlockView() : decorated(WidgetKind.of(name));
    }

    private static View decorated(WidgetKind kind) {
        View covered = kind.coversAnswer() ? new AnswerCover(own(kind), kind.readsNimbers()) : own(kind);
        return new NoteAppender(
                kind,
                new ExerciseSwitch(new ReaderRestrictions(covered), new ExerciseView(kind, Catalogue::decorated)));
    }

    private static View own(WidgetKind kind) {
        return switch (kind) {
            case TREE -> new TreeView();
            case NIMBERS -> new NimbersView();
            case CALCULATOR -> new CalculatorView();
            case PLAY -> new PlayView();
            case EMBED -> new EmbedView(new ExerciseSheet(Catalogue::decorated));
            case HACKENBUSH, VALUE -> LightCatalogue.own(kind);
        };
    }
}

package nimbush.widgets;

import nimbush.element.WidgetKind;
import nimbush.ui.View;
import nimbush.widgets.embed.BlockView;
import nimbush.widgets.hackenbush.HackenbushView;
import nimbush.widgets.value.ValueView;

/** The factory of the light engine's views, with which a post starts. Its download holds only what they reach. */
public final class LightCatalogue {
    private LightCatalogue() {}

    public static View view(String name) {
        if (name.equals(BlockView.NAME)) {
            return new BlockView();
        }
        WidgetKind kind = WidgetKind.of(name);
        return new NoteAppender(kind, new ReaderRestrictions(own(kind)));
    }

    static View own(WidgetKind kind) {
        if (!kind.isLight()) {
            throw new IllegalArgumentException("no widget is named " + kind.label);
        }
        return kind == WidgetKind.VALUE ? new ValueView() : new HackenbushView();
    }
}

package nimbush.widgets;

import nimbush.ui.View;
import nimbush.widgets.embed.BlockView;
import nimbush.widgets.hackenbush.HackenbushView;
import nimbush.widgets.value.ValueView;

/** The views of the light engine, with which a post starts. What they do not reach is left out of its download. */
public final class LightCatalogue {
    private LightCatalogue() {}

    public static View view(String name) {
        return name.equals("block") ? new BlockView() : new NoteAppender(name, own(name));
    }

    static View own(String name) {
        return switch (name) {
            case "value" -> new ReaderRestrictions(new ValueView());
            case "hackenbush" -> new ReaderRestrictions(new HackenbushView());

            default -> throw new IllegalArgumentException("no widget is named " + name);
        };
    }
}

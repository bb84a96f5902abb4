package nimbush.view.all;

import nimbush.view.View;
import nimbush.view.embed.BlockView;
import nimbush.view.hackenbush.HackenbushView;
import nimbush.view.value.ValueView;

/** The views of the light engine, with which a post starts. What they do not reach is left out of its download. */
public final class LightCatalogue {
    private LightCatalogue() {}

    public static View view(String name) {
        return name.equals("block") ? new BlockView() : new Noted(name, own(name));
    }

    static View own(String name) {
        return switch (name) {
            case "value" -> new Restricted(new ValueView());
            case "hackenbush" -> new Restricted(new HackenbushView());

            default -> throw new IllegalArgumentException("no widget is named " + name);
        };
    }
}

package nimbush.render;

import java.util.List;
import java.util.Locale;
import nimbush.ui.Keys;
import nimbush.ui.State;

/**
 * A width for which a widget is drawn. A figure is laid out in pixels, so one drawing would be too small on a phone or
 * too bare on a desk. The style sheet shows the one that fits.
 */
public enum ColumnWidth {
    PHONE("334 300", "334 260"),
    POST("678 340", "698 260"),
    /** The answer stands beside the figure. */
    WIDE("668 470", "698 260");

    /** A post's drawing scales well to a wider page, and a third would be a third more to download. */
    public static List<ColumnWidth> ofAPost() {
        return List.of(PHONE, POST);
    }

    private final String whole;
    private final String alone;

    ColumnWidth(String whole, String alone) {
        this.whole = whole;
        this.alone = alone;
    }

    /** The width and height of the figure. */
    String stage(State state) {
        return state.isCompact() || state.has(Keys.EXERCISE) ? alone : whole;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

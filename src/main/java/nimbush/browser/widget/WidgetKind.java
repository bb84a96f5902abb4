package nimbush.browser.widget;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The elements, each with the attributes that hold its position and travel in its links. Those that need the full
 * engine are defined first, so that a page which has one never loads the light engine as well.
 */
enum WidgetKind {
    TREE("tree", "view day terms compact"),
    NIMBERS("nimbers", "view size compact"),
    CALCULATOR("calculator", "view day step terms rounds tax line search compact"),
    PLAY("play", "view side moves level show compact"),
    /** The tool of embed.html, which holds the attributes of any other. It is not public. */
    EMBED("embed", "widget way width"),
    HACKENBUSH("hackenbush", "view mark step side moves compact"),
    VALUE("value", "view");

    final String label;
    private final String own;

    WidgetKind(String label, String own) {
        this.label = label;
        this.own = own;
    }

    /** The public element of this name. */
    static @Nullable WidgetKind named(@Nullable String label) {
        for (WidgetKind kind : values()) {
            if (kind != EMBED && kind.label.equals(label)) {
                return kind;
            }
        }
        return null;
    }

    String tag() {
        return "cgt-" + label;
    }

    /** Whether the light engine has its view. */
    boolean isLight() {
        return this == HACKENBUSH || this == VALUE;
    }

    String[] attributes() {
        List<String> names = new ArrayList<>();
        for (WidgetKind kind : this == EMBED ? values() : new WidgetKind[] {this}) {
            String all = "expr " + kind.own + " hide readonly exercise first theme ";
            for (int at = 0; at < all.length(); at = all.indexOf(' ', at) + 1) {
                String name = all.substring(at, all.indexOf(' ', at));
                if (!names.contains(name)) {
                    names.add(name);
                }
            }
        }
        return names.toArray(new String[0]);
    }

    /** Gives an element of this kind the attributes that the source has a value for, and takes away the others. */
    void dress(Dom element, Source source) {
        for (String name : attributes()) {
            String value = source.get(name);
            if (value == null) {
                element.removeAttribute(name);
            } else {
                element.setAttribute(name, value);
            }
        }
    }

    interface Source {
        @Nullable
        String get(String name);
    }
}

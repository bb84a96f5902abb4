package nimbush.ui;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import nimbush.element.WidgetKind;

/** Addresses of the site's pages, relative to its root. */
public final class Links {
    /** Mail and chat programs cut a longer link short, so a position beyond this is offered as a file. */
    public static final int LONGEST_EXPRESSION = 8_000;

    private Links() {}

    /** A widget's own page, with attributes from {@link Key#to}. */
    public static String to(WidgetKind widget, String expr, Action... settings) {
        StringBuilder link = new StringBuilder(to(widget.label, expr));
        for (Action setting : settings) {
            link.append(pair(setting.firstWord(), setting.value()));
        }
        return link.toString();
    }

    /** The other attributes are names and values in turn. */
    public static String to(String page, String expr, String... attributes) {
        StringBuilder link = new StringBuilder(page).append(".html#expr=").append(encode(expr));
        for (int i = 0; i < attributes.length; i += 2) {
            link.append(pair(attributes[i], attributes[i + 1]));
        }
        return link.toString();
    }

    private static String pair(String name, String value) {
        return "&" + name + "=" + encode(value);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}

package nimbush.widgets.embed;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import nimbush.base.PastedText;
import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import nimbush.ui.Keys;
import nimbush.ui.Links;
import nimbush.ui.State;

/**
 * A widget as a writer asks for it.
 *
 * @param widget the name that follows {@code cgt-}, or nothing if it is to be chosen by the expression
 * @param attributes all but the expression
 */
public record Embedding(String widget, String expr, Map<String, String> attributes) {
    static final List<String> WIDGETS = List.of("value", "calculator", "tree", "hackenbush", "nimbers", "play");

    /** Reads a fenced block: lines such as {@code @tree} and {@code @day 3}, and then the expression. */
    public static Embedding ofBlock(String block) {
        String text = PastedText.clean(block).strip();
        String widget = "";
        Map<String, String> attributes = new TreeMap<>();
        int start = 0;
        while (text.startsWith("@", start) && !"".equals(attributes.get(Protocol.EXPR))) {
            int end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
            int split = start + 1;
            while (split < end && " \t=:".indexOf(text.charAt(split)) < 0) {
                split++;
            }
            String name = text.substring(start + 1, split).toLowerCase(Locale.ROOT);
            String value = bare(text.substring(split, end));
            if (WIDGETS.contains(name)) {
                widget = name;
                // What follows the widget's name on its line is an attribute or the expression.
                end = value.isEmpty() ? end : split;
            } else {
                attributes.put(name, value);
            }
            start = Math.min(text.length(), end + 1);
            while (start < text.length() && text.charAt(start) <= ' ') {
                start++;
            }
        }
        String named = attributes.remove(Protocol.EXPR);
        String expr = text.substring(start).strip();
        return new Embedding(widget, expr.isEmpty() && named != null ? named : expr, attributes);
    }

    /** A value without the sign before it or the quotes round it, which HTML has taught people to write. */
    private static String bare(String written) {
        String value = written.strip();
        value = value.startsWith("=") || value.startsWith(":")
                ? value.substring(1).strip()
                : value;
        boolean quoted = value.length() > 1 && value.startsWith("\"") && value.indexOf('"', 1) == value.length() - 1;
        return quoted ? value.substring(1, value.length() - 1) : value;
    }

    /** The way back. A bare {@code @expr} ends the attributes, whatever the expression begins with. */
    String block() {
        StringBuilder block = new StringBuilder("@" + widget + "\n");
        attributes.forEach((name, value) -> block.append(("@" + name + " " + value.replace('\n', ' ')).strip())
                .append('\n'));
        return block.append(expr.strip().startsWith("@") ? "@expr\n" : "")
                .append(expr.strip())
                .toString();
    }

    /** Requires that the widget is named. */
    WidgetKind kind() {
        return WidgetKind.of(widget);
    }

    boolean hidesAnswer() {
        return new State(attributes).hidesAnswer();
    }

    /** The page that shows it at full size. */
    String link() {
        return kind().isInline() && !new State(attributes).has(Keys.EXERCISE)
                ? link(WidgetKind.CALCULATOR.label, hidesAnswer() ? Map.of(Protocol.HIDE, Keys.ANSWER) : Map.of())
                : link(kind().isInline() ? WidgetKind.CALCULATOR.label : widget, attributes);
    }

    /** The page that shows it alone, for an iframe. */
    String frameLink() {
        Map<String, String> all = new TreeMap<>(attributes);
        all.put(Protocol.WIDGET, widget);
        return link("widget", all);
    }

    private String link(String page, Map<String, String> all) {
        List<String> pairs = new ArrayList<>();
        all.forEach((name, value) -> pairs.addAll(List.of(name, value)));
        return Links.to(page, expr, pairs.toArray(new String[0]));
    }
}

package nimbush.widgets.exercise;

import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/**
 * A live widget within a view. Its first view is drawn inside it, so it prints and does not jump. What the reader does in
 * it comes back as {@code follow name value}.
 */
record InnerWidget(String widget, Map<String, String> attributes) {
    /** The attributes are names and values in turn. */
    static InnerWidget of(String widget, String expr, String... attributes) {
        Map<String, String> all = new TreeMap<>(Map.of("expr", expr));
        for (int i = 0; i < attributes.length; i += 2) {
            all.put(attributes[i], attributes[i + 1]);
        }
        return new InnerWidget(widget, all);
    }

    InnerWidget with(String name, String value) {
        Map<String, String> all = new TreeMap<>(attributes);
        all.put(name, value);
        return new InnerWidget(widget, all);
    }

    /**
     * The widget keeps what the reader has done in it, until it is given another attempt or the outer widget's
     * attributes change. Even then it stays the same element, with its own history for Undo.
     *
     * @param role tells the style sheet which of the widget's controls to leave out
     */
    ContainerTag<?> markup(String role, int attempt, State outer, Slice slice, Function<String, View> catalogue) {
        State state = new State(attributes);
        state.set("_size", outer.get("_size"));
        ContainerTag<?> element = tag("cgt-" + widget);
        attributes.forEach(element::attr);
        Map<String, String> question = new TreeMap<>(outer.asMap());
        question.keySet().removeIf(key -> key.startsWith("_"));
        element.withData("role", role).attr("data-revision", attempt + " " + question.hashCode());
        element.withData("key", role + " " + widget);
        element.with(catalogue.apply(widget).show(state, slice).markup());
        return element;
    }

    /** The same as a figure, in which nothing can be pressed. */
    DomContent still(String role, State outer, Slice slice, Function<String, View> catalogue) {
        ContainerTag<?> element = markup(role, attributes.hashCode(), outer, slice, catalogue);
        element.attr("inert", "");
        return element;
    }
}

package nimbush.widgets.exercise;

import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import nimbush.element.WidgetKind;
import nimbush.ui.Action;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/**
 * A live widget within a view. Its first view is drawn inside it, so it prints and does not jump. What the reader does in
 * it comes back as {@code follow name value}.
 */
record InnerWidget(WidgetKind widget, Map<String, String> attributes) {

    static final Action HIDE_ALL = Keys.HIDE.toText(Keys.ANSWER + " " + Keys.BRANCHES);

    static InnerWidget of(WidgetKind widget, String expr, Action... settings) {
        return new InnerWidget(widget, Map.of()).with(Keys.EXPR.to(expr)).with(settings);
    }

    InnerWidget with(Action... settings) {
        Map<String, String> all = new TreeMap<>(attributes);
        for (Action setting : settings) {
            all.put(setting.firstWord(), setting.value());
        }
        return new InnerWidget(widget, all);
    }

    /**
     * The widget keeps what the reader has done in it, until it is given another attempt or the outer widget's
     * attributes change. Even then it stays the same element, with its own history for Undo.
     *
     * @param role tells the style sheet which of the widget's controls to leave out
     */
    ContainerTag<?> markup(String role, int attempt, State outer, Slice slice, Function<WidgetKind, View> catalogue) {
        MutableState state = new MutableState(attributes);
        state.setText(Keys.SIZE, outer.text(Keys.SIZE));
        ContainerTag<?> element = tag(widget.tag());
        attributes.forEach(element::attr);

        element.withData("role", role)
                .attr("data-revision", attempt + " " + outer.attributes().hashCode());
        element.withData("key", role + " " + widget.label);
        View view = catalogue.apply(widget);
        view.settle(state, slice);
        element.with(view.show(state, slice).markup());
        return element;
    }

    /** The same as a figure, in which nothing can be pressed. */
    DomContent still(String role, State outer, Slice slice, Function<WidgetKind, View> catalogue) {
        ContainerTag<?> element = markup(role, attributes.hashCode(), outer, slice, catalogue);
        element.attr("inert", "");
        return element;
    }
}

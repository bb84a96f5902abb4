package nimbush.browser.widget;

import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;

/** Looks up the values of an element's attributes, as in a link or a fenced block. */
interface AttributeSource {
    @Nullable
    String get(String name);

    /** Gives an element the attributes of its kind that the source has a value for, and takes away the others. */
    static void dress(WidgetKind kind, Dom element, AttributeSource source) {
        for (String name : kind.attributes()) {
            String value = source.get(name);
            if (value == null) {
                element.removeAttribute(name);
            } else {
                element.setAttribute(name, value);
            }
        }
    }
}

package nimbush.browser.widget;

import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;

/** The fragment of a link: a widget's attributes as a query string. */
@JSClass(name = "URLSearchParams")
final class QueryString implements JSObject {
    @SuppressWarnings("UnusedVariable") // The browser's own constructor reads it.
    QueryString(String text) {}

    @JSBody(script = "return location.hash.slice(1);")
    static native String fragment();

    static String of(Dom element, WidgetKind kind) {
        QueryString query = new QueryString("");
        for (String name : kind.attributes()) {
            String value = element.getAttribute(name);
            if (value != null) {
                query.set(name, value);
            }
        }
        return query.text();
    }

    native @Nullable String get(String name);

    native void set(String name, String value);

    @JSMethod("toString")
    native String text();
}

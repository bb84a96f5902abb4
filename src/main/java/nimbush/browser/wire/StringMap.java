package nimbush.browser.wire;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;

/** An object whose properties are read as text. */
public interface StringMap extends JSObject {
    @JSBody(params = "key", script = "var value = this[key]; return value === undefined ? null : value;")
    @Nullable
    String get(String key);

    @JSIndexer
    void set(String key, String value);
}

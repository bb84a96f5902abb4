package nimbush.browser.widget;

import nimbush.browser.wire.StringMap;
import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/**
 * The one part of a view's state that outlasts a change of attributes: the calculator's history, or the public address
 * that was typed on embed.html. Only the tool of one of our own pages stores it. The copy here is the one that counts, so
 * storage that is full or forbidden loses nothing on screen.
 */
final class KeptState {
    private final String stateKey;
    private final @Nullable String storageKey;
    private String kept = "";

    KeptState(Dom element, WidgetKind kind) {
        boolean stores =
                (kind == WidgetKind.CALCULATOR || kind == WidgetKind.EMBED) && element.matches(PageAddress.TOOL);
        this.stateKey = kind == WidgetKind.EMBED ? Protocol.ADDRESS : Protocol.HISTORY;
        this.storageKey = stores ? storageKey(kind) : null;
        if (storageKey != null) {
            kept = read(storageKey);
        }
    }

    static String storageKey(WidgetKind kind) {
        return "nimbush-" + kind.label;
    }

    /** Follows the same page in other tabs, which would otherwise overwrite each other's lines. */
    void listen(Widget widget) {
        String key = storageKey;
        if (key != null) {
            Platform.on(Window.current(), "storage", event -> {
                if (key.equals(event.getKey())) {
                    kept = read(key);
                    widget.act(Protocol.SET + " " + stateKey + " " + kept, Widget.Weight.PASSING);
                }
            });
        }
    }

    void lend(StringMap state) {
        if (!kept.isEmpty()) {
            state.set(stateKey, kept);
        }
    }

    /** Takes it from a view's new state, if the view has changed it. */
    void keep(StringMap before, StringMap after) {
        String next = of(after);
        if (!next.equals(of(before)) && !next.equals(kept)) {
            kept = next;
            if (storageKey != null) {
                write(storageKey, next);
            }
        }
    }

    private String of(StringMap state) {
        String text = state.get(stateKey);
        return text == null ? "" : text;
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key) || ''; } catch (refusal) { return ''; }")
    static native String read(String key);

    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); } catch (refusal) {}")
    private static native void write(String key, String text);
}

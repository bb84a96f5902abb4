package nimbush.browser.widget;

import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** Keeps the address of one of our own pages in step with its tool, so that reload, Back and a copied link work. */
final class PageAddress {
    /** Marks the element that is its page's tool. */
    static final String TOOL = "[data-nimbush-tool]";

    /** Fired when the reader has changed the attributes. Its detail says whether that continues the last change. */
    static final String CHANGE = "cgt-change";

    /** Longer than this, the position is kept in the history entry, which survives reload but cannot be sent. */
    private static final int LONGEST = 500_000;

    private final Dom tool;
    private final WidgetKind kind;
    private final String opening;
    private final RateLimit pace = new RateLimit();

    /** The timer of a write that has to wait, or 0. */
    private int deferred;

    /** Whether any change that has yet to be written deserves an entry of its own. */
    private boolean pushes;

    PageAddress(Dom tool, WidgetKind kind) {
        this.tool = tool;
        this.kind = kind;
        this.opening = QueryString.of(tool, kind);
    }

    void listen() {
        read();
        Platform.on(Window.current(), "popstate", event -> {
            Window.clearTimeout(deferred);
            deferred = 0;
            pushes = false;
            read();
            // An example far down the page has just been chosen.
            if (tool.getBoundingClientRect().getTop() < 0) {
                tool.scrollIntoView();
            }
        });
        Platform.on(tool, CHANGE, event -> {
            pushes |= !continues(event);
            if (deferred == 0) {
                write();
            }
        });
    }

    private void read() {
        String kept = keptInHistory();
        // An entry that this page wrote is whole, however unfinished the typing in it.
        LinkFragment link = kept == null
                ? LinkFragment.read(QueryString.fragment())
                : new LinkFragment(kept.isEmpty() ? QueryString.fragment() : kept, "");
        tool.setAttribute(ShadowView.DAMAGE, link.damage());
        QueryString query = new QueryString(link.query());
        QueryString defaults = new QueryString(query.get(Protocol.EXPR) == null ? opening : "");
        AttributeSource.dress(kind, tool, name -> query.get(name) == null ? defaults.get(name) : query.get(name));
    }

    private void write() {
        int delay = pace.delay(Platform.now());
        deferred = delay == 0 ? 0 : Window.setTimeout(this::write, delay);
        if (delay > 0) {
            return;
        }
        boolean replace = !pushes;
        pushes = false;
        String query = QueryString.of(tool, kind);
        if (query.length() > LONGEST) {
            record(replace, query, "#" + LinkFragment.TOO_LONG);
        } else {
            record(replace, "", "#" + query);
        }
    }

    @JSBody(params = "event", script = "return event.detail;")
    static native boolean continues(DomEvent event);

    @JSBody(script = "return history.state;")
    private static native @Nullable String keptInHistory();

    @JSBody(
            params = {"replace", "kept", "address"},
            script = "history[replace ? 'replaceState' : 'pushState'](kept, '', address);")
    private static native void record(boolean replace, String kept, String address);
}

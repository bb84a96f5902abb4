package nimbush.browser.widget;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;

/** The browser's functions that TeaVM does not declare. */
final class Platform {
    private Platform() {}

    @JSFunctor
    interface Callback extends JSObject {
        void run();
    }

    /** Hears "changed" when an attribute has, and "moved" when the element has left the page or come back. */
    @JSFunctor
    interface Lifecycle extends JSObject {
        void hear(String news);
    }

    /** Is called when an element first joins the page. */
    @JSFunctor
    interface Upgrade extends JSObject {
        Lifecycle adopt(Dom element);
    }

    @JSFunctor
    interface Finder extends JSObject {
        void found(Dom element);
    }

    // TeaVM's parser has no classes, so the constructor is made by hand.
    @JSBody(
            params = {"tag", "attributes", "upgrade"},
            script = "var listeners = new WeakMap();"
                    + "var Type = function() { return Reflect.construct(HTMLElement, [], Type); };"
                    + "Type.prototype = Object.create(HTMLElement.prototype);"
                    + "Type.observedAttributes = attributes;"
                    + "Type.prototype.connectedCallback = Type.prototype.disconnectedCallback = function() {"
                    + "  if (listeners.has(this)) listeners.get(this)('moved'); else listeners.set(this, upgrade(this));"
                    + "};"
                    + "Type.prototype.attributeChangedCallback = function(name, before, after) {"
                    + "  if (before !== after && listeners.has(this)) listeners.get(this)('changed');"
                    + "};"
                    + "if (!customElements.get(tag)) customElements.define(tag, Type);")
    static native void defineElement(String tag, String[] attributes, Upgrade upgrade);

    /** Reports each match now, and again when it is added or one of these attributes changes. */
    @JSBody(
            params = {"selector", "attributes", "finder"},
            script = "var search = function(node) {"
                    + "  if (node.nodeType !== 1) return;"
                    + "  if (node.matches(selector)) finder(node);"
                    + "  node.querySelectorAll(selector).forEach(function(match) { finder(match); });"
                    + "};"
                    + "search(document.documentElement);"
                    + "new MutationObserver(function(records) { records.forEach(function(record) {"
                    + "  if (record.attributeName) search(record.target); else record.addedNodes.forEach(search);"
                    + "}); }).observe(document, {childList: true, subtree: true, attributeFilter: attributes});")
    static native void watch(String selector, String[] attributes, Finder finder);

    @JSBody(params = "tag", script = "return document.createElement(tag);")
    static native Dom create(String tag);

    @JSBody(params = "selector", script = "return document.querySelector(selector);")
    static native @Nullable Dom find(String selector);

    /** Runs once the page's style sheets have loaded or failed. */
    @JSBody(
            params = "callback",
            script =
                    "if (document.readyState === 'complete') callback(); else addEventListener('load', function() { callback(); });")
    static native void whenLoaded(Callback callback);

    @JSBody(
            params = {"element", "callback"},
            script = "new ResizeObserver(function() { callback(); }).observe(element);")
    static native void onResize(Dom element, Callback callback);

    @JSBody(
            params = {"target", "type", "listener"},
            script = "target.addEventListener(type, listener, {passive: false});")
    static native void on(EventTarget target, String type, EventListener<DomEvent> listener);

    @JSBody(params = "callback", script = "queueMicrotask(callback);")
    static native void soon(Callback callback);

    @JSBody(script = "return !!document.fullscreenEnabled;")
    static native boolean hasFullscreen();

    @JSBody(script = "window.print();")
    static native void print();

    @JSBody(script = "return performance.now();")
    static native double now();

    @JSBody(
            params = {"path", "base"},
            script = "return new URL(path, base).href;")
    static native String resolve(String path, String base);

    /** A page on plain http has no clipboard object, but may still fill the clipboard during a copy command. */
    @JSBody(
            params = "text",
            script = "if (navigator.clipboard) return navigator.clipboard.writeText(text);"
                    + "var filled = false;"
                    + "var fill = function(event) { event.clipboardData.setData('text/plain', text); event.preventDefault(); filled = true; };"
                    + "addEventListener('copy', fill); document.execCommand('copy'); removeEventListener('copy', fill);"
                    + "return filled ? Promise.resolve(null) : Promise.reject(null);")
    static native JSPromise<JSObject> copy(String text);

    @JSBody(params = "text", script = "return URL.createObjectURL(new Blob([text], {type: 'text/plain'}));")
    static native String addressOfText(String text);
}

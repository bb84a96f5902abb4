package nimbush.browser.widget;

import nimbush.browser.wire.Request;
import nimbush.browser.wire.Response;
import nimbush.browser.wire.StringMap;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSPromise;

/** What {@code nimbush.js} offers: the engine, on the best backend that the page allows, and where the site is. */
public interface Loader extends JSObject {
    /**
     * Resolves when an engine can answer at once. It rejects when no backend could be started.
     *
     * @param full whether the light engine will not do, and must give way if it is running
     */
    JSPromise<JSObject> ready(boolean full);

    boolean isFull();

    /** The widgets' style sheet, which has its rules once an engine is ready. */
    @JSProperty
    JSObject getSheet();

    /** The nodes of a view's markup. */
    Dom parse(String markup);

    JSPromise<ShareLinks.Exporter> exporter();

    JSPromise<Response> ask(Request question);

    /** Abandons the question in hand, and the engine's tables with it. */
    void restart();

    /** A whole AnswerText that has only a status and a message. */
    StringMap refusal(String status, String message);

    boolean inWorker();

    @JSProperty
    String getBase();

    /** The public address that was given to the build, or nothing. */
    @JSProperty
    String getAddress();
}

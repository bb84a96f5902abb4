package nimbush.browser.worker;

import nimbush.browser.wire.Question;
import nimbush.browser.wire.Response;
import nimbush.view.all.Catalogue;
import org.teavm.jso.JSExport;

/** The entry to the engine in Wasm, and all that a page asks of it in JavaScript. */
public final class Engine {
    private static final Replies REPLIES = new Replies(Catalogue::view);

    private Engine() {}

    @JSExport
    public static Response reply(Question question) {
        return REPLIES.to(question);
    }
}

package nimbush.browser.widget;

import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;

/** Any event: the properties of pointer, wheel and key events, of which each has its own. */
interface DomEvent extends Event {
    @Override
    @JSProperty
    Dom getTarget();

    @JSProperty("timeStamp")
    double getMillis();

    /** For a click, its number in a quick run of them. */
    @JSProperty
    int getDetail();

    @JSProperty("isTrusted")
    boolean isTrusted();

    @JSProperty
    boolean isRepeat();

    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    @JSProperty
    int getButton();

    @JSProperty
    int getButtons();

    @JSProperty
    double getClientX();

    @JSProperty
    double getClientY();

    @JSProperty
    double getDeltaX();

    @JSProperty
    double getDeltaY();

    @JSProperty
    int getDeltaMode();

    @JSProperty
    String getKey();

    @JSProperty
    boolean isCtrlKey();

    @JSProperty
    boolean isMetaKey();

    @JSProperty
    boolean isShiftKey();

    @JSProperty
    boolean isAltKey();

    @JSProperty("isComposing")
    boolean isComposing();
}

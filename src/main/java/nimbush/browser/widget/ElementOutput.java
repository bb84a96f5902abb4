package nimbush.browser.widget;

import java.util.Objects;
import nimbush.browser.wire.StringMap;
import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;

/** What an element tells its page: its state as attributes, and its answer as data and an event. */
final class ElementOutput {
    private final Dom element;
    private final WidgetKind kind;
    private @Nullable String answered;
    private boolean reflecting;
    private String latex = "";

    ElementOutput(Dom element, WidgetKind kind) {
        this.element = element;
        this.kind = kind;
    }

    /** Whether the attribute that is changing is being set from here, and not by the page. */
    boolean isReflecting() {
        return reflecting;
    }

    /** The answer for a paper, unless the reader is not meant to see it. */
    String latex() {
        String hidden = element.getAttribute(Protocol.HIDE);
        return element.hasAttribute(Protocol.EXERCISE) || (hidden != null && hidden.contains("answer")) ? "" : latex;
    }

    /** Makes the attributes agree with a state, and says whether any has changed. */
    boolean reflect(StringMap next) {
        boolean changed = false;
        reflecting = true;
        for (String name : kind.attributes()) {
            String value = next.get(name);
            if (!Objects.equals(value, element.getAttribute(name))) {
                changed = true;
                if (value == null) {
                    element.removeAttribute(name);
                } else {
                    element.setAttribute(name, value);
                }
            }
        }
        reflecting = false;
        return changed;
    }

    void announce(StringMap answer) {
        String status = String.valueOf(answer.get("status"));
        String text = Objects.requireNonNullElse(answer.get("text"), "");
        latex = Objects.requireNonNullElse(answer.get("latex"), "");
        String summary = status + " " + text + " " + element.getAttribute(Protocol.EXPR);
        if (!summary.equals(answered)) {
            answered = summary;
            element.setAttribute("data-status", status);
            element.setAttribute("data-value", text);
            element.fire("cgt-answer", answer);
        }
    }

    boolean hasAnswer() {
        return answered != null;
    }

    /** The next answer is announced even if it is the same. */
    void forgetAnswer() {
        answered = null;
    }

    void withdrawAnswer() {
        forgetAnswer();
        element.removeAttribute("data-status");
        element.removeAttribute("data-value");
    }
}

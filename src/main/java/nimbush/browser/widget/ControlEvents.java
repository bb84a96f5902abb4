package nimbush.browser.widget;

import java.util.Objects;
import nimbush.browser.widget.Widget.Weight;
import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/**
 * Buttons, fields and keys. A view says what each does with {@code data-} attributes, which {@code nimbush.ui.Ui}
 * writes.
 */
final class ControlEvents {
    private static final int LARGEST_FILE = 8 << 20;
    private static final int NOTICE_MILLIS = 2400;

    /** Not every browser counts taps as it counts clicks, so a second one this soon and this near is a double tap. */
    private static final int DOUBLE_TAP_MILLIS = 300;

    private static final int DOUBLE_TAP_PIXELS = 16;

    private final Widget widget;
    private final ShadowView screen;
    private String pointed = "";
    private boolean touched;
    private boolean pressedOnce;
    private @Nullable DomEvent lastClick;
    private boolean hasCaret;

    ControlEvents(Widget widget, ShadowView screen) {
        this.widget = widget;
        this.screen = screen;
    }

    void listen() {
        Platform.on(screen.frame, "click", event -> {
            if (isStray(event)) {
                event.preventDefault();
            } else {
                click(event.getTarget());
            }
        });
        Platform.on(
                screen.frame,
                "pointerdown",
                event -> touched = event.getPointerType().equals("touch"));
        Platform.on(
                screen.frame, "focusin", event -> hasCaret |= event.getTarget().matches(".notation"));
        Platform.on(screen.frame, "input", event -> input(event.getTarget()));
        Platform.on(screen.frame, "keydown", this::key);
        Platform.on(screen.frame, "pointermove", this::hover);
        if (widget.element.matches(PageAddress.TOOL)) {
            // An example leaves the focus on its link, outside the tool.
            Platform.on(Window.current(), "keydown", event -> {
                if ((event.isCtrlKey() || event.isMetaKey())
                        && event.getTarget().matches("body, a, button")) {
                    key(event);
                }
            });
        }
        Platform.on(screen.frame, "pointerover", event -> {
            // A drawing that scrolls under a resting mouse has not been touched.
            if (!widget.isAsleep()) {
                hover(event);
            }
        });
        Platform.on(screen.frame, "pointerleave", event -> point(""));
        Platform.on(screen.frame, PageAddress.CHANGE, this::follow);
        Platform.on(screen.frame, "cgt-answer", DomEvent::stopPropagation);
    }

    /**
     * Whether this is the rest of a double click that began or ends on a {@code data-once} control. The first click may
     * have put anything under the pointer.
     */
    private boolean isStray(DomEvent click) {
        DomEvent last = lastClick;
        lastClick = click;
        boolean repeats = click.getDetail() > 1
                || (touched
                        && last != null
                        && click.getDetail() == 1
                        && click.getMillis() - last.getMillis() < DOUBLE_TAP_MILLIS
                        && Math.abs(click.getClientX() - last.getClientX()) < DOUBLE_TAP_PIXELS
                        && Math.abs(click.getClientY() - last.getClientY()) < DOUBLE_TAP_PIXELS);
        pressedOnce = (repeats && pressedOnce) || click.getTarget().closest("[data-once]") != null;
        return repeats && pressedOnce;
    }

    /** Tells the view what the reader has done in a widget within it. */
    private void follow(DomEvent event) {
        event.stopPropagation();
        Dom inner = event.getTarget();
        if (inner.matches("[data-role=working]")) {
            // What the reader tries in an exercise's working is no reply.
            return;
        }
        WidgetKind kind =
                Objects.requireNonNull(WidgetKind.named(inner.getLocalName().substring("cgt-".length())));
        for (String name : kind.attributes()) {
            String value = inner.getAttribute(name);
            if (name.equals(Protocol.EXPR)
                    || name.equals(Protocol.MOVES)
                    || !Objects.equals(value, widget.element.getAttribute(name))) {
                widget.act(Protocol.FOLLOW + " " + name + " " + (value == null ? "" : value), Weight.TYPED);
            }
        }
    }

    private void hover(DomEvent event) {
        if (event.getButtons() == 0 && !event.getPointerType().equals("touch")) {
            Dom target = event.getTarget().closest("[data-point]");
            point(target == null ? "" : target.getAttribute("data-point"));
        }
    }

    private void point(String target) {
        if (!target.equals(pointed)) {
            pointed = target;
            widget.act(Protocol.POINT + " " + target, Weight.PASSING);
        }
    }

    private void click(Dom target) {
        Dom control = target.closest(
                "[data-action], [data-copy], [data-copy-link], [data-save], [data-export], [data-present], [data-print], [data-insert], [data-complete]");
        if (control == null || "true".equals(control.getAttribute("aria-disabled"))) {
            return;
        }
        if (control.hasAttribute("data-action")) {
            widget.act(control.getAttribute("data-action"), Weight.DELIBERATE);
        } else if (control.hasAttribute("data-copy")) {
            copy(control, control.getAttribute("data-copy"), "Copied");
        } else if (control.hasAttribute("data-copy-link")) {
            String link = screen.sharing.link();
            copy(control, link, ShareLinks.isLocal(link) ? "Copied. It works only on this computer." : "Copied");
        } else if (control.hasAttribute("data-export")) {
            Dom holder = control.closest("[data-latex]");
            String latex = holder == null ? widget.output.latex() : holder.getAttribute("data-latex");
            screen.sharing.export(screen.frame, control.getAttribute("data-export"), latex);
        } else if (control.hasAttribute("data-present")) {
            screen.frame.toggleFullscreen();
        } else if (control.hasAttribute("data-print")) {
            Platform.print();
        } else if (control.hasAttribute("data-save")) {
            Dom link = Platform.create("a");
            link.setAttribute("download", control.getAttribute("data-save"));
            Dom holder = control.closest("[data-preface]");
            String preface = holder == null ? "" : holder.getAttribute("data-preface");
            String text = control.hasAttribute("data-text")
                    ? control.getAttribute("data-text")
                    : preface + widget.element.getAttribute(Protocol.EXPR) + "\n";
            link.setAttribute("href", Platform.addressOfText(text));
            link.click();
        } else {
            Dom field = screen.find("[data-field]");
            if (field != null) {
                if (!hasCaret) {
                    // An untouched field has its caret at the start, where nobody means to type.
                    field.selectText();
                    field.unselect(field.getValue().length());
                }
                if (control.hasAttribute("data-insert")) {
                    field.insertText(control.getAttribute("data-insert"));
                } else {
                    field.complete(control.getAttribute("data-complete"));
                }
                field.focus();
            }
        }
    }

    private static void copy(Dom control, String text, String success) {
        Platform.copy(text).then(done -> notice(control, success), refusal -> notice(control, "Copying is blocked"));
    }

    private static Dom notice(Dom control, String words) {
        control.setAttribute("data-notice", words);
        Window.setTimeout(() -> control.removeAttribute("data-notice"), NOTICE_MILLIS);
        return control;
    }

    private void input(Dom field) {
        if (field.hasAttribute("data-field")) {
            screen.startTyping(field);
            widget.act(Protocol.SET + " " + field.getAttribute("data-field") + " " + field.getValue(), Weight.TYPED);
        } else if (field.hasAttribute("data-open") && !field.getValue().isEmpty()) {
            String prefix = field.getAttribute("data-open");
            if (field.chosenFileSize() > LARGEST_FILE) {
                widget.act(prefix + Protocol.OPEN_TOO_LARGE, Weight.DELIBERATE);
            } else {
                field.chosenFileText().then(text -> {
                    widget.act(prefix + Protocol.OPEN + " " + text.stringValue(), Weight.DELIBERATE);
                    return text;
                });
            }
            // Otherwise choosing the same file again would fire no event.
            field.setValue("");
        }
    }

    private void key(DomEvent event) {
        Dom target = event.getTarget();
        String key = event.getKey().equals(" ") ? "Space" : event.getKey();
        if (event.isAltKey() || event.isComposing()) {
            return;
        }
        if (event.isCtrlKey() || event.isMetaKey()) {
            boolean undo = key.equals("z") || key.equals("Z");
            String action =
                    undo && !event.isShiftKey() ? Protocol.UNDO : undo || key.equals("y") ? Protocol.REDO : "none";
            Dom button = screen.find("[data-undoes=" + action + "]");
            if (button != null && (!target.matches("input[type=text], textarea") || screen.hasReplaced(target))) {
                event.preventDefault();
                click(button);
            }
            return;
        }
        if (key.startsWith("Page") && screen.frame.matches(":fullscreen")) {
            event.preventDefault();
            // The step may replace the button that has the focus, and the next press must still arrive here.
            screen.frame.focus();
            widget.act(key.equals("PageDown") ? Protocol.ADVANCE + " 1" : Protocol.ADVANCE + " -1", Weight.DELIBERATE);
            return;
        }
        String keys = target.getAttribute("data-keys");
        String name = event.isShiftKey() && key.length() > 1 ? "Shift+" + key : key;
        Dom offer = name.equals("Tab") && target.matches("textarea") ? screen.find("[data-complete]") : null;
        if (offer != null && target.complete(offer.getAttribute("data-complete"))) {
            event.preventDefault();
        } else if (keys != null && (" " + keys + " ").contains(" " + name + " ")) {
            event.preventDefault();
            if (event.isRepeat() && (name.equals("Enter") || name.equals("Space"))) {
                return;
            }
            if (name.equals("Enter") && target.matches("textarea")) {
                // The next key starts a new line at once, however long the view takes to answer this one.
                target.selectText();
            }
            String verb = target.hasAttribute("data-field") ? Protocol.FIELD_KEY + " " : Protocol.KEY + " ";
            String where = target.hasAttribute("data-name") ? " " + target.getAttribute("data-name") : "";
            widget.act(verb + name + where, Weight.DELIBERATE);
        }
    }
}

package nimbush.browser.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nimbush.browser.widget.Widget.Weight;
import nimbush.element.Protocol;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.TextRectangle;

/**
 * Reads taps, drags, pans and zooms on a figure, by mouse, pen or fingers, and reports them in the figure's pixels. A
 * drag pans, unless {@code data-grips} claims it for the view, which then draws or moves something.
 */
final class Gestures {
    /** A hand that means to tap moves up to this far. */
    private static final int TREMOR = 6;

    private static final int START_OF_A_SCROLL = 20;

    /** A second tap in the same place within this many milliseconds is the rest of a double click. */
    private static final int DOUBLE_CLICK = 350;

    /** A finger never leaves what it has pointed at, so the pointing ends after this many milliseconds. */
    private static final int LINGER = 3000;

    private static final int WHEEL_PIXELS_PER_DOUBLING = 300;
    private static final int PIXELS_PER_LINE = 30;

    private static final class Pointer {
        final int id;
        final int startX;
        final int startY;
        int x;
        int y;

        Pointer(int id, int x, int y) {
            this.id = id;
            this.startX = x;
            this.startY = y;
            this.x = x;
            this.y = y;
        }
    }

    private final Widget widget;
    private final ShadowView screen;
    private final List<Pointer> pointers = new ArrayList<>();
    private boolean gripped;
    private boolean moved;
    private Pointer lastTap = new Pointer(0, 0, 0);
    private double lastTapped = -DOUBLE_CLICK;
    private int lingering;

    Gestures(Widget widget, ShadowView screen) {
        this.widget = widget;
        this.screen = screen;
    }

    void listen() {
        Platform.on(screen.frame, "pointerdown", this::down);
        Platform.on(screen.frame, "pointermove", this::move);
        Platform.on(screen.frame, "pointerup", event -> up(event, true));
        Platform.on(screen.frame, "pointercancel", event -> up(event, false));
        Platform.on(screen.frame, "wheel", this::wheel);
        Platform.on(screen.frame, "touchmove", event -> {
            // In a post, a finger in the sky scrolls the page. One that starts on the ground or the picture draws.
            if (gripped && event.isCancelable() && event.getTarget().closest(".ground, .reach, [data-grip]") != null) {
                event.preventDefault();
            }
        });
    }

    private void down(DomEvent event) {
        Dom stage = event.getTarget().closest("[data-pans]");
        if (stage == null || event.getButton() > 1 || pointers.size() == 2) {
            return;
        }
        if (pointers.isEmpty()) {
            gripped = event.getButton() == 0
                    && !event.isShiftKey()
                    && event.getTarget().closest("[data-grips=all], [data-grips=marks] [data-grip]") != null;
            moved = false;
        } else {
            letGo();
            moved = true;
        }
        pointers.add(pointerAt(event, stage));
        screen.held = true;
        // An early tap, which the loader repeats, has no pointer to capture.
        if (event.isTrusted()) {
            stage.setPointerCapture(event.getPointerId());
        }
    }

    private Pointer pointerAt(DomEvent event, Dom stage) {
        TextRectangle box = stage.getBoundingClientRect();
        // In a lecture, or on a host's scaled slide, a pixel of the figure is not one of the page.
        double scale = (double) stage.getClientWidth() / Math.max(1, box.getWidth());
        // WebKit leaves a lecture's zoom out of every box within it, but not out of the pointer's place.
        Dom zoomed = stage.closest(".frame:fullscreen > div > .nb");
        double zoom = zoomed == null
                ? 1
                : (double) screen.frame.getClientWidth()
                        / zoomed.getBoundingClientRect().getWidth();
        double x = (event.getClientX() / zoom - box.getLeft()) * scale - stage.getClientWidth() / 2.0;
        double y = (event.getClientY() / zoom - box.getTop()) * scale - stage.getClientHeight() / 2.0;
        // A picture that the build drew for another size is scaled to fit, about its middle.
        Dom picture = Objects.requireNonNull(stage.querySelector("svg"));
        double width = picture.viewBox("width");
        double height = picture.viewBox("height");
        double fit = Math.max(width / stage.getClientWidth(), height / stage.getClientHeight());
        return new Pointer(
                event.getPointerId(), (int) Math.round(x * fit + width / 2), (int) Math.round(y * fit + height / 2));
    }

    private int indexOf(DomEvent event) {
        int index = pointers.size() - 1;
        while (index >= 0 && pointers.get(index).id != event.getPointerId()) {
            index--;
        }
        return index;
    }

    private void move(DomEvent event) {
        int index = indexOf(event);
        Dom stage = screen.find("[data-pans]");
        if (index < 0 || stage == null) {
            return;
        }
        Pointer pointer = pointers.get(index);
        Pointer now = pointerAt(event, stage);
        // A finger that is starting to scroll past a drawing must not fetch an engine for it.
        boolean mayScroll = widget.isAsleep() && event.getPointerType().equals("touch");
        if (!moved && distance(pointer, now) <= (mayScroll ? START_OF_A_SCROLL : TREMOR)) {
            return;
        }
        moved = true;
        screen.frame.toggleAttribute("data-dragging", true);
        if (gripped) {
            widget.act(stroke(Protocol.DRAGGING, pointer, now), Weight.PASSING);
        } else if (pointers.size() == 1) {
            pan(now.x - pointer.x, now.y - pointer.y, now);
        } else {
            Pointer other = pointers.get(1 - index);
            Pointer middle = new Pointer(0, (now.x + other.x) / 2, (now.y + other.y) / 2);
            pan(now.x / 2 - pointer.x / 2, now.y / 2 - pointer.y / 2, middle);
            zoom(Math.log((distance(now, other) + 1) / (distance(pointer, other) + 1)) / Math.log(2), middle);
        }
        pointer.x = now.x;
        pointer.y = now.y;
    }

    private static double distance(Pointer a, Pointer b) {
        double across = a.x - b.x;
        double down = a.y - b.y;
        return Math.sqrt(across * across + down * down);
    }

    private static String stroke(String verb, Pointer from, Pointer to) {
        return verb + " " + from.startX + " " + from.startY + " " + to.x + " " + to.y;
    }

    private void pan(int across, int down, Pointer at) {
        widget.act(Protocol.PAN + " " + across + " " + down + " " + at.x, Weight.PASSING);
    }

    /** Zooms are counted in thousandths of a doubling, so that only integers are written. */
    private void zoom(double doublings, Pointer at) {
        widget.act(Protocol.ZOOM + " " + (int) (doublings * 1000) + " " + at.x + " " + at.y, Weight.PASSING);
    }

    private void up(DomEvent event, boolean completed) {
        int index = indexOf(event);
        if (index < 0) {
            return;
        }
        Pointer pointer = pointers.remove(index);
        screen.frame.toggleAttribute("data-dragging", !pointers.isEmpty());
        screen.held = !pointers.isEmpty();
        if (!completed) {
            letGo();
        } else if (!moved) {
            tap(pointer, event);
        } else if (gripped) {
            widget.act(stroke(Protocol.DRAG, pointer, pointer), Weight.DELIBERATE);
        }
        gripped = false;
        widget.resized();
    }

    private void tap(Pointer pointer, DomEvent event) {
        double now = event.getMillis();
        if (now - lastTapped < DOUBLE_CLICK && distance(pointer, lastTap) <= 2 * TREMOR) {
            return;
        }
        lastTap = pointer;
        lastTapped = now;
        widget.act(Protocol.TAP + " " + pointer.x + " " + pointer.y, Weight.DELIBERATE);
        Window.clearTimeout(lingering);
        if (event.getPointerType().equals("touch") && screen.find("[data-pans] [data-point]") != null) {
            lingering = Window.setTimeout(() -> widget.act(Protocol.POINT + " ", Weight.PASSING), LINGER);
        }
    }

    private void letGo() {
        if (gripped && moved) {
            widget.act(Protocol.LET_GO, Weight.PASSING);
        }
        gripped = false;
    }

    private void wheel(DomEvent event) {
        Dom stage = event.getTarget().closest("[data-pans]:not(.still)");
        // A figure that the reader is only scrolling past must not catch the wheel.
        if (stage == null
                || !(event.isCtrlKey() || stage.matches(":focus") || widget.element.matches(PageAddress.TOOL))) {
            return;
        }
        boolean sideways = Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY());
        // Such a figure names the ways in which it has further to scroll, and leaves the others to the page, if any.
        boolean scrolls = !sideways && !event.isCtrlKey() && stage.hasAttribute("data-wheel");
        if (scrolls && !stage.matches(":fullscreen *, [data-wheel~=" + (event.getDeltaY() > 0 ? "down]" : "up]"))) {
            return;
        }
        event.preventDefault();
        int unit = event.getDeltaMode() == 0 ? 1 : PIXELS_PER_LINE;
        Pointer at = pointerAt(event, stage);
        if (sideways) {
            pan((int) (-event.getDeltaX() * unit), 0, at);
        } else if (scrolls) {
            pan(0, (int) (-event.getDeltaY() * unit), at);
        } else {
            // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
            double doublings = -event.getDeltaY() * unit * (event.isCtrlKey() ? 4 : 1) / WHEEL_PIXELS_PER_DOUBLING;
            zoom(Math.max(-0.5, Math.min(0.5, doublings)), at);
        }
    }
}

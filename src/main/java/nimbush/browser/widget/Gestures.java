package nimbush.browser.widget;

import java.util.ArrayList;
import java.util.List;
import nimbush.browser.widget.Widget.Weight;
import org.teavm.jso.dom.html.TextRectangle;

/**
 * Reads taps, drags, pans and zooms on a figure, by mouse, pen or fingers, and reports them in the figure's pixels. A
 * drag pans, unless {@code data-grips} claims it for the view, which then draws or moves something.
 */
final class Gestures {
    /** A hand that means to tap moves up to this far. */
    private static final int TREMOR = 6;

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
    private final Screen screen;
    private final List<Pointer> pointers = new ArrayList<>();
    private boolean gripped;
    private boolean moved;

    Gestures(Widget widget, Screen screen) {
        this.widget = widget;
        this.screen = screen;
    }

    void listen() {
        Platform.on(screen.frame, "pointerdown", this::down);
        Platform.on(screen.frame, "pointermove", this::move);
        Platform.on(screen.frame, "pointerup", event -> up(event, true));
        Platform.on(screen.frame, "pointercancel", event -> up(event, false));
        Platform.on(screen.frame, "wheel", this::wheel);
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
        stage.setPointerCapture(event.getPointerId());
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
        int x = (int) Math.round((event.getClientX() / zoom - box.getLeft()) * scale);
        int y = (int) Math.round((event.getClientY() / zoom - box.getTop()) * scale);
        return new Pointer(event.getPointerId(), x, y);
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
        if (!moved && distance(pointer, now) <= TREMOR) {
            return;
        }
        moved = true;
        screen.frame.toggleAttribute("data-dragging", true);
        if (gripped) {
            widget.act(stroke("dragging", pointer, now), Weight.PASSING);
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
        widget.act("pan " + across + " " + down + " " + at.x, Weight.PASSING);
    }

    /** Zooms are counted in thousandths of a doubling, so that only integers are written. */
    private void zoom(double doublings, Pointer at) {
        widget.act("zoom " + (int) (doublings * 1000) + " " + at.x + " " + at.y, Weight.PASSING);
    }

    private void up(DomEvent event, boolean completed) {
        int index = indexOf(event);
        if (index < 0) {
            return;
        }
        Pointer pointer = pointers.remove(index);
        screen.frame.toggleAttribute("data-dragging", !pointers.isEmpty());
        if (!completed) {
            letGo();
        } else if (!moved) {
            widget.act("tap " + pointer.x + " " + pointer.y, Weight.DELIBERATE);
        } else if (gripped) {
            widget.act(stroke("drag", pointer, pointer), Weight.DELIBERATE);
        }
    }

    private void letGo() {
        if (gripped && moved) {
            widget.act("let-go", Weight.PASSING);
        }
        gripped = false;
    }

    private void wheel(DomEvent event) {
        Dom stage = event.getTarget().closest("[data-pans]:not(.still)");
        // A figure that the reader is only scrolling past must not catch the wheel.
        if (stage == null || !(event.isCtrlKey() || stage.matches(":focus") || widget.element.matches(Address.TOOL))) {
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

package nimbush.browser.widget;

import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.TextRectangle;

/** The bar that shows long work, with Stop, and then offers to go on. It must work while the engine is busy. */
final class ProgressBar {
    /** Work that ends sooner than this would only make the bar flicker. */
    private static final int QUIET_MILLIS = 300;

    private static final int TICK_MILLIS = 100;
    private static final int GAP = 8;

    final Dom bar = Platform.create("div");
    private final Dom words = Platform.create("span");
    private final Dom meter = Platform.create("progress");
    private final Dom button = Platform.create("button");
    private double started;
    private int limit;
    private int timer;

    ProgressBar() {
        bar.setAttribute("class", "progress");
        meter.setAttribute("aria-label", "Time used");
        button.setAttribute("type", "button");
        bar.appendChild(words);
        bar.appendChild(meter);
        bar.appendChild(button);
        hide();
    }

    /** Starts the clock, unless it is running. */
    void working(int limitMillis) {
        if (timer == 0) {
            hide();
            started = Platform.now();
            limit = limitMillis;
            timer = Window.setInterval(this::tick, TICK_MILLIS);
        }
    }

    private void tick() {
        int millis = (int) (Platform.now() - started);
        if (millis >= QUIET_MILLIS) {
            show("Working… " + millis / 1000 + "." + millis / 100 % 10 + " s", "Stop", "stop");
            meter.setAttribute("max", Integer.toString(limit));
            meter.setAttribute("value", Integer.toString(millis));
        }
    }

    void stopped(String reason) {
        hide();
        show(reason, "Go on", "go-on");
    }

    private void show(String text, String label, String action) {
        words.setTextContent(text);
        if (!action.equals(button.getAttribute("data-action"))) {
            button.setTextContent(label);
            button.setAttribute("data-action", action);
        }
        meter.toggleAttribute("hidden", timer == 0);
        bar.toggleAttribute("hidden", false);
        keepClear();
    }

    /** The bar must hide neither a field that a long expression has made tall, nor the heaps that are being filled in. */
    private void keepClear() {
        Dom frame = bar.getParentElement();
        Dom part = frame == null
                ? null
                : frame.querySelector(".calculator textarea, .nimbers .work :is(.stage.heaps, .stage.plot)");
        if (frame == null || part == null) {
            bar.removeAttribute("style");
            return;
        }
        TextRectangle box = part.getBoundingClientRect();
        int top = part.matches("textarea") ? box.getBottom() + GAP : box.getTop() - bar.getClientHeight() - GAP / 2;
        bar.moveDownTo(top - frame.getBoundingClientRect().getTop());
    }

    void hide() {
        Window.clearInterval(timer);
        timer = 0;
        bar.toggleAttribute("hidden", true);
    }
}

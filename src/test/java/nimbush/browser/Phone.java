package nimbush.browser;

import java.util.List;
import java.util.Map;
import org.openqa.selenium.Point;

/** A small screen and a finger in Chromium. The touches are real ones, so they scroll a page that does not stop them. */
record Phone(Reader reader) {
    private static final int STEPS = 8;

    void switchOn(int width) {
        reader.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 640, "deviceScaleFactor", 1, "mobile", true));
        reader.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    }

    void switchOff() {
        reader.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    }

    void tap(Point place) {
        touch("touchStart", place);
        lift();
    }

    void drag(Point... path) {
        touch("touchStart", path[0]);
        for (int leg = 1; leg < path.length; leg++) {
            Point from = path[leg - 1];
            Point to = path[leg];
            for (int i = 1; i <= STEPS; i++) {
                touch("touchMove", from.moveBy((to.x - from.x) * i / STEPS, (to.y - from.y) * i / STEPS));
            }
        }
        lift();
    }

    private void touch(String type, Point place) {
        reader.devTools(
                "Input.dispatchTouchEvent",
                Map.of("type", type, "touchPoints", List.of(Map.of("x", place.x, "y", place.y))));
    }

    private void lift() {
        reader.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    long scrolled() {
        return (Long) reader.script("return Math.round(scrollY)");
    }
}

package nimbush.widgets.hackenbush;

import java.util.List;
import java.util.Map;
import nimbush.ui.Session;
import nimbush.ui.ViewRunner;

/** A pointer on the Hackenbush figure. Its places are the picture's own, with y up from the ground. */
final class Hand {
    /** Where the origin is on the screen, under the camera that the constructor sets. */
    private static final int MIDDLE = 434;

    private static final int GROUND = 400;

    final Session reader;

    Hand(String expr) {
        reader = new Session(new HackenbushView(), "expr", expr, "_camera", "0 0 " + (1 << 24));
    }

    private static String spot(int x, int y) {
        return (MIDDLE + x) + " " + (GROUND - y);
    }

    Session tap(int x, int y) {
        return reader.act("tap " + spot(x, y));
    }

    Session drag(int x, int y, int toX, int toY) {
        return reader.act("drag " + spot(x, y) + " " + spot(toX, toY));
    }

    /** A drag that has not been let go. */
    Session hold(int x, int y, int toX, int toY) {
        return reader.act("dragging " + spot(x, y) + " " + spot(toX, toY));
    }

    /** A drag through these places, each an x and a y. */
    Session trace(int... places) {
        String start = spot(places[0], places[1]);
        String end = start;
        for (int i = 2; i < places.length; i += 2) {
            end = spot(places[i], places[i + 1]);
            reader.act("dragging " + start + " " + end);
        }
        return reader.act("drag " + start + " " + end);
    }

    Hand use(String tool) {
        reader.act("tool " + tool);
        return this;
    }

    Session keys(String... keys) {
        List.of(keys).forEach(key -> reader.act("key " + key));
        return reader;
    }

    String text() {
        return ParsedPicture.text(reader.get("expr"));
    }

    /** How many marks of the figure have exactly this class. */
    int count(String role) {
        return reader.count("[class=" + role + "]");
    }

    Map<String, String> state() {
        return reader.slice(new ViewRunner.Allowance(60_000, false, true)).state();
    }
}

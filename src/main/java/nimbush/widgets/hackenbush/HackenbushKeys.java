package nimbush.widgets.hackenbush;

import java.util.List;
import java.util.Optional;
import nimbush.ui.Arguments;
import nimbush.ui.Key;
import nimbush.ui.Keys;
import nimbush.ui.Lifetime;

/** The state keys of the Hackenbush widget. */
public final class HackenbushKeys {
    public enum Task {
        DRAW,
        WHY,
        PLAY,
        TEXT
    }

    /** The reader's place in an explanation or a gesture, until the picture or the mode changes. */
    static final Lifetime PLACE = new Lifetime();

    public static final Key<Task> VIEW = Key.choice("view", Task.values());
    public static final Key<List<String>> MARK = Key.words("mark");
    static final Key<Optional<Integer>> STEP = Keys.STEP.during(PLACE);
    static final Key<String> POINT = Key.text("_point").during(PLACE);
    static final Key<Arguments> DRAG = Key.arguments("_drag").during(PLACE);

    /** Where the keyboard's pen was put down. */
    static final Key<Arguments> FROM = Key.arguments("_from").during(PLACE);

    static final Key<Arguments> PEN = Key.arguments("_pen");
    static final Key<Arguments> CAMERA = Key.arguments("_camera");
    static final Key<String> TOOL = Key.text("_tool");

    /** The tool for one piece that interrupts {@link #TOOL}. */
    static final Key<String> ONCE = Key.text("_once");

    /** The indexes of the edges that a drag with Erase has crossed so far. */
    static final Key<List<String>> CROSSED = Key.words("_crossed");

    /** The last picture that could be read, which stays in sight while the reader types another. */
    static final Key<String> READABLE = Key.text("_readable");

    static final Key<String> NOTICE = Key.text("_notice");
    static final Key<String> PLANT = Key.text("_plant");

    /** Whether the settings of a random picture are open. */
    static final Key<Boolean> RANDOM = Key.flag("_random");

    static final Key<Optional<Integer>> EDGES = Key.number("_edges");
    static final Key<String> COLOURS = Key.text("_colours");
    static final Key<Boolean> TREES = Key.flag("_trees");

    private HackenbushKeys() {}
}

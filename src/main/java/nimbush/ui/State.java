package nimbush.ui;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.rules.Player;

/**
 * All that a widget remembers, as text. A key that starts with an underscore, such as a camera, lives only as long as
 * the element. The others are its attributes, and travel in links.
 */
public final class State {
    private static final Size FULL_PAGE = new Size(868, 470);
    private static final Size CARD = new Size(380, 260);

    private final Map<String, String> values;

    public State(Map<String, String> values) {
        this.values = new TreeMap<>(values);
    }

    public Map<String, String> asMap() {
        return Collections.unmodifiableMap(values);
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    /** The value, or the empty string. */
    public String get(String key) {
        return values.getOrDefault(key, "");
    }

    public boolean is(String key, String value) {
        return get(key).equals(value);
    }

    public Optional<Integer> number(String key) {
        return Words.integer(get(key));
    }

    /** The integer that is this word of the value, or 0. */
    public int number(String key, int index) {
        return new Action(key, get(key)).number(index);
    }

    /** The place that this word of the value and the next give. */
    public Spot spot(String key, int index) {
        return new Action(key, get(key)).spot(index);
    }

    public List<String> words(String key) {
        return Words.of(get(key));
    }

    public void set(String key, String value) {
        values.put(key, value);
    }

    public void set(String key, int value) {
        values.put(key, Integer.toString(value));
    }

    public void remove(String... keys) {
        for (String key : keys) {
            values.remove(key);
        }
    }

    /** Carries out {@code set key value}. */
    public void assign(Action set) {
        Action entry = Action.read(set.rest());
        assign(entry.verb(), entry.rest());
    }

    /** An empty value removes any key but the expression, which may be empty. */
    public void assign(String key, String value) {
        if (value.isEmpty() && !key.equals("expr")) {
            remove(key);
        } else {
            set(key, value);
        }
    }

    /** Adds a word to the value, or takes it away if it is there. */
    public void toggle(String key, String word) {
        List<String> words = words(key);
        if (!words.remove(word)) {
            words.add(word);
        }
        assign(key, String.join(" ", words));
    }

    public void restore(State earlier) {
        values.clear();
        values.putAll(earlier.values);
    }

    /** Whether the reader may look and play, but not change the expression. */
    public boolean isReadOnly() {
        return has("readonly");
    }

    /** A writer who misspells what to hide would rather not have the answer given away. */
    public boolean hidesAnswer() {
        return words("hide").contains("answer")
                || (has("hide") && !words("hide").contains("branches"));
    }

    public Player starter() {
        return is("first", "right") ? Player.RIGHT : Player.LEFT;
    }

    /** Whether only the figure and its answer are shown, with a link to the full tool. */
    public boolean isCompact() {
        return has("compact");
    }

    /** The room for the figure: as the widget measured it, or else as the build assumes it. */
    public Size size() {
        if (number("_size", 0) == 0) {
            return isCompact() ? CARD : FULL_PAGE;
        }
        return new Size(Math.max(120, number("_size", 0)), Math.max(120, number("_size", 1)));
    }
}

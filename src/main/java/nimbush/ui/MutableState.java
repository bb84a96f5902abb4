package nimbush.ui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.element.Protocol;

/** A widget's state while it may change, which is in {@link View#act} and {@link View#settle}. */
public final class MutableState extends State {
    public MutableState(Map<String, String> values) {
        super(values);
    }

    public <T> void set(Key<T> key, T value) {
        setText(key, Words.write(value));
    }

    public void set(Key<Optional<Integer>> key, int value) {
        setText(key, Integer.toString(value));
    }

    public void setText(Key<?> key, String text) {
        values.put(key.name(), text);
    }

    /** Sets attributes whose names come from a writer's text. */
    public void setAll(Map<String, String> attributes) {
        values.putAll(attributes);
    }

    public void turn(Key<Boolean> flag, boolean on) {
        assign(flag, on ? "yes" : "");
    }

    /** An empty text removes any key but the expression, which may be empty. */
    public void assign(Key<?> key, String text) {
        if (text.isEmpty() && !key.name().equals(Protocol.EXPR)) {
            remove(key);
        } else {
            setText(key, text);
        }
    }

    /** Carries out an action whose arguments are a key and its value. */
    public void assign(Action setting) {
        assign(Key.text(setting.firstWord()), setting.value());
    }

    /** Adds a word to the value, or takes it away if it is there. */
    public void toggle(Key<List<String>> key, String word) {
        List<String> words = Words.of(text(key));
        if (!words.remove(word)) {
            words.add(word);
        }
        assign(key, String.join(" ", words));
    }

    public void remove(Key<?>... keys) {
        for (Key<?> key : keys) {
            values.remove(key.name());
        }
    }

    /** Removes every key of a {@link Key#at family}. */
    public void removeAll(Key<?> family) {
        suffixes(family).forEach(suffix -> remove(family.at(suffix)));
    }

    public void end(Lifetime lifetime) {
        for (Key<?> key : lifetime.keys) {
            remove(key);
        }
    }

    public void restore(State earlier) {
        values.clear();
        values.putAll(earlier.values);
    }
}

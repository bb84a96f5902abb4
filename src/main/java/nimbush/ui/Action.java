package nimbush.ui;

import java.util.List;
import nimbush.draw.Spot;

/** Something that the reader did: a verb, a space, and the rest, as in {@code "pan 12 -3 400"}. */
public record Action(String verb, String rest) {
    public static Action read(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? new Action(text, "") : new Action(text.substring(0, space), text.substring(space + 1));
    }

    /** The key that was pressed, or else the verb, so that a key and a button can be handled alike. */
    public String name() {
        return verb.equals("key") ? rest : verb;
    }

    /** The integer that is this word of the rest, or 0. */
    public int number(int index) {
        List<String> words = Words.of(rest);
        return index < words.size() ? Words.integer(words.get(index)).orElse(0) : 0;
    }

    /** The place that this word and the next give. */
    public Spot spot(int index) {
        return new Spot(number(index), number(index + 1));
    }
}

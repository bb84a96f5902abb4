package nimbush.ui;

import java.util.List;
import nimbush.draw.Spot;

/** Integers with spaces between, in an action or in the state. */
public record Arguments(String text) {
    /** The integer that is this word, or 0. */
    public int number(int index) {
        List<String> words = Words.of(text);
        return index < words.size() ? Words.integer(words.get(index)).orElse(0) : 0;
    }

    /** The place that this word and the next give. */
    public Spot spot(int index) {
        return new Spot(number(index), number(index + 1));
    }
}

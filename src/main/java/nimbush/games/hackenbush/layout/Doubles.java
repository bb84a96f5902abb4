package nimbush.games.hackenbush.layout;

import java.util.Arrays;

/** A growing list of doubles. One boxed Double would bring 10 kB of tables for printing it into the light engine. */
public final class Doubles {
    private double[] items;
    private int size;

    public Doubles(double... first) {
        items = first.clone();
        size = first.length;
    }

    public void add(double item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size + 4);
        }
        items[size++] = item;
    }

    public double[] sorted() {
        double[] sorted = Arrays.copyOf(items, size);
        Arrays.sort(sorted);
        return sorted;
    }
}

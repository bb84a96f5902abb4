package nimbush.games.heap;

import java.util.ArrayList;
import java.util.List;

/** Grundy's game: a move splits a heap into two of different sizes. */
public record UnequalSplit() implements HeapRule {
    @Override
    public List<Option> options(int heap) {
        List<Option> options = new ArrayList<>();
        for (int part = 1; part < heap - part; part++) {
            options.add(new Option(part, heap - part));
        }
        return options;
    }

    @Override
    public String text() {
        return "grundy";
    }
}

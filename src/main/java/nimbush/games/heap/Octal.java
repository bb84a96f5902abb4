package nimbush.games.heap;

import java.util.ArrayList;
import java.util.List;

/**
 * The game with the code d₀.d₁d₂…, in which bit j of dₖ allows taking k counters from a heap and leaving the rest of it
 * as exactly j heaps (Guy and Smith, 1956).
 *
 * @param digits d₀, which is 0 or 4, and those after the point, without final zeros
 */
public record Octal(String digits) implements HeapRule {
    /** The most counters that a move takes. */
    public int mostTaken() {
        return digits.length() - 1;
    }

    /** The numbers of counters that may be taken when this many heaps are left: 0, 1 or 2. */
    public List<Integer> takenLeaving(int heaps) {
        List<Integer> counts = new ArrayList<>();
        for (int taken = 0; taken <= mostTaken(); taken++) {
            if (allows(taken, heaps)) {
                counts.add(taken);
            }
        }
        return counts;
    }

    boolean allows(int taken, int heapsLeft) {
        return taken <= mostTaken() && ((digits.charAt(taken) - '0') >> heapsLeft & 1) != 0;
    }

    @Override
    public List<Option> options(int heap) {
        List<Option> options = new ArrayList<>();
        for (int taken = 0; taken <= Math.min(heap, mostTaken()); taken++) {
            int left = heap - taken;
            if (allows(taken, left == 0 ? 0 : 1)) {
                options.add(new Option(0, left));
            }
            for (int part = 1; part <= left / 2 && allows(taken, 2); part++) {
                options.add(new Option(part, left - part));
            }
        }
        return options;
    }

    @Override
    public String text() {
        return digits.charAt(0) + "." + (mostTaken() == 0 ? "0" : digits.substring(1));
    }
}

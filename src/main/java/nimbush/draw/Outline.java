package nimbush.draw;

import java.util.ArrayList;
import java.util.List;

/** The course of a path: moves, straight lines and cubic curves. Each method adds a step and returns this outline. */
public final class Outline {
    /** @param command M, L or C, as in SVG */
    record Step(char command, List<Spot> spots) {}

    private final List<Step> steps = new ArrayList<>();

    public static Outline line(Spot from, Spot to) {
        return new Outline().moveTo(from).lineTo(to);
    }

    public Outline moveTo(Spot spot) {
        steps.add(new Step('M', List.of(spot)));
        return this;
    }

    public Outline lineTo(Spot spot) {
        steps.add(new Step('L', List.of(spot)));
        return this;
    }

    public Outline curveTo(Spot firstControl, Spot secondControl, Spot end) {
        steps.add(new Step('C', List.of(firstControl, secondControl, end)));
        return this;
    }

    List<Step> steps() {
        return steps;
    }
}

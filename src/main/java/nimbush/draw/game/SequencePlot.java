package nimbush.draw.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nimbush.draw.Mark;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.language.display.Formulas;
import nimbush.number.Rational;

/** A scatter plot of exact numbers, with the least and the greatest marked on each axis. */
public final class SequencePlot {
    private static final int HEIGHT = 220;
    private static final int LEFT = 64;
    private static final int MARGIN = 14;
    private static final int BELOW = 30;
    private static final int LONGEST_LABEL = 8;
    private static final int TYPE = 12;

    private SequencePlot() {}

    /**
     * Requires as many arguments as values, and at least one.
     *
     * @param prefix goes before each value's label, as the star of a nimber does
     */
    public static Scene of(String variable, List<Rational> arguments, List<Rational> values, String prefix, int width) {
        Scale across = new Scale(arguments, width - LEFT - 2 * MARGIN);
        Scale up = new Scale(values, HEIGHT - BELOW - 2 * MARGIN);
        int floor = HEIGHT - BELOW;
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark.Box("plot-axis", new Spot(LEFT, 0), 1, floor, 0),
                new Mark.Box("plot-axis", new Spot(LEFT, floor), width - LEFT, 1, 0),
                label(new Spot((LEFT + width) / 2.0, floor + 16), variable, Mark.Anchor.MIDDLE),
                label(new Spot(LEFT + 4, floor + 16), text(across.least), Mark.Anchor.START),
                label(new Spot(width - 4, floor + 16), text(across.most), Mark.Anchor.END)));
        for (Rational end : up.least.equals(up.most) ? List.of(up.least) : List.of(up.least, up.most)) {
            String name = (end.signum() == 0 ? "" : prefix) + text(end);
            marks.add(label(new Spot(LEFT - 6, floor - MARGIN - up.place(end)), name, Mark.Anchor.END));
        }
        // Dots that would hide each other are drawn once.
        int grain = values.size() > width ? 3 : 1;
        Set<Integer> drawn = new HashSet<>();
        for (int i = 0; i < values.size(); i++) {
            int x = LEFT + MARGIN + across.place(arguments.get(i));
            int y = floor - MARGIN - up.place(values.get(i));
            if (drawn.add(x / grain * HEIGHT + y / grain)) {
                marks.add(new Mark.Dot("plot-point", new Spot(x, y), values.size() > width / 6 ? 1.6 : 3));
            }
        }
        return new Scene(new Size(width, HEIGHT), "A plot of the values against " + variable, marks);
    }

    private static Mark label(Spot spot, String text, Mark.Anchor anchor) {
        return new Mark.Label("plot-label", spot, text, TYPE, anchor);
    }

    private static String text(Rational x) {
        return Formulas.number(x).folded(LONGEST_LABEL).unicode();
    }

    private record Scale(Rational least, Rational most, int pixels) {
        Scale(List<Rational> numbers, int pixels) {
            this(Collections.min(numbers), Collections.max(numbers), pixels);
        }

        int place(Rational x) {
            return least.equals(most)
                    ? pixels / 2
                    : x.subtract(least)
                            .multiply(Rational.of(pixels))
                            .divide(most.subtract(least))
                            .floor()
                            .intValue();
        }
    }
}

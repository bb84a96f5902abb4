package nimbush.widgets.nimbers.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.draw.CellRuns;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.games.heap.GrundyValues;
import nimbush.games.heap.Period;

/**
 * Grundy values against the sizes of their heaps, over a strip that marks the P-positions. Crowded heaps are gathered
 * into cells of the screen, so the drawing does not grow with their number.
 *
 * @param first the heap at the left edge
 * @param span how many heaps lie between the edges
 */
public record GrundyPlot(Size room, int first, int span) {
    public static final int LEAST_SPAN = 10;

    private static final int LEFT = 44;
    private static final int RIGHT = 20;
    private static final int TOP = 34;
    private static final int BOTTOM = 56;
    private static final int CELL = 2;

    /** Up to this many heaps for each pixel across, each is a dot in its own place. */
    private static final int DOTS_PER_PIXEL = 2;

    public int width() {
        return (room.width() - LEFT - RIGHT) / CELL * CELL;
    }

    private int height() {
        return (room.height() - TOP - BOTTOM) / CELL * CELL;
    }

    public int end() {
        return first + span;
    }

    /** How far across the plot a pixel is, from 0 to 1. */
    public double shareAt(double x) {
        return Math.max(0, Math.min(1, (x - LEFT) / width()));
    }

    public int heapAt(double x) {
        return first + Math.min(span - 1, (int) (shareAt(x) * span));
    }

    private double x(double heap) {
        return LEFT + (heap + 0.5 - first) * width() / span;
    }

    private double y(int value, int top) {
        return TOP + height() - (double) value * height() / top;
    }

    /** The heap that a tap means: of those within a finger's reach, the one whose dot is nearest. */
    public int heapNear(Spot spot, GrundyValues values) {
        int top = top(values);
        int best = heapAt(spot.x());
        double least = Double.MAX_VALUE;
        for (int heap = heapAt(spot.x() - 6); heap <= heapAt(spot.x() + 6) && heap < values.known(); heap++) {
            double distance = spot.distanceTo(new Spot(x(heap), y(values.get(heap), top)));
            if (distance < least) {
                least = distance;
                best = heap;
            }
        }
        return best;
    }

    /** The least of 1, 2, 5, 10, 20, … that is at least this. */
    public static int round(int least) {
        int power = 1;
        while (5 * power < least) {
            power *= 10;
        }
        return power >= least ? power : 2 * power >= least ? 2 * power : 5 * power;
    }

    private int valueStep(int largest) {
        return round(largest / (height() / 40 + 1) + 1);
    }

    /** The value at the top of the scale. */
    private int top(GrundyValues values) {
        int largest = 1;
        int end = Math.min(end(), values.known());
        for (int heap = first; heap < end; heap++) {
            largest = Math.max(largest, values.get(heap));
        }
        int step = valueStep(largest);
        return (largest + step - 1) / step * step;
    }

    public Scene draw(GrundyValues values, int chosen, Optional<Period> period, List<Integer> sources) {
        List<Mark> marks = new ArrayList<>();
        int known = Math.min(end(), values.known());
        int top = top(values);
        period.ifPresent(found -> band(marks, "period", found.start(), found.start() + found.length()));
        band(marks, "unknown", known, end());
        axes(marks, top);
        if (span <= DOTS_PER_PIXEL * width()) {
            dots(marks, values, known, top);
        } else {
            cells(marks, values, known, top);
        }
        for (int heap : sources) {
            ring(marks, "ring source", heap, values, top);
        }
        ring(marks, "ring", chosen, values, top);
        return new Scene(room, "A plot of the Grundy values of heaps " + first + " to " + (end() - 1), marks);
    }

    private void band(List<Mark> marks, String role, int from, int to) {
        double left = x(Math.max(first, from) - 0.5);
        double right = x(Math.min(end(), to) - 0.5);
        if (left < right) {
            marks.add(new Mark.Box(role, new Spot(left, TOP - 10), Math.max(1, right - left), height() + 20, 0));
            String name = role.equals("period") ? "first period" : "not yet known";
            double start = Math.min(left, room.width() - 92);
            marks.add(new Mark.Label("note", new Spot(start, TOP - 20), name, 12, Mark.Anchor.START));
        }
    }

    private void axes(List<Mark> marks, int top) {
        List<Mark> labels = new ArrayList<>();
        Outline rules = new Outline();
        for (int value = 0; value <= top; value += valueStep(top)) {
            Spot start = new Spot(LEFT, y(value, top));
            rules.moveTo(start).lineTo(start.plus(width(), 0));
            labels.add(new Mark.Label("head", start.plus(-9, 0), Integer.toString(value), 14, Mark.Anchor.END));
        }
        int step = round(span / (width() / 90 + 1) + 1);
        double foot = room.height() - 24;
        for (int heap = (first + step - 1) / step * step; heap < end(); heap += step) {
            rules.moveTo(new Spot(x(heap), foot - 3)).lineTo(new Spot(x(heap), foot + 2));
            Mark.Label label = new Mark.Label("head", new Spot(x(heap), foot + 12), Integer.toString(heap), 14);
            if (label.spot().x() + label.width() / 2 < room.width()) {
                labels.add(label);
            }
        }
        labels.add(new Mark.Label("head", new Spot(LEFT - 9, strip() + 6), "P", 14, Mark.Anchor.END));
        marks.add(new Mark.Box("ground", new Spot(LEFT, strip()), width(), 12, 0));
        marks.add(new Mark.Path("rules", rules));
        marks.add(Mark.Group.keyed("scales", "scales", Spot.ORIGIN, labels));
    }

    private int strip() {
        return room.height() - 40;
    }

    private void dots(List<Mark> marks, GrundyValues values, int known, int top) {
        Outline winning = new Outline();
        Outline losing = new Outline();
        Outline ticks = new Outline();
        for (int heap = first; heap < known; heap++) {
            int value = values.get(heap);
            Spot spot = new Spot(x(heap), y(value, top));
            (value == 0 ? losing : winning).moveTo(spot).lineTo(spot);
            if (value == 0) {
                ticks.moveTo(new Spot(spot.x(), strip() + 1)).lineTo(new Spot(spot.x(), strip() + 11));
            }
        }
        String weight = span * 6 <= width() ? "large" : span * 2 <= width() ? "middling" : "fine";
        marks.add(new Mark.Path("dots-" + weight + " values", winning));
        marks.add(new Mark.Path("dots-" + weight + " zeros", losing));
        marks.add(new Mark.Path("ticks zeros", ticks));
    }

    private void cells(List<Mark> marks, GrundyValues values, int known, int top) {
        int columns = width() / CELL;
        int rows = height() / CELL;
        boolean[] filled = new boolean[(rows + 1) * columns];
        CellRuns zeros = new CellRuns();
        int heap = first;
        for (int column = 0; column < columns; column++) {
            boolean losing = false;
            int end = Math.min(known, first + (int) ((column + 1L) * span / columns));
            for (; heap < end; heap++) {
                int value = values.get(heap);
                losing |= value == 0;
                filled[(rows - value * rows / top) * columns + column] |= value != 0;
            }
            if (losing) {
                zeros.add(column, 0);
            }
        }
        CellRuns others = new CellRuns();
        for (int cell = 0; cell < filled.length; cell++) {
            if (filled[cell]) {
                others.add(cell % columns, cell / columns);
            }
        }
        marks.add(new Mark.Tiles("values", new Spot(LEFT, TOP - 1), CELL, CELL, others));
        marks.add(new Mark.Tiles("zeros", new Spot(LEFT, TOP + height() - 1), CELL, CELL, zeros));
        marks.add(new Mark.Tiles("zeros", new Spot(LEFT, strip()), CELL, 12, zeros));
    }

    private void ring(List<Mark> marks, String role, int heap, GrundyValues values, int top) {
        if (heap >= first && heap < Math.min(end(), values.known())) {
            Spot spot = new Spot(x(heap), y(values.get(heap), top));
            marks.add(new Mark.Dot("halo", spot, 8));
            marks.add(new Mark.Dot(role, spot, 8));
        }
    }
}

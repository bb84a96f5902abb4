package nimbush.draw.tree;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nimbush.base.Budget;
import nimbush.draw.Size;
import nimbush.draw.tree.TreeChart.Node;
import nimbush.draw.tree.TreeChart.Row;
import nimbush.number.Dyadic;
import nimbush.number.Simplicity;

/**
 * A window on the number line. Each number stands at its true place, in the row of its day. Only the days that have a
 * number in view get a row.
 *
 * @param zoom thousandths of a doubling since the first view
 */
public record LineCamera(Dyadic centre, int zoom) implements Camera {
    public static final LineCamera HOME = new LineCamera(Dyadic.ZERO, 0);

    private static final int TOP = 26;
    private static final int AXIS_MARGIN = 40;
    private static final int LEAST_ROW_HEIGHT = 40;

    /** The last row has no branches beneath it, so it stands only this share of a row above the axis. */
    private static final double LAST_ROW = 0.7;

    /** The finest numbers drawn have this many more binary places than the zoom has doublings. */
    private static final int DETAIL = 3;

    /** The centre is kept to this many more places, which is finer than a pixel. */
    private static final int PRECISION = 12;

    public static LineCamera read(List<String> words) {
        return new LineCamera(
                Dyadic.of(new BigInteger(words.get(0), 16), Integer.parseInt(words.get(1))),
                Integer.parseInt(words.get(2)));
    }

    @Override
    public String text() {
        return centre.numerator().toString(16) + " " + centre.exponent() + " " + zoom;
    }

    private int level() {
        return zoom / 1000;
    }

    /** The pixels in 1/2^level. Its quarters always have room for their labels. */
    private double unit(Size size) {
        return Math.max(TreeChart.span(size) / 9, 2 * TreeChart.LABEL_ROOM) * Math.pow(2, zoom % 1000 / 1000.0);
    }

    private Dyadic shifted(Dyadic from, double pixels, Size size) {
        return from.add(Dyadic.of((int) (pixels / unit(size) * (1 << PRECISION)), level() + PRECISION));
    }

    @Override
    public Camera pan(double across, double down, double at, Size size) {
        return new LineCamera(shifted(centre, -across, size), zoom);
    }

    @Override
    public Camera zoom(double doublings, double at, Size size) {
        int deepest = Budget.MAX_BITS - 64 - centre.floor().numerator().bitLength();
        LineCamera zoomed =
                new LineCamera(centre, Math.max(0, Math.min(deepest * 1000, zoom + (int) (doublings * 1000))));
        double fromMiddle = at - TreeChart.middle(size);
        Dyadic moved = zoomed.shifted(shifted(centre, fromMiddle, size), -fromMiddle, size);
        return new LineCamera(moved.floorTo(zoomed.level() + PRECISION), zoomed.zoom);
    }

    @Override
    public Camera showing(Dyadic number, Size size) {
        return new LineCamera(number, Math.max(0, number.exponent() - (size.isNarrow() ? 1 : 2)) * 1000)
                .zoom(0, TreeChart.middle(size), size);
    }

    @Override
    public TreeChart chart(Size size, Optional<PathTarget> goal) {
        int places = level() + DETAIL;
        double step = unit(size) / (1 << DETAIL);
        Dyadic nearest = centre.floorTo(places);
        Dyadic remainder = centre.subtract(nearest).floorTo(level() + PRECISION);
        int fraction = remainder.numerator().intValue() << (level() + PRECISION - remainder.exponent());
        double origin = TreeChart.middle(size) - unit(size) * fraction / (1 << PRECISION);
        int first = (int) ((TreeChart.gutter(size) - origin) / step);
        int end = (int) Math.ceil((size.width() - origin) / step);
        // Numbers just out of view are placed too, so that no branch is lost at the sides.
        Map<BigInteger, List<Integer>> stepsByDay = new TreeMap<>();
        for (int i = first - (1 << DETAIL); i < end + (1 << DETAIL); i++) {
            stepsByDay
                    .computeIfAbsent(Simplicity.birthday(nearest.add(Dyadic.of(i, places))), day -> new ArrayList<>())
                    .add(i);
        }
        stepsByDay.values().removeIf(steps -> steps.stream().noneMatch(i -> i >= first && i < end));
        int axis = size.height() - AXIS_MARGIN;
        int count = Math.min(stepsByDay.size(), 1 + (int) ((double) (axis - TOP) / LEAST_ROW_HEIGHT - LAST_ROW));
        List<Row> rows = new ArrayList<>();
        List<Node> nodes = new ArrayList<>();
        Map<Dyadic, Node> placed = new HashMap<>();
        for (Map.Entry<BigInteger, List<Integer>> day : stepsByDay.entrySet()) {
            if (rows.size() == count) {
                break;
            }
            Row row = new Row(day.getKey(), TOP + (axis - TOP) * rows.size() / (count - 1 + LAST_ROW));
            rows.add(row);
            for (int i : day.getValue()) {
                Dyadic value = nearest.add(Dyadic.of(i, places));
                double room = step * (2 << Math.min(8, places - value.exponent()));
                Node parent = Relatives.parent(value).map(placed::get).orElse(null);
                boolean lit = goal.isPresent()
                        && (parent == null || parent.lit())
                        && goal.get().descendsFrom(value);
                Node node = new Node(value, row, origin + i * step, room, lit, parent);
                nodes.add(node);
                placed.put(value, node);
            }
        }
        return new TreeChart(size, rows, nodes, Optional.of(axis));
    }
}

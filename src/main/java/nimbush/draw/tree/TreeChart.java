package nimbush.draw.tree;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.number.Dyadic;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that a camera sees, and where. Parents come before their children.
 *
 * @param axis the height of the number line, where there is one
 */
public record TreeChart(Size size, List<Row> rows, List<Node> nodes, Optional<Integer> axis) {
    /** Nodes closer together than this are dots, with no label. */
    static final int LABEL_ROOM = 32;

    private static final int REACH_OF_A_TAP = 22;

    public record Row(BigInteger day, double y) {}

    /**
     * One number in view.
     *
     * @param room the distance to the next number of its day
     * @param lit whether it lies on the path to the chosen number
     */
    public record Node(
            Dyadic value,
            Row row,
            double x,
            double room,
            boolean lit,
            @Nullable Node parent) {
        Spot spot() {
            return new Spot(x, row.y);
        }

        public boolean hasRoomForLabel() {
            return room >= LABEL_ROOM;
        }
    }

    /** The width of the margin that names the days. */
    static int gutter(Size size) {
        return size.isNarrow() ? 32 : 72;
    }

    static double span(Size size) {
        return size.width() - gutter(size) - (size.isNarrow() ? 4 : 12);
    }

    public static double middle(Size size) {
        return gutter(size) + span(size) / 2;
    }

    /** The same chart before the later days have dawned. */
    public TreeChart upTo(BigInteger lastDay) {
        return new TreeChart(
                size,
                rows.stream().filter(row -> row.day.compareTo(lastDay) <= 0).toList(),
                nodes.stream()
                        .filter(node -> node.row.day.compareTo(lastDay) <= 0)
                        .toList(),
                axis);
    }

    /** The node of this number, if the whole of it is in view. */
    public Optional<Node> find(Dyadic value) {
        return nodes.stream()
                .filter(node -> node.value.equals(value)
                        && node.x > gutter(size) + 12
                        && node.x < size.width() - 12
                        && node.row.y > 16
                        && node.row.y < size.height() - 16)
                .findFirst();
    }

    public Optional<Dyadic> tapped(Spot spot) {
        Node nearest = null;
        double least = REACH_OF_A_TAP;
        for (Node node : nodes) {
            // A lit node is drawn over the dots beside it.
            double distance = node.spot().distanceTo(spot) * (node.lit && !node.hasRoomForLabel() ? 0.3 : 1);
            if (distance < least && node.spot().distanceTo(spot) < REACH_OF_A_TAP) {
                least = distance;
                nearest = node;
            }
        }
        boolean onAxis = axis.filter(y -> spot.y() > y - REACH_OF_A_TAP).isPresent();
        return nearest == null && onAxis
                ? above(spot.x())
                : Optional.ofNullable(nearest).map(Node::value);
    }

    /** The nearest number that the axis names at this place. */
    private Optional<Dyadic> above(double x) {
        return nodes.stream()
                .filter(node -> node.hasRoomForLabel() && Math.abs(node.x - x) < REACH_OF_A_TAP)
                .min(Comparator.comparingDouble(node -> Math.abs(node.x - x)))
                .map(Node::value);
    }
}

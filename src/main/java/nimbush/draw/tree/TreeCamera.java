package nimbush.draw.tree;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Size;
import nimbush.draw.tree.TreeChart.Node;
import nimbush.draw.tree.TreeChart.Row;
import nimbush.number.Dyadic;
import nimbush.number.Simplicity;
import org.jspecify.annotations.Nullable;

/**
 * A window on the tree. Each day has twice the numbers of the one before, so going down a day and zooming in twofold
 * are one movement.
 *
 * @param anchor the number in the top row whose descendants fill the middle of the window
 * @param depth how far the window has gone from the anchor's day to the next, from 0 to 1
 * @param offset where the middle of the window is among the anchor's descendants, from −1/2 to 1/2
 */
public record TreeCamera(Dyadic anchor, double depth, double offset) implements Camera {
    public static final TreeCamera ROOT = new TreeCamera(Dyadic.ZERO, 0, 0);

    private static final int TOP = 36;
    private static final int LEAST_ROOM = 4;
    private static final double STORED_STEP = 1.0 / (1 << 24);

    public static TreeCamera read(List<String> words) {
        return new TreeCamera(
                Dyadic.of(new BigInteger(words.get(0), 16), Integer.parseInt(words.get(1))),
                Integer.parseInt(words.get(2)) * STORED_STEP,
                Integer.parseInt(words.get(3)) * STORED_STEP);
    }

    @Override
    public String text() {
        return anchor.numerator().toString(16) + " " + anchor.exponent() + " " + (int) (depth / STORED_STEP) + " "
                + (int) (offset / STORED_STEP);
    }

    private static double rowHeight(Size size) {
        return Math.max(44, (size.height() - 2.0 * TOP) / (labelledRows(size) + 2));
    }

    private static int labelledRows(Size size) {
        int rows = 1;
        while (rows < 6 && TreeChart.span(size) / (1 << rows) >= TreeChart.LABEL_ROOM) {
            rows++;
        }
        return rows;
    }

    private double cell(Size size) {
        return TreeChart.span(size) * Math.pow(2, depth);
    }

    @Override
    public Camera pan(double across, double down, double at, Size size) {
        return new TreeCamera(anchor, depth, offset - across / cell(size)).zoom(-down / rowHeight(size), at, size);
    }

    @Override
    public Camera zoom(double doublings, double at, Size size) {
        double deeper = anchor.signum() == 0 ? Math.max(doublings, -depth) : doublings;
        double fixed = (at - TreeChart.middle(size)) / cell(size);
        return new TreeCamera(anchor, depth + deeper, offset + fixed * (1 - Math.pow(2, -deeper))).settled();
    }

    /** The same window, anchored so that depth and offset are in their ranges, and kept from leaving the tree. */
    private TreeCamera settled() {
        Dyadic at = anchor;
        double down = depth;
        double across = offset;
        while (down < 0 && at.signum() != 0) {
            Dyadic parent = Relatives.parent(at).orElseThrow();
            across = across / 2 + Integer.signum(at.compareTo(parent)) * 0.25;
            down++;
            at = parent;
        }
        down = Math.max(0, down);
        while (true) {
            int side = across < 0 ? -1 : 1;
            Optional<Dyadic> beside = Relatives.neighbour(at, side);
            if (beside.isEmpty()) {
                across = side * Math.min(Math.abs(across), 0.5 - 0.5 / Math.pow(2, down));
            }
            if (Math.abs(across) > 0.5) {
                across -= side;
                at = beside.orElseThrow();
            } else if (down >= 1 && Relatives.hasChildren(at)) {
                across = 2 * across - side * 0.5;
                down--;
                at = Relatives.child(at, side);
            } else {
                return new TreeCamera(at, down >= 1 ? 0 : down, across);
            }
        }
    }

    @Override
    public Camera showing(Dyadic number, Size size) {
        Dyadic top = number;
        double across = 0;
        for (int row = labelledRows(size) - 1; row > 0 && top.signum() != 0; row--) {
            Dyadic parent = Relatives.parent(top).orElseThrow();
            across = across / 2 + Integer.signum(top.compareTo(parent)) * 0.25;
            top = parent;
        }
        return new TreeCamera(top, 0, across).settled();
    }

    @Override
    public TreeChart chart(Size size, Optional<PathTarget> goal) {
        // The row above the window sends edges into it.
        Dyadic top = Relatives.parent(anchor).orElse(anchor);
        int above = anchor.signum() == 0 ? 0 : 1;
        double room = cell(size) * (1 + above);
        double x = TreeChart.middle(size) - offset * cell(size) - Integer.signum(anchor.compareTo(top)) * room / 4;
        BigInteger day = Simplicity.birthday(top);
        List<Row> rows = new ArrayList<>();
        double y = TOP - (depth + above) * rowHeight(size);
        while (y < size.height() + rowHeight(size) && room / (1 << rows.size()) >= LEAST_ROOM) {
            rows.add(new Row(day.add(BigInteger.valueOf(rows.size())), y));
            y += rowHeight(size);
        }
        Growth growth = new Growth(size, rows, goal, new ArrayList<>());
        for (int side = -1; side <= 1; side++) {
            Optional<Dyadic> root = side == 0 ? Optional.of(top) : Relatives.neighbour(top, side);
            if (root.isPresent()) {
                boolean lit = goal.isPresent() && goal.get().descendsFrom(root.get());
                growth.visit(root.get(), 0, x + side * room, room, lit, null);
            }
        }
        return new TreeChart(size, rows, growth.nodes, Optional.empty());
    }

    private record Growth(Size size, List<Row> rows, Optional<PathTarget> goal, List<Node> nodes) {
        void visit(Dyadic value, int row, double x, double room, boolean lit, @Nullable Node parent) {
            boolean inView = x + room / 2 > 0 && x - room / 2 < size.width();
            if (!inView && parent == null) {
                return;
            }
            Node node = new Node(value, rows.get(row), x, room, lit, parent);
            nodes.add(node);
            if (inView && row + 1 < rows.size() && Relatives.hasChildren(value)) {
                int onward = lit ? goal.orElseThrow().side(value) : 0;
                for (int side = -1; side <= 1; side += 2) {
                    visit(Relatives.child(value, side), row + 1, x + side * room / 4, room / 2, side == onward, node);
                }
            }
        }
    }
}

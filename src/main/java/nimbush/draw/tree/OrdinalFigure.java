package nimbush.draw.tree;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.number.ordinal.Ordinal;

/** Ordinals as queues of posts, in which each run of ω dwindles to a point. */
public final class OrdinalFigure {
    private static final int ROW = 112;
    private static final int POST = 54;
    private static final int MOST_COPIES = 6;

    /** An order, and what is written beneath it. */
    public record Order(Ordinal length, String name) {}

    /** Orders laid end to end. */
    public record Queue(String title, List<Order> orders) {}

    private OrdinalFigure() {}

    /** Whether each of its terms has few enough copies for all to be drawn. */
    public static boolean canDraw(Ordinal ordinal) {
        return ordinal.terms().size() <= MOST_COPIES
                && ordinal.terms().stream()
                        .allMatch(term -> term.count().compareTo(BigInteger.valueOf(MOST_COPIES)) <= 0);
    }

    public static Scene draw(List<Queue> queues, int width) {
        double longest = 1;
        for (Queue queue : queues) {
            longest = Math.max(
                    longest,
                    queue.orders.stream()
                            .mapToDouble(order -> length(order.length))
                            .sum());
        }
        double scale = Math.min(1.5, (width - 16) / longest);
        List<Mark> marks = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (int row = 0; row < queues.size(); row++) {
            Queue queue = queues.get(row);
            marks.add(new Mark.Label("faint words", new Spot(0, row * ROW + 9), queue.title, 14, Mark.Anchor.START));
            Spot at = new Spot(8, row * ROW + 24 + POST / 2.0);
            for (Order order : queue.orders) {
                Spot end = posts(order.length, at, scale, marks);
                Spot under = at.plus(-3, POST / 2.0 + 6);
                marks.add(new Mark.Path(
                        "brace", Outline.line(under, new Spot(Math.max(at.x() + 3, end.x() - 9), under.y()))));
                marks.add(new Mark.Label("", under.plus(0, 13), order.name, 16, Mark.Anchor.START));
                at = end;
            }
            words.add(queue.title + ": "
                    + String.join(
                            ", then ", queue.orders.stream().map(Order::name).toList()));
        }
        return new Scene(
                new Size(width, queues.size() * ROW),
                String.join(". ", words),
                List.of(new Mark.Group("queues", marks)));
    }

    private static double length(Ordinal ordinal) {
        return ordinal.terms().stream()
                .mapToDouble(term -> term.count().intValue() * room(term.exponent()))
                .sum();
    }

    private static double room(Ordinal exponent) {
        return List.of(24, 170, 340, 480).get(GeometricSpacing.depth(exponent));
    }

    private static Spot posts(Ordinal ordinal, Spot start, double scale, List<Mark> marks) {
        Spot at = start;
        for (Ordinal.Term term : ordinal.terms()) {
            for (int copy = 0; copy < term.count().intValue(); copy++) {
                Spot end = at.plus(room(term.exponent()) * scale, 0);
                dwindle(
                        new GeometricSpacing.Slot(at, at.towards(end, 0.94)),
                        GeometricSpacing.depth(term.exponent()),
                        POST / 2.0,
                        marks);
                at = end;
            }
        }
        return at;
    }

    private static void dwindle(GeometricSpacing.Slot whole, int depth, double height, List<Mark> marks) {
        List<GeometricSpacing.Slot> slots =
                depth == 0 ? List.of() : GeometricSpacing.shrinking(whole, depth == 1 ? 0.84 : 0.6, Integer.MAX_VALUE);
        if (slots.isEmpty()) {
            Outline post =
                    Outline.line(whole.from().plus(0, -height), whole.from().plus(0, height));
            marks.add(new Mark.Path(height > 10 ? "post" : "post far", post));
        }
        for (GeometricSpacing.Slot slot : slots) {
            dwindle(slot, depth - 1, height * slot.length() / slots.get(0).length(), marks);
        }
    }
}

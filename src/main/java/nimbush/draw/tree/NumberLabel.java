package nimbush.draw.tree;

import java.math.BigInteger;
import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Spot;
import nimbush.number.Dyadic;

/** A number written to fit in its node. Of a long one it shows the last digits, by which neighbours differ. */
final class NumberLabel {
    private static final int LONGEST = 5;
    private static final BigInteger TOO_LONG = BigInteger.valueOf(10_000);
    private static final BigInteger KEPT = BigInteger.valueOf(1000);

    private NumberLabel() {}

    /** The marks of a label centred on the origin. In a small node, fewer fractions fit on one line. */
    static List<Mark> of(Dyadic x, boolean small) {
        String top = (x.signum() < 0 ? "−" : "") + digits(x.numerator().abs());
        if (x.isInteger()) {
            return List.of(line(top));
        }
        String bottom = x.exponent() < 14 ? Integer.toString(1 << x.exponent()) : "2" + raised(x.exponent());
        if (top.length() + 1 + bottom.length() < (small ? LONGEST - 1 : LONGEST)) {
            return List.of(line(top + "/" + bottom));
        }
        double half = Math.min(13, 3 * Math.max(top.length(), bottom.length()) + 1);
        return List.of(
                new Mark.Label("", new Spot(0, -7), top, top.length() < LONGEST ? 12 : 10),
                new Mark.Path("bar", Outline.line(new Spot(-half, 0), new Spot(half, 0))),
                new Mark.Label("", new Spot(0, 7.5), bottom, bottom.length() <= LONGEST ? 12 : 10));
    }

    private static Mark line(String text) {
        return new Mark.Label("", Spot.ORIGIN, text, text.length() <= 2 ? 17 : text.length() < LONGEST ? 14 : 11);
    }

    static String digits(BigInteger natural) {
        return natural.compareTo(TOO_LONG) < 0
                ? natural.toString()
                : "…" + Integer.toString(1000 + natural.mod(KEPT).intValue()).substring(1);
    }

    private static String raised(int exponent) {
        StringBuilder raised = new StringBuilder();
        for (int rest = exponent; rest > 0; rest /= 10) {
            raised.insert(0, "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(rest % 10));
        }
        return raised.toString();
    }
}

package nimbush.draw.game;

import java.util.ArrayList;
import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Spot;

/** The labels of one figure. None leaves the picture, or touches another or a stroke, which would hide a minus sign. */
final class FigureLabels {
    private static final int TYPE = 15;
    private static final int MARGIN = 2;
    private static final int GAP = 5;

    private record Stroke(Spot from, Spot to) {}

    private final List<Mark.Label> placed = new ArrayList<>();
    private final List<Stroke> strokes = new ArrayList<>();
    private final int width;

    FigureLabels(int width) {
        this.width = width;
    }

    /** At least the width of the text in STIX Two Math, whose signs are far wider than its digits. */
    private static double width(String words) {
        double ems = 0;
        for (int i = 0; i < words.length(); i++) {
            char sign = words.charAt(i);
            ems += sign == ' ' || sign == ',' ? 0.25 : sign == '…' ? 0.9 : sign > '~' || sign == '=' ? 0.72 : 0.52;
        }
        return ems * TYPE;
    }

    /** Later labels keep clear of this line. */
    void avoid(Spot from, Spot to) {
        strokes.add(new Stroke(from, to));
    }

    /**
     * Places a label if there is room, and says whether there was.
     *
     * @param side 0 to centre the text on the spot, and −1 or 1 to put it wholly to the left or right
     */
    boolean add(String role, String words, Spot spot, int side) {
        double half = width(words) / 2;
        double middle = Math.max(half + MARGIN, Math.min(width - half - MARGIN, spot.x() + side * half));
        boolean clear = half + MARGIN <= width / 2.0;
        for (Mark.Label other : placed) {
            clear &= Math.abs(other.spot().x() - middle) >= half + width(other.text()) / 2 + GAP
                    || Math.abs(other.spot().y() - spot.y()) >= TYPE;
        }
        for (Stroke stroke : strokes) {
            clear &= !crosses(stroke, new Spot(middle, spot.y()), half + GAP, TYPE / 2.0 + MARGIN);
        }
        if (clear) {
            placed.add(new Mark.Label(role, new Spot(middle, spot.y()), words, TYPE));
        }
        return clear;
    }

    /** A segment misses a box exactly when one of the two axes, or its own normal, separates them. */
    private static boolean crosses(Stroke stroke, Spot centre, double halfWidth, double halfHeight) {
        double dx = (stroke.to.x() - stroke.from.x()) / 2;
        double dy = (stroke.to.y() - stroke.from.y()) / 2;
        double x = stroke.from.x() + dx - centre.x();
        double y = stroke.from.y() + dy - centre.y();
        return Math.abs(x) <= halfWidth + Math.abs(dx)
                && Math.abs(y) <= halfHeight + Math.abs(dy)
                && Math.abs(x * dy - y * dx) <= halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx);
    }

    List<Mark.Label> marks() {
        return placed;
    }
}

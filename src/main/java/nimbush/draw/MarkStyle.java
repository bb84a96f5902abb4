package nimbush.draw;

import java.util.List;

/**
 * How a role is painted, for a file that has no style sheet.
 *
 * @param dashes the lengths of a dash and a gap in turn, or none for a solid line
 * @param round whether a line ends in a half disc
 */
public record MarkStyle(Paint fill, Paint stroke, double width, List<Double> dashes, boolean round) {
    /** A colour, as 0xRRGGBB, and how much it covers. */
    public record Paint(int rgb, double opacity) {
        public static final Paint NONE = new Paint(0, 0);

        public boolean shows() {
            return opacity > 0;
        }

        /** Six hexadecimal digits. */
        public String hex() {
            return Integer.toHexString(rgb | 1 << 24).substring(1);
        }
    }
}

package nimbush.draw;

import java.util.List;

/**
 * A figure as it was seen, ready for a file: marks with no groups, from back to front, each with its look.
 *
 * @param link the address of the live position, with all its attributes
 */
public record FlatScene(Size size, String description, String link, MarkStyle.Paint paper, List<Inked> marks) {
    /** A mark with its look. The lettering matters only to a label. */
    public record Inked(Mark mark, MarkStyle look, Lettering lettering) {
        public Inked(Mark mark, MarkStyle look) {
            this(mark, look, new Lettering(false, false, 0));
        }
    }

    /** How a label is set. It fills the width whatever its font, unless that is 0. */
    public record Lettering(boolean sans, boolean bold, double width) {
        public static final String SANS = "system-ui, Segoe UI, Roboto, Helvetica, sans-serif";
    }
}

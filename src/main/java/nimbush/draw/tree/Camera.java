package nimbush.draw.tree;

import java.util.Optional;
import nimbush.draw.Size;
import nimbush.number.Dyadic;

/**
 * A window on the numbers. Its place is an exact number, and only its offset from that is a double, so it is as steady
 * on day 1,000 as on day 0.
 */
public sealed interface Camera permits TreeCamera, LineCamera {
    /** Moves with a hand that drags this far from a place this far across the figure. */
    Camera pan(double across, double down, double at, Size size);

    Camera zoom(double doublings, double at, Size size);

    /** A camera of this kind that shows the number among the others of its day. */
    Camera showing(Dyadic number, Size size);

    TreeChart chart(Size size, Optional<PathTarget> goal);

    /** Words and integers that the camera's own {@code read} takes back. */
    String text();
}

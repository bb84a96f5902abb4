package nimbush.browser.export;

import java.util.ArrayList;
import java.util.List;
import nimbush.figure.Look;
import nimbush.figure.Mark;
import nimbush.figure.Outline;
import nimbush.figure.Print;
import nimbush.figure.Size;
import nimbush.figure.Spot;

/** The marks traced so far, and the rectangle that holds them. */
final class Drawing {
    private final List<Print.Inked> marks = new ArrayList<>();
    private Spot least = Spot.ORIGIN;
    private Spot most = Spot.ORIGIN;
    private boolean blank = true;

    void add(Print.Inked mark) {
        marks.add(mark);
    }

    void stroke(Outline outline, Look.Paint ink, double width) {
        add(new Print.Inked(new Mark.Path("", outline), new Look(Look.Paint.NONE, ink, width, List.of(), false)));
    }

    /** Takes the top left and bottom right corners. */
    void cover(Spot first, Spot last) {
        least = blank ? first : new Spot(Math.min(least.x(), first.x()), Math.min(least.y(), first.y()));
        most = blank ? last : new Spot(Math.max(most.x(), last.x()), Math.max(most.y(), last.y()));
        blank = false;
    }

    Spot corner() {
        return least;
    }

    double bottom() {
        return most.y();
    }

    /** The paper reaches from the origin to this far past the marks. */
    Print print(String description, String link, Look.Paint paper, int margin) {
        Size size = new Size((int) Math.round(most.x()) + margin, (int) Math.round(most.y()) + margin);
        return new Print(size, description, link, paper, marks);
    }
}

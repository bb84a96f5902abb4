package nimbush.browser.export;

import java.util.ArrayList;
import java.util.List;
import nimbush.draw.FlatScene;
import nimbush.draw.Mark;
import nimbush.draw.MarkStyle;
import nimbush.draw.Outline;
import nimbush.draw.Size;
import nimbush.draw.Spot;

/** The marks traced so far, and the rectangle that holds them. */
final class TracedMarks {
    private final List<FlatScene.Inked> marks = new ArrayList<>();
    private Spot least = Spot.ORIGIN;
    private Spot most = Spot.ORIGIN;
    private boolean blank = true;

    void add(FlatScene.Inked mark) {
        marks.add(mark);
    }

    void stroke(Outline outline, MarkStyle.Paint ink, double width) {
        add(new FlatScene.Inked(
                new Mark.Path("", outline), new MarkStyle(MarkStyle.Paint.NONE, ink, width, List.of(), false)));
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
    FlatScene print(String description, String link, MarkStyle.Paint paper, int margin) {
        Size size = new Size((int) Math.round(most.x()) + margin, (int) Math.round(most.y()) + margin);
        return new FlatScene(size, description, link, paper, marks);
    }
}

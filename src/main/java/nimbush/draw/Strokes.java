package nimbush.draw;

import java.util.List;
import nimbush.rules.Colour;

/** Blue is solid, red double and green dotted, so that colour is never the only sign of whose edge it is. */
public final class Strokes {
    private Strokes() {}

    public static List<Mark> of(Colour colour, Outline course) {
        Mark stroke = new Mark.Path("stroke " + colour.word(), course);
        return colour == Colour.BLUE
                ? List.of(stroke)
                : List.of(stroke, new Mark.Path("inlay " + colour.word(), course));
    }
}

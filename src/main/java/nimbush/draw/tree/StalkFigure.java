package nimbush.draw.tree;

import java.util.ArrayList;
import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.Strokes;
import nimbush.rules.Colour;

/** A number's signs as a Hackenbush stalk, lying on its side to fit in a line of text, with the ground on the left. */
public final class StalkFigure {
    private static final int WIDTH = 176;
    private static final int HEIGHT = 22;

    private StalkFigure() {}

    /** A stalk that goes on beyond these signs ends in dots. */
    public static Scene draw(List<Boolean> signs, boolean goesOn) {
        double step = Math.min(32, (WIDTH - (goesOn ? 30.0 : 12.0)) / Math.max(1, signs.size()));
        Spot foot = new Spot(5, HEIGHT / 2.0);
        List<Mark> marks = new ArrayList<>();
        StringBuilder words = new StringBuilder("A stalk, from the ground up:");
        marks.add(new Mark.Path("horizon", Outline.line(foot.plus(0, -10), foot.plus(0, 10))));
        for (int i = 0; i < signs.size(); i++) {
            Colour colour = signs.get(i) ? Colour.BLUE : Colour.RED;
            marks.addAll(Strokes.of(colour, Outline.line(foot.plus(i * step, 0), foot.plus((i + 1) * step, 0))));
            words.append(' ').append(colour.word());
        }
        for (int i = 0; i <= signs.size(); i++) {
            marks.add(new Mark.Dot("joint", foot.plus(i * step, 0), step < 20 ? 3.2 : 4.5));
        }
        double end = signs.size() * step + 12;
        if (goesOn) {
            marks.add(new Mark.Label("", new Spot(end + 9, foot.y() - 4), "…", 16));
            words.append(" and more");
        }
        return new Scene(new Size((int) end + (goesOn ? 18 : 0), HEIGHT), words.toString(), marks);
    }
}

package nimbush.widgets.nimbers.figure;

import java.util.ArrayList;
import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;

/** The counters that one binary digit of a heap stands for. */
public final class PileFigure {
    private static final int PITCH = 13;

    private PileFigure() {}

    public static Scene of(int place) {
        int columns = 1 << ((place + 1) / 2);
        int rows = 1 << (place / 2);
        List<Mark> counters = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                counters.add(new Mark.Dot("counter", new Spot(column + 0.5, row + 0.5).times(PITCH), 5.3));
            }
        }
        return new Scene(new Size(columns * PITCH, rows * PITCH), "A pile of " + counters.size(), counters);
    }
}

package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import nimbush.language.syntax.Syntax;

/**
 * What table(…) has found so far.
 *
 * @param axes one, or the rows and then the columns
 * @param cells row by row. Games among them are solved.
 */
public record Table(Syntax.Comprehension syntax, List<Axis> axes, List<Datum> cells) {
    /** A variable, and the values that it takes. */
    public record Axis(String name, List<Datum> values) {}

    /** A whole table as a list, or as a list of rows. */
    Items rows() {
        if (axes.size() < 2) {
            return Items.of(cells);
        }
        int width = axes.get(1).values.size();
        List<Datum> rows = new ArrayList<>();
        for (int row = 0; row < axes.get(0).values.size(); row++) {
            rows.add(Items.of(cells.subList(row * width, (row + 1) * width)));
        }
        return Items.of(rows);
    }
}

package nimbush.widgets.nimbers.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import nimbush.draw.CellRuns;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Spot;
import nimbush.widgets.nimbers.figure.TableGrid.Place;

/** A table of nim sums or products, as numbers or as a colour map, with its subfields outlined. */
public final class TableFigure {
    /**
     * What stands out.
     *
     * @param block whether the chosen cell depends on all those above and to its left, or only on its row and column
     * @param sources the cells that give one of its options
     */
    public record Lights(Optional<Place> chosen, boolean block, List<Place> sources) {}

    public static final List<Integer> SUBFIELDS = List.of(2, 4, 16, 256);

    private static final int SHADES = 16;

    private final TableGrid grid;
    private final IntBinaryOperator entry;
    private final Lights lights;
    private final List<Mark> marks = new ArrayList<>();

    private TableFigure(TableGrid grid, IntBinaryOperator entry, Lights lights) {
        this.grid = grid;
        this.entry = entry;
        this.lights = lights;
    }

    /** The bound is a power of 2 above every entry. */
    public static Scene of(
            TableGrid grid, String sign, IntBinaryOperator entry, int bound, Lights lights, String title) {
        TableFigure figure = new TableFigure(grid, entry, lights);
        if (grid.coloured()) {
            figure.colours(bound);
        } else {
            figure.numbers(sign);
        }
        return new Scene(grid.room(), title, figure.marks);
    }

    private Mark box(String role, int row, int column, int rows, int columns) {
        return new Mark.Box(role, grid.cornerOf(row, column), columns * grid.width(), rows * grid.height(), 0);
    }

    private void outlineSubfields() {
        for (int order : SUBFIELDS) {
            if (order <= grid.size()) {
                marks.add(box("subfield", 0, 0, order, order));
            }
        }
    }

    private void numbers(String sign) {
        Place near = grid.nearest(grid.corner());
        Place first = new Place(
                near.row() + (grid.showsRow(near.row()) ? 0 : 1),
                near.column() + (grid.showsColumn(near.column()) ? 0 : 1));
        Place last = grid.nearest(new Spot(grid.room().width(), grid.room().height()));
        int rows = Math.min(grid.size(), last.row() + (grid.showsRow(last.row()) ? 1 : 0));
        int columns = Math.min(grid.size(), last.column() + (grid.showsColumn(last.column()) ? 1 : 0));
        List<Mark> lit = new ArrayList<>();
        lights.chosen().ifPresent(cell -> {
            if (lights.block()) {
                lit.add(box("block", 0, 0, cell.row(), cell.column()));
            }
            lit.add(box("lit", cell.row(), 0, 1, cell.column()));
            lit.add(box("lit", 0, cell.column(), cell.row(), 1));
            lights.sources().forEach(source -> lit.add(box("source", source.row(), source.column(), 1, 1)));
            lit.add(box("chosen", cell.row(), cell.column(), 1, 1));
        });
        marks.add(new Mark.Group("lights", lit));
        // Both tables repeat in blocks of four.
        Outline rules = new Outline();
        for (int i = 0; i <= grid.size(); i += 4) {
            rules.moveTo(grid.cornerOf(i, 0)).lineTo(grid.cornerOf(i, grid.size()));
            rules.moveTo(grid.cornerOf(0, i)).lineTo(grid.cornerOf(grid.size(), i));
        }
        marks.add(new Mark.Path("rules", rules));
        outlineSubfields();
        List<Mark> entries = new ArrayList<>();
        for (int row = first.row(); row < rows; row++) {
            for (int column = first.column(); column < columns; column++) {
                boolean chosen = lights.chosen().equals(Optional.of(new Place(row, column)));
                Spot middle = grid.cornerOf(row + 0.5, column + 0.5).plus(grid.scroll());
                entries.add(label(chosen ? "chosen" : "", middle, entry.applyAsInt(row, column)));
            }
        }
        marks.add(Mark.Group.keyed("entries", "entries", grid.scroll().times(-1), entries));
        headings(sign, first, rows, columns);
    }

    private void headings(String sign, Place first, int rows, int columns) {
        double width = grid.scrolls() ? grid.corner().x() : grid.width();
        Spot origin = grid.corner().plus(-width, -grid.height());
        Spot middle = origin.towards(grid.corner(), 0.5);
        Place chosen = lights.chosen().orElse(new Place(-1, -1));
        List<Mark> heads = new ArrayList<>();
        heads.add(new Mark.Box("ground", origin, width + grid.size() * grid.width(), grid.height(), 0));
        heads.add(new Mark.Box("ground", origin, width, (grid.size() + 1) * grid.height(), 0));
        for (int row = first.row(); row < rows; row++) {
            Spot spot = new Spot(middle.x(), grid.cornerOf(row + 0.5, 0).y());
            heads.add(label(row == chosen.row() ? "head on" : "head", spot, row));
        }
        for (int column = first.column(); column < columns; column++) {
            Spot spot = new Spot(grid.cornerOf(0, column + 0.5).x(), middle.y());
            heads.add(label(column == chosen.column() ? "head on" : "head", spot, column));
        }
        heads.add(new Mark.Box("ground", origin, width, grid.height(), 0));
        heads.add(new Mark.Label("", middle, sign, fontSize()));
        marks.add(Mark.Group.keyed("headings", "headings", Spot.ORIGIN, heads));
    }

    private int fontSize() {
        return (int) Math.max(12, Math.min(24, Math.min(grid.width() * 0.47, grid.height() * 0.6)));
    }

    private Mark label(String role, Spot spot, int number) {
        return new Mark.Label(role, spot, Integer.toString(number), fontSize());
    }

    private void colours(int bound) {
        int size = grid.size();
        List<CellRuns> shades = new ArrayList<>();
        for (int shade = 0; shade < SHADES; shade++) {
            shades.add(new CellRuns());
        }
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                shades.get(shade(entry.applyAsInt(row, column), bound)).add(column, row);
            }
        }
        for (int shade = 0; shade < SHADES; shade++) {
            marks.add(new Mark.Tiles("shade" + shade, grid.corner(), grid.width(), grid.height(), shades.get(shade)));
        }
        outlineSubfields();
        for (int i = 0; i < size; i += Math.max(1, size / (grid.room().isNarrow() || size > 16 ? 8 : 16))) {
            String number = Integer.toString(i);
            marks.add(new Mark.Label("head", grid.cornerOf(0, i + 0.5).plus(0, -11), number, 13));
            marks.add(new Mark.Label("head", grid.cornerOf(i + 0.5, 0).plus(-6, 0), number, 13, Mark.Anchor.END));
        }
        legend(bound);
        for (Place source : lights.sources()) {
            ring("ring source", source);
        }
        lights.chosen().ifPresent(cell -> ring("ring", cell));
    }

    private static int shade(int value, int bound) {
        return bound < SHADES ? value * (SHADES - 1) / (bound - 1) : value * SHADES / bound;
    }

    private void legend(int bound) {
        Spot top = grid.cornerOf(0, grid.size()).plus(24, 0);
        if (top.x() + 50 < grid.room().width()) {
            int steps = Math.min(bound, SHADES);
            for (int step = 0; step < steps; step++) {
                CellRuns one = new CellRuns();
                one.add(0, step);
                marks.add(new Mark.Tiles("shade" + shade(step * bound / steps, bound), top, 14, 14, one));
            }
            marks.add(new Mark.Label("head", top.plus(20, 7), "0", 13, Mark.Anchor.START));
            marks.add(new Mark.Label("head", top.plus(20, 14 * steps - 7), "" + (bound - 1), 13, Mark.Anchor.START));
        }
    }

    /** A light line under a dark one shows on every shade. */
    private void ring(String role, Place cell) {
        double side = Math.max(12, grid.width());
        Spot corner = grid.cornerOf(cell.row() + 0.5, cell.column() + 0.5).plus(-side / 2, -side / 2);
        marks.add(new Mark.Box("halo", corner, side, side, 3));
        marks.add(new Mark.Box(role, corner, side, side, 3));
    }
}

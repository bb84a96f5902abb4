package nimbush.widgets.nimbers;

import java.util.Optional;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.number.ordinal.Ordinal;
import nimbush.widgets.nimbers.figure.TableGrid.Place;

/** A place in one of the tables. */
record Cell(Operation operation, int row, int column) {
    static final int LARGEST_TABLE = 256;

    static Optional<Cell> of(Operation operation, OrdinalNimber row, OrdinalNimber column) {
        return index(row).flatMap(down -> index(column).map(across -> new Cell(operation, down, across)));
    }

    private static Optional<Integer> index(OrdinalNimber nimber) {
        return nimber.ordinal().compareTo(Ordinal.of(LARGEST_TABLE)) < 0
                ? nimber.ordinal().asNatural().map(n -> n.intValue())
                : Optional.empty();
    }

    /** An arrow moves it by one cell, and with Shift by sixteen. It leaves one edge to come in at the other. */
    Cell moved(String key, int size) {
        int step = key.startsWith("Shift") && size > 16 ? 16 : 1;
        int down = key.endsWith("Down") ? step : key.endsWith("Up") ? -step : 0;
        int across = key.endsWith("Right") ? step : key.endsWith("Left") ? -step : 0;
        return new Cell(operation, (row + down + size) % size, (column + across + size) % size);
    }

    Place place() {
        return new Place(row, column);
    }

    int entry() {
        return operation.apply(row, column);
    }

    String expression() {
        return row + " " + operation.sign + " " + column;
    }
}

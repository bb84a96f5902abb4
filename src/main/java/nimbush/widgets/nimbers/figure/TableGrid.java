package nimbush.widgets.nimbers.figure;

import java.util.Optional;
import nimbush.draw.Size;
import nimbush.draw.Spot;

/**
 * Where the cells of a square table lie. A colour map always fits its room; a table of numbers that does not is
 * scrolled beneath its headings.
 *
 * @param corner of the first cell, before scrolling
 */
public record TableGrid(Size room, int size, boolean coloured, Spot corner, double width, double height, Spot scroll) {
    public record Place(int row, int column) {}

    /** The largest table of numbers that is squeezed to fit. */
    private static final int ALWAYS_WHOLE = 16;

    private static final int MARGIN = 6;
    private static final int HALF_LABEL = 11;

    public static TableGrid of(Size room, int size, boolean coloured) {
        if (coloured) {
            double fits = Math.min(room.width() - 36.0, room.height() - 34.0) / size;
            double side = fits >= 2 ? Math.floor(fits) : Math.floor(fits * 10) / 10;
            Spot corner = new Spot(Math.floor((room.width() - side * size + 26) / 2), 26);
            return new TableGrid(room, size, true, corner, side, side, Spot.ORIGIN);
        }
        if (size > ALWAYS_WHOLE) {
            return new TableGrid(room, size, false, new Spot(34, 26), 31, 26, Spot.ORIGIN);
        }
        int width = Math.min((room.width() - 2 * MARGIN) / (size + 1), size == ALWAYS_WHOLE ? 48 : 72);
        int height = Math.min((room.height() - 2 * MARGIN) / (size + 1), Math.min(60, width + 2));
        Spot corner = new Spot(
                Math.floor((room.width() - width * (size - 1.0)) / 2),
                Math.floor((room.height() - height * (size - 1.0)) / 2));
        return new TableGrid(room, size, false, corner, width, height, Spot.ORIGIN);
    }

    public boolean scrolls() {
        return !coloured && size > ALWAYS_WHOLE;
    }

    public TableGrid scrolledTo(Spot wanted) {
        Spot end = corner.plus(size * width + MARGIN - room.width(), size * height + MARGIN - room.height());
        Spot within = new Spot(Math.max(0, Math.min(wanted.x(), end.x())), Math.max(0, Math.min(wanted.y(), end.y())));
        return scrolls() ? new TableGrid(room, size, coloured, corner, width, height, within) : this;
    }

    /** Whether there is more above, for −1, or below, for 1. */
    public boolean canScroll(int way) {
        return scrolledTo(scroll.plus(0, way)).scroll.y() != scroll.y();
    }

    /** Whether the numbers of a column are clear of the headings and of the edge, where 150 would read as 15. */
    boolean showsColumn(int column) {
        double x = cornerOf(0, column + 0.5).x();
        return !scrolls() || (x - HALF_LABEL >= corner.x() && x + HALF_LABEL <= room.width());
    }

    boolean showsRow(int row) {
        double y = cornerOf(row + 0.5, 0).y();
        return !scrolls() || (y - height / 3 >= corner.y() && y + height / 3 <= room.height());
    }

    /** Scrolled by the least that shows this cell and its neighbours. */
    public TableGrid revealing(Place place) {
        double left = (place.column - 1) * width;
        double top = (place.row - 1) * height;
        return scrolledTo(new Spot(
                Math.min(left, Math.max(scroll.x(), left + 3 * width + corner.x() - room.width())),
                Math.min(top, Math.max(scroll.y(), top + 3 * height + corner.y() - room.height()))));
    }

    public Optional<Place> placeAt(Spot spot) {
        Place place = nearest(spot);
        return spot.x() >= corner.x() && spot.y() >= corner.y() && place.row < size && place.column < size
                ? Optional.of(place)
                : Optional.empty();
    }

    Place nearest(Spot spot) {
        Spot within = spot.minus(corner).plus(scroll);
        return new Place((int) (within.y() / height), (int) (within.x() / width));
    }

    Spot cornerOf(double row, double column) {
        return corner.plus(column * width, row * height).minus(scroll);
    }
}

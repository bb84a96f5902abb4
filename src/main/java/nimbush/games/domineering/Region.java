package nimbush.games.domineering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nimbush.rules.Player;
import org.jspecify.annotations.Nullable;

/** Free cells of a board, as rows with a bit for each. The parts of one are connected, and cropped to their bounding box. */
final class Region {
    final int[] rows;
    final int width;

    /** The player whose dominoes lie along the rows. Turning a region is slow, so its negative changes only this. */
    final Player across;

    Region(int[] rows, int width, Player across) {
        this.rows = rows;
        this.width = width;
        this.across = across;
    }

    int cells() {
        int cells = 0;
        for (int row : rows) {
            cells += Integer.bitCount(row);
        }
        return cells;
    }

    /** With none beyond the top and the bottom. */
    int row(int row) {
        return row < 0 || row >= rows.length ? 0 : rows[row];
    }

    /** The regions of two cells or more. */
    List<Region> parts() {
        int[] board = new int[rows.length];
        for (int row = 0; row < board.length; row++) {
            board[row] = rows[row] & (rows[row] << 1 | rows[row] >>> 1 | row(row - 1) | row(row + 1));
        }
        List<Region> regions = new ArrayList<>(2);
        for (int top = 0; top < board.length; top++) {
            while (board[top] != 0) {
                regions.add(take(board, top));
            }
        }
        return regions;
    }

    /** Removes the region of the first free cell, which lies in this row. */
    private Region take(int[] board, int top) {
        int[] found = new int[board.length];
        int seed = board[top] & -board[top];
        int bottom = top;
        int row = top;
        // The sweep steps back where a row reaches new cells of the one above.
        while (row < board.length && row <= bottom + 1) {
            int near = found[row] | (row > top ? found[row - 1] : seed) | (row < bottom ? found[row + 1] : 0);
            int grown = near & board[row];
            for (int last = 0; grown != last; grown = (grown | grown << 1 | grown >>> 1) & board[row]) {
                last = grown;
            }
            found[row] = grown;
            bottom = grown != 0 && row > bottom ? row : bottom;
            row += row > top && (grown & board[row - 1] & ~found[row - 1]) != 0 ? -1 : 1;
        }
        int columns = 0;
        for (row = top; row <= bottom; row++) {
            board[row] ^= found[row];
            columns |= found[row];
        }
        int shift = Integer.numberOfTrailingZeros(columns);
        int[] cropped = bottom - top + 1 == found.length ? found : new int[bottom - top + 1];
        for (row = top; row <= bottom; row++) {
            cropped[row - top] = found[row] >>> shift;
        }
        return new Region(cropped, Integer.bitCount(columns), across);
    }

    /** In a browser this is quicker than {@code clone}. */
    int[] copyOfRows() {
        int[] copy = new int[rows.length];
        for (int row = 0; row < copy.length; row++) {
            copy[row] = rows[row];
        }
        return copy;
    }

    /** The same one for all the images of a part that have its value. It has as few rows as can be. */
    Region key() {
        boolean turn =
                rows.length <= Integer.SIZE && (rows.length == width ? across == Player.LEFT : rows.length > width);
        return (turn ? transpose() : this).leastMirror();
    }

    private Region transpose() {
        int[] columns = new int[width];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < width; column++) {
                columns[column] |= (rows[row] >>> column & 1) << row;
            }
        }
        return new Region(columns, rows.length, across.opponent());
    }

    private Region leastMirror() {
        int least = 0;
        for (int mirror = 1; mirror < 4; mirror++) {
            int difference = 0;
            for (int row = 0; row < rows.length && difference == 0; row++) {
                difference = Integer.compare(mirrored(row, mirror), mirrored(row, least));
            }
            least = difference < 0 ? mirror : least;
        }
        if (least == 0) {
            return this;
        }
        int[] image = new int[rows.length];
        for (int row = 0; row < rows.length; row++) {
            image[row] = mirrored(row, least);
        }
        return new Region(image, width, across);
    }

    /** The first bit of the mirror exchanges top and bottom, and the second left and right. */
    private int mirrored(int row, int mirror) {
        int cells = rows[(mirror & 1) == 0 ? row : rows.length - 1 - row];
        return mirror < 2 ? cells : Integer.reverse(cells) >>> (Integer.SIZE - width);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region that && across == that.across && Arrays.equals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        int hash = across.sign();
        for (int row : rows) {
            hash = (hash + row) * 0x9E3779B1;
        }
        return hash ^ (hash >>> 15);
    }
}

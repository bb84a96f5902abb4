package nimbush.games.domineering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Connected free cells, cropped to their bounding box. Each row has a bit for each cell. */
final class Region {
    final int[] rows;
    final int width;

    private Region(int[] rows, int width) {
        this.rows = rows;
        this.width = width;
    }

    /** The regions of two cells or more. */
    static List<Region> split(int[] whole) {
        int[] board = whole.clone();
        List<Region> regions = new ArrayList<>();
        for (int top = 0; top < board.length; top++) {
            while (board[top] != 0) {
                Region region = take(board, top);
                if (region.width > 1 || region.rows.length > 1) {
                    regions.add(region);
                }
            }
        }
        return regions;
    }

    /** Removes the region of the first free cell, which lies in this row. */
    private static Region take(int[] board, int top) {
        int[] found = new int[board.length];
        found[top] = board[top] & -board[top];
        int bottom = top;
        int row = top;
        // After a row grows the one above may grow too, so the sweep steps back.
        while (row < board.length && row <= bottom + 1) {
            int near = found[row] | (row > top ? found[row - 1] : 0) | (row < bottom ? found[row + 1] : 0);
            int grown = near & board[row];
            for (int last = 0; grown != last; grown = (grown | grown << 1 | grown >>> 1) & board[row]) {
                last = grown;
            }
            boolean grew = grown != found[row];
            found[row] = grown;
            bottom = grew ? Math.max(bottom, row) : bottom;
            row += grew && row > top ? -1 : 1;
        }
        int columns = 0;
        for (row = top; row <= bottom; row++) {
            board[row] ^= found[row];
            columns |= found[row];
        }
        int shift = Integer.numberOfTrailingZeros(columns);
        int[] rows = new int[bottom - top + 1];
        for (row = top; row <= bottom; row++) {
            rows[row - top] = found[row] >>> shift;
        }
        return new Region(rows, Integer.bitCount(columns));
    }

    boolean fitsInt() {
        return width * rows.length <= Integer.SIZE;
    }

    /** The rows end to end. Requires that they fit. */
    int packed() {
        int cells = 0;
        for (int row = 0; row < rows.length; row++) {
            cells |= rows[row] << (row * width);
        }
        return cells;
    }

    /** The same one for all four mirror images, which have one value. */
    Region leastMirror() {
        int[] least = rows;
        for (int mirror = 1; mirror < 4; mirror++) {
            int[] image = new int[rows.length];
            for (int row = 0; row < rows.length; row++) {
                int cells = rows[(mirror & 1) == 0 ? row : rows.length - 1 - row];
                image[row] = mirror < 2 ? cells : Integer.reverse(cells) >>> (Integer.SIZE - width);
            }
            int row = 0;
            while (row < rows.length - 1 && image[row] == least[row]) {
                row++;
            }
            least = image[row] < least[row] ? image : least;
        }
        return new Region(least, width);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region that && Arrays.equals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int row : rows) {
            hash = (hash + row) * 0x9E3779B1;
        }
        return hash ^ (hash >>> 15);
    }
}

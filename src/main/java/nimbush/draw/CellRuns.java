package nimbush.draw;

import java.util.Arrays;

/** Cells of a grid, kept as runs along its rows. Tens of thousands of them are one {@link Mark.Tiles}. */
public final class CellRuns {
    /** The column, the row and the length of each. */
    private int[] runs = new int[3 * 16];

    private int used;

    /** A cell just after the last one lengthens its run. */
    public void add(int column, int row) {
        if (used > 0 && runs[used - 2] == row && runs[used - 3] + runs[used - 1] == column) {
            runs[used - 1]++;
            return;
        }
        if (used == runs.length) {
            runs = Arrays.copyOf(runs, 2 * used);
        }
        runs[used++] = column;
        runs[used++] = row;
        runs[used++] = 1;
    }

    int count() {
        return used / 3;
    }

    int column(int run) {
        return runs[3 * run];
    }

    int row(int run) {
        return runs[3 * run + 1];
    }

    int length(int run) {
        return runs[3 * run + 2];
    }
}

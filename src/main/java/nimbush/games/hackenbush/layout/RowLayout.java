package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.List;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;

/**
 * Lays out what is too large or dense to untangle, in linear time: a row for each depth, above whatever has a place. An edge joins
 * neighbouring rows or arches over its own, so it keeps clear of other joints, though it may cross other edges.
 */
final class RowLayout {
    private RowLayout() {}

    static void place(LayoutGraph sketch) {
        List<List<Integer>> rows = new ArrayList<>();
        for (int row = 0; row <= sketch.depth[sketch.order[sketch.size - 1]]; row++) {
            rows.add(new ArrayList<>());
        }
        int[] column = new int[sketch.size];
        int top = sketch.order[0];
        double right = sketch.x[top];
        for (int v : sketch.order) {
            if (sketch.given[v]) {
                top = sketch.y[v] > sketch.y[top] ? v : top;
                right = Math.max(right, sketch.x[v]);
            } else {
                List<Integer> row = rows.get(sketch.isFoot(v) ? 0 : sketch.depth[v]);
                column[v] = row.size();
                row.add(v);
                sketch.y[v] = 0;
            }
        }
        double middle = sketch.x[top];
        for (List<Integer> row : rows) {
            double width = 0;
            for (int v : row) {
                double half = sketch.room(v) + 24;
                sketch.x[v] = width + half;
                width += 2 * half;
            }
            for (int v : row) {
                sketch.x[v] += sketch.given[top] && sketch.isFoot(v) ? right + LayoutGraph.EDGE : middle - width / 2;
            }
        }
        double height = Math.max(0, sketch.y[top]);
        for (int row = 1; row < rows.size(); row++) {
            height +=
                    Math.max(LayoutGraph.EDGE, clearance(sketch, rows.get(row - 1)) + clearance(sketch, rows.get(row)));
            for (int v : rows.get(row)) {
                sketch.y[v] = height;
            }
        }
        for (Link link : sketch.links) {
            if (!sketch.given[link.from]
                    && !sketch.given[link.to]
                    && sketch.y[link.from] == sketch.y[link.to]
                    && Math.abs(column[link.from] - column[link.to]) > 1) {
                link.sway = (sketch.x[link.from] - sketch.x[link.to]) / 5;
            }
        }
    }

    /** The height to leave beside a row, so that its edges leave it steeply and its arches and petals fit. */
    private static double clearance(LayoutGraph sketch, List<Integer> row) {
        double clearance = 0;
        for (int v : row) {
            clearance = Math.max(clearance, sketch.room(v));
            for (Link link : sketch.around.get(v)) {
                clearance = Math.max(clearance, Math.abs(sketch.x[link.from] - sketch.x[link.to]) / 4);
            }
        }
        return clearance;
    }
}

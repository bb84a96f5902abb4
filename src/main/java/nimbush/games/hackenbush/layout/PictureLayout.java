package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.Point;

/** Gives a picture the places and bends that it lacks. Units are pixels, with y up from the ground. */
public final class PictureLayout {
    /** The space between pieces, and under what floats. */
    private static final double GAP = 76;

    /** The steps of search that a picture's pieces share. Counting steps, not time, keeps the result the same. */
    private static final int WORK = 1_000_000;

    /** The most that the new vertices times the edges may come to, for each to be fitted in beside its neighbours. */
    private static final int MOST_GROWTH = 12_000;

    private final List<Edge> edges;
    private final Map<Integer, Point> places;

    /** How far to the right the drawing reaches so far. */
    private double right = -GAP;

    private PictureLayout(Picture picture) {
        edges = new ArrayList<>(picture.edges());
        places = new LinkedHashMap<>(picture.places());
    }

    /**
     * The same edges, with a place for every vertex, and bends that keep loops, parallel edges and the ground apart. Given
     * places and bends are kept. If vertex 0 has no place, each edge on it gets a named foot of its own.
     *
     * <p>It is meant for pictures small enough to draw: a tree takes time in proportion to its size times its height.
     */
    public static Picture complete(Picture picture) {
        PictureLayout layout = new PictureLayout(picture);
        if (!layout.places.containsKey(0)) {
            layout.nameFeet();
        }
        List<Integer> begun = new ArrayList<>();
        List<List<Integer>> fresh = new ArrayList<>();
        for (List<Integer> part : layout.parts()) {
            if (layout.hasPlace(part)) {
                begun.addAll(part);
            } else {
                fresh.add(part);
            }
        }
        if (!begun.isEmpty()) {
            layout.finish(begun);
        }
        for (List<Integer> part : fresh) {
            layout.append(part);
        }
        return new Picture(layout.edges, layout.places);
    }

    private void nameFeet() {
        Set<Integer> used = new HashSet<>(places.keySet());
        for (Edge edge : edges) {
            used.add(edge.from());
            used.add(edge.to());
        }
        int foot = 0;
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            int[] ends = {edge.from(), edge.to()};
            for (int end = 0; end < 2; end++) {
                while (ends[end] == 0) {
                    ends[end] = used.contains(--foot) ? 0 : foot;
                }
            }
            edges.set(i, new Edge(ends[0], ends[1], edge.colour(), edge.bend()));
        }
    }

    /** The edges of each connected part: first those on the ground, by their first edges there, then those that float. */
    private List<List<Integer>> parts() {
        Map<Integer, List<Integer>> edgesAt = new HashMap<>();
        List<Integer> starts = new ArrayList<>();
        List<Integer> aloft = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            edgesAt.computeIfAbsent(edge.from(), v -> new ArrayList<>()).add(i);
            edgesAt.computeIfAbsent(edge.to(), v -> new ArrayList<>()).add(i);
            (Math.min(edge.from(), edge.to()) <= 0 ? starts : aloft).add(i);
        }
        starts.addAll(aloft);
        boolean[] seen = new boolean[edges.size()];
        List<List<Integer>> parts = new ArrayList<>();
        for (int start : starts) {
            if (!seen[start]) {
                seen[start] = true;
                List<Integer> part = new ArrayList<>(List.of(start));
                for (int i = 0; i < part.size(); i++) {
                    Edge edge = edges.get(part.get(i));
                    for (int end : List.of(edge.from(), edge.to())) {
                        for (int next : edgesAt.getOrDefault(end, List.of())) {
                            if (!seen[next]) {
                                seen[next] = true;
                                part.add(next);
                            }
                        }
                        edgesAt.remove(end);
                    }
                }
                parts.add(part);
            }
        }
        return parts;
    }

    private boolean hasPlace(List<Integer> part) {
        return part.stream()
                .map(edges::get)
                .anyMatch(edge -> places.containsKey(edge.from()) || places.containsKey(edge.to()));
    }

    /** Completes the parts that have some places, all together, so that each keeps out of the others' way. */
    private void finish(List<Integer> begun) {
        LayoutGraph sketch = new LayoutGraph(edges, begun, places);
        int missing = 0;
        for (boolean given : sketch.given) {
            missing += given ? 0 : 1;
        }
        if (missing > MOST_GROWTH / sketch.links.size()) {
            RowLayout.place(sketch);
        } else if (missing > 0) {
            new Untangler(sketch, edges).grow(missing, work(begun));
        }
        EdgeBender.add(sketch, edges);
        keep(sketch, 0);
    }

    /** Lays out a part that has no places, to the right of all before it. */
    private void append(List<Integer> part) {
        LayoutGraph sketch = new LayoutGraph(edges, part, places);
        if (sketch.isTree()) {
            TreeLayout.place(sketch);
        } else if (!Untangler.suits(sketch, work(part)) || !new Untangler(sketch, edges).untangle(work(part))) {
            RowLayout.place(sketch);
        }
        if (sketch.feet().isEmpty()) {
            double lift = 0;
            for (int v = 0; v < sketch.size; v++) {
                lift = Math.max(lift, GAP + sketch.room(v) - sketch.y[v]);
            }
            for (int v = 0; v < sketch.size; v++) {
                sketch.y[v] += lift;
            }
        }
        EdgeBender.add(sketch, edges);
        keep(sketch, right + GAP + reach(sketch, -1));
    }

    private int work(List<Integer> part) {
        return part.size() * (WORK / edges.size());
    }

    private void keep(LayoutGraph sketch, double shift) {
        for (int v = 0; v < sketch.size; v++) {
            places.putIfAbsent(sketch.names.get(v), Geometry.point(sketch.x[v] + shift, sketch.y[v]));
        }
        right = shift + reach(sketch, 1);
    }

    /** The greatest x on any edge, or with side −1 the greatest −x. It may be a little too great. */
    private double reach(LayoutGraph sketch, int side) {
        double reach = -Double.MAX_VALUE;
        for (Link link : sketch.links) {
            double from = side * sketch.x[link.from];
            double to = side * sketch.x[link.to];
            for (int edge : link.edges) {
                Point bend = edges.get(edge).bend().orElse(new Point(0, 0));
                double bulge = Math.max(0, side * bend.x()) + (link.from == link.to ? 0.3 * Math.abs(bend.y()) : 0);
                reach = Math.max(reach, Math.max(from, to) + bulge);
            }
        }
        return reach;
    }
}

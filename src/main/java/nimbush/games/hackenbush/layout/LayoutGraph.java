package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Point;

/** Part of a picture while it is laid out. Its vertices are numbered from 0, and each foot is a vertex of its own. */
final class LayoutGraph {
    /** The length of an edge that nothing crowds. */
    static final double EDGE = 84;

    /** All the edges between two vertices, or all the loops on one. */
    static final class Link {
        final int from;
        final int to;

        /** Indexes in the picture. */
        final List<Integer> edges = new ArrayList<>();

        /** How far its middle should lie to the right of the straight way from one end to the other. */
        double sway;

        Link(int from, int to) {
            this.from = from;
            this.to = to;
        }

        int other(int end) {
            return from + to - end;
        }
    }

    final int size;
    final List<Integer> names = new ArrayList<>();
    final List<Link> links = new ArrayList<>();

    /** The links from each vertex to others. */
    final List<List<Link>> around = new ArrayList<>();

    final int[] loops;
    final double[] x;
    final double[] y;
    final boolean[] given;

    /** The vertices by their depth, which counts edges from a given place, or else a foot, or else the first vertex. */
    final int[] order;

    final int[] depth;

    private final Map<Integer, Integer> numbers = new HashMap<>();

    /** @param part indexes of edges, which are connected or else all joined to given places */
    LayoutGraph(List<Edge> edges, List<Integer> part, Map<Integer, Point> places) {
        Map<Point, Link> byEnds = new HashMap<>();
        for (int edge : part) {
            int from = number(edges.get(edge).from());
            int to = number(edges.get(edge).to());
            byEnds.computeIfAbsent(new Point(Math.min(from, to), Math.max(from, to)), ends -> link(from, to))
                    .edges
                    .add(edge);
        }
        size = names.size();
        loops = new int[size];
        for (Link link : links) {
            if (link.from == link.to) {
                loops[link.from] = link.edges.size();
            }
        }
        x = new double[size];
        y = new double[size];
        given = new boolean[size];
        for (int v = 0; v < size; v++) {
            Point place = places.get(names.get(v));
            if (place != null) {
                given[v] = true;
                x[v] = place.x();
                y[v] = place.y();
            }
        }
        depth = new int[size];
        order = spread(roots(), depth);
    }

    private int number(int name) {
        return numbers.computeIfAbsent(name, unseen -> {
            names.add(name);
            around.add(new ArrayList<>());
            return names.size() - 1;
        });
    }

    private Link link(int from, int to) {
        Link link = new Link(from, to);
        links.add(link);
        if (from != to) {
            around.get(from).add(link);
            around.get(to).add(link);
        }
        return link;
    }

    private List<Integer> roots() {
        List<Integer> placed = new ArrayList<>();
        for (int v = 0; v < size; v++) {
            if (given[v]) {
                placed.add(v);
            }
        }
        return !placed.isEmpty() ? placed : feet().isEmpty() ? List.of(0) : feet();
    }

    /** The vertices in breadth-first order from the roots. Their distances are written into the array. */
    int[] spread(List<Integer> roots, int[] distance) {
        Arrays.fill(distance, -1);
        int[] queue = new int[size];
        int count = 0;
        for (int root : roots) {
            distance[root] = 0;
            queue[count++] = root;
        }
        for (int i = 0; i < count; i++) {
            for (Link link : around.get(queue[i])) {
                int next = link.other(queue[i]);
                if (distance[next] < 0) {
                    distance[next] = distance[queue[i]] + 1;
                    queue[count++] = next;
                }
            }
        }
        return queue;
    }

    boolean isFoot(int v) {
        return names.get(v) <= 0;
    }

    List<Integer> feet() {
        List<Integer> feet = new ArrayList<>();
        for (int v = 0; v < size; v++) {
            if (isFoot(v)) {
                feet.add(v);
            }
        }
        return feet;
    }

    /** Whether it has one foot at most, and no cycle but loops and parallel edges. */
    boolean isTree() {
        int ends = 0;
        for (List<Link> at : around) {
            ends += at.size();
        }
        return ends == 2 * (size - 1) && feet().size() <= 1;
    }

    /** The radius that a vertex needs for itself and its petals. */
    double room(int v) {
        return loops[v] == 0 ? 18 : EdgeBender.petal(loops[v] - 1) + 8;
    }

    /** As much of that room as a joint can be given among edges of ordinary length. */
    double clearance(int v) {
        return Math.min(room(v), 0.4 * EDGE);
    }
}

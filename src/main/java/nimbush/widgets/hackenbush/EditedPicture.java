package nimbush.widgets.hackenbush;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.games.hackenbush.layout.Doubles;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.Point;
import nimbush.rules.Colour;

/** A laid-out picture while it is being edited. A vertex at height 0 is a foot, and any other a joint. */
final class EditedPicture {
    private static final int GAP_BETWEEN_PIECES = 80;
    private static final int LOOP_LENGTH = 70;

    private final List<Edge> edges;
    private final Map<Integer, Point> places;
    private final List<Integer> splits = new ArrayList<>();
    private int lastJoint;
    private int lastFoot = 1;

    EditedPicture(Picture picture) {
        edges = new ArrayList<>(picture.edges());
        places = new TreeMap<>(picture.places());
    }

    Picture picture() {
        Set<Integer> used = new HashSet<>();
        for (Edge edge : edges) {
            used.add(edge.from());
            used.add(edge.to());
        }
        // A vertex that has no edge yet may be about to get one, so the sketch keeps it.
        Map<Integer, Point> kept = new TreeMap<>(places);
        kept.keySet().retainAll(used);
        return new Picture(edges, kept);
    }

    /** The joints that have been put into edges. */
    List<Integer> splits() {
        return splits;
    }

    /** Makes an edge two of its colour, and gives the joint between them. No other edge changes its index. */
    int split(int index, Point place, Optional<Point> firstBend, Optional<Point> secondBend) {
        Edge edge = edges.get(index);
        int joint = vertexAt(place);
        edges.set(index, new Edge(edge.from(), joint, edge.colour(), firstBend));
        edges.add(new Edge(joint, edge.to(), edge.colour(), secondBend));
        splits.add(joint);
        return joint;
    }

    /** A new vertex, with the first name that is free. */
    int vertexAt(Point place) {
        int vertex;
        do {
            vertex = place.y() == 0 ? --lastFoot : ++lastJoint;
        } while (places.containsKey(vertex));
        places.put(vertex, place);
        return vertex;
    }

    private Point place(int vertex) {
        return Objects.requireNonNull(places.get(vertex));
    }

    /** Adds an edge, bent so as not to hide any that it runs beside. */
    void join(int from, int to, Colour colour) {
        edges.add(new Edge(from, to, colour, freeBend(from, to)));
    }

    private Optional<Point> freeBend(int from, int to) {
        if (from == to) {
            return Optional.of(loopBend(from));
        }
        List<Point> taken = new ArrayList<>();
        for (Edge edge : edges) {
            if ((edge.from() == from && edge.to() == to) || (edge.from() == to && edge.to() == from)) {
                taken.add(edge.bend().orElse(new Point(0, 0)));
            }
        }
        double across = place(to).x() - place(from).x();
        double up = place(to).y() - place(from).y();
        double length = Math.max(1, Math.sqrt(across * across + up * up));
        boolean arch = from <= 0 && to <= 0;
        for (int attempt = 0; ; attempt++) {
            // Straight first, then further out on each side in turn. An edge between two feet can only rise.
            double out = arch ? Math.signum(across) * (30 + length / 4 + 24 * attempt) : 24 * sideways(attempt);
            Point bend = new Point((int) (-up / length * out), (int) (across / length * out));
            if (attempt > 2 * taken.size() || taken.stream().allMatch(other -> distance(other, bend) > 14)) {
                return out == 0 ? Optional.empty() : Optional.of(bend);
            }
        }
    }

    private static int sideways(int attempt) {
        int steps = (attempt + 1) / 2;
        return attempt % 2 == 0 ? -steps : steps;
    }

    /** Points a loop in the direction that is furthest from all else at its vertex, and upwards if it can. */
    private Point loopBend(int vertex) {
        Doubles taken = vertex <= 0 ? new Doubles(Math.PI / 2, -Math.PI / 2, Math.PI) : new Doubles();
        for (Edge edge : edges) {
            if (edge.from() == vertex || edge.to() == vertex) {
                Point other = place(edge.from() == vertex ? edge.to() : edge.from());
                Point bend = edge.bend().orElse(new Point(0, 0));
                taken.add(Math.atan2(
                        other.x() - place(vertex).x() + 4.0 * bend.x(),
                        other.y() - place(vertex).y() + 4.0 * bend.y()));
            }
        }
        double[] others = taken.sorted();
        double best = 0;
        double widest = -1;
        for (int attempt = 0; attempt < 24; attempt++) {
            double angle = sideways(attempt) * Math.PI / 12;
            double room = 1;
            for (double other : others) {
                room = Math.min(room, 1 - Math.cos(angle - other));
            }
            if (room > widest + 0.01) {
                widest = room;
                best = angle;
            }
        }
        return new Point((int) (LOOP_LENGTH * Math.sin(best)), (int) (LOOP_LENGTH * Math.cos(best)));
    }

    private static double distance(Point a, Point b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y());
    }

    void recolour(int edge, Colour colour) {
        edges.set(edge, edges.get(edge).withColour(colour));
    }

    void negate(Collection<Integer> piece) {
        for (int edge : piece) {
            recolour(edge, edges.get(edge).colour().negate());
        }
    }

    /** Unlike a cut, this leaves in the air whatever the edges held up. */
    void erase(Collection<Integer> gone) {
        List<Edge> all = List.copyOf(edges);
        Set<Integer> erased = new HashSet<>(gone);
        edges.clear();
        for (int i = 0; i < all.size(); i++) {
            if (!erased.contains(i)) {
                edges.add(all.get(i));
            }
        }
    }

    /** Adds to the bend of an edge. One that comes out nearly straight is made so, and a loop is kept open. */
    void bend(int index, Point step) {
        Edge edge = edges.get(index);
        Point before = edge.bend().orElse(new Point(0, 0));
        Point bend = new Point(within(before.x() + step.x()), within(before.y() + step.y()));
        boolean slight = distance(bend, new Point(0, 0)) < (edge.from() == edge.to() ? 20 : 7);
        if (!slight || edge.from() != edge.to()) {
            edges.set(
                    index,
                    new Edge(edge.from(), edge.to(), edge.colour(), slight ? Optional.empty() : Optional.of(bend)));
        }
    }

    /** A joint that is put on the ground becomes a foot, and a foot that is lifted becomes a joint. */
    void move(int vertex, Point place) {
        if ((vertex <= 0) == (place.y() == 0)) {
            places.put(vertex, place);
        } else {
            merge(vertex, vertexAt(place));
        }
    }

    void merge(int vertex, int into) {
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            if (edge.from() == vertex || edge.to() == vertex) {
                int from = edge.from() == vertex ? into : edge.from();
                int to = edge.to() == vertex ? into : edge.to();
                boolean keepsBend = edge.bend().isPresent() && (from != to || edge.from() == edge.to());
                edges.set(i, new Edge(from, to, edge.colour(), keepsBend ? edge.bend() : freeBend(from, to)));
            }
        }
    }

    /** Copies a laid-out picture to the right of this one. */
    void plant(Picture other) {
        int shift = edges.isEmpty() ? 0 : Viewport.rightEdge(picture()) + GAP_BETWEEN_PIECES - Viewport.leftEdge(other);
        Map<Integer, Integer> copies = new HashMap<>();
        for (Edge edge : other.edges()) {
            int[] ends = {edge.from(), edge.to()};
            for (int end = 0; end < 2; end++) {
                ends[end] = copies.computeIfAbsent(ends[end], vertex -> {
                    Point place = Objects.requireNonNull(other.places().get(vertex));
                    // A joint must stay one even where its text put it at the height of the ground.
                    int height = vertex > 0 && place.y() == 0 ? 1 : place.y();
                    return vertexAt(new Point(within(place.x() + shift), height));
                });
            }
            edges.add(new Edge(ends[0], ends[1], edge.colour(), edge.bend()));
        }
    }

    private static int within(int coordinate) {
        return Math.max(-Point.MAX_COORDINATE, Math.min(Point.MAX_COORDINATE, coordinate));
    }

    /** These edges of a picture, alone. */
    static Picture part(Picture picture, List<Integer> edges) {
        return new EditedPicture(
                        new Picture(edges.stream().map(picture.edges()::get).toList(), picture.places()))
                .picture();
    }
}

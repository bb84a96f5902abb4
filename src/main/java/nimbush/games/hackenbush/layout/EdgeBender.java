package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Point;

/** Bends the edges of a placed sketch: parallel edges into strands, loops into petals, and ground edges into arches. */
record EdgeBender(LayoutGraph sketch, List<Edge> edges) {
    /** The distance between the middles of parallel edges. */
    static final double STRAND = 28;

    private static final double PETAL = 58;
    private static final int PETALS_IN_A_RING = 5;
    private static final double ARCH = 70;

    /** The angle that a petal takes up. */
    private static final double PETAL_ANGLE = 1.3;

    /** Replaces each edge that needs a bend and has none. */
    static void add(LayoutGraph sketch, List<Edge> edges) {
        EdgeBender bends = new EdgeBender(sketch, edges);
        for (Link link : sketch.links) {
            if (link.from != link.to) {
                bends.strands(link);
            }
        }
        for (Link link : sketch.links) {
            if (link.from == link.to) {
                bends.petals(link);
            }
        }
    }

    /** The length of a joint's petal of this number, from 0. Each ring of them encloses the one before. */
    static double petal(int number) {
        int ring = number / PETALS_IN_A_RING;
        return PETAL + STRAND * ring;
    }

    /** Takes the free lanes nearest the middle, on either side by turns. One edge may stay straight. */
    private void strands(Link link) {
        double across = sketch.x[link.to] - sketch.x[link.from];
        double up = sketch.y[link.to] - sketch.y[link.from];
        double length = Geometry.length(across, up);
        double rightX = length == 0 ? 0 : up / length;
        double rightY = length == 0 ? 1 : -across / length;
        Doubles offsets = new Doubles();
        for (int edge : link.edges) {
            edges.get(edge).bend().ifPresent(bend -> offsets.add(bend.x() * rightX + bend.y() * rightY));
        }
        double[] taken = offsets.sorted();
        boolean arch = sketch.isFoot(link.from) && sketch.isFoot(link.to);
        double middle = arch && link.sway == 0 ? ARCH * rightY : link.sway;
        if (!arch && taken.length == 0 && link.edges.size() % 2 == 0) {
            middle -= STRAND / 2;
        }
        // A parabola between heights a and b touches the ground when its middle sags by (√a + √b)² / 4.
        double roots = Math.sqrt(Math.max(0, sketch.y[link.from])) + Math.sqrt(Math.max(0, sketch.y[link.to]));
        double lowest = arch ? STRAND : -roots * roots / 5;
        int lane = 0;
        for (int edge : unbent(link)) {
            double offset;
            do {
                offset = middle + STRAND * lane;
                lane = lane > 0 ? -lane : 1 - lane;
            } while (offset * rightY < lowest || isNear(offset, taken));
            if (Math.abs(offset) > 2) {
                bend(edge, offset * rightX, offset * rightY);
            }
        }
    }

    private static boolean isNear(double offset, double[] taken) {
        for (double other : taken) {
            if (Math.abs(offset - other) < STRAND / 2) {
                return true;
            }
        }
        return false;
    }

    private void petals(Link link) {
        List<Integer> loops = unbent(link);
        if (loops.isEmpty()) {
            return;
        }
        int count = Math.min(loops.size(), PETALS_IN_A_RING);
        // Petals that were given fill their rings, and the new ones begin in the first that has space.
        int before = link.edges.size() - loops.size();
        int first = before % PETALS_IN_A_RING + count > PETALS_IN_A_RING ? before + PETALS_IN_A_RING - 1 : before;
        first -= first % PETALS_IN_A_RING;
        double[] angles = freeAngles(link, count, petal(first + loops.size() - 1));
        for (int i = 0; i < loops.size(); i++) {
            double angle = angles[i % count];
            bend(loops.get(i), petal(first + i) * Geometry.sin(angle), petal(first + i) * Geometry.cos(angle));
        }
    }

    /** Directions for petals, shared among the gaps between whatever else leaves the joint. */
    private double[] freeAngles(Link link, int count, double length) {
        double[] taken = takenAngles(link);
        double height = Math.max(0, sketch.y[link.from]);
        boolean low = height < length;
        double horizon = low ? Geometry.angle(Math.sqrt(length * length - height * height), -height) : Math.PI;
        boolean fenced = low || taken.length == 0;
        Doubles within = fenced ? new Doubles(-horizon, horizon) : new Doubles(taken[0] + 2 * Math.PI);
        for (double angle : taken) {
            if (!fenced || Math.abs(angle) <= horizon) {
                within.add(angle);
            }
        }
        double[] bounds = within.sorted();
        int[] shares = new int[bounds.length - 1];
        for (int petal = 0; petal < count; petal++) {
            int widest = 0;
            for (int gap = 1; gap < shares.length; gap++) {
                if (width(bounds, gap) / (shares[gap] + 1)
                        > width(bounds, widest) / (shares[widest] + 1) + Geometry.HAIR) {
                    widest = gap;
                }
            }
            shares[widest]++;
        }
        Doubles angles = new Doubles();
        for (int gap = 0; gap < shares.length; gap++) {
            double step = Math.min(PETAL_ANGLE, width(bounds, gap) / (shares[gap] + 0.4));
            for (int i = 0; i < shares[gap]; i++) {
                angles.add(bounds[gap] + width(bounds, gap) / 2 + step * (i - (shares[gap] - 1) / 2.0));
            }
        }
        return angles.sorted();
    }

    private static double width(double[] bounds, int gap) {
        return bounds[gap + 1] - bounds[gap];
    }

    /** The directions from a joint to the middles of its edges, and of those of its loops that have bends. */
    private double[] takenAngles(Link loops) {
        int v = loops.from;
        List<Link> links = new ArrayList<>(sketch.around.get(v));
        links.add(loops);
        Doubles angles = new Doubles();
        for (Link link : links) {
            int w = link.other(v);
            for (int edge : link.edges) {
                if (w != v || edges.get(edge).bend().isPresent()) {
                    Point bend = edges.get(edge).bend().orElse(new Point(0, 0));
                    angles.add(Geometry.angle(
                            (sketch.x[w] - sketch.x[v]) / 2 + bend.x(), (sketch.y[w] - sketch.y[v]) / 2 + bend.y()));
                }
            }
        }
        return angles.sorted();
    }

    private List<Integer> unbent(Link link) {
        List<Integer> unbent = new ArrayList<>(link.edges);
        unbent.removeIf(edge -> edges.get(edge).bend().isPresent());
        return unbent;
    }

    private void bend(int index, double x, double y) {
        Edge edge = edges.get(index);
        edges.set(index, new Edge(edge.from(), edge.to(), edge.colour(), Optional.of(Geometry.point(x, y))));
    }
}

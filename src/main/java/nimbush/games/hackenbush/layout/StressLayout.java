package nimbush.games.hackenbush.layout;

import java.util.List;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;

/**
 * Opens out cycles by stress majorization: any two vertices are held as far apart as the shortest path between them is
 * long. Feet slide along the ground, and each joint is drawn towards the height of its depth.
 */
final class StressLayout {
    private static final int SWEEPS = 30;
    private static final int EASING_SWEEPS = 45;

    /** How strongly a low joint keeps to its height, where an edge keeps to its length with strength 1. */
    private static final double LIFT = 0.5;

    /** How strongly a joint and an edge begin to push each other away. */
    private static final double PUSH = 20;

    private final LayoutGraph sketch;
    private final double[] x;
    private final double[] y;
    private final boolean grounded;

    /** In edges. */
    private final double[][] apart;

    // The sums for the vertex in hand.
    private double forceX;
    private double forceY;
    private double stiffness;
    private double gap;

    StressLayout(LayoutGraph sketch) {
        this.sketch = sketch;
        x = sketch.x;
        y = sketch.y;
        List<Integer> feet = sketch.feet();
        grounded = !feet.isEmpty();
        apart = new double[sketch.size][sketch.size];
        int[] distance = new int[sketch.size];
        for (int v = 0; v < sketch.size; v++) {
            sketch.spread(List.of(v), distance);
            for (int w = 0; w < sketch.size; w++) {
                // The ground is a short cut between feet, which stands legs upright instead of splaying them.
                boolean onGround = v != w && sketch.isFoot(v) && sketch.isFoot(w);
                apart[v][w] = onGround ? Math.max(1, 0.6 * distance[w] - 0.8) : distance[w];
            }
        }
        for (int foot : feet) {
            for (double[] from : apart) {
                for (int w = 0; w < sketch.size; w++) {
                    from[w] = Math.min(from[w], from[foot] + apart[foot][w]);
                }
            }
        }
    }

    /** The pairs of vertices that one call of {@link #settle} looks at. */
    static double work(LayoutGraph sketch) {
        return (double) SWEEPS * sketch.size * sketch.size;
    }

    /** The like for the constructor. */
    static double setUpWork(LayoutGraph sketch) {
        return (double) sketch.feet().size() * sketch.size * sketch.size;
    }

    /** The like for {@link #ease}. */
    static int easingWork(LayoutGraph sketch) {
        return EASING_SWEEPS * sketch.size * (sketch.size + 3 * sketch.links.size());
    }

    /** Scatters the vertices and lets them come to rest. Overshooting gets there in fewer sweeps. */
    void settle(XorShift dice) {
        for (int v = 0; v < sketch.size; v++) {
            x[v] = dice.between(-1, 1) * (2 + sketch.size / 4.0) * LayoutGraph.EDGE;
            y[v] = sketch.depth[v] * LayoutGraph.EDGE * dice.between(0.5, 1.5);
        }
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int v : sketch.order) {
                pull(v);
                step(v, sweep < SWEEPS - 3 ? 1.7 : 1);
                if (grounded && !sketch.isFoot(v)) {
                    y[v] = Math.max(y[v], Untangler.LOWEST);
                }
            }
        }
    }

    /**
     * Evens out a drawing and adds no crossing. Joints and edges push each other away, and no step is as long as the gap
     * between a joint and an edge that it brings together.
     */
    void ease() {
        for (int v = 0; v < sketch.size; v++) {
            x[v] = Geometry.snap(x[v]);
            y[v] = Geometry.snap(y[v]);
        }
        for (int sweep = 0; sweep < EASING_SWEEPS; sweep++) {
            for (int v : sketch.order) {
                pull(v);
                gap = LayoutGraph.EDGE;
                if (grounded && !sketch.isFoot(v)) {
                    repel(0, y[v], 1, Untangler.LOWEST);
                }
                for (Link link : sketch.links) {
                    if (link.from != v && link.to != v) {
                        part(v, link.from, link.to, false);
                    } else if (link.from != link.to) {
                        for (int w = 0; w < sketch.size; w++) {
                            if (w != link.from && w != link.to) {
                                part(w, link.other(v), v, true);
                            }
                        }
                    }
                }
                step(v, Math.min(1.6, 0.8 * gap * stiffness / (Geometry.length(forceX, forceY) + 1e-9)));
            }
        }
    }

    /** Starts the sum of the forces on a vertex with those of its springs. */
    private void pull(int v) {
        stiffness = grounded && !sketch.isFoot(v) ? LIFT / (1 + sketch.depth[v] * sketch.depth[v] / 16.0) : 0;
        forceX = 0;
        forceY = stiffness * (sketch.depth[v] * LayoutGraph.EDGE - y[v]);
        double[] wanted = apart[v];
        for (int w = 0; w < wanted.length; w++) {
            if (w != v) {
                double across = x[w] - x[v];
                double up = y[w] - y[v];
                double edges = wanted[w];
                double strength = 1 / (edges * edges);
                double stretch = strength * (1 - edges * LayoutGraph.EDGE / (Geometry.length(across, up) + 0.01));
                forceX += stretch * across;
                forceY += stretch * up;
                stiffness += strength;
            }
        }
    }

    /** Adds the force between a vertex and an edge, as it acts on the vertex or else on the edge's end. */
    private void part(int v, int start, int end, boolean onEnd) {
        double alongX = x[end] - x[start];
        double alongY = y[end] - y[start];
        double offX = x[v] - x[start];
        double offY = y[v] - y[start];
        double share = Geometry.nearestShare(offX, offY, alongX, alongY);
        double across = offX - share * alongX;
        double up = offY - share * alongY;
        if (across * across + up * up < LayoutGraph.EDGE * LayoutGraph.EDGE) {
            repel(across, up, onEnd ? -share : 1, sketch.clearance(v) + 32);
        }
    }

    /** A spring that only pushes, and stiffens without bound as it closes. */
    private void repel(double across, double up, double leverage, double wanted) {
        double distance = Geometry.length(across, up) + 1e-9;
        gap = Math.min(gap, distance);
        if (distance < wanted) {
            double strength = PUSH * wanted * wanted / (distance * distance);
            forceX += leverage * strength * (wanted / distance - 1) * across;
            forceY += leverage * strength * (wanted / distance - 1) * up;
            stiffness += Math.abs(leverage) * strength;
        }
    }

    private void step(int v, double share) {
        x[v] = Geometry.snap(x[v] + share * forceX / stiffness);
        y[v] = sketch.isFoot(v) ? 0 : Geometry.snap(y[v] + share * forceY / stiffness);
    }
}

package nimbush.games.hackenbush.layout;

import java.util.List;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;
import nimbush.games.hackenbush.rules.Edge;

/** Finds places for vertices by trial, so that edges do not cross and joints keep clear of edges and of each other. */
final class Untangler {
    /** The least height of a joint. */
    static final double LOWEST = 50;

    private static final int STARTS = 4;
    private static final int TRIES = 16;
    private static final int ROUNDS = 3;
    private static final int SEARCH_PER_LINK = 3000;

    /** Flaws that cost less than this are a little crowding, and no crossing. */
    private static final double SLIGHT = 4;

    /** A joint nearer than this to an edge seems to be on it. */
    private static final double TOUCH = 12;

    private final LayoutGraph sketch;
    private final PlacementCost flaws;
    private final XorShift dice = new XorShift(1);
    private final boolean grounded;
    private final double[] bestX;
    private final double[] bestY;
    private double leastFlaws = Double.MAX_VALUE;
    private double bestStrain;
    private double bestGap;

    Untangler(LayoutGraph sketch, List<Edge> edges) {
        this.sketch = sketch;
        bestX = new double[sketch.size];
        bestY = new double[sketch.size];
        flaws = new PlacementCost(sketch, edges);
        grounded = !sketch.feet().isEmpty() || sketch.given[sketch.order[0]];
    }

    /** Whether one start of {@link #untangle} takes no more than this work, and the sketch is sparse enough to gain by it. */
    static boolean suits(LayoutGraph sketch, int work) {
        int links = sketch.links.size();
        return links <= 3 * sketch.size
                && StressLayout.work(sketch) + 4.0 * links * links + StressLayout.setUpWork(sketch) <= work;
    }

    /**
     * Lays out a whole sketch. Springs give the best shapes, so they have several starts. If none is good enough, a
     * planar sketch is drawn again from its faces, and any other is eased apart. The least flawed drawing is kept.
     *
     * @return whether its joints are clear of other joints and edges
     */
    boolean untangle(int work) {
        for (int v : sketch.order) {
            flaws.show(v);
        }
        StressLayout springs = new StressLayout(sketch);
        int search = Math.min(work / 2, SEARCH_PER_LINK * sketch.links.size());
        int starts = 0;
        do {
            springs.settle(dice);
            starts++;
            mend(search);
            judge();
        } while ((leastFlaws > 0 || starts < STARTS) && starts * StressLayout.work(sketch) + flaws.work() < search);
        if (leastFlaws > SLIGHT && StressLayout.easingWork(sketch) + PlanarFaces.work(sketch) <= work) {
            restoreBest();
            PlanarFaces.of(sketch).ifPresent(faces -> TutteLayout.stretch(sketch, faces));
            springs.ease();
            judge();
        }
        restoreBest();
        return bestGap >= TOUCH;
    }

    private void restoreBest() {
        System.arraycopy(bestX, 0, sketch.x, 0, sketch.size);
        System.arraycopy(bestY, 0, sketch.y, 0, sketch.size);
    }

    /** Keeps the drawing in hand if it is the best so far. */
    private void judge() {
        double total = 0;
        double strain = 0;
        flaws.narrowest = Double.MAX_VALUE;
        for (int v : sketch.order) {
            total += flaws.at(v, Double.MAX_VALUE);
            strain += strain(v);
        }
        if (total < leastFlaws - Geometry.HAIR || (total == 0 && strain < bestStrain - Geometry.HAIR)) {
            bestStrain = strain;
            leastFlaws = total;
            bestGap = flaws.narrowest;
            System.arraycopy(sketch.x, 0, bestX, 0, sketch.size);
            System.arraycopy(sketch.y, 0, bestY, 0, sketch.size);
        }
    }

    /** Adds the vertices that have no place to those that have, each beside a neighbour. */
    void grow(int missing, int work) {
        int tries = Math.max(TRIES, Math.min(4 * TRIES, work / (8 * missing * sketch.links.size())));
        for (int v : sketch.order) {
            flaws.show(v);
            if (!sketch.given[v]) {
                move(v, Double.MAX_VALUE, tries);
            }
        }
        mend(flaws.work() + work / 4);
    }

    private void mend(int work) {
        for (int round = 0; round < ROUNDS; round++) {
            for (int v : sketch.order) {
                if (!sketch.given[v] && flaws.work() < work) {
                    double flaw = flaws.at(v, Double.MAX_VALUE);
                    if (flaw > 0) {
                        move(v, flaw + strain(v), TRIES);
                    }
                }
            }
        }
    }

    /** Tries places round a vertex's neighbours and near its own, and takes the best that costs less than this. */
    private void move(int v, double cost, int tries) {
        double least = cost;
        double keptX = sketch.x[v];
        double keptY = sketch.y[v];
        List<Link> links = sketch.around.get(v);
        for (int i = 0; i < tries; i++) {
            int beside = links.get(i % links.size()).other(v);
            while (!flaws.shows(beside)) {
                beside = links.get(dice.below(links.size())).other(v);
            }
            double angle = i == 0 ? 0 : dice.between(-Math.PI, Math.PI);
            double reach = LayoutGraph.EDGE * (i % 2 == 0 ? 1 : dice.between(0.6, 1.8));
            boolean nudge = cost < Double.MAX_VALUE && i % 3 == 2;
            double stride = nudge ? reach / 3 : reach;
            sketch.x[v] = Geometry.snap((nudge ? keptX : sketch.x[beside]) + stride * Geometry.sin(angle));
            double y = Geometry.snap((nudge ? keptY : sketch.y[beside]) + stride * Geometry.cos(angle));
            sketch.y[v] = sketch.isFoot(v) ? 0 : grounded ? Math.max(LOWEST, y) : y;
            double tried = strain(v);
            tried += flaws.at(v, least - tried);
            if (tried < least - Geometry.HAIR) {
                least = tried;
                keptX = sketch.x[v];
                keptY = sketch.y[v];
            }
        }
        sketch.x[v] = keptX;
        sketch.y[v] = keptY;
    }

    /** How far a vertex's edges are from their proper length, from growing upwards, and from fanning out. */
    private double strain(int v) {
        double strain = 0;
        for (Link link : sketch.around.get(v)) {
            int w = link.other(v);
            if (flaws.shows(w)) {
                double up = sketch.y[v] - sketch.y[w];
                double length = Geometry.length(sketch.x[v] - sketch.x[w], up) + 0.01;
                double stretch = length / LayoutGraph.EDGE - 1;
                double rise = (sketch.isFoot(v) ? -1 : Integer.signum(sketch.depth[v] - sketch.depth[w])) * up / length;
                strain += stretch * stretch + 0.2 * (1 - rise) + pinch(w, v, length);
            }
        }
        return strain;
    }

    /** The cost of the sharpest angle that an edge of this length, from a joint to a vertex, makes with another there. */
    private double pinch(int joint, int v, double length) {
        double cosine = 0.5;
        for (Link link : sketch.around.get(joint)) {
            int w = link.other(joint);
            if (w != v && flaws.shows(w)) {
                double across = sketch.x[w] - sketch.x[joint];
                double up = sketch.y[w] - sketch.y[joint];
                double dot = across * (sketch.x[v] - sketch.x[joint]) + up * (sketch.y[v] - sketch.y[joint]);
                cosine = Math.max(cosine, dot / (length * (Geometry.length(across, up) + 0.01)));
            }
        }
        return 3 * (cosine - 0.5) * (cosine - 0.5);
    }
}

package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;

/**
 * Draws a planar sketch without crossings, though unevenly, by Tutte's theorem: pin the rim to a convex shape and put every
 * other vertex at the mean of its neighbours. A ring of extra vertices in each face keeps what hangs there from collapsing.
 * The outer ring is pinned to a half circle, and the feet to its diameter.
 */
final class TutteLayout {
    private final double[] x;
    private final double[] y;

    /** The ends of the threads from each vertex. A pinned one has none. */
    private final List<List<Integer>> threads = new ArrayList<>();

    private TutteLayout(int size) {
        x = new double[size];
        y = new double[size];
    }

    /** @param faces as {@link PlanarFaces} gives them */
    static void stretch(LayoutGraph sketch, List<List<Integer>> faces) {
        TutteLayout net = new TutteLayout(3 * sketch.size + 2 * sketch.links.size());
        for (int v = 0; v < sketch.size; v++) {
            net.threads.add(new ArrayList<>());
            for (Link link : sketch.around.get(v)) {
                net.threads.get(v).add(link.other(v));
            }
        }
        int[] nextFoot = new int[sketch.size];
        List<Integer> outer = List.of();
        for (List<Integer> face : faces) {
            int ground = face.indexOf(sketch.size);
            if (ground >= 0) {
                Collections.rotate(face, -ground);
                face.remove(0);
                nextFoot[face.get(face.size() - 1)] = face.get(0);
                outer = face.size() > outer.size() ? face : outer;
            }
        }
        double radius = LayoutGraph.EDGE * Math.sqrt(sketch.size) * 1.3;
        for (List<Integer> face : faces) {
            int first = net.ring(face);
            for (int i = 0; face.equals(outer) && i < face.size(); i++) {
                double angle = Math.PI * ((i + 0.5) / face.size() - 0.5);
                net.pin(first + i, radius * Geometry.sin(angle), radius * Geometry.cos(angle));
            }
        }
        List<Integer> feet = new ArrayList<>(List.of(outer.get(0)));
        for (int foot = nextFoot[outer.get(0)]; foot != outer.get(0); foot = nextFoot[foot]) {
            feet.add(foot);
        }
        for (int i = 0; i < feet.size(); i++) {
            net.pin(feet.get(i), radius * ((2 * i + 1.0) / feet.size() - 1), 0);
        }
        for (int sweep = 0; sweep < net.threads.size(); sweep++) {
            net.average();
        }
        System.arraycopy(net.x, 0, sketch.x, 0, sketch.size);
        System.arraycopy(net.y, 0, sketch.y, 0, sketch.size);
    }

    /** Adds a vertex in each corner of a face, and gives the first of them. */
    private int ring(List<Integer> face) {
        int first = threads.size();
        int count = face.size();
        for (int i = 0; i < count; i++) {
            threads.add(List.of(face.get(i), first + (i + 1) % count, first + (i + count - 1) % count));
            threads.get(face.get(i)).add(first + i);
        }
        return first;
    }

    private void pin(int v, double atX, double atY) {
        threads.set(v, List.of());
        x[v] = atX;
        y[v] = atY;
    }

    /** Moves each free vertex somewhat past the mean of its neighbours, which settles sooner than stopping there. */
    private void average() {
        for (int v = 0; v < threads.size(); v++) {
            List<Integer> ends = threads.get(v);
            double across = 0;
            double up = 0;
            for (int w : ends) {
                across += (x[w] - x[v]) / ends.size();
                up += (y[w] - y[v]) / ends.size();
            }
            x[v] += 1.6 * across;
            y[v] += 1.6 * up;
        }
    }
}

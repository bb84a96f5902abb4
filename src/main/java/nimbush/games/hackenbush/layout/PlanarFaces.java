package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;

/**
 * The faces of a planar sketch, by the method of Demoucron, Malgrange and Pertuiset: draw one path at a time, always from
 * the undrawn fragment that fits in the fewest faces. A further vertex, joined to every foot, stands for the ground.
 */
final class PlanarFaces {
    /** A path through undrawn edges, and the faces that touch all the drawn vertices of its fragment. */
    private record Fragment(List<Integer> path, List<List<Integer>> homes, boolean hangs) {
        /** What hangs from one vertex begins another block, so it waits until the block in hand is done. */
        int freedom() {
            return hangs ? Integer.MAX_VALUE : homes.size();
        }
    }

    private final List<List<Integer>> faces = new ArrayList<>();
    private final List<List<Integer>> undrawn = new ArrayList<>();
    private final boolean[] drawn;

    private PlanarFaces(LayoutGraph sketch) {
        int ground = sketch.size;
        List<Integer> feet = new ArrayList<>();
        for (int v = 0; v < sketch.size; v++) {
            undrawn.add(new ArrayList<>());
            for (Link link : sketch.around.get(v)) {
                undrawn.get(v).add(link.other(v));
            }
            if (sketch.depth[v] == 0) {
                undrawn.get(v).add(ground);
                feet.add(v);
            }
        }
        undrawn.add(feet);
        drawn = new boolean[ground + 1];
        faces.add(new ArrayList<>(List.of(ground, feet.get(0))));
        markDrawn(faces.get(0));
    }

    /** About how many steps {@link #of} takes: for each face that it makes, it tries each fragment in each face. */
    static double work(LayoutGraph sketch) {
        double faces = sketch.links.size() - sketch.size + sketch.feet().size();
        return 5 * faces * faces * faces;
    }

    /** The walk round each face, all in the same sense, if there are any. The ground's number is the sketch's size. */
    static Optional<List<List<Integer>>> of(LayoutGraph sketch) {
        PlanarFaces plane = new PlanarFaces(sketch);
        for (List<Fragment> rest = plane.fragments(); !rest.isEmpty(); rest = plane.fragments()) {
            Fragment tightest = Collections.min(rest, (a, b) -> Integer.compare(a.freedom(), b.freedom()));
            if (tightest.homes.isEmpty()) {
                return Optional.empty();
            }
            plane.draw(tightest);
        }
        return Optional.of(plane.faces);
    }

    private List<Fragment> fragments() {
        List<Fragment> fragments = new ArrayList<>();
        boolean[] seen = drawn.clone();
        int[] before = new int[drawn.length];
        for (int v = 0; v < drawn.length; v++) {
            for (int w : drawn[v] ? undrawn.get(v) : List.<Integer>of()) {
                if (drawn[w] && v < w) {
                    fragments.add(new Fragment(List.of(v, w), touching(List.of(v, w)), false));
                } else if (!seen[w]) {
                    fragments.add(explore(v, w, seen, before));
                }
            }
        }
        return fragments;
    }

    /** Searches breadth first from a drawn vertex, by way of an undrawn one, for the way to another drawn vertex. */
    private Fragment explore(int start, int first, boolean[] seen, int[] before) {
        List<Integer> contacts = new ArrayList<>(List.of(start));
        List<Integer> path = new ArrayList<>(List.of(start, first));
        List<Integer> queue = new ArrayList<>(List.of(first));
        seen[first] = true;
        for (int i = 0; i < queue.size(); i++) {
            for (int next : undrawn.get(queue.get(i))) {
                if (!seen[next]) {
                    seen[next] = true;
                    before[next] = queue.get(i);
                    queue.add(next);
                } else if (drawn[next] && !contacts.contains(next)) {
                    contacts.add(next);
                    if (contacts.size() == 2) {
                        path.add(next);
                        for (int v = queue.get(i); v != first; v = before[v]) {
                            path.add(2, v);
                        }
                    }
                }
            }
        }
        return new Fragment(path, touching(contacts), contacts.size() == 1);
    }

    private List<List<Integer>> touching(List<Integer> contacts) {
        List<List<Integer>> homes = new ArrayList<>(faces);
        homes.removeIf(face -> !face.containsAll(contacts));
        return homes;
    }

    /** Draws a path in the roomiest face that will have it. */
    private void draw(Fragment fragment) {
        List<Integer> path = fragment.path;
        List<Integer> face = Collections.max(fragment.homes, (a, b) -> a.size() - b.size());
        markDrawn(path);
        if (fragment.hangs) {
            face.addAll(face.indexOf(path.get(0)), path);
            return;
        }
        // A block's root may recur on the walk. The nearest turn of it is one that belongs to this block.
        int steps = 1;
        int start = startOfSide(face, path, steps);
        while (start < 0) {
            steps = steps > 0 ? -steps : 1 - steps;
            start = startOfSide(face, path, steps);
        }
        Collections.rotate(face, -start);
        int end = Math.floorMod(steps, face.size());
        List<Integer> other = new ArrayList<>(face.subList(end, face.size()));
        other.addAll(path.subList(0, path.size() - 1));
        faces.add(other);
        face.subList(end, face.size()).clear();
        for (int i = path.size() - 1; i > 0; i--) {
            face.add(path.get(i));
        }
    }

    /** Where the path's start is on a face with its end this many steps on, or −1. */
    private static int startOfSide(List<Integer> face, List<Integer> path, int steps) {
        for (int i = 0; i < face.size(); i++) {
            if (face.get(i).equals(path.get(0))
                    && face.get(Math.floorMod(i + steps, face.size())).equals(path.get(path.size() - 1))) {
                return i;
            }
        }
        return -1;
    }

    private void markDrawn(List<Integer> path) {
        drawn[path.get(0)] = true;
        for (int i = 1; i < path.size(); i++) {
            drawn[path.get(i)] = true;
            undrawn.get(path.get(i)).remove(path.get(i - 1));
            undrawn.get(path.get(i - 1)).remove(path.get(i));
        }
    }
}

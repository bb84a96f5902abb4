package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.List;
import nimbush.games.hackenbush.layout.LayoutGraph.Link;

/**
 * Lays out a tree from the top down. The branches on a joint are turned into wedges that do not overlap and that together
 * open upwards by less than a half turn. So nothing crosses, and nothing hangs below the joint that carries it.
 */
final class TreeLayout {
    /** The greatest angle between a stem and anything that it carries. */
    private static final double REACH = 1.4;

    /** The angle between neighbouring branches, where there is room. */
    private static final double FORK = 1.0;

    /** How far a level branch sags. */
    private static final double SAG = 5;

    /** A stem with all that it carries, and the angles that they fill to its left and right. */
    private static final class Branch {
        final int top;
        final int strands;
        double length;
        double left;
        double right;
        double turn;

        Branch(int top, int strands) {
            this.top = top;
            this.strands = strands;
        }
    }

    private final LayoutGraph sketch;
    private final int[] weight;

    /** A vertex and all that it carries are the next {@code weight} vertices of this chain. */
    private final int[] next;

    private final int[] last;

    /** A height still to be added to a vertex and all that it carries, which lets a stalk grow without moving its top. */
    private final double[] lift;

    private final double[] rooms;

    private TreeLayout(LayoutGraph sketch) {
        this.sketch = sketch;
        weight = new int[sketch.size];
        next = new int[sketch.size];
        last = new int[sketch.size];
        lift = new double[sketch.size];
        rooms = new double[sketch.size];
    }

    static void place(LayoutGraph sketch) {
        TreeLayout branches = new TreeLayout(sketch);
        for (int i = sketch.size - 1; i >= 0; i--) {
            branches.gather(sketch.order[i]);
        }
        branches.move(sketch.order[0], 0, 0);
        for (Link link : sketch.links) {
            if (link.from != link.to && link.edges.size() == 1) {
                double across = sketch.x[link.to] - sketch.x[link.from];
                link.sway = SAG * across / Geometry.length(across, sketch.y[link.to] - sketch.y[link.from]);
            }
        }
    }

    /** Stands a joint's branches on it, with the joint at the origin. */
    private void gather(int joint) {
        List<Branch> fan = fan(joint);
        double growth = 0;
        while (measure(fan, growth) > 2 * REACH) {
            growth = 1.2 * growth + 10;
        }
        if (fan.size() > 1) {
            open(fan);
        }
        weight[joint] = 1;
        last[joint] = joint;
        rooms[joint] = sketch.room(joint);
        for (Branch branch : fan) {
            if (fan.size() == 1) {
                lift[joint] = lift[branch.top] + branch.length;
                sketch.y[joint] = -lift[joint];
            } else {
                move(branch.top, branch.length, branch.turn);
            }
            weight[joint] += weight[branch.top];
            next[last[joint]] = branch.top;
            last[joint] = last[branch.top];
        }
    }

    /** The heaviest branch is in the middle, and the next goes to the left and the right by turns up the tree. */
    private List<Branch> fan(int joint) {
        List<Branch> branches = new ArrayList<>();
        for (Link link : sketch.around.get(joint)) {
            if (sketch.depth[link.other(joint)] > sketch.depth[joint]) {
                branches.add(new Branch(link.other(joint), link.edges.size()));
            }
        }
        branches.sort((a, b) -> weight[b.top] - weight[a.top]);
        List<Branch> fan = new ArrayList<>();
        for (Branch branch : branches) {
            fan.add((fan.size() + sketch.depth[joint]) % 2 == 0 ? 0 : fan.size(), branch);
        }
        return fan;
    }

    /** Lengthens the stems, the heavy ones most, and gives the angle that the branches then need side by side. */
    private double measure(List<Branch> fan, double growth) {
        int heaviest = 1;
        for (Branch branch : fan) {
            heaviest = Math.max(heaviest, weight[branch.top]);
        }
        double total = 0;
        for (Branch branch : fan) {
            double bulge = EdgeBender.STRAND * (branch.strands - 1) / 2;
            branch.length = Math.max(LayoutGraph.EDGE, Math.max(rooms[branch.top] + 40, 3 * bulge))
                    + growth * (0.3 + 0.7 * weight[branch.top] / heaviest);
            if (fan.size() > 1) {
                measureWedge(branch, 4 * bulge / branch.length);
                total += branch.left + branch.right;
            }
        }
        return total;
    }

    /** Finds the outermost tangents from the foot of a stem to the rooms of the joints above it. */
    private void measureWedge(Branch branch, double leastSlope) {
        double left = leastSlope;
        double right = leastSlope;
        double[] xs = sketch.x;
        double[] ys = sketch.y;
        double rise = lift[branch.top] + branch.length;
        for (int rest = weight[branch.top], v = branch.top; rest > 0; rest--, v = next[v]) {
            double x = xs[v];
            double y = ys[v] + rise;
            double room = rooms[v];
            // Most joints are well inside the wedge so far, and need no square root.
            if (room - x > left * (y - room) || room + x > right * (y - room)) {
                double tangent = Math.sqrt(x * x + y * y - room * room);
                left = Math.max(left, (room * y - x * tangent) / (y * tangent + room * x));
                right = Math.max(right, (room * y + x * tangent) / (y * tangent - room * x));
            }
        }
        branch.left = Geometry.angle(left, 1);
        branch.right = Geometry.angle(right, 1);
    }

    /** Turns the branches apart, and balances their weight over the joint as far as the reach allows. */
    private void open(List<Branch> fan) {
        Branch first = fan.get(0);
        Branch end = fan.get(fan.size() - 1);
        double spare = 2 * REACH - first.left - end.right;
        double wanted = 0;
        for (int i = 1; i < fan.size(); i++) {
            double needed = fan.get(i - 1).right + fan.get(i).left;
            spare -= needed;
            wanted += Math.max(0, FORK - needed);
        }
        double ease = wanted == 0 ? 0 : Math.min(1, spare / wanted);
        double moment = 0;
        double total = weight[first.top];
        for (int i = 1; i < fan.size(); i++) {
            Branch branch = fan.get(i);
            double needed = fan.get(i - 1).right + branch.left;
            branch.turn = fan.get(i - 1).turn + needed + ease * Math.max(0, FORK - needed);
            moment += branch.turn * weight[branch.top];
            total += weight[branch.top];
        }
        double upright = Math.max(end.turn + end.right - REACH, Math.min(REACH - first.left, moment / total));
        for (Branch branch : fan) {
            branch.turn -= upright;
        }
    }

    /** Raises a vertex with all that it carries, and turns them about the origin. */
    private void move(int top, double length, double turn) {
        double sin = Geometry.sin(turn);
        double cos = Math.sqrt(1 - sin * sin);
        double[] xs = sketch.x;
        double[] ys = sketch.y;
        double rise = lift[top] + length;
        for (int rest = weight[top], v = top; rest > 0; rest--, v = next[v]) {
            double x = xs[v];
            double y = ys[v] + rise;
            xs[v] = x * cos + y * sin;
            ys[v] = y * cos - x * sin;
        }
    }
}

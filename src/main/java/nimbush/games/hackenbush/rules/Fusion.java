package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.List;
import nimbush.games.hackenbush.engine.BlockDecomposition;
import nimbush.games.hackenbush.engine.GraphEvaluation;
import nimbush.games.hackenbush.engine.GreenHeaps;
import nimbush.rules.Player;

/**
 * A green picture as Nim. The vertices of a cycle may be fused, which turns each of its edges into a loop worth ∗. What
 * is left is a tree, where heaps on one vertex add as nimbers and a bridge makes the heap on it one taller.
 */
public final class Fusion {
    /**
     * One step from the ground towards a winning cut: the heap of this block, with all that it carries, has to change.
     *
     * @param edge the bridge to climb, or in the last step the edge to cut
     */
    public record Step(int edge, int from, int to) {}

    private final BlockTree structure;
    private final GraphEvaluation evaluation;
    private final BlockDecomposition blocks;
    private final GreenHeaps heaps;

    /** For each vertex, the one nearest the ground of those that it fuses with. */
    private final int[] lowest;

    Fusion(BlockTree structure, GraphEvaluation evaluation) {
        this.structure = structure;
        this.evaluation = evaluation;
        this.blocks = structure.numbered();
        this.heaps = evaluation.heaps();
        this.lowest = new int[blocks.graph().vertexCount()];
        for (int vertex = 0; vertex < lowest.length; vertex++) {
            lowest[vertex] = vertex;
        }
        for (int block = blocks.count() - 1; block >= 0; block--) {
            if (blocks.isCyclic(block)) {
                for (int vertex : blocks.vertices(block)) {
                    lowest[vertex] = lowest[blocks.root(block)];
                }
            }
        }
    }

    /** Whether the edge is a loop after fusing. */
    public boolean isOnCycle(int edge) {
        int block = blocks.of(edge);
        return block != BlockDecomposition.NONE && !blocks.isBridge(block);
    }

    /** The vertex nearest the ground of those that this one fuses with, which may be itself. The ground is 0. */
    public int fusedWith(int vertex) {
        return structure.name(lowest[structure.number(vertex)]);
    }

    /** The heap on this vertex after fusing: the nim sum of its loops and bridges. That of 0 is the picture's value. */
    public int heapOn(int vertex) {
        return heaps.load(lowest[structure.number(vertex)]);
    }

    /**
     * The way from the heaps back to a winning cut, or no steps if the picture is worth 0. As in Nim, the heap to change
     * is one that has the highest binary digit of the change needed. If that is a cycle's own ∗, each of its edges is
     * tried by fusing what it leaves, and only that can run out of time.
     */
    public List<Step> wayBack() {
        List<Step> steps = new ArrayList<>();
        int change = heaps.load(0);
        int block = heaps.shrinkableOn(0, change);
        while (block != BlockDecomposition.NONE) {
            int from = heaps.value(block);
            int to = from ^ change;
            int above = BlockDecomposition.NONE;
            if (blocks.isCyclic(block)) {
                int[] vertices = blocks.vertices(block);
                for (int i = 1; i < vertices.length && above == BlockDecomposition.NONE; i++) {
                    above = heaps.shrinkableOn(vertices[i], change);
                }
                if (above == BlockDecomposition.NONE) {
                    steps.add(new Step(winningEdge(block), from, to));
                }
            } else {
                steps.add(new Step(blocks.edge(block), from, to));
                if (to > 0) {
                    change = (from - 1) ^ (to - 1);
                    above = heaps.shrinkableOn(blocks.top(block), change);
                }
            }
            block = above;
        }
        return steps;
    }

    private int winningEdge(int block) {
        for (int edge : blocks.edges(block)) {
            if (evaluation.cuts().winning(Player.LEFT).contains(edge)) {
                return edge;
            }
        }
        throw new IllegalStateException("a heap has a move to every smaller one");
    }
}

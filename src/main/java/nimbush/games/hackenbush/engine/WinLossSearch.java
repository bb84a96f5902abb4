package nimbush.games.hackenbush.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.DeepRecursion;

/**
 * Finds who wins a jungle, a graph with only green edges on the ground, by playing it out. It makes no values, so it
 * reaches jungles whose canonical forms are far too large.
 */
final class WinLossSearch {
    /** Each level of the search holds a copy of the graph, so a larger one is not played out. */
    static final int MAX_EDGES = 2000;

    private static final int BYTES_PER_RESULT = 100;

    /** A graph with no fallen edges, and the sign of the player to move. */
    private record Turn(Graph graph, int mover) {}

    private final Budget budget;
    private final BudgetShares effort;
    private final DeepRecursion recursion;
    private final Map<Turn, Boolean> results = new HashMap<>();

    WinLossSearch(Budget budget, BudgetShares effort) {
        this.budget = budget;
        this.effort = effort;
        this.recursion = DeepRecursion.unlimited(budget);
    }

    Optional<Boolean> known(Graph jungle, int mover) {
        return Optional.ofNullable(results.get(new Turn(jungle, mover)));
    }

    /** Searches until {@link #known} can tell whether the player of this sign wins moving first. */
    void settle(Graph jungle, int mover) {
        wins(new Turn(jungle, mover));
    }

    private boolean wins(Turn turn) {
        Boolean wins = results.get(turn);
        return wins != null ? wins : recursion.deeper(() -> solve(turn));
    }

    private boolean solve(Turn turn) {
        effort.spend(turn.graph.edgeCount());
        boolean wins = search(new BlockDecomposition(turn.graph), turn.mover);
        effort.owe(BYTES_PER_RESULT + turn.graph.edgeCount());
        budget.keep();
        results.put(turn, wins);
        return wins;
    }

    private boolean search(BlockDecomposition blocks, int mover) {
        if (blocks.isAllGreen()) {
            return new GreenHeaps(blocks).load(0) != 0;
        }
        if (standsOnOneEdge(blocks)) {
            return true;
        }
        List<Integer> edges = new ArrayList<>();
        int[] gains = new int[blocks.graph().edgeCount()];
        for (int edge = 0; edge < gains.length; edge++) {
            if (blocks.isWorthCutting(edge, mover)) {
                edges.add(edge);
                gains[edge] = gain(blocks, edge, mover);
            }
        }
        edges.sort((first, second) -> gains[second] - gains[first]);
        for (int edge : edges) {
            int block = blocks.of(edge);
            effort.spend(1 + gains.length / 16);
            Graph left = blocks.isCyclic(block)
                    ? blocks.graph().without(edge)
                    : blocks.graph().without(blocks.edgesFrom(block));
            if (!wins(new Turn(left, -mover))) {
                return true;
            }
        }
        return false;
    }

    /** Then whoever starts cuts that edge and wins. Requires a jungle that is not empty. */
    static boolean standsOnOneEdge(BlockDecomposition jungle) {
        int piece = jungle.firstOn(0);
        return jungle.nextBeside(piece) == BlockDecomposition.NONE && !jungle.isCyclic(piece);
    }

    /** How many more of the opponent's edges than of the mover's a cut takes away. */
    private static int gain(BlockDecomposition blocks, int edge, int mover) {
        int block = blocks.of(edge);
        return blocks.isCyclic(block)
                ? -Math.abs(blocks.graph().colour(edge))
                : blocks.countFrom(block, -mover) - blocks.countFrom(block, mover);
    }
}

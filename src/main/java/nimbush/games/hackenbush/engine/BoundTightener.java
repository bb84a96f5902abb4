package nimbush.games.hackenbush.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nimbush.number.Dyadic;

/**
 * Moves one end of a red-blue block's interval inwards, which may succeed where a comparison in its middle is hopeless.
 * It has two ways, and they take turns. Each goes on until its turn ends or it has no more to give.
 */
final class BoundTightener {
    private final HackenbushSolver solver;
    private final int sign;

    /** The player's edges, with the farthest from the root first. */
    private final int[] edges;

    private int givenUp;
    private int turns;

    /** For the end that the player of this sign is sure of. */
    BoundTightener(HackenbushSolver solver, Graph shape, int sign) {
        this.solver = solver;
        this.sign = sign;
        int[] distances = shape.depthsFor(Graph.GREEN);
        int[] heights = new int[shape.edgeCount()];
        List<Integer> owned = new ArrayList<>();
        for (int edge = 0; edge < heights.length; edge++) {
            heights[edge] = distances[shape.at(2 * edge)] + distances[shape.at(2 * edge + 1)];
            if (shape.colour(edge) == sign) {
                owned.add(edge);
            }
        }
        owned.sort((first, second) -> heights[second] - heights[first]);
        edges = new int[owned.size()];
        for (int i = 0; i < edges.length; i++) {
            edges[i] = owned.get(i);
        }
        givenUp = edges.length;
    }

    void advance(LoadedShape block) {
        if (turns++ % 2 == 0) {
            giveUpEdges(block);
        }
        compareWithIntegers(block);
    }

    /**
     * Losing edges only harms their owner, so the block is better for the player than what is left when most of them are
     * given up. They are put back one at a time, outwards from the root.
     */
    private void giveUpEdges(LoadedShape block) {
        for (; givenUp > 0; givenUp--) {
            BlockDecomposition rest = solver.shapes.blocksOf(block.shape.graph.without(Arrays.copyOf(edges, givenUp)));
            block.prove(sign, solver.numberSearch.solve(solver.shapes.collapse(rest), block.loads.clone()), true);
            solver.games.budget().keep();
        }
    }

    private void compareWithIntegers(LoadedShape block) {
        DyadicCodes numbers = solver.numbers;
        while (true) {
            Dyadic end = numbers.get(block.end(sign));
            int z = numbers.of((sign > 0 ? end.floor() : end.ceiling()).add(Dyadic.of(sign)));
            if (sign * numbers.compare(z, block.simplest()) >= 0) {
                return;
            }
            solver.numberSearch.compare(block, z, sign);
        }
    }
}

package nimbush.games.hackenbush.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nimbush.base.Budget;
import nimbush.base.Meter;
import nimbush.theory.Tables;
import nimbush.theory.normal.Interval;

class BoundTightenerTest {
    /** A cycle with chords, which is one block. */
    private static BlockDecomposition block(Random random) {
        int vertices = 4 + random.nextInt(5);
        byte[] colours = new byte[vertices + 1 + random.nextInt(4)];
        int[] ends = new int[2 * colours.length];
        for (int edge = 0; edge < colours.length; edge++) {
            colours[edge] = (byte) (random.nextBoolean() ? 1 : -1);
            ends[2 * edge] = edge < vertices ? edge : random.nextInt(vertices);
            ends[2 * edge + 1] = (ends[2 * edge] + 1 + (edge < vertices ? 0 : random.nextInt(2))) % vertices;
        }
        return new BlockDecomposition(new Graph(vertices, ends, colours));
    }

    private static LoadedShape load(HackenbushSolver solver, BlockDecomposition blocks, int[] quarters) {
        int[] loads = new int[quarters.length];
        for (int vertex = 1; vertex < loads.length; vertex++) {
            loads[vertex] = quarters[vertex] * (DyadicCodes.ONE / 4);
        }
        return solver.numberSearch.load(solver.shapes.of(blocks, 0, Meter.FREE), loads);
    }

    @Property(tries = 200)
    void anEndThatMovesInwardsNeverPassesTheValue(@ForAll Random random, @ForAll boolean low) {
        BlockDecomposition blocks = block(random);
        int[] quarters = random.ints(blocks.graph().vertexCount(), -7, 8)
                .map(quarter -> quarter * random.nextInt(2))
                .toArray();
        HackenbushSolver solver = new HackenbushSolver(new Tables(new Budget()));
        LoadedShape bounded = load(solver, blocks, quarters);
        new BoundTightener(solver, bounded.shape.graph, low ? 1 : -1).advance(bounded);

        HackenbushSolver other = new HackenbushSolver(new Tables(new Budget()));
        Interval value = Interval.of(other.numbers.get(other.numberSearch.solve(load(other, blocks, quarters))));
        assertEquals(value, value.intersect(bounded.interval()));
    }
}

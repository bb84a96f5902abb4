package nimbush.games.hackenbush.engine;

import java.util.HashMap;
import java.util.Map;
import nimbush.base.Meter;
import nimbush.theory.Tables;

/** The table of shapes. */
final class ShapeTable {
    private static final int BYTES_PER_SHAPE = 280;
    private static final int BYTES_PER_EDGE = 16;

    private final Tables tables;
    private final BudgetShares effort;
    private final Map<Graph, Shape> byContent = new HashMap<>();

    ShapeTable(Tables tables, BudgetShares effort) {
        this.tables = tables;
        this.effort = effort;
    }

    Shape of(BlockDecomposition blocks, int block, Meter meter) {
        Graph graph = blocks.shape(block);
        meter.spend(graph.edgeCount());
        Shape shape = byContent.get(graph);
        if (shape == null) {
            shape = new Shape(byContent.size(), graph, this, meter);
            effort.owe(BYTES_PER_SHAPE + BYTES_PER_EDGE * graph.edgeCount());
            byContent.put(graph, shape);
        }
        return shape;
    }

    /** The blocks of a graph that a search has made. */
    BlockDecomposition blocksOf(Graph graph) {
        return new BlockDecomposition(graph, tables.meterFor(graph.edgeCount()));
    }

    ColonReduction collapse(BlockDecomposition blocks) {
        effort.spend(blocks.graph().edgeCount());
        ColonReduction collapse =
                new ColonReduction(blocks, this, tables.meterFor(blocks.graph().edgeCount()));
        effort.owe(collapse.bytes());
        return collapse;
    }
}

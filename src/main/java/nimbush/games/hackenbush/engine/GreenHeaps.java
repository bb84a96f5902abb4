package nimbush.games.hackenbush.engine;

/**
 * The Nim heap of each block that is green with all that it carries. By the fusion principle each edge on a cycle is a
 * heap of 1, and by the colon principle a bridge makes the heap on it one taller (<i>Winning Ways</i>, chapter 7).
 */
public final class GreenHeaps {
    private final BlockDecomposition blocks;
    private final int[] values;
    private final int[] loads;

    /** Reads every edge as green. */
    GreenHeaps(BlockDecomposition blocks) {
        this.blocks = blocks;
        values = new int[blocks.count()];
        loads = new int[blocks.graph().vertexCount()];
        for (int block = 0; block < values.length; block++) {
            int value = blocks.edgeCount(block) & 1;
            if (blocks.isBridge(block)) {
                value += loads[blocks.top(block)];
            } else if (blocks.isCyclic(block)) {
                int[] vertices = blocks.vertices(block);
                for (int i = 1; i < vertices.length; i++) {
                    value ^= loads[vertices[i]];
                }
            }
            values[block] = value;
            loads[blocks.root(block)] ^= value;
        }
    }

    public int value(int block) {
        return values[block];
    }

    public int load(int vertex) {
        return loads[vertex];
    }

    /**
     * Which bridges and loops leave 0 when they are cut, by block. The change that the ground needs is carried up: through
     * a block with cycles it stays the same, and a bridge can be given any heap but 0 by changing its load.
     */
    boolean[] winningCuts() {
        boolean[] winning = new boolean[values.length];
        int[] changes = new int[values.length];
        for (int block = values.length - 1; block >= 0; block--) {
            int below = blocks.under(blocks.root(block));
            int change = below == BlockDecomposition.NONE ? loads[0] : changes[below];
            int wanted = values[block] ^ change;
            winning[block] = wanted == 0;
            // A change of 0 passes on as 0 and marks nothing, since no bridge or loop has an empty heap.
            changes[block] = blocks.isCyclic(block) ? change : wanted == 0 ? 0 : (values[block] - 1) ^ (wanted - 1);
        }
        return winning;
    }

    /** A block on the vertex whose heap gets smaller when this is nim-added to it, or {@link BlockDecomposition#NONE}. */
    public int shrinkableOn(int vertex, int change) {
        int block = blocks.firstOn(vertex);
        while (block != BlockDecomposition.NONE && (values[block] ^ change) >= values[block]) {
            block = blocks.nextBeside(block);
        }
        return block;
    }
}

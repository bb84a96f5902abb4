package nimbush.games.hackenbush.engine;

import java.util.Arrays;
import nimbush.base.Meter;

/**
 * The blocks of the part of a graph that reaches the ground, found by one low-link search (Hopcroft and Tarjan) with an
 * explicit stack.
 *
 * <p>Blocks are numbered from the top down, and those that block b carries are the ones from {@code firstAbove(b)} up to
 * b. Each vertex but the ground belongs to one block other than as its root: the block {@link #under} it.
 */
public final class BlockDecomposition {
    public static final int NONE = -1;

    private static final int ENDS_PER_CHARGE = 1 << 12;

    private final Graph graph;
    private int count;
    private final int[] ofEdge;
    private final int[] roots;
    private final int[] firstAbove;
    private final int[] under;
    private final int[] firstOn;
    private final int[] nextBeside;

    /** The edges, block by block, with block b's from starts[b]. */
    private final int[] edges;

    private final int[] starts;

    /** How many vertices each block has besides its root, and the number of each vertex in the block under it. */
    private final int[] sizes;

    private final int[] ranks;

    /** Running counts of the red, green and blue among {@link #edges}, in threes. Made when first needed. */
    private int[] colourCounts = {};

    public BlockDecomposition(Graph graph) {
        this(graph, Meter.FREE);
    }

    public BlockDecomposition(Graph graph, Meter meter) {
        this.graph = graph;
        int edgeCount = graph.edgeCount();
        ofEdge = filled(edgeCount);
        roots = new int[edgeCount];
        firstAbove = new int[edgeCount];
        under = filled(graph.vertexCount());
        firstOn = filled(graph.vertexCount());
        ranks = new int[graph.vertexCount()];
        search(meter);
        nextBeside = new int[count];
        starts = new int[count + 1];
        sizes = new int[count];
        edges = new int[edgeCount];
        gather(meter);
    }

    private static int[] filled(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }

    private static void charge(int ends, Meter meter) {
        if ((ends & (ENDS_PER_CHARGE - 1)) == ENDS_PER_CHARGE - 1) {
            meter.spend(ENDS_PER_CHARGE / 4);
        }
    }

    private void search(Meter meter) {
        int vertexCount = graph.vertexCount();
        int[] nextEnd = new int[2 * graph.edgeCount()];
        int[] untried = graph.linkEnds(nextEnd);
        // Depths count from 1, so that 0 means unseen. The next three are indexed by depth.
        int[] depths = new int[vertexCount];
        int[] entries = new int[vertexCount + 1];
        int[] lows = new int[vertexCount + 1];
        int[] countsOnEntry = new int[vertexCount + 1];
        int[] pending = new int[graph.edgeCount()];
        int pendingCount = 0;
        int vertex = 0;
        int depth = 1;
        depths[0] = 1;
        entries[1] = NONE;
        for (int steps = 0; depth > 1 || untried[0] != NONE; steps++) {
            charge(steps, meter);
            int end = untried[vertex];
            if (end == NONE) {
                int entry = entries[depth];
                vertex = graph.at(entry);
                if (lows[depth] >= depth - 1) {
                    do {
                        ofEdge[pending[--pendingCount]] = count;
                    } while (pending[pendingCount] != entry >> 1);
                    add(vertex, countsOnEntry[depth]);
                }
                depth--;
                lows[depth] = Math.min(lows[depth], lows[depth + 1]);
                continue;
            }
            untried[vertex] = nextEnd[end];
            int far = graph.at(end ^ 1);
            if (depths[far] == 0) {
                pending[pendingCount++] = end >> 1;
                vertex = far;
                depths[far] = ++depth;
                entries[depth] = end;
                lows[depth] = depth;
                countsOnEntry[depth] = count;
            } else if (depths[far] < depth && (end ^ 1) != entries[depth]) {
                pending[pendingCount++] = end >> 1;
                lows[depth] = Math.min(lows[depth], depths[far]);
            } else if (far == vertex && (end & 1) == 0) {
                ofEdge[end >> 1] = count;
                add(vertex, count);
            }
        }
    }

    private void add(int root, int first) {
        roots[count] = root;
        firstAbove[count++] = first;
    }

    /** Edges and vertices keep their order within a block, so its {@link #shape} does not depend on what is round it. */
    private void gather(Meter meter) {
        for (int end = 0; end < 2 * ofEdge.length; end++) {
            charge(end, meter);
            int block = ofEdge[end >> 1];
            int vertex = graph.at(end);
            if (block != NONE) {
                starts[block] += end & 1;
                if (vertex != roots[block] && under[vertex] == NONE) {
                    under[vertex] = block;
                    ranks[vertex] = ++sizes[block];
                }
            }
        }
        for (int block = 0; block < count; block++) {
            starts[block + 1] += starts[block];
        }
        for (int edge = ofEdge.length - 1; edge >= 0; edge--) {
            if (ofEdge[edge] != NONE) {
                edges[--starts[ofEdge[edge]]] = edge;
            }
        }
        for (int block = count - 1; block >= 0; block--) {
            nextBeside[block] = firstOn[roots[block]];
            firstOn[roots[block]] = block;
        }
    }

    public Graph graph() {
        return graph;
    }

    public int count() {
        return count;
    }

    /** The block that holds the edge, or {@link #NONE} if it does not reach the ground. */
    public int of(int edge) {
        return ofEdge[edge];
    }

    public int root(int block) {
        return roots[block];
    }

    /** {@link #NONE} for the ground, and for a vertex that does not reach it. */
    int under(int vertex) {
        return under[vertex];
    }

    int firstAbove(int block) {
        return firstAbove[block];
    }

    /** The first block whose root is this vertex. {@link #nextBeside} gives the others, and then {@link #NONE}. */
    public int firstOn(int vertex) {
        return firstOn[vertex];
    }

    public int nextBeside(int block) {
        return nextBeside[block];
    }

    int edgeCount(int block) {
        return starts[block + 1] - starts[block];
    }

    public boolean isCyclic(int block) {
        return edgeCount(block) > 1;
    }

    public boolean isBridge(int block) {
        return !isCyclic(block) && sizes[block] == 1;
    }

    /** The one edge of a bridge or a loop. */
    public int edge(int block) {
        return edges[starts[block]];
    }

    /** The colour of a bridge or a loop. */
    int colour(int block) {
        return graph.colour(edge(block));
    }

    /** The upper end of a bridge. */
    public int top(int block) {
        int end = 2 * edge(block);
        return graph.at(end) + graph.at(end + 1) - roots[block];
    }

    public int[] edges(int block) {
        return Arrays.copyOfRange(edges, starts[block], starts[block + 1]);
    }

    /** The edges of the block and of all that it carries. */
    public int[] edgesFrom(int block) {
        return Arrays.copyOfRange(edges, starts[firstAbove[block]], starts[block + 1]);
    }

    /** How many edges of this colour are in the block and in all that it carries. */
    int countFrom(int block, int colour) {
        return countBefore(block + 1, colour) - countBefore(firstAbove[block], colour);
    }

    /** How many edges of this colour reach the ground. */
    int countAll(int colour) {
        return countBefore(count, colour);
    }

    private int countBefore(int block, int colour) {
        if (colourCounts.length == 0) {
            colourCounts = new int[3 * (starts[count] + 1)];
            for (int i = 0; i < starts[count]; i++) {
                colourCounts[3 * i + 3] = colourCounts[3 * i];
                colourCounts[3 * i + 4] = colourCounts[3 * i + 1];
                colourCounts[3 * i + 5] = colourCounts[3 * i + 2];
                colourCounts[3 * i + 4 + graph.colour(edges[i])]++;
            }
        }
        return colourCounts[3 * starts[block] + colour + 1];
    }

    /** Whether the block and all that it carries have no green, which makes them a number. */
    boolean isRedBlue(int block) {
        return countFrom(block, Graph.GREEN) == 0;
    }

    /** Whether the block and all that it carries are green, which makes them a nimber. */
    boolean isGreen(int block) {
        return countFrom(block, 1) + countFrom(block, -1) == 0;
    }

    public boolean isAllGreen() {
        return countAll(1) + countAll(-1) == 0;
    }

    /**
     * Whether the player may cut the edge, and need consider it. A cut of one's own colour never helps, so one that
     * drops another such edge is no better than cutting that edge instead.
     */
    boolean isWorthCutting(int edge, int sign) {
        int block = ofEdge[edge];
        return block != NONE
                && graph.isCutBy(edge, sign)
                && (graph.colour(edge) == Graph.GREEN || isCyclic(block) || countFrom(block, sign) == 1);
    }

    /** The vertices of the block as its {@link #shape} numbers them, so with its root first. */
    public int[] vertices(int block) {
        int[] vertices = new int[sizes[block] + 1];
        for (int i = 2 * starts[block]; i < 2 * starts[block + 1]; i++) {
            int vertex = graph.at(2 * edges[i >> 1] + (i & 1));
            vertices[rank(vertex, block)] = vertex;
        }
        return vertices;
    }

    /** The block alone, with its root as the ground. */
    Graph shape(int block) {
        byte[] colours = new byte[edgeCount(block)];
        int[] ends = new int[2 * colours.length];
        for (int i = 0; i < colours.length; i++) {
            int edge = edges[starts[block] + i];
            colours[i] = (byte) graph.colour(edge);
            ends[2 * i] = rank(graph.at(2 * edge), block);
            ends[2 * i + 1] = rank(graph.at(2 * edge + 1), block);
        }
        return new Graph(sizes[block] + 1, ends, colours);
    }

    private int rank(int vertex, int block) {
        return vertex == roots[block] ? 0 : ranks[vertex];
    }

    /** The block with all that it carries, and its root as the ground. Its edges are those of {@link #edgesFrom}. */
    Graph branch(int block) {
        int first = firstAbove[block];
        int[] offsets = new int[block - first + 2];
        for (int above = first; above <= block; above++) {
            offsets[above - first + 1] = offsets[above - first] + sizes[above];
        }
        int[] members = edgesFrom(block);
        byte[] colours = new byte[members.length];
        int[] ends = new int[2 * members.length];
        for (int end = 0; end < ends.length; end++) {
            int vertex = graph.at(2 * members[end >> 1] + (end & 1));
            ends[end] = vertex == roots[block] ? 0 : offsets[under[vertex] - first] + ranks[vertex];
            colours[end >> 1] = (byte) graph.colour(members[end >> 1]);
        }
        return new Graph(offsets[block - first + 1] + 1, ends, colours);
    }
}

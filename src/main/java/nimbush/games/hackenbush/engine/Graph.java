package nimbush.games.hackenbush.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Coloured edges on the vertices 0, 1, 2, …, of which 0 is the ground. Immutable, and equal by content.
 *
 * <p>A colour is the sign of the player who owns it, or {@link #GREEN}. A graph made from another keeps the numbers of
 * its vertices and edges, and marks the edges that it lacks as {@link #ABSENT}.
 */
public final class Graph {
    static final int GREEN = 0;
    static final int ABSENT = 2;

    private final int vertexCount;
    private final int[] ends;
    private final byte[] colours;
    private int hash;

    /** Edge e joins ends[2e] to ends[2e + 1]. The arrays must not change afterwards. */
    public Graph(int vertexCount, int[] ends, byte[] colours) {
        this.vertexCount = vertexCount;
        this.ends = ends;
        this.colours = colours;
    }

    public int vertexCount() {
        return vertexCount;
    }

    int edgeCount() {
        return colours.length;
    }

    /** The vertex at one end of an edge. The ends of edge e are 2e and 2e + 1. */
    int at(int end) {
        return ends[end];
    }

    int colour(int edge) {
        return colours[edge];
    }

    boolean isCutBy(int edge, int sign) {
        return colours[edge] == sign || colours[edge] == GREEN;
    }

    /** Lists the ends at each vertex in rising order: they run from the result's entry through {@code next} to −1. */
    int[] linkEnds(int[] next) {
        int[] first = new int[vertexCount];
        Arrays.fill(first, -1);
        for (int end = ends.length - 1; end >= 0; end--) {
            if (colours[end >> 1] != ABSENT) {
                next[end] = first[ends[end]];
                first[ends[end]] = end;
            }
        }
        return first;
    }

    /** For each vertex, the fewest edges on a way to the ground that are not of this colour. */
    int[] depthsFor(int colour) {
        int[] next = new int[ends.length];
        int[] first = linkEnds(next);
        int[] depths = new int[vertexCount];
        Arrays.fill(depths, 1, vertexCount, vertexCount);
        // A deque in rising order of depth. A vertex joins it at most once at each end.
        int[] deque = new int[2 * vertexCount + 1];
        int head = vertexCount;
        int tail = vertexCount + 1;
        while (head < tail) {
            int vertex = deque[head++];
            for (int end = first[vertex]; end >= 0; end = next[end]) {
                int far = ends[end ^ 1];
                int cost = colours[end >> 1] == colour ? 0 : 1;
                if (depths[vertex] + cost < depths[far]) {
                    depths[far] = depths[vertex] + cost;
                    deque[cost == 0 ? --head : tail++] = far;
                }
            }
        }
        return depths;
    }

    Graph without(int... edges) {
        byte[] kept = colours.clone();
        for (int edge : edges) {
            kept[edge] = ABSENT;
        }
        return new Graph(vertexCount, ends, kept);
    }

    /** The graph without its green edges. What then reaches the ground is the <i>mountain</i>. */
    Graph withoutGreen() {
        byte[] kept = colours.clone();
        for (int edge = 0; edge < kept.length; edge++) {
            if (kept[edge] == GREEN) {
                kept[edge] = ABSENT;
            }
        }
        return new Graph(vertexCount, ends, kept);
    }

    /** The <i>jungle</i>: all but the mountain, whose vertices become the ground. Only green edges touch that. */
    Graph jungle(BlockDecomposition mountain) {
        int[] slid = ends.clone();
        byte[] kept = colours.clone();
        for (int end = 0; end < slid.length; end++) {
            if (mountain.under(slid[end]) != BlockDecomposition.NONE) {
                slid[end] = 0;
            }
            if (mountain.of(end >> 1) != BlockDecomposition.NONE) {
                kept[end >> 1] = ABSENT;
            }
        }
        return new Graph(vertexCount, slid, kept);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Graph that
                        && hashCode() == that.hashCode()
                        && Arrays.equals(colours, that.colours)
                        && Arrays.equals(ends, that.ends));
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            int mixed = 1;
            for (int edge = 0; edge < colours.length; edge++) {
                mixed = (mixed + (ends[2 * edge] << 12) + (ends[2 * edge + 1] << 2) + colours[edge]) * 0x9E3779B1;
                mixed ^= mixed >>> 15;
            }
            hash = mixed;
        }
        return hash;
    }
}

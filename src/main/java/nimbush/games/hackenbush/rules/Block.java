package nimbush.games.hackenbush.rules;

import java.util.List;

/**
 * A part of a picture that no one vertex separates. It stands on its root, and carries the blocks that stand on its other
 * vertices.
 *
 * @param index its place in {@link BlockTree#blocks}
 * @param root the vertex that it stands on, which is 0 for the ground by whatever feet
 * @param vertices its other vertices: none for a loop, and the top for a bridge
 * @param edges indexes in the picture, in rising order
 */
public record Block(int index, Kind kind, int root, List<Integer> vertices, List<Integer> edges) {
    public enum Kind {
        /** One edge on no cycle. */
        BRIDGE,
        /** One edge from a vertex to itself, or from the ground to the ground. */
        LOOP,
        /** Two edges or more, any two of which lie on one cycle. */
        CYCLIC
    }
}

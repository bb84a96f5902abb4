package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.base.Meter;
import nimbush.games.hackenbush.engine.BlockDecomposition;
import nimbush.games.hackenbush.engine.Graph;

/**
 * How a picture stands, once all its feet are merged into one vertex: a tree of blocks. A <i>piece</i> is a block on the
 * ground with all that it carries, and the picture is the sum of its pieces.
 */
public final class BlockTree {
    /** The engine numbers the ground 0, and the joints from 1 as it meets them. Most names are small enough to index. */
    private final int[] numbers;

    private final Map<Integer, Integer> numbersOfLarge = new HashMap<>();
    private int joints;
    private final int[] names;
    private final BlockDecomposition blocks;

    BlockTree(List<Edge> edges, Meter meter) {
        int[] ends = new int[2 * edges.size()];
        byte[] colours = new byte[edges.size()];
        names = new int[ends.length + 1];
        numbers = new int[names.length];
        for (int i = 0; i < colours.length; i++) {
            meter.spend(1);
            Edge edge = edges.get(i);
            ends[2 * i] = meet(edge.from());
            ends[2 * i + 1] = meet(edge.to());
            colours[i] = (byte) edge.colour().sign();
        }
        blocks = new BlockDecomposition(new Graph(joints + 1, ends, colours), meter);
    }

    private int meet(int vertex) {
        int number = number(vertex);
        if (number == BlockDecomposition.NONE) {
            number = ++joints;
            if (vertex < numbers.length) {
                numbers[vertex] = number;
            } else {
                numbersOfLarge.put(vertex, number);
            }
            names[number] = vertex;
        }
        return number;
    }

    /** The engine's number for a vertex, or {@link BlockDecomposition#NONE} if it is on no edge. */
    int number(int vertex) {
        if (vertex >= numbers.length) {
            return numbersOfLarge.getOrDefault(vertex, BlockDecomposition.NONE);
        }
        return vertex <= 0 ? 0 : numbers[vertex] == 0 ? BlockDecomposition.NONE : numbers[vertex];
    }

    int name(int number) {
        return names[number];
    }

    BlockDecomposition numbered() {
        return blocks;
    }

    /** Every block that reaches the ground, from the top down: each comes after all that it carries. */
    public List<Block> blocks() {
        List<Block> all = new ArrayList<>();
        for (int block = 0; block < blocks.count(); block++) {
            all.add(block(block));
        }
        return all;
    }

    /** The block at the foot of each piece, in the order of their first edges on the ground. */
    public List<Block> pieces() {
        return standingOn(0);
    }

    /** The blocks whose root is this vertex. Together they are its load. */
    public List<Block> standingOn(int vertex) {
        List<Block> standing = new ArrayList<>();
        if (number(vertex) != BlockDecomposition.NONE) {
            for (int block = blocks.firstOn(number(vertex));
                    block != BlockDecomposition.NONE;
                    block = blocks.nextBeside(block)) {
                standing.add(block(block));
            }
        }
        return standing;
    }

    /** The block that holds this edge, if it reaches the ground. */
    public Optional<Block> blockOf(int edge) {
        return reachesGround(edge) ? Optional.of(block(blocks.of(edge))) : Optional.empty();
    }

    /** The edges of a block and of all that it carries, in rising order. */
    public List<Integer> edgesFrom(Block block) {
        return sorted(blocks.edgesFrom(block.index()));
    }

    boolean reachesGround(int edge) {
        return blocks.of(edge) != BlockDecomposition.NONE;
    }

    List<Integer> dropped(int edge) {
        if (!reachesGround(edge) || blocks.isCyclic(blocks.of(edge))) {
            return List.of();
        }
        List<Integer> dropped = sorted(blocks.edgesFrom(blocks.of(edge)));
        dropped.remove(Integer.valueOf(edge));
        return dropped;
    }

    private Block block(int block) {
        int[] numbered = blocks.vertices(block);
        List<Integer> vertices = new ArrayList<>();
        for (int i = 1; i < numbered.length; i++) {
            vertices.add(names[numbered[i]]);
        }
        Block.Kind kind =
                blocks.isCyclic(block) ? Block.Kind.CYCLIC : vertices.isEmpty() ? Block.Kind.LOOP : Block.Kind.BRIDGE;
        return new Block(block, kind, names[numbered[0]], vertices, sorted(blocks.edges(block)));
    }

    private static List<Integer> sorted(int[] edges) {
        List<Integer> list = new ArrayList<>(edges.length);
        for (int edge : edges) {
            list.add(edge);
        }
        Collections.sort(list);
        return list;
    }
}

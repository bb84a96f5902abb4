package nimbush.widgets.hackenbush;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nimbush.games.hackenbush.rules.Analysis;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.BlockTree;
import nimbush.games.hackenbush.rules.Fusion;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.rules.Colour;
import nimbush.rules.Player;

/** The order in which a picture is explained. It follows from the picture's shape, so it is known before any value. */
final class ExplanationSteps {
    sealed interface Step {}

    /** The edges of a piece that carry nothing. */
    record Tips(Block piece, List<Block> tips) implements Step {}

    /** The branches on one joint add. */
    record Joint(Block piece, int vertex) implements Step {}

    record Bridge(Block piece, Block block) implements Step {}

    record BestCuts(Block piece, Block block, Player player) implements Step {}

    /** A block with cycles gets its value from its best cuts. */
    record Settle(Block piece, Block block) implements Step {}

    /** A stage in the {@link FusionAnimation} of green edges. */
    record Fold(FusionAnimation folding, int stage) implements Step {}

    /** A step from the heaps back to the edge to cut. */
    record WayBack(Fusion.Step step, boolean first, boolean last) implements Step {}

    record Total() implements Step {}

    private final Picture picture;
    private final List<Step> steps = new ArrayList<>();
    private final List<Integer> firstOfPiece = new ArrayList<>();

    private ExplanationSteps(Picture picture) {
        this.picture = picture;
    }

    static ExplanationSteps of(PictureCanvas table) {
        ExplanationSteps steps = new ExplanationSteps(table.picture());
        Picture picture = table.picture();
        List<Block> pieces = table.pieces();
        List<Integer> grounded = EdgeIndexes.upTo(picture.edges().size()).stream()
                .filter(picture::reachesGround)
                .toList();
        if (!pieces.isEmpty() && isGreen(picture, grounded)) {
            steps.fold(new FusionAnimation(table, grounded));
            List<Fusion.Step> way = Analysis.of(picture, table.slice().tables())
                    .fusion()
                    .flatMap(fusion -> table.slice().attempt(fusion::wayBack))
                    .orElse(List.of());
            for (int i = 0; i < way.size(); i++) {
                steps.steps.add(new WayBack(way.get(i), i == 0, i == way.size() - 1));
            }
            return steps;
        }
        Map<Integer, List<Block>> blocks = blocksByPiece(picture.structure());
        for (Block piece : pieces) {
            steps.firstOfPiece.add(steps.steps.size());
            List<Block> own = Objects.requireNonNull(blocks.get(piece.index()));
            List<Integer> edges = picture.structure().edgesFrom(piece);
            if (isGreen(picture, edges) && own.stream().anyMatch(block -> block.kind() == Block.Kind.CYCLIC)) {
                steps.fold(new FusionAnimation(table, edges));
            } else {
                steps.descend(piece, own);
            }
        }
        steps.steps.add(new Total());
        return steps;
    }

    static boolean isGreen(Picture picture, List<Integer> edges) {
        return edges.stream().allMatch(edge -> picture.edges().get(edge).colour() == Colour.GREEN);
    }

    /** The blocks of each piece, from the top down, by the index of the block at its foot. */
    private static Map<Integer, List<Block>> blocksByPiece(BlockTree structure) {
        Map<Integer, Integer> pieceOfEdge = new HashMap<>();
        for (Block piece : structure.pieces()) {
            structure.edgesFrom(piece).forEach(edge -> pieceOfEdge.put(edge, piece.index()));
        }
        Map<Integer, List<Block>> blocks = new HashMap<>();
        for (Block block : structure.blocks()) {
            blocks.computeIfAbsent(pieceOfEdge.get(block.edges().get(0)), piece -> new ArrayList<>())
                    .add(block);
        }
        return blocks;
    }

    private void fold(FusionAnimation folding) {
        for (int stage = 0; stage < folding.stages(); stage++) {
            steps.add(new Fold(folding, stage));
        }
    }

    private void descend(Block piece, List<Block> blocks) {
        List<Block> tips =
                blocks.stream().filter(block -> isTip(picture, block)).toList();
        if (!tips.isEmpty()) {
            steps.add(new Tips(piece, tips));
        }
        for (Block block : blocks) {
            for (int vertex : block.vertices()) {
                if (picture.structure().standingOn(vertex).size() > 1) {
                    steps.add(new Joint(piece, vertex));
                }
            }
            if (block.kind() == Block.Kind.CYCLIC) {
                steps.add(new BestCuts(piece, block, Player.LEFT));
                steps.add(new BestCuts(piece, block, Player.RIGHT));
                steps.add(new Settle(piece, block));
            } else if (!isTip(picture, block)) {
                steps.add(new Bridge(piece, block));
            }
        }
    }

    static boolean isTip(Picture picture, Block block) {
        return block.kind() == Block.Kind.LOOP
                || (block.kind() == Block.Kind.BRIDGE
                        && picture.structure()
                                .standingOn(block.vertices().get(0))
                                .isEmpty());
    }

    int count() {
        return steps.size();
    }

    Step get(int index) {
        return steps.get(index);
    }

    /** The index of the first step about a piece, counted from the left. A green picture is folded as a whole. */
    int firstOfPiece(int piece) {
        return piece >= 0 && piece < firstOfPiece.size() ? firstOfPiece.get(piece) : 0;
    }
}

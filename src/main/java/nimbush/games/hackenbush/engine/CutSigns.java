package nimbush.games.hackenbush.engine;

import java.util.Optional;

/**
 * The sign that each cut in a tree leaves a solved mountain with, for all those cuts in one pass. From the ground up, it
 * finds how much each load would have to change for the whole to be 0. A block with cycles cannot be inverted so.
 */
final class CutSigns {
    private static final byte UNKNOWN = 2;

    private final HackenbushSolver solver;
    private final Mountain mountain;
    private final BlockDecomposition blocks;

    /** By block: the sign of the whole once it is cut. */
    private final byte[] signs;

    /**
     * By block: the change that its load needs, as a code of {@link DyadicCodes}. Where no change will do, or none can be
     * found, it is {@link DyadicCodes#NONE} and every cut above leaves the sign in {@link #signsAbove}.
     */
    private final int[] changes;

    private final byte[] signsAbove;
    private int weighed;
    private int balanced;

    CutSigns(HackenbushSolver solver, Mountain mountain) {
        this.solver = solver;
        this.mountain = mountain;
        this.blocks = mountain.blocks();
        this.signs = new byte[blocks.count()];
        this.changes = new int[blocks.count()];
        this.signsAbove = new byte[blocks.count()];
    }

    /** For an edge of the mountain. Nothing if it is in or above a block with cycles. */
    Optional<Integer> signAfter(int edge) {
        // From the top down, each load is folded from those just above it.
        for (; weighed < signs.length; weighed++) {
            if (blocks.isBridge(weighed)) {
                solver.effort.spend(1 + mountain.load(blocks.top(weighed)).exponent() / 8);
                solver.games.budget().keep();
            }
        }
        for (; balanced < signs.length; balanced++) {
            solver.effort.spend(10);
            balance(signs.length - 1 - balanced);
            solver.games.budget().keep();
        }
        int sign = signs[blocks.of(edge)];
        return sign == UNKNOWN ? Optional.empty() : Optional.of(sign);
    }

    private void balance(int block) {
        DyadicCodes numbers = solver.numbers;
        int below = blocks.under(blocks.root(block));
        int change =
                below == BlockDecomposition.NONE ? numbers.of(mountain.load(0).negate()) : changes[below];
        changes[block] = DyadicCodes.NONE;
        if (change == DyadicCodes.NONE || blocks.isCyclic(block)) {
            signs[block] = change == DyadicCodes.NONE ? signsAbove[below] : UNKNOWN;
            signsAbove[block] = signs[block];
            return;
        }
        int colour = blocks.colour(block);
        int load = blocks.isBridge(block) ? numbers.of(mountain.load(blocks.top(block))) : 0;
        int wanted = numbers.add(numbers.colon(colour, load), change);
        signs[block] = (byte) -numbers.signum(wanted);
        if (numbers.signum(wanted) == colour) {
            changes[block] = numbers.subtract(numbers.loadFor(colour, wanted), load);
        } else {
            signsAbove[block] = (byte) colour;
        }
    }
}

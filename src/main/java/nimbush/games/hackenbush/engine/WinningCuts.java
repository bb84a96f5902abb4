package nimbush.games.hackenbush.engine;

import java.util.Optional;
import nimbush.rules.Player;
import org.jspecify.annotations.Nullable;

/** Which cuts of one graph win for one player. Most cuts in trees are judged together, and the rest one at a time. */
public final class WinningCuts {
    private final HackenbushSolver solver;
    private final GraphEvaluation whole;
    private final Player player;
    private final @Nullable Boolean[] wins;
    private @Nullable Boolean anyWins;
    private Optional<Integer> mountainSign = Optional.empty();
    private @Nullable CutSigns balance;
    private boolean[] winningHeaps = {};

    WinningCuts(HackenbushSolver solver, GraphEvaluation whole, Player player) {
        this.solver = solver;
        this.whole = whole;
        this.player = player;
        this.wins = new Boolean[whole.blocks().graph().edgeCount()];
    }

    /** Whether the cut wins, if that has been found. */
    public Optional<Boolean> known(int edge) {
        return Optional.ofNullable(wins[edge]);
    }

    /** Searches for whether the player may cut this edge, and wins by doing so. */
    public boolean contains(int edge) {
        Boolean known = wins[edge];
        if (known == null) {
            BlockDecomposition blocks = whole.blocks();
            known = blocks.of(edge) != BlockDecomposition.NONE
                    && blocks.graph().isCutBy(edge, player.sign())
                    && anyWins()
                    && judgedTogether(edge)
                            .orElseGet(() -> whole.cuts().search(edge, left -> !left.winsStarting(player.opponent())));
            wins[edge] = known;
        }
        return known;
    }

    private boolean anyWins() {
        if (anyWins == null) {
            anyWins = whole.winsStarting(player);
            mountainSign = whole.mountain().known(0).signum();
            balance = whole.mountain().isSolved() ? new CutSigns(solver, whole.mountain()) : null;
        }
        return anyWins;
    }

    /** A cut in the jungle leaves the mountain as it is, and a mountain that is not 0 decides the game. */
    private Optional<Boolean> judgedTogether(int edge) {
        Optional<Jungle> jungle = whole.jungle();
        boolean inMountain = whole.mountain().blocks().of(edge) != BlockDecomposition.NONE;
        Optional<Integer> sign =
                !inMountain ? mountainSign : balance == null ? Optional.empty() : balance.signAfter(edge);
        if (sign.isEmpty() || sign.get() != 0 || jungle.isEmpty()) {
            return sign.map(left -> left != -player.sign());
        }
        BlockDecomposition slid = jungle.get().blocks();
        if (inMountain || !slid.isAllGreen() || slid.isCyclic(slid.of(edge))) {
            return Optional.empty();
        }
        if (winningHeaps.length == 0) {
            winningHeaps = jungle.get().branches().heaps().winningCuts();
        }
        return Optional.of(winningHeaps[slid.of(edge)]);
    }
}

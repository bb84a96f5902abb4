package nimbush.games.hackenbush.engine;

import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.rules.Player;
import nimbush.theory.normal.Interval;

/**
 * A graph with only green edges on the ground, whose value is therefore all-small. Either its value or its winner may be
 * much the easier to find, so the two searches take turns.
 */
final class Jungle {
    /** Turns reach this length after about a second in all. */
    private static final int PATIENCE = 1_000_000;

    private final HackenbushSolver solver;
    private final BranchValues branches;
    private final BlockDecomposition blocks;
    private int turn = BudgetShares.FIRST_TURN;
    private int turnsTaken;

    Jungle(HackenbushSolver solver, BranchValues branches) {
        this.solver = solver;
        this.branches = branches;
        this.blocks = branches.redBlue().blocks();
    }

    BlockDecomposition blocks() {
        return blocks;
    }

    BranchValues branches() {
        return branches;
    }

    Game value() {
        return branches.load(0);
    }

    Optional<Game> knownValue() {
        return branches.knownLoad(0);
    }

    /** Searches for the value, and meanwhile for the winner, so that this is known if the value is out of reach. */
    Game valueAndWinner() {
        for (Player player : Player.values()) {
            searchForWinner(player, PATIENCE);
        }
        return value();
    }

    boolean winsStarting(Player player) {
        searchForWinner(player, Integer.MAX_VALUE);
        return knownWin(player).orElseThrow();
    }

    /** Once the value has proved to be past a limit, gives up when turns have grown to this length. */
    private void searchForWinner(Player player, int patience) {
        if (blocks.graph().edgeCount() > WinLossSearch.MAX_EDGES
                && knownWin(player).isEmpty()) {
            value();
        }
        boolean refused = false;
        while (knownWin(player).isEmpty() && !(refused && turn > patience)) {
            if (turnsTaken++ % 2 == 0 || refused) {
                turn = BudgetShares.longer(turn);
                solver.effort.turn(turn, () -> solver.duel.settle(blocks.graph(), player.sign()));
            } else {
                refused = !solver.effort.turnWithinLimits(turn, this::value);
            }
        }
    }

    /** Whether the player wins moving first, if that has been found or needs no search. */
    Optional<Boolean> knownWin(Player player) {
        Optional<Game> value = knownValue();
        if (value.isPresent()) {
            return Optional.of(value.get().outcome().winsStarting(player));
        }
        int lead = player.sign() * flowerLead().orElse(0);
        if (lead >= 1 || WinLossSearch.standsOnOneEdge(blocks)) {
            return Optional.of(true);
        }
        return lead <= -2 ? Optional.of(false) : solver.duel.known(blocks.graph(), player.sign());
    }

    /**
     * The atomic weight, if this is a garden: every piece is green, or is a flower, a green stem under a number. A flower
     * weighs 1 or −1 by the sign of its number. A lead of one wins moving first, and a lead of two wins whoever starts
     * (<i>Winning Ways</i>, chapter 7).
     */
    private Optional<Integer> flowerLead() {
        int lead = 0;
        for (int piece = blocks.firstOn(0); piece != BlockDecomposition.NONE; piece = blocks.nextBeside(piece)) {
            if (!blocks.isGreen(piece)) {
                Optional<Integer> weight = blossom(piece).flatMap(Interval::signum);
                if (weight.isEmpty()) {
                    return weight;
                }
                lead += weight.get();
            }
        }
        return Optional.of(lead);
    }

    private Optional<Interval> blossom(int piece) {
        int stem = piece;
        while (blocks.isBridge(stem) && blocks.colour(stem) == Graph.GREEN) {
            if (blocks.countFrom(stem, Graph.GREEN) == 1) {
                return Optional.of(branches.redBlue().known(blocks.top(stem)));
            }
            stem = blocks.firstOn(blocks.top(stem));
            if (blocks.nextBeside(stem) != BlockDecomposition.NONE) {
                break;
            }
        }
        return Optional.empty();
    }
}

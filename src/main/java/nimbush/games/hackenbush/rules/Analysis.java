package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Meter;
import nimbush.canonical.Game;
import nimbush.games.hackenbush.engine.BestCut;
import nimbush.games.hackenbush.engine.BlockDecomposition;
import nimbush.games.hackenbush.engine.GraphEvaluation;
import nimbush.games.hackenbush.engine.HackenbushSolver;
import nimbush.games.hackenbush.engine.WinningCuts;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.theory.normal.Estimate;

/**
 * The value of a picture, and the reasons for it. All that it finds is kept in the tables.
 *
 * <p>The methods named {@code known…} tell what is proved so far. They do not search, and they answer even when the
 * budget has run out. The others may throw {@link nimbush.base.LimitException}, and go on when they are asked again.
 */
public final class Analysis {
    private final Picture picture;
    private final GraphEvaluation evaluation;

    private Analysis(Picture picture, GraphEvaluation evaluation) {
        this.picture = picture;
        this.evaluation = evaluation;
    }

    public static Analysis of(Picture picture, Tables tables) {
        return of(picture, tables, Meter.FREE);
    }

    static Analysis of(Picture picture, Tables tables, Meter meter) {
        HackenbushSolver solver = tables.get(HackenbushSolver.class, HackenbushSolver::new);
        return new Analysis(picture, solver.evaluation(picture.structure(meter).numbered(), meter));
    }

    public Game value() {
        return evaluation.value();
    }

    public Estimate known() {
        return evaluation.known();
    }

    public boolean winsStarting(Player player) {
        return evaluation.winsStarting(player);
    }

    /** The value of a block with all that it carries, played with its root as the ground. On the ground, of a piece. */
    public Game value(Block block) {
        return evaluation.value(block.index());
    }

    public Estimate known(Block block) {
        return evaluation.known(block.index());
    }

    /** The value of all that stands on this vertex of the picture, played with it as the ground. */
    public Game load(int vertex) {
        return evaluation.load(number(vertex));
    }

    public Optional<Game> knownLoad(int vertex) {
        return evaluation.knownLoad(number(vertex));
    }

    private int number(int vertex) {
        int number = picture.structure().number(vertex);
        if (number == BlockDecomposition.NONE) {
            throw new IllegalArgumentException("no edge has the vertex " + vertex);
        }
        return number;
    }

    /**
     * The player's undominated cuts in a block and in what it carries, one for each value that they leave it with. With
     * no green there is at most one, and the block is worth the simplest number between Left's and Right's.
     */
    public List<BestCut> bestCuts(Block block, Player player) {
        return evaluation.cuts().best(block.index(), player);
    }

    /** The value of the whole picture after this edge is cut. */
    public Game valueAfter(int edge) {
        return evaluation.cuts().valueAfter(edge);
    }

    public Estimate knownAfter(int edge) {
        return evaluation.cuts().knownAfter(edge);
    }

    boolean isNoBetterThan(int edge, Game other, Player player) {
        return evaluation.cuts().isNoBetterThan(edge, other, player);
    }

    /** Whether the player may cut this edge, and wins by doing so. */
    public boolean isWinning(int edge, Player player) {
        return evaluation.cuts().winning(player).contains(edge);
    }

    /** The edges by which the player wins moving first, in rising order. */
    public List<Integer> winningCuts(Player player) {
        for (int edge = 0; edge < picture.edges().size(); edge++) {
            isWinning(edge, player);
        }
        return knownWinningCuts(player);
    }

    /** Those of the {@link #winningCuts} that have been found so far. */
    public List<Integer> knownWinningCuts(Player player) {
        WinningCuts cuts = evaluation.cuts().winning(player);
        List<Integer> winning = new ArrayList<>();
        for (int edge = 0; edge < picture.edges().size(); edge++) {
            if (cuts.known(edge).orElse(false)) {
                winning.add(edge);
            }
        }
        return winning;
    }

    /** How the picture folds into Nim heaps, if all of it that reaches the ground is green. It needs no search. */
    public Optional<Fusion> fusion() {
        return picture.structure().numbered().isAllGreen()
                ? Optional.of(new Fusion(picture.structure(), evaluation))
                : Optional.empty();
    }
}

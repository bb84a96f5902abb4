package nimbush.games.hackenbush.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nimbush.base.Meter;
import nimbush.canonical.Game;
import nimbush.rules.Player;
import nimbush.theory.normal.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * What each cut of one graph leaves. In general that graph is evaluated afresh, which searches only the blocks that the
 * cut has changed.
 */
public final class CutValues {
    private record Side(int block, Player player) {}

    private final HackenbushSolver solver;
    private final BlockDecomposition blocks;
    private final @Nullable Game[] values;
    private final Map<Side, List<BestCut>> best = new HashMap<>();
    private final WinningCuts forLeft;
    private final WinningCuts forRight;

    /** The graph after the cut that was searched last, which is the one to go on with after an interruption. */
    private @Nullable GraphEvaluation latest;

    private int latestEdge;

    CutValues(HackenbushSolver solver, GraphEvaluation whole) {
        this.solver = solver;
        this.blocks = whole.blocks();
        this.values = new Game[blocks.graph().edgeCount()];
        this.forLeft = new WinningCuts(solver, whole, Player.LEFT);
        this.forRight = new WinningCuts(solver, whole, Player.RIGHT);
    }

    /** The edges worth cutting. First come those that cost least: in the jungle, or behind most edges of other colours. */
    public static List<Integer> candidates(BlockDecomposition blocks, Player player) {
        Graph graph = blocks.graph();
        BlockDecomposition mountain = new BlockDecomposition(graph.withoutGreen());
        int[] depths = graph.depthsFor(player.sign());
        int[] ranks = new int[graph.edgeCount()];
        List<Integer> edges = new ArrayList<>();
        for (int edge = 0; edge < ranks.length; edge++) {
            if (blocks.isWorthCutting(edge, player.sign())) {
                edges.add(edge);
                ranks[edge] = Math.min(depths[graph.at(2 * edge)], depths[graph.at(2 * edge + 1)])
                        + (mountain.of(edge) == BlockDecomposition.NONE ? graph.vertexCount() : 0);
            }
        }
        edges.sort((first, second) -> ranks[second] - ranks[first]);
        return edges;
    }

    private GraphEvaluation after(int edge) {
        return latest != null && latestEdge == edge
                ? latest
                : new GraphEvaluation(
                        solver, new BlockDecomposition(blocks.graph().without(edge)), Meter.FREE);
    }

    /** Asks a question of the graph that the cut leaves. */
    <T> T search(int edge, Function<GraphEvaluation, T> question) {
        solver.effort.spend(values.length);
        GraphEvaluation left = after(edge);
        latest = left;
        latestEdge = edge;
        T answer = question.apply(left);
        solver.games.budget().keep();
        return answer;
    }

    public Game valueAfter(int edge) {
        Game value = values[edge];
        if (value == null) {
            value = search(edge, GraphEvaluation::value);
            values[edge] = value;
        }
        return value;
    }

    public Estimate knownAfter(int edge) {
        Game value = values[edge];
        if (value != null) {
            return Estimate.of(value);
        }
        Estimate fresh = after(edge).known();
        return fresh.withWinners(
                fresh.leftWinsStarting().or(() -> replyWins(edge, Player.LEFT)),
                fresh.rightWinsStarting().or(() -> replyWins(edge, Player.RIGHT)));
    }

    private Optional<Boolean> replyWins(int edge, Player replier) {
        return blocks.of(edge) != BlockDecomposition.NONE && blocks.graph().isCutBy(edge, -replier.sign())
                ? winning(replier.opponent()).known(edge).map(wins -> !wins)
                : Optional.empty();
    }

    public boolean isNoBetterThan(int edge, Game other, Player player) {
        Game value = values[edge];
        return value != null
                ? solver.games.prefers(player, other, value)
                : search(edge, left -> {
                    boolean noBetter = left.isNoBetterThan(other, player);
                    values[edge] = left.known().exact().orElse(null);
                    return noBetter;
                });
    }

    public WinningCuts winning(Player player) {
        return player == Player.LEFT ? forLeft : forRight;
    }

    /** The undominated cuts in the block and in what it carries, with the values that they leave that branch. */
    public List<BestCut> best(int block, Player player) {
        List<BestCut> kept = best.get(new Side(block, player));
        if (kept == null) {
            int[] edges = blocks.edgesFrom(block);
            kept = new ArrayList<>();
            for (BestCut cut : solver.evaluation(new BlockDecomposition(blocks.branch(block)), Meter.FREE)
                    .cuts()
                    .best(player)) {
                kept.add(new BestCut(edges[cut.edge()], cut.value()));
            }
            best.put(new Side(block, player), List.copyOf(kept));
        }
        return kept;
    }

    private List<BestCut> best(Player player) {
        List<BestCut> kept = new ArrayList<>();
        for (int edge : candidates(blocks, player)) {
            boolean dominated = false;
            for (BestCut rival : kept) {
                dominated = dominated || isNoBetterThan(edge, rival.value(), player);
            }
            if (!dominated) {
                Game value = valueAfter(edge);
                kept.removeIf(rival -> solver.games.prefers(player, value, rival.value()));
                kept.add(new BestCut(edge, value));
            }
        }
        return kept;
    }
}

package nimbush.games.hackenbush.engine;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import nimbush.base.Meter;
import nimbush.canonical.Games;
import nimbush.theory.Tables;

/** All that an engine remembers about Hackenbush. */
public final class HackenbushSolver {
    /** Recent pictures are remembered up to this many edges. Their blocks stay solved when they are forgotten. */
    private static final int RECENT_EDGES = 250_000;

    private static final int EDGES_PER_PICTURE = 1000;

    final Tables tables;
    final Games games;
    final BudgetShares effort;
    final DyadicCodes numbers;
    final ShapeTable shapes;
    final NumberSearch numberSearch;
    final GameSearch gameSearch;
    final WinLossSearch duel;
    private final Map<Graph, GraphEvaluation> recent = new LinkedHashMap<>();
    private int recentEdges;

    public HackenbushSolver(Tables tables) {
        this.tables = tables;
        this.games = tables.games();
        this.effort = new BudgetShares(tables.budget());
        this.numbers = new DyadicCodes(effort);
        this.shapes = new ShapeTable(tables, effort);
        this.numberSearch = new NumberSearch(tables.budget(), effort, numbers);
        this.gameSearch = new GameSearch(games, effort, shapes, numbers, numberSearch);
        this.duel = new WinLossSearch(tables.budget(), effort);
    }

    /** The work done so far on a graph like this one. */
    public GraphEvaluation evaluation(BlockDecomposition blocks, Meter meter) {
        GraphEvaluation evaluation = recent.remove(blocks.graph());
        if (evaluation == null) {
            evaluation = new GraphEvaluation(this, blocks, meter);
            Iterator<Graph> oldest = recent.keySet().iterator();
            while (recentEdges > RECENT_EDGES) {
                recentEdges -= oldest.next().edgeCount() + EDGES_PER_PICTURE;
                oldest.remove();
            }
            recentEdges += blocks.graph().edgeCount() + EDGES_PER_PICTURE;
        }
        recent.put(blocks.graph(), evaluation);
        return evaluation;
    }
}

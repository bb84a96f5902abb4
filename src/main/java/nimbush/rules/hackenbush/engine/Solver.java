package nimbush.rules.hackenbush.engine;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import nimbush.game.Games;
import nimbush.math.Meter;
import nimbush.rules.Tables;

/** All that an engine remembers about Hackenbush. */
public final class Solver {
    /** Recent pictures are remembered up to this many edges. Their blocks stay solved when they are forgotten. */
    private static final int RECENT_EDGES = 250_000;

    private static final int EDGES_PER_PICTURE = 1000;

    final Tables tables;
    final Games games;
    final Effort effort;
    final Numbers numbers;
    final Shapes shapes;
    final NumberSearch numberSearch;
    final GameSearch gameSearch;
    final Duel duel;
    private final Map<Graph, Evaluation> recent = new LinkedHashMap<>();
    private int recentEdges;

    public Solver(Tables tables) {
        this.tables = tables;
        this.games = tables.games();
        this.effort = new Effort(tables.budget());
        this.numbers = new Numbers(effort);
        this.shapes = new Shapes(tables, effort);
        this.numberSearch = new NumberSearch(tables.budget(), effort, numbers);
        this.gameSearch = new GameSearch(games, effort, shapes, numbers, numberSearch);
        this.duel = new Duel(tables.budget(), effort);
    }

    /** The work done so far on a graph like this one. */
    public Evaluation evaluation(Blocks blocks, Meter meter) {
        Evaluation evaluation = recent.remove(blocks.graph());
        if (evaluation == null) {
            evaluation = new Evaluation(this, blocks, meter);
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

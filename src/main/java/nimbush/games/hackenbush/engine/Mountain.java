package nimbush.games.hackenbush.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import nimbush.base.Meter;
import nimbush.number.Dyadic;
import nimbush.number.SignExpansion;
import nimbush.theory.normal.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a graph: the values of its red-blue branches, or intervals round them. Blocks with cycles are searched,
 * and trees are folded between them. A value never falls when a load rises, so the ends of intervals fold as values do.
 */
final class Mountain {
    /** One end of the interval round a load. It is exact when it is the other end too. */
    private record End(Dyadic number, boolean open, boolean exact) {}

    /** A larger block is seldom solved, so half of its turns go to the ends of its interval, and not a fifth. */
    private static final int MOST_EDGES_HOPED_FOR = 44;

    /** Many blocks share the first round, so that those near the ground are not kept waiting. */
    private static final int SHORTEST_TURN = 300;

    private final HackenbushSolver solver;
    private final BlockDecomposition blocks;
    private final @Nullable Interval[] intervals;
    private final @Nullable Dyadic[] loads;

    /** The red-blue blocks with cycles that were unsolved when this round began, from the top down. */
    private final List<Integer> unsolved = new ArrayList<>();

    private final Map<Integer, Shape> shapes = new HashMap<>();
    private final Map<Integer, BoundTightener> flanks = new HashMap<>();

    /** What a search pays for folding trees, where that takes long enough to matter. */
    private final Meter searchMeter;

    private Optional<Interval> lastFound = Optional.empty();
    private int resultsRead = -1;
    private int round;
    private int next;
    private int turn;

    Mountain(HackenbushSolver solver, BlockDecomposition blocks) {
        this.solver = solver;
        this.blocks = blocks;
        this.searchMeter = solver.tables.meterFor(blocks.graph().edgeCount());
        this.intervals = new Interval[blocks.count()];
        this.loads = new Dyadic[blocks.graph().vertexCount()];
        for (int block = 0; block < blocks.count(); block++) {
            if (blocks.isCyclic(block) && blocks.isRedBlue(block)) {
                unsolved.add(block);
            }
        }
        this.turn = Math.max(BudgetShares.FIRST_TURN / (1 + unsolved.size() / 2), SHORTEST_TURN);
    }

    BlockDecomposition blocks() {
        return blocks;
    }

    /** The interval round the red-blue branches on this vertex, from what the tables hold. It does not search. */
    Interval known(int vertex) {
        return known(vertex, Meter.FREE);
    }

    /** The interval on the ground when the last round of search ended. */
    Optional<Interval> lastFound() {
        return lastFound;
    }

    Interval known(int vertex, Meter meter) {
        if (loads[vertex] == null) {
            refresh(meter);
        }
        End low = fold(vertex, 1, meter);
        End high = low.exact ? low : fold(vertex, -1, meter);
        return new Interval(low.number, low.open, high.number, high.open);
    }

    /** Reads the tables again if any search has added to them. */
    private void refresh(Meter meter) {
        int results = solver.games.budget().resultsKept();
        if (results != resultsRead) {
            for (int block : unsolved) {
                if (!isSolved(block)) {
                    update(block, at(block, 1, meter), at(block, -1, meter));
                }
            }
            resultsRead = results;
        }
    }

    /** Searches the blocks in turn, until the interval on the ground is one number or is narrow enough. */
    Interval narrowUntil(Predicate<Interval> enough) {
        while (true) {
            if (round > 0 || unsolved.isEmpty()) {
                Interval interval = known(0, searchMeter);
                lastFound = Optional.of(interval);
                if (interval.isPoint() || enough.test(interval)) {
                    return interval;
                }
            }
            while (next < unsolved.size()) {
                int block = unsolved.get(next);
                LoadedShape least = at(block, 1, searchMeter);
                LoadedShape greatest = at(block, -1, searchMeter);
                // Only now is the block sure to get an interval, which those below it need.
                next++;
                solver.effort.turn(turn, () -> narrow(block, least, greatest));
            }
            unsolved.removeIf(this::isSolved);
            round++;
            next = 0;
            turn = BudgetShares.longer(turn);
        }
    }

    /** A block whose loads are not yet known is searched under the least and the greatest that they may be. */
    private void narrow(int block, LoadedShape least, LoadedShape greatest) {
        try {
            solver.effort.spend(least.loads.length);
            int period = blocks.edgeCount(block) > MOST_EDGES_HOPED_FOR ? 4 : 10;
            if (round % period >= period - 2) {
                int sign = round % 2 == 0 ? 1 : -1;
                flanks.computeIfAbsent(sign * (block + 1), key -> new BoundTightener(solver, least.shape.graph, sign))
                        .advance(sign > 0 ? least : greatest);
            }
            solver.numberSearch.solve(round % 2 == 0 ? least : greatest);
            solver.numberSearch.solve(round % 2 == 0 ? greatest : least);
        } finally {
            update(block, least, greatest);
        }
    }

    /** Searches one red-blue block with cycles to the end. Those that it carries must be solved. */
    void solve(int block) {
        if (!isSolved(block)) {
            LoadedShape loaded = at(block, 1, searchMeter);
            solver.numberSearch.solve(loaded);
            update(block, loaded, loaded);
        }
    }

    /** Whether every block was solved when the last round ended. */
    boolean isSolved() {
        return unsolved.isEmpty();
    }

    private boolean isSolved(int block) {
        Interval interval = intervals[block];
        return interval != null && interval.isPoint();
    }

    /** The block under the low ends of its loads for the sign 1, and under their high ends for −1. */
    private LoadedShape at(int block, int sign, Meter meter) {
        Shape shape = shapes.computeIfAbsent(block, unused -> solver.shapes.of(blocks, block, meter));
        int[] vertices = blocks.vertices(block);
        meter.spend(vertices.length);
        int[] codes = new int[vertices.length];
        for (int i = 1; i < vertices.length; i++) {
            if (blocks.firstOn(vertices[i]) != BlockDecomposition.NONE) {
                codes[i] = solver.numbers.of(fold(vertices[i], sign, meter).number);
            }
        }
        return solver.numberSearch.load(shape, codes);
    }

    private void update(int block, LoadedShape least, LoadedShape greatest) {
        least.refresh();
        greatest.refresh();
        Interval low = least.interval();
        Interval high = greatest.interval();
        Interval proved = new Interval(low.low(), low.lowOpen(), high.high(), high.highOpen());
        Interval earlier = intervals[block];
        intervals[block] = earlier == null ? proved : earlier.intersect(proved);
    }

    /** The interval round a red-blue block with all that it carries. It does not search. */
    Interval knownBranch(int block) {
        if (blocks.isCyclic(block)) {
            if (!isSolved(block)) {
                refresh(Meter.FREE);
            }
            return interval(block);
        }
        Dyadic base = Dyadic.of(blocks.colour(block));
        Interval load = blocks.isBridge(block) ? known(blocks.top(block)) : Interval.of(Dyadic.ZERO);
        return new Interval(
                SignExpansion.concatenate(base, load.low()),
                load.lowOpen(),
                SignExpansion.concatenate(base, load.high()),
                load.highOpen());
    }

    /** The sum of the red-blue branches on this vertex, whose blocks must be solved. */
    Dyadic load(int vertex) {
        return fold(vertex, 1, Meter.FREE).number;
    }

    private Interval interval(int block) {
        Interval interval = intervals[block];
        if (interval == null) {
            throw new IllegalStateException("blocks are taken from the top down");
        }
        return interval;
    }

    /** Adds up the red-blue branches on a vertex, taking the low end of each interval for the sign 1. */
    private End fold(int base, int sign, Meter meter) {
        Dyadic load = loads[base];
        if (load != null) {
            return new End(load, false, true);
        }
        List<MutableDyadic> below = new ArrayList<>();
        MutableDyadic sum = new MutableDyadic();
        boolean open = false;
        boolean exact = true;
        int vertex = base;
        int block = blocks.firstOn(base);
        while (block != BlockDecomposition.NONE || vertex != base) {
            meter.spend(1);
            if (block == BlockDecomposition.NONE) {
                block = blocks.under(vertex);
                vertex = blocks.root(block);
                sum.standOn(blocks.colour(block));
                sum = sum.plus(below.remove(below.size() - 1));
            } else if (vertex != base || blocks.isRedBlue(block)) {
                if (blocks.isCyclic(block)) {
                    Interval interval = interval(block);
                    sum = sum.plus(MutableDyadic.of(sign > 0 ? interval.low() : interval.high()));
                    open |= sign > 0 ? interval.lowOpen() : interval.highOpen();
                    exact &= interval.isPoint();
                } else if (blocks.isBridge(block)) {
                    below.add(sum);
                    vertex = blocks.top(block);
                    Dyadic carried = loads[vertex];
                    sum = carried == null ? new MutableDyadic() : MutableDyadic.of(carried);
                    block = carried == null ? blocks.firstOn(vertex) : BlockDecomposition.NONE;
                    continue;
                } else {
                    sum.add(blocks.colour(block));
                }
            }
            block = blocks.nextBeside(block);
        }
        Dyadic number = sum.toDyadic();
        if (exact) {
            solver.effort.owe(number.bytes());
            loads[base] = number;
        }
        return new End(number, open, exact);
    }
}

package nimbush.games.hackenbush.engine;

import java.util.Optional;
import nimbush.base.Meter;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.NumberUpStar;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The work on one graph. Its <i>mountain</i> is what reaches the ground through red and blue alone, and its
 * <i>jungle</i> is the rest, slid down onto the ground (<i>Winning Ways</i>, chapter 7). The value is their sum: a number
 * plus an all-small game.
 *
 * <p>For in G − M − J, the second player can answer a cut in either jungle with the same cut in the other. A cut in
 * either mountain costs its maker a positive number, which by induction no infinitesimal makes up for.
 */
public final class GraphEvaluation {
    /** A jungle is smaller than any positive number. An interval allows this much for one. */
    private static final Dyadic MARGIN = Dyadic.of(1, 10);

    private final HackenbushSolver solver;
    private final Games games;
    private final BlockDecomposition blocks;
    private final Mountain mountain;
    private final BranchValues branches;
    private final @Nullable Jungle jungle;
    private @Nullable Game value;
    private @Nullable CutValues cuts;

    GraphEvaluation(HackenbushSolver solver, BlockDecomposition blocks, Meter meter) {
        meter.spend(blocks.graph().edgeCount());
        this.solver = solver;
        this.games = solver.games;
        this.blocks = blocks;
        this.branches = new BranchValues(solver, new Mountain(solver, blocks));
        if (blocks.countAll(Graph.GREEN) == 0) {
            mountain = branches.redBlue();
            jungle = null;
        } else {
            mountain =
                    new Mountain(solver, new BlockDecomposition(blocks.graph().withoutGreen(), meter));
            jungle = new Jungle(solver, mountain.blocks().count() == 0 ? branches : slid(meter));
        }
    }

    private BranchValues slid(Meter meter) {
        return new BranchValues(
                solver,
                new Mountain(solver, new BlockDecomposition(blocks.graph().jungle(mountain.blocks()), meter)));
    }

    BlockDecomposition blocks() {
        return blocks;
    }

    Mountain mountain() {
        return mountain;
    }

    Optional<Jungle> jungle() {
        return Optional.ofNullable(jungle);
    }

    public Game value() {
        if (value == null) {
            Game number = games.number(mountain.narrowUntil(interval -> false).low());
            value = jungle == null
                    ? number
                    : games.add(number, number.isZero() ? jungle.valueAndWinner() : jungle.value());
            games.budget().keep();
        }
        return value;
    }

    public boolean winsStarting(Player player) {
        Interval interval = mountain.narrowUntil(
                number -> estimate(number).winsStarting(player).isPresent());
        Optional<Boolean> wins = estimate(interval).winsStarting(player);
        return wins.isPresent() ? wins.get() : jungle != null && jungle.winsStarting(player);
    }

    /** Searches for whether the player likes this no more than that value of a picture. Mountains mostly decide. */
    boolean isNoBetterThan(Game other, Player player) {
        Dyadic stop = other.stops().left();
        boolean numbers = jungle == null && other.isNumber();
        Interval interval = mountain.narrowUntil(number -> number.isWorse(stop, numbers, player));
        return interval.isWorse(stop, numbers, player) || games.prefers(player, other, value());
    }

    /** Once time has run out, a large graph is not gone over again: it tells what its last round of search proved. */
    public Estimate known() {
        if (value != null) {
            return Estimate.of(value);
        }
        return solver.tables
                .ifAffordable(this::knownNow)
                .or(() -> mountain.lastFound().map(this::estimateRoughly))
                .orElse(Estimate.NOTHING);
    }

    private Estimate knownNow() {
        Meter meter = solver.tables.meterFor(blocks.graph().edgeCount());
        meter.spend(blocks.graph().edgeCount());
        Interval number = mountain.known(0, meter);
        Optional<Game> small = jungle == null ? Optional.of(games.zero()) : jungle.knownValue();
        if (number.isPoint() && small.isPresent()) {
            // A number-up-star is one entry in the table, and any other game would have to be translated.
            Optional<Game> sum = number.low().signum() == 0
                    ? small
                    : small.get()
                            .asNumberUpStar()
                            .flatMap(triple -> solver.tables.ifAffordable(
                                    () -> games.of(new NumberUpStar(number.low(), triple.ups(), triple.star()))));
            if (sum.isPresent()) {
                return Estimate.of(sum.get());
            }
        }
        return estimate(number);
    }

    /** What follows from this interval round the mountain. */
    private Estimate estimate(Interval number) {
        Estimate rough = estimateRoughly(number);
        return jungle != null && number.isPoint() && number.low().signum() == 0
                ? rough.withWinners(jungle.knownWin(Player.LEFT), jungle.knownWin(Player.RIGHT))
                : rough;
    }

    /** The same, with no look at the jungle. */
    private Estimate estimateRoughly(Interval number) {
        if (jungle == null) {
            return Estimate.within(number);
        }
        Estimate rough = Estimate.within(new Interval(
                widen(number.low(), number.lowOpen(), -1), true, widen(number.high(), number.highOpen(), 1), true));

        return new Estimate(
                Optional.empty(),
                rough.interval(),
                number.isPoint() ? Optional.of(number.low()) : Optional.empty(),
                rough.leftWinsStarting(),
                rough.rightWinsStarting());
    }

    /** An end that the mountain may equal moves out to make room for the jungle, but never across 0. */
    private static Dyadic widen(Dyadic end, boolean open, int direction) {
        if (open) {
            return end;
        }
        Dyadic moved = direction > 0 ? end.add(MARGIN) : end.subtract(MARGIN);
        return moved.signum() * end.signum() < 0 ? Dyadic.ZERO : moved;
    }

    public Game value(int block) {
        return branches.value(block);
    }

    public Estimate known(int block) {
        Optional<Game> exact = branches.known(block);
        if (exact.isPresent()) {
            return Estimate.of(exact.get());
        }
        if (blocks.isRedBlue(block)) {
            return Estimate.within(branches.redBlue().knownBranch(block));
        }
        boolean whole = block == blocks.count() - 1 && blocks.firstAbove(block) == 0;
        return whole
                ? known()
                : new GraphEvaluation(solver, new BlockDecomposition(blocks.branch(block)), Meter.FREE).known();
    }

    public Game load(int vertex) {
        return vertex == 0 ? value() : branches.load(vertex);
    }

    public Optional<Game> knownLoad(int vertex) {
        return vertex == 0 ? known().exact() : branches.knownLoad(vertex);
    }

    public GreenHeaps heaps() {
        return branches.heaps();
    }

    public CutValues cuts() {
        if (cuts == null) {
            cuts = new CutValues(solver, this);
        }
        return cuts;
    }
}

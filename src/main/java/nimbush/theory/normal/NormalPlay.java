package nimbush.theory.normal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.canonical.Game;
import nimbush.number.Dyadic;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.RulesetPosition;
import nimbush.rules.Sum;
import nimbush.theory.Choice;
import nimbush.theory.Tables;
import nimbush.theory.Theory;
import nimbush.theory.Verdict;
import nimbush.theory.impartial.GrundySearch;
import nimbush.theory.winloss.VerdictSearch;
import nimbush.value.Value;

/** Normal play of games that always end. It asks a position's own solver if there is one, and otherwise searches its rules. */
public record NormalPlay(Tables tables) implements Theory {
    /** Judging a move takes time in proportion to the position, so a choice made at once looks at only so many. */
    private static final int MOST_GLANCED_AT = 200;

    private static final int SMALL_HEAPS = 4;
    private static final int SHARE_FOR_SMALL_HEAPS = 8;

    /** Searches for the value. */
    public Value value(Position game) {
        if (game instanceof Sum sum) {
            return new SumSolver(sum, this).value();
        }
        return game instanceof SolvedPosition solved
                ? solved.value(tables)
                : Value.of(tables.games(), search(game.byRules()));
    }

    /** Searches for the canonical form. A position that is not a short game refuses by its size. */
    public Game canonicalForm(Position game) {
        if (game instanceof Sum) {
            return value(game).canonicalForm();
        }
        return game instanceof SolvedPosition solved ? solved.canonicalForm(tables) : search(game.byRules());
    }

    private Game search(RulesetPosition<?> game) {
        return game.rules().isImpartial() && SearchedSum.isLarge(game)
                ? Race.run(
                        tables.budget(),
                        () -> byMexOrOptions(game),
                        () -> winLoss().nimber(game),
                        this::shareForNimbers)
                : byMexOrOptions(game);
    }

    /** Trying heaps in turn beats the mex rule only while they are small. */
    private int shareForNimbers() {
        return winLoss().heapInHand() < SMALL_HEAPS ? SHARE_FOR_SMALL_HEAPS : 1;
    }

    VerdictSearch winLoss() {
        return VerdictSearch.of(tables, this::byMexOrOptions);
    }

    /** The value by its definition, from those of all the options. */
    <P> Game byMexOrOptions(RulesetPosition<P> game) {
        return game.rules().isImpartial()
                ? tables.games().nimber(GrundySearch.of(game.rules(), tables).solve(game.state()))
                : CanonicalSearch.of(game.rules(), tables).solve(game.state());
    }

    /** What the tables prove so far. It does not search, and it answers even when the budget has run out. */
    public Estimate known(Position game) {
        if (game instanceof Sum sum) {
            return new SumSolver(sum, this).known();
        }
        return game instanceof SolvedPosition solved
                ? solved.known(tables)
                : winners().of(game);
    }

    private KnownWinners winners() {
        return tables.get(KnownWinners.class, unused -> new KnownWinners());
    }

    @Override
    public Verdict verdict(Position game, Player mover) {
        boolean wins;
        if (game instanceof Sum sum) {
            wins = new SumSolver(sum, this).winsStarting(mover);
        } else if (game instanceof SolvedPosition solved) {
            wins = solved.winsStarting(mover, tables);
        } else {
            wins = winners().of(game).winsStarting(mover).orElseGet(() -> winsWith(game, zero(), mover));
            winners().put(game, mover, wins);
        }
        return wins ? Verdict.WIN : Verdict.LOSS;
    }

    /** Searches for whether the mover wins the sum of this game and one that is worth the rest. */
    public boolean winsWith(Position game, Value rest, Player mover) {
        Optional<SearchedSum> large = SearchedSum.of(game, this);
        return large.isPresent()
                ? large.get().winsStarting(rest, mover)
                : value(game).compare(rest.negate()).outcome().winsStarting(mover);
    }

    /** Whether who wins it may be found without its value. */
    public boolean isSearched(Position game) {
        return SearchedSum.of(game, this).isPresent();
    }

    private Value zero() {
        return Value.of(tables.games(), Dyadic.ZERO);
    }

    /** Moves among which one wins the sum of this game and one worth {@code rest}, if any move here does. */
    public List<Move> candidates(Position game, Player mover, Value rest) {
        if (game instanceof Sum sum) {
            return new SumSolver(sum, this).candidates(mover, rest);
        }
        return game instanceof SolvedPosition solved ? solved.candidates(mover, rest, tables) : game.candidates(mover);
    }

    /** Searches for the value that a move leaves. */
    public Value valueAfter(Move move) {
        return move instanceof SolvedMove solved
                ? Value.of(tables.games(), solved.canonicalForm(tables))
                : value(move.result());
    }

    /** What is proved so far of the position that a move leaves. */
    public Estimate knownAfter(Move move) {
        if (move instanceof Sum.Within within) {
            return new SumSolver(within.sum(), this).knownAfter(within);
        }
        return move instanceof SolvedMove solved ? solved.known(tables) : known(move.result());
    }

    /** Searches for whether a move wins against every reply. */
    public boolean wins(Move move) {
        if (move instanceof Sum.Within within) {
            return new SumSolver(within.sum(), this).wins(within);
        }
        return move instanceof SolvedMove solved
                ? solved.wins(tables)
                : !winsStarting(move.result(), move.player().opponent());
    }

    /** Searches for whether the player strictly prefers a move to another from the same position. */
    public boolean isBetter(Move move, Move rival) {
        if (move instanceof Sum.Within within) {
            return new SumSolver(within.sum(), this).isBetter(within, (Sum.Within) rival);
        }
        return move instanceof SolvedMove solved
                ? solved.isBetterThan(rival, tables)
                : valueAfter(move).compare(valueAfter(rival)).favours(move.player());
    }

    /** A winning move, or if there is none, one whose value no other improves on, as far as values are in reach. */
    @Override
    public Optional<Choice> choose(Position game, Player mover) {
        List<Move> candidates = game.candidates(mover);
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        if (!winsStarting(game, mover)) {
            Move move =
                    ValueReach.covers(game, ValueReach.MOMENT, tables) ? undominated(candidates) : candidates.get(0);
            return Optional.of(new Choice(move, Verdict.LOSS));
        }
        for (Move move : candidatesToWin(game, mover)) {
            if (wins(move)) {
                return Optional.of(new Choice(move, Verdict.WIN));
            }
        }
        throw new IllegalStateException("the candidates include a best move");
    }

    private List<Move> candidatesToWin(Position game, Player mover) {
        return candidates(game, mover, zero());
    }

    private Move undominated(List<Move> candidates) {
        Move best = candidates.get(0);
        for (Move move : candidates.subList(1, candidates.size())) {
            tables.budget().spend();
            if (isBetter(move, best)) {
                best = move;
            }
        }
        return best;
    }

    /** A move that is known to win, or else the most promising that is not known to lose. */
    @Override
    public Optional<Choice> chooseAtOnce(Position game, Player mover) {
        List<Move> candidates = game.candidates(mover);
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        if (!known(game).winsStarting(mover).orElse(true)) {
            return Optional.of(new Choice(candidates.get(0), Verdict.LOSS));
        }
        List<Move> hopeful = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Move move = candidates.get(i);
            Optional<Boolean> loses =
                    i < MOST_GLANCED_AT ? knownAfter(move).winsStarting(mover.opponent()) : Optional.empty();
            if (loses.isEmpty()) {
                hopeful.add(move);
            } else if (!loses.get()) {
                return Optional.of(new Choice(move, Verdict.WIN));
            }
        }
        return Optional.of(
                hopeful.isEmpty()
                        ? new Choice(candidates.get(0), Verdict.LOSS)
                        : new Choice(hopeful.get(0), Optional.empty()));
    }

    @Override
    public List<Move> winningMoves(Position game, Player mover) {
        List<Move> moves = new ArrayList<>(game.moves(mover));
        if (!game.listsEveryMove()) {
            moves.addAll(candidatesToWin(game, mover));
        }
        Set<String> tried = new HashSet<>();
        List<Move> winning = new ArrayList<>();
        for (Move move : moves) {
            if (tried.add(move.name()) && wins(move)) {
                winning.add(move);
            }
        }
        return winning;
    }
}

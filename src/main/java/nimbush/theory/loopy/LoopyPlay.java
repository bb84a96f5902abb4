package nimbush.theory.loopy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.canonical.Game;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.RulesetPosition;
import nimbush.rules.Sum;
import nimbush.theory.Choice;
import nimbush.theory.Ending;
import nimbush.theory.Tables;
import nimbush.theory.Theory;
import nimbush.theory.Verdict;
import nimbush.theory.misere.MiserePlay;
import nimbush.theory.normal.NormalPlay;

/** Play of any finite graph of positions, in which a game that never ends is drawn. */
public record LoopyPlay(Tables tables, Ending ending) implements Theory {
    /** Beside a short game that lasts longer than this, a graph is large, and its sides are the quicker way. */
    private static final BigInteger LONGEST_EXPLORED = BigInteger.valueOf(2000);

    public LoopyPlay(Tables tables) {
        this(tables, Ending.NORMAL);
    }

    /** Its sides in normal play. */
    public Sides value(Position game) {
        return value(game, game);
    }

    /** The onside of one position, and the offside of another. */
    public Sides value(Position forOnside, Position forOffside) {
        return new Sides(Stoppers.of(tables), onside(forOnside, Player.LEFT), onside(forOffside, Player.RIGHT));
    }

    /** That of the game for Left, and of its negative for Right. Sides add, so each region has a graph of its own. */
    private LoopyGame onside(Position game, Player favoured) {
        Stoppers stoppers = Stoppers.of(tables);
        Game finite = finiteRest(game);
        LoopyGame sum = stoppers.of(tables.games().zero());
        for (Position summand : game.summands()) {
            for (Position region : summand.mayRepeat() ? regions(summand.byRules()) : List.<Position>of()) {
                SolvedGraphs.Place place = SolvedGraphs.of(tables).place(region, true);
                LoopyGame[] vertices = place.entry()
                        .vertices
                        .computeIfAbsent(favoured, unused -> stoppers.verticesOf(place.entry().graph, favoured));
                sum = stoppers.add(sum, stoppers.onside(vertices[place.vertex()]));
            }
        }
        return stoppers.add(
                sum,
                stoppers.of(favoured == Player.LEFT ? finite : tables.games().negate(finite)));
    }

    private static <P> List<Position> regions(RulesetPosition<P> whole) {
        if (whole.state() instanceof Position position) {
            return List.of(position);
        }
        return whole.rules().parts(whole.state()).stream()
                .<Position>map(whole.rules()::at)
                .toList();
    }

    /** The sum of the parts in which play must end. */
    private Game finiteRest(Position game) {
        List<Position> finite = new ArrayList<>(game.summands());
        finite.removeIf(Position::mayRepeat);
        return new NormalPlay(tables).canonicalForm(new Sum(finite));
    }

    @Override
    public Verdict verdict(Position game, Player mover) {
        if (!game.mayRepeat()) {
            return finiteTheory().verdict(game, mover);
        } else if (ending == Ending.NORMAL
                && tables.games().birthday(finiteRest(game)).compareTo(LONGEST_EXPLORED) > 0) {
            return value(game).verdict(mover);
        }
        return prospect(game, mover, ending == Ending.NORMAL).verdict();
    }

    private Theory finiteTheory() {
        return ending == Ending.NORMAL ? new NormalPlay(tables) : new MiserePlay(tables);
    }

    /** How the game ends and how soon, unless the parts that must end are too large to be played out. */
    public Optional<Prospect> prospect(Position game, Player mover) {
        try {
            return Optional.of(prospect(game, mover, false));
        } catch (LimitException e) {
            if (e.limit() != LimitException.Limit.SIZE) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private Prospect prospect(Position game, Player mover, boolean byValue) {
        SolvedGraphs.Place place = SolvedGraphs.of(tables).place(game, byValue);
        return place.entry()
                .winners
                .computeIfAbsent(ending, unused -> new Retrograde(place.entry().graph, ending, tables.budget()))
                .at(place.vertex(), mover);
    }

    /** The quickest win, or a move that holds the draw, or else the slowest loss. */
    @Override
    public Optional<Choice> choose(Position game, Player mover) {
        boolean isPlayedOut = prospect(game, mover).isPresent();
        if (!isPlayedOut && !game.mayRepeat()) {
            return finiteTheory().choose(game, mover);
        }
        Move best = null;
        Prospect left = null;
        for (Move move : game.moves(mover)) {
            Prospect after = isPlayedOut ? prospect(move.result(), mover.opponent(), false) : byValue(move);
            if (left == null || after.isWorseThan(left)) {
                best = move;
                left = after;
            }
        }
        return best == null || left == null
                ? Optional.empty()
                : Optional.of(new Choice(best, left.verdict().opposite()));
    }

    /** A winning move in a part that must end cannot be made for ever, so it is put first, and a win never goes round. */
    private Prospect byValue(Move move) {
        Player next = move.player().opponent();
        return isInFinitePart(move) || !move.result().mayRepeat()
                ? new Prospect(verdict(move.result(), next), -1)
                : prospect(move.result(), next, ending == Ending.NORMAL);
    }

    private static boolean isInFinitePart(Move move) {
        return move instanceof Sum.Within within
                && (!within.sum().parts().get(within.part()).mayRepeat() || isInFinitePart(within.move()));
    }

    /** Nothing is known of a graph until all of it is, so this is the first move unless the search ends at once. */
    @Override
    public Optional<Choice> chooseAtOnce(Position game, Player mover) {
        if (!game.mayRepeat()) {
            return finiteTheory().chooseAtOnce(game, mover);
        }
        return tables.ifAffordable(() -> tables.budget().within(1, () -> choose(game, mover)))
                .flatMap(ended -> ended)
                .orElseGet(() ->
                        game.candidates(mover).stream().findFirst().map(move -> new Choice(move, Optional.empty())));
    }

    @Override
    public List<Move> winningMoves(Position game, Player mover) {
        return game.mayRepeat()
                ? movesThatKeep(game, mover, Verdict.WIN)
                : finiteTheory().winningMoves(game, mover);
    }

    /** Every move after which the game ends like this for the mover. */
    public List<Move> movesThatKeep(Position game, Player mover, Verdict result) {
        List<Move> moves = new ArrayList<>(game.moves(mover));
        // The graph of the whole position holds those of its options.
        Verdict best = verdict(game, mover);
        moves.removeIf(
                move -> best.compareTo(result) > 0 || verdict(move.result(), mover.opponent()) != result.opposite());
        return moves;
    }
}

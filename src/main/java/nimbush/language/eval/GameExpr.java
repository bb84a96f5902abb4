package nimbush.language.eval;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.language.syntax.Span;
import nimbush.number.Rational;
import nimbush.number.surreal.Cut;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.RulesetPosition;
import nimbush.rules.Sum;
import nimbush.theory.Tables;
import nimbush.theory.normal.NormalPlay;
import nimbush.theory.normal.SolvedPosition;
import nimbush.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was written: a tree of braces, sums and negatives, whose leaves are values and positions.
 *
 * <p>Numbers are added at once, but the positions in a sum are not solved until {@link #value} is asked for, since a
 * winner or a comparison may need far less. So that method and {@link #options} may throw {@link LimitException}.
 */
public final class GameExpr implements Datum {
    /** Past this many the positions are solved, so that doubling a name again and again stays cheap. */
    private static final int MAX_UNSOLVED = 64;

    /** A position, or its negative. */
    record Summand(Position position, boolean negated) {}

    final Tables tables;
    final GameShape shape;

    /** The value without the unsolved positions. */
    final Value solved;

    final List<Summand> unsolved;

    /** The position that is played in place of its shape, as a stalk is in place of its picture. */
    @Nullable
    Position playedAs;

    /** The position that its braces are, once it has been played. */
    @Nullable
    Position asForm;

    @Nullable
    Position asMisereForm;

    /** Its {@link SumHistory}, if it has one. */
    @Nullable
    GameShape unsimplified;

    /** The shape beneath any minus signs. */
    private GameShape unsigned;

    private boolean playedAsWritten;
    private @Nullable Value value;
    private boolean endless;
    private @Nullable Cut cut;
    private boolean holdsPositions;
    private @Nullable List<Operand> members;
    private List<GameExpr> arguments = List.of();
    private @Nullable NamedCall call;

    /** Nothing unless it is a sum or a multiple whose value may need braces. */
    private @Nullable Addends addends;

    private GameExpr(Tables tables, GameShape shape, Value solved, List<Summand> unsolved) {
        this.tables = tables;
        this.shape = shape;
        this.unsigned = shape;
        this.playedAsWritten = !(shape instanceof GameShape.Known || shape instanceof GameShape.Colon);
        this.solved = solved;
        this.unsolved = unsolved;
    }

    /** A value that stands for its canonical form. */
    public static GameExpr of(Tables tables, Value value) {
        return of(tables, value, GameShape.Known.INSTANCE);
    }

    static GameExpr of(Tables tables, Value value, GameShape shape) {
        return new GameExpr(tables, shape, value, List.of());
    }

    static GameExpr of(Tables tables, Position position) {
        Value zero = Value.of(tables.games(), Rational.ZERO);
        GameExpr term =
                new GameExpr(tables, new GameShape.Board(position), zero, List.of(new Summand(position, false)));
        term.holdsPositions = true;
        return term;
    }

    /** The value of a form whose options are too many to list. */
    static GameExpr endless(Tables tables, Value value) {
        GameExpr term = of(tables, value);
        term.endless = true;
        return term;
    }

    /** The value of an endless form of numbers. */
    static GameExpr endless(Tables tables, Value value, Cut sides) {
        GameExpr term = endless(tables, value);
        term.cut = sides;
        return term;
    }

    /** The same value, standing for its canonical form. */
    public GameExpr canonical() {
        return of(tables, value());
    }

    /** A term may be shared, so a change is made to a copy. */
    private GameExpr copy() {
        GameExpr copy = new GameExpr(tables, shape, solved, unsolved);
        copy.playedAs = playedAs;
        copy.unsimplified = unsimplified;
        copy.unsigned = unsigned;
        copy.playedAsWritten = playedAsWritten;
        copy.value = value;
        copy.endless = endless;
        copy.cut = cut;
        copy.members = members;
        copy.holdsPositions = holdsPositions;
        copy.addends = addends;
        copy.call = call;
        return copy;
    }

    /** Whether it is only a value: it has no form of its own, and holds no position that is unsolved. */
    boolean isPlain() {
        return !hasWrittenForm() && !endless && unsolved.isEmpty() && playedAs == null;
    }

    GameExpr withHistory(@Nullable GameShape written) {
        GameExpr copy = copy();
        copy.unsimplified = written;
        return copy;
    }

    /** Whether it keeps nothing of a sum or a multiple that it came from. */
    boolean hasNoHistory() {
        return shape == GameShape.Known.INSTANCE && addends == null && unsimplified == null;
    }

    /** What a reader's function gives for this game. A form becomes a position of their game, named by the call. */
    GameExpr asResultOf(NamedCall name) {
        if (!(shape instanceof GameShape.Braces) || call != null) {
            return this;
        }
        GameExpr position = copy();
        position.call = name.readsBack() ? name : null;
        position.members = null;
        position.holdsPositions = true;
        return position;
    }

    /** The call that names it, if it is a position of the reader's own game. */
    public Optional<NamedCall> call() {
        return Optional.ofNullable(call);
    }

    /** The calls that it is the sum of, or none if any of its terms is something else. */
    public List<NamedCall> calls() {
        List<NamedCall> calls = new ArrayList<>();
        if (call != null) {
            calls.add(call);
        } else if (shape instanceof GameShape.Plus plus) {
            for (GameExpr term : plus.terms()) {
                List<NamedCall> own = term.calls();
                if (own.isEmpty()) {
                    return own;
                }
                calls.addAll(own);
            }
        }
        return calls;
    }

    /** This game, which was written as a set. */
    GameExpr withMembers(List<Operand> all) {
        GameExpr copy = copy();
        copy.members = all;
        return copy;
    }

    /** This value, as made from these arguments, which are kept for its working if they are few. */
    public GameExpr madeFrom(List<GameExpr> all) {
        GameExpr copy = copy();
        copy.arguments = all.size() <= MAX_UNSOLVED ? all : List.of();
        return copy;
    }

    /** What a function was taken of, with its dots and sets written out, if it said so and they are few. */
    public List<GameExpr> arguments() {
        return arguments;
    }

    Optional<List<Operand>> members() {
        return Optional.ofNullable(members);
    }

    Addends addends() {
        return addends != null ? addends : Addends.of(this);
    }

    /** This game, played as another position of the same value. */
    public GameExpr playedAs(Position position) {
        GameExpr copy = copy();
        copy.playedAs = position;
        copy.playedAsWritten = true;
        copy.holdsPositions = true;
        return copy;
    }

    GameExpr fromPositions() {
        GameExpr marked = holdsPositions ? this : copy();
        marked.holdsPositions = true;
        return marked;
    }

    /** Whether the expression names a board, a heap, a stalk or a picture, anywhere in it or through a name. */
    public boolean holdsPositions() {
        return holdsPositions;
    }

    /** Whether it is played as anything but its canonical form. */
    boolean isPlayedAsWritten() {
        return playedAsWritten;
    }

    /** The terms of the sum, side by side. Positions and braces are as written, and any other value is canonical. */
    public Sum playable(Library library) {
        return new Sum(new PlayableParts(tables, library.endlessGames, null).of(this));
    }

    /** The same for misère play, in which a multiple is its copies. An error points at the place. */
    public Sum playableAsWritten(Library library, Span place) {
        return new Sum(new PlayableParts(tables, library.endlessGames, place).of(this));
    }

    public Value value() {
        if (value == null) {
            Value sum = solved;
            for (Summand summand : uncancelled()) {
                Value part = new NormalPlay(tables).value(summand.position);
                sum = sum.add(summand.negated ? part.negate() : part);
            }
            value = sum;
        }
        return value;
    }

    /** Without each game that stands beside its own negative, where that may spare a long search. */
    private List<Summand> uncancelled() {
        if (unsolved.size() < 2 || unsolved.size() > Sum.MAX_PARTS) {
            return unsolved;
        }
        List<Summand> kept = new ArrayList<>();
        for (Summand summand : unsolved) {
            boolean costly = summand.position instanceof RulesetPosition<?>
                    || (summand.position instanceof SolvedPosition own && own.isSearchedInSums());
            if (!costly
                    || !(kept.remove(new Summand(summand.position, !summand.negated))
                            || kept.remove(new Summand(summand.position.negate(), summand.negated)))) {
                kept.add(summand);
            }
        }
        return kept;
    }

    /** The position, if the term is just one. */
    public Optional<Position> position() {
        return unsigned instanceof GameShape.Board board && !unsolved.get(0).negated
                ? Optional.of(board.position())
                : Optional.empty();
    }

    /** The position that it is played as, if that is not what it is solved as. */
    public Optional<Position> playedAs() {
        return Optional.ofNullable(playedAs);
    }

    /**
     * Whether it has a form of its own. Braces, switches, positions, ordinal sums and their negatives do; anything else
     * stands for its canonical form.
     */
    public boolean hasWrittenForm() {
        return !(unsigned instanceof GameShape.Known || unsigned instanceof GameShape.Plus);
    }

    /** Whether it was written with an endless list of options, which {@link #options} cannot give. */
    public boolean hasEndlessForm() {
        return endless;
    }

    /** The sides as written, if they are endless and all their options are numbers. */
    public Optional<Cut> cut() {
        return Optional.ofNullable(cut);
    }

    /** The player's options in the form as written, or else in canonical form; none if those are endless. */
    public List<GameExpr> writtenOptions(Player player) {
        if (shape instanceof GameShape.Braces braces) {
            return braces.sides().apply(player);
        }
        tables.budget().descend();
        List<GameExpr> options = new ArrayList<>();
        if (shape instanceof GameShape.Minus minus && hasWrittenForm()) {
            minus.operand().writtenOptions(player.opponent()).forEach(option -> options.add(option.negate()));
        } else if (shape instanceof GameShape.Colon colon) {
            colon.sides().apply(player).forEach(option -> options.add(of(tables, option)));
        } else if (shape instanceof GameShape.Board board) {
            if (!board.position().listsEveryMove()) {
                throw Position.tooManyMoves();
            }
            for (Move move : board.position().moves(player)) {
                options.add(of(tables, new NormalPlay(tables).valueAfter(move)));
            }
        } else {
            for (Value option : value().options(player)) {
                options.add(of(tables, option));
            }
        }
        tables.budget().ascend();
        return options;
    }

    /** The positions that the player can move to, if this is one {@link #position}. */
    public List<GameExpr> optionsAsPositions(Player player) {
        List<GameExpr> options = new ArrayList<>();
        for (Move move : position().orElseThrow().moves(player)) {
            options.add(of(tables, move.result()));
        }
        return options;
    }

    /** The values of the {@link #writtenOptions}. */
    public List<Value> options(Player player) {
        List<Value> values = new ArrayList<>();
        for (GameExpr option : writtenOptions(player)) {
            values.add(option.value());
        }
        return values;
    }

    GameExpr negate() {
        List<Summand> negatives = new ArrayList<>();
        for (Summand summand : unsolved) {
            negatives.add(new Summand(summand.position, !summand.negated));
        }
        GameShape minus =
                playedAsWritten || hasWrittenForm() ? new GameShape.Minus(this, count()) : GameShape.Known.INSTANCE;
        GameExpr negative = new GameExpr(tables, minus, solved.negate(), negatives);
        negative.unsimplified = unsimplified == null ? null : new GameShape.Minus(this, count());
        negative.unsigned = unsigned;
        negative.playedAsWritten = playedAsWritten;
        negative.endless = endless;
        negative.addends = addends == null ? null : addends.times(BigInteger.ONE.negate());
        return negative;
    }

    /** How many games it sets side by side. */
    int count() {
        return playedAs != null ? 1 : shape.count();
    }

    public GameExpr add(GameExpr other) {
        GameShape plus = GameShape.Plus.of(List.of(this, other));
        int positions = unsolved.size() + other.unsolved.size();
        GameExpr sum;
        if (positions == 0 || positions > MAX_UNSOLVED) {
            sum = of(tables, value().add(other.value()), plus);
        } else {
            List<Summand> both = new ArrayList<>(unsolved);
            both.addAll(other.unsolved);
            sum = new GameExpr(tables, plus, solved.add(other.solved), both);
        }
        sum.addends = sum.unsolved.isEmpty() && sum.solved.isPlain()
                ? null
                : addends().plus(other.addends());
        return sum;
    }

    /** This value, as the product of these factors. */
    GameExpr asProduct(GameExpr first, GameExpr second) {
        GameExpr product = SumHistory.ofProduct(this, first, second);
        if (!solved.isPlain()) {
            boolean countsFirst = first.value().isNumber();
            product = product.copy();
            product.addends = (countsFirst ? second : first)
                    .addends()
                    .times((countsFirst ? first : second).value().asInteger().orElseThrow());
        }
        return product;
    }
}

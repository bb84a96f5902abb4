package nimbush.language.eval;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nimbush.base.LimitException;
import nimbush.canonical.Game;
import nimbush.number.Rational;
import nimbush.number.surreal.Cut;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.theory.Tables;
import nimbush.theory.normal.NormalPlay;
import nimbush.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was written: its value, and its form, which an ordinal sum depends on.
 *
 * <p>The positions in a sum are not solved until {@link #value} is asked for, since a winner or a comparison may need
 * far less. So that method and {@link #options} may throw {@link LimitException}.
 */
public final class GameExpr implements Datum {
    /** Past this many the positions are solved, so that doubling a name again and again stays cheap. */
    private static final int MAX_UNSOLVED = 64;

    private static final int COPIES_BITS = 4;

    /** A position, or its negative. */
    record Summand(Position position, boolean negated) {}

    final Tables tables;

    /** The value without the unsolved positions. */
    final Value solved;

    final List<Summand> unsolved;
    private final @Nullable Function<Player, List<Value>> form;
    private @Nullable Value value;
    private boolean endless;
    private @Nullable Cut cut;
    private boolean holdsPositions;
    private @Nullable List<Operand> members;
    private List<Operand> arguments = List.of();

    /** Nothing where the term is played as its canonical form. */
    private @Nullable PlayableParts components;

    /** Nothing unless it is a sum or a multiple whose value may need braces. */
    private @Nullable Addends addends;

    private GameExpr(Tables tables, Value solved, List<Summand> unsolved, @Nullable Function<Player, List<Value>> form) {
        this.tables = tables;
        this.solved = solved;
        this.unsolved = unsolved;
        this.form = form;
    }

    /** A value that stands for its canonical form. */
    static GameExpr of(Tables tables, Value value) {
        return new GameExpr(tables, value, List.of(), null);
    }

    static GameExpr written(Tables tables, Value value, Function<Player, List<Value>> form) {
        return new GameExpr(tables, value, List.of(), form);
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

    static GameExpr of(Tables tables, Position position) {
        Value zero = Value.of(tables.games(), Rational.ZERO);
        GameExpr term = new GameExpr(tables, zero, List.of(new Summand(position, false)), player -> {
            if (!position.listsEveryMove()) {
                throw Position.tooManyMoves();
            }
            List<Value> options = new ArrayList<>();
            for (Move move : position.moves(player)) {
                options.add(new NormalPlay(tables).valueAfter(move));
            }
            return options;
        });
        term.holdsPositions = true;
        term.components = PlayableParts.of(() -> position);
        return term;
    }

    /** A term may be shared, so a change is made to a copy. */
    private GameExpr copy() {
        GameExpr copy = new GameExpr(tables, solved, unsolved, form);
        copy.value = value;
        copy.endless = endless;
        copy.cut = cut;
        copy.members = members;
        copy.holdsPositions = holdsPositions;
        copy.components = components;
        copy.addends = addends;
        return copy;
    }

    /** This game, which was written as a set. */
    GameExpr withMembers(List<Operand> all) {
        GameExpr copy = copy();
        copy.members = all;
        return copy;
    }

    /** This value, as made from these arguments, which are kept for its working if they are few. */
    GameExpr madeFrom(List<Operand> all) {
        GameExpr copy = copy();
        copy.arguments = all.size() <= MAX_UNSOLVED ? all : List.of();
        return copy;
    }

    /** What a nim sum or product was taken of, with its dots and sets written out. None if they are many. */
    public List<Value> arguments() {
        List<Value> values = new ArrayList<>();
        for (Operand argument : arguments) {
            values.add(argument.value());
        }
        return values;
    }

    Optional<List<Operand>> members() {
        return Optional.ofNullable(members);
    }

    Addends addends() {
        return addends != null ? addends : Addends.of(this);
    }

    /** This product, as a multiple of whichever factor is not an integer. */
    private GameExpr asMultiple(GameExpr first, GameExpr second) {
        if (value().rest().isZero()) {
            return this;
        }
        boolean countsFirst = first.value().isNumber();
        GameExpr multiple = copy();
        multiple.addends = (countsFirst ? second : first)
                .addends()
                .times((countsFirst ? first : second).value().asInteger().orElseThrow());
        return multiple;
    }

    GameExpr playedAs(PlayableParts played) {
        GameExpr copy = copy();
        copy.components = played;
        return copy;
    }

    /** This product, played as several copies if it is a small multiple of a position or a form. */
    GameExpr asCopies(GameExpr first, GameExpr second) {
        boolean countsFirst = first.components == null;
        PlayableParts one = countsFirst ? second.components : first.components;
        GameExpr count = countsFirst ? first : second;
        Optional<BigInteger> copies = count.components == null ? count.value().asInteger() : Optional.empty();
        if (one == null
                || copies.isEmpty()
                || copies.get().signum() <= 0
                || copies.get().bitLength() > COPIES_BITS) {
            return asMultiple(first, second);
        }
        PlayableParts all = one;
        for (int copy = 1; copy < copies.get().intValue(); copy++) {
            all = all.add(one);
        }
        return asMultiple(first, second).playedAs(all);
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

    /** The terms of the sum, side by side. Positions and braces are as written, and any other value is canonical. */
    public Sum playable() {
        return new Sum(components().positions().get());
    }

    private PlayableParts components() {
        return components != null ? components : PlayableParts.simplest(value(), tables);
    }

    public Value value() {
        if (value == null) {
            Value sum = solved;
            for (Summand summand : unsolved) {
                Value part = new NormalPlay(tables).value(summand.position);
                sum = sum.add(summand.negated ? part.negate() : part);
            }
            value = sum;
        }
        return value;
    }

    /** The position, if the term is just one. */
    public Optional<Position> position() {
        return form != null && unsolved.size() == 1 && !unsolved.get(0).negated
                ? Optional.of(unsolved.get(0).position)
                : Optional.empty();
    }

    /**
     * Whether it has a form of its own. Braces, switches, positions, ordinal sums and their negatives do; anything else
     * stands for its canonical form.
     */
    public boolean hasWrittenForm() {
        return form != null;
    }

    /** Whether it was written with an endless list of options, which {@link #options} cannot give. */
    public boolean hasEndlessForm() {
        return endless;
    }

    /** The sides as written, if they are endless and all their options are numbers. */
    public Optional<Cut> cut() {
        return Optional.ofNullable(cut);
    }

    /** The player's options in the form as written, or else in canonical form; none if the game is not short. */
    public List<Value> options(Player player) {
        if (form != null) {
            tables.budget().descend();
            List<Value> options = form.apply(player);
            tables.budget().ascend();
            return options;
        }
        List<Value> options = new ArrayList<>();
        for (Game option :
                value().asGame().map(g -> tables.games().options(g, player)).orElse(List.of())) {
            options.add(Value.of(tables.games(), option));
        }
        return options;
    }

    GameExpr negate() {
        List<Summand> negatives = new ArrayList<>();
        for (Summand summand : unsolved) {
            negatives.add(new Summand(summand.position, !summand.negated));
        }
        GameExpr negative = new GameExpr(
                tables, solved.negate(), negatives, form == null ? null : player -> negate(options(player.opponent())));
        negative.endless = endless;
        negative.addends = addends == null ? null : addends.times(BigInteger.ONE.negate());
        negative.components = components == null ? null : components.negate(tables);
        return negative;
    }

    static List<Value> negate(List<Value> values) {
        List<Value> negatives = new ArrayList<>();
        for (Value value : values) {
            negatives.add(value.negate());
        }
        return negatives;
    }

    GameExpr add(GameExpr other) {
        int positions = unsolved.size() + other.unsolved.size();
        GameExpr sum;
        if (positions == 0 || positions > MAX_UNSOLVED) {
            sum = of(tables, value().add(other.value()));
        } else {
            List<Summand> both = new ArrayList<>(unsolved);
            both.addAll(other.unsolved);
            sum = new GameExpr(tables, solved.add(other.solved), both, null);
        }
        sum.components = components().add(other.components());
        sum.addends = sum.unsolved.isEmpty() && sum.solved.rest().isZero()
                ? null
                : addends().plus(other.addends());
        return sum;
    }
}

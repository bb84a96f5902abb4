package nimbush.games.heap;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Hashes;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.number.nimber.Nimber;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.theory.Tables;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.SolvedPosition;
import nimbush.value.Value;

/**
 * A row of heaps under one rule. By the Sprague–Grundy theorem its value is the nim-sum of their Grundy values. Heaps of
 * any size have a value, but only those of up to {@link #MAX_PLAYED} counters have their moves listed.
 *
 * @param sizes natural numbers, at least one. A heap that is emptied keeps its place.
 */
public record Heaps(HeapRule rule, List<BigInteger> sizes) implements SolvedPosition {
    public static final int MAX_PLAYED = 100_000;

    static final int MAX_MOVES = 500_000;

    /**
     * A move that leaves of one heap the parts {@code first} and {@code second}, in that order. The first is 0 unless
     * the heap is split, or the move is {@link #mirrored}.
     */
    public record Take(Heaps heaps, Player player, int heap, int first, int second) implements Move {
        /** The heap's place, from 1, and what is left of it: {@code 2:5}, or {@code 2:1,3}. */
        @Override
        public String name() {
            return (heap + 1) + ":" + (first > 0 ? first + "," : "") + second;
        }

        /** The same counters taken from the other end of the row. */
        public Take mirrored() {
            int newFirst = second;
            int newSecond = first;
            return new Take(heaps, player, heap, newFirst, newSecond);
        }

        public int taken() {
            return heaps.sizes.get(heap).intValue() - first - second;
        }

        @Override
        public Heaps result() {
            List<BigInteger> sizes = new ArrayList<>(heaps.sizes);
            sizes.set(heap, BigInteger.valueOf(second > 0 ? second : first));
            if (first > 0 && second > 0) {
                sizes.add(heap, BigInteger.valueOf(first));
            }
            return new Heaps(heaps.rule, sizes);
        }
    }

    public Heaps {
        sizes = List.copyOf(sizes);
    }

    public static Heaps of(HeapRule rule, int size) {
        return new Heaps(rule, List.of(BigInteger.valueOf(size)));
    }

    /** Searches for the n such that the value is ∗n. */
    private BigInteger grundyValue(Tables tables) {
        GrundyValues values = GrundyValues.of(rule, tables);
        BigInteger sum = BigInteger.ZERO;
        for (BigInteger size : sizes) {
            tables.budget().spend(1 + size.bitLength() / 256);
            sum = sum.xor(rule instanceof Lasker ? Lasker.value(size) : BigInteger.valueOf(values.value(size)));
        }
        return sum;
    }

    @Override
    public Game canonicalForm(Tables tables) {
        BigInteger sum = grundyValue(tables);
        if (sum.bitLength() >= Integer.SIZE) {
            throw Games.nimberTooLarge();
        }
        return tables.games().nimber(sum.intValue());
    }

    @Override
    public Value value(Tables tables) {
        return Value.of(tables.games(), Nimber.of(grundyValue(tables)));
    }

    @Override
    public Estimate known(Tables tables) {
        return tables.ifAffordable(() -> isKnown(tables) ? Estimate.of(canonicalForm(tables)) : Estimate.NOTHING)
                .orElse(Estimate.NOTHING);
    }

    private boolean isKnown(Tables tables) {
        return rule instanceof Lasker || sizes.stream().allMatch(GrundyValues.of(rule, tables)::knows);
    }

    /** A split is listed both ways round, as a row of pins can be broken near either end. */
    public List<Take> takes(Player player) {
        List<Take> takes = new ArrayList<>();
        for (int heap = 0; heap < sizes.size(); heap++) {
            requirePlayable(sizes.get(heap));
            if (rule instanceof Octal code
                    && sizes.get(heap).intValue() * code.takenLeaving(2).size() > MAX_MOVES) {
                throw tooManyMoves();
            }
            for (HeapRule.Option option : rule.options(sizes.get(heap).intValue())) {
                takes.add(new Take(this, player, heap, option.smaller(), option.larger()));
                if (option.isSplit() && option.smaller() != option.larger()) {
                    takes.add(new Take(this, player, heap, option.larger(), option.smaller()));
                }
            }
            if (takes.size() > MAX_MOVES) {
                throw tooManyMoves();
            }
        }
        return takes;
    }

    static void requirePlayable(BigInteger size) {
        if (size.compareTo(BigInteger.valueOf(MAX_PLAYED)) > 0) {
            throw new LimitException(
                    Limit.SIZE,
                    "A heap of more than 100,000 counters is too large to play, or to search move by move.");
        }
    }

    static LimitException tooManyMoves() {
        return new LimitException(Limit.SIZE, "These heaps have more than 500,000 moves, which is too many to play.");
    }

    @Override
    public List<Move> moves(Player player) {
        return List.copyOf(takes(player));
    }

    /** A move at the end of a row is listed once, but has a name for each end. */
    @Override
    public Optional<Move> move(Player player, String name) {
        for (Take take : takes(player)) {
            Take named = name.endsWith(",0") && !(rule instanceof Subtraction || rule instanceof Lasker)
                    ? take.mirrored()
                    : take;
            if (named.name().equals(name)) {
                return Optional.of(named);
            }
        }
        return Optional.empty();
    }

    @Override
    public List<Position> summands() {
        return sizes.stream()
                .<Position>map(size -> new Heaps(rule, List.of(size)))
                .toList();
    }

    @Override
    public Heaps negate() {
        return this;
    }

    @Override
    public String text() {
        return text(rule.text(), sizes);
    }

    static String text(String rule, List<BigInteger> sizes) {
        StringBuilder text = new StringBuilder("heap(\"").append(rule).append('"');
        for (BigInteger size : sizes) {
            text.append(", ").append(size);
        }
        return text.append(')').toString();
    }

    @Override
    public int hashCode() {
        int hash = rule.hashCode();
        for (BigInteger size : sizes) {
            hash = hash * 31 + Hashes.of(size);
        }
        return hash;
    }
}

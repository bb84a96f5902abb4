package nimbush.canonical;

import java.util.Arrays;
import java.util.Optional;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import org.jspecify.annotations.Nullable;

/**
 * The value of a short game: its canonical form, which has no dominated and no reversible option.
 *
 * <p>A {@link Games} table makes each value once, so two games of one table are equal exactly when they are the same
 * object. A number-up-star is held as its triple, and any other value as its options in {@link #listingOrder}.
 */
public final class Game {
    static final Game[] NONE = {};

    /** Depends on what the table was asked before, so it may key a cache but must never reach an answer. */
    final int id;

    final @Nullable NumberUpStar triple;
    final Game[] left;
    final Game[] right;

    /** No position of the game is a number plus a larger nimber than this. */
    final int largestStar;

    /** What looking at the stops costs the budget: nothing, unless they are very long numbers. */
    final int steps;

    /** The options of a number-up-star, Left's and Right's, once {@link InternTable} has made them. */
    Game @Nullable [] madeLeft;

    Game @Nullable [] madeRight;

    /** Its negative, once {@link Negatives} has found that. */
    @Nullable
    Game negative;

    /** The last form in whose options {@link Simplifier} met this game. */
    int metIn;

    /** The stops again, as {@code int}s beside the id, because most comparisons look at nothing else. */
    final int leftKey;

    final int rightKey;

    /** Whether both stops have keys. */
    final boolean keyed;

    private final Stops stops;
    private final boolean allSmall;

    Game(int id, NumberUpStar triple) {
        this.id = id;
        this.triple = triple;
        this.left = NONE;
        this.right = NONE;
        this.stops = Stops.of(triple);
        this.leftKey = stops.key(Player.LEFT);
        this.rightKey = stops.key(Player.RIGHT);
        this.keyed = leftKey != Stops.NO_KEY && rightKey != Stops.NO_KEY;
        this.largestStar = triple.ups() == 0 ? triple.star() : triple.star() | 1;
        this.steps = triple.number().steps();
        this.allSmall = triple.number().signum() == 0;
    }

    /** For a form that is not a number. */
    Game(int id, Game[] left, Game[] right) {
        this.id = id;
        this.triple = null;
        this.left = left;
        this.right = right;
        this.stops = Stops.between(furthest(left, Player.LEFT), furthest(right, Player.RIGHT));
        this.leftKey = stops.key(Player.LEFT);
        this.rightKey = stops.key(Player.RIGHT);
        this.keyed = leftKey != Stops.NO_KEY && rightKey != Stops.NO_KEY;
        this.steps = keyed ? 0 : stops.left().steps() + stops.right().steps();
        int largest = 0;
        boolean small = true;
        for (int i = 0; i < left.length + right.length; i++) {
            largest = Math.max(largest, option(i).largestStar);
            small &= option(i).allSmall;
        }
        this.largestStar = largest;
        this.allSmall = small;
    }

    /** Of the player's options, one that does best among the numbers when the opponent moves next. */
    static Game furthest(Game[] options, Player player) {
        Player next = player.opponent();
        int sign = player.sign();
        Game best = options[0];
        for (int i = 1; i < options.length; i++) {
            Game option = options[i];
            if ((option.keyed && best.keyed)
                    ? (sign > 0 ? option.rightKey > best.rightKey : option.leftKey < best.leftKey)
                    : option.compareEnds(next, best, next) * sign > 0) {
                best = option;
            }
        }
        return best;
    }

    /** As {@link Stops#compareEnds}. */
    int compareEnds(Player end, Game other, Player otherEnd) {
        int key = end == Player.LEFT ? leftKey : rightKey;
        int otherKey = otherEnd == Player.LEFT ? other.leftKey : other.rightKey;
        return key == Stops.NO_KEY || otherKey == Stops.NO_KEY
                ? stops.compareEnds(end, other.stops, otherEnd)
                : Integer.compare(key, otherKey);
    }

    public Optional<NumberUpStar> asNumberUpStar() {
        return Optional.ofNullable(triple);
    }

    public Optional<Dyadic> asNumber() {
        return isNumber() ? Optional.of(stops.left()) : Optional.empty();
    }

    public boolean isNumber() {
        return triple != null && triple.isNumber();
    }

    public boolean isInteger() {
        return isNumber() && stops.left().isInteger();
    }

    /** Whether it is the value of an impartial game. */
    public boolean isNimber() {
        return triple != null && triple.isNimber();
    }

    public boolean isZero() {
        return isNumber() && isNimber();
    }

    public Stops stops() {
        return stops;
    }

    public Outcome outcome() {
        return stops.compareWith(Dyadic.ZERO).outcome();
    }

    /** Whether both players can move in every position but the end. */
    public boolean isAllSmall() {
        return allSmall;
    }

    /** Whether it lies between all negative and all positive numbers, as 0 does. */
    public boolean isInfinitesimal() {
        return stops.left().signum() == 0 && stops.right().signum() == 0;
    }

    /** Whether each player gains by moving first, so that the temperature is positive. */
    public boolean isHot() {
        return !stops.left().equals(stops.right());
    }

    /**
     * An n from which on the game compares alike with every ∗n, since none of its positions is worth that much (Siegel,
     * <i>Combinatorial Game Theory</i>, II.7). It leaves room for a form that simplifies to the next nimber.
     */
    public int remoteStar() {
        if (largestStar > Integer.MAX_VALUE - 2) {
            throw Games.nimberTooLarge();
        }
        return largestStar + 2;
    }

    /** A total order that depends on structure alone, so that options print alike whatever was computed before. */
    public static int listingOrder(Game first, Game second) {
        Game g = first;
        Game h = second;
        while (g.id != h.id) {
            if (g.triple != null || h.triple != null) {
                return g.triple == null ? 1 : h.triple == null ? -1 : g.triple.compareTo(h.triple);
            }
            int order = g.compareStops(h);
            if (order == 0) {
                order = g.left.length != h.left.length
                        ? g.left.length - h.left.length
                        : g.right.length - h.right.length;
            }
            if (order != 0) {
                return order;
            }
            int i = 0;
            while (g.option(i).id == h.option(i).id) {
                i++;
            }
            g = g.option(i);
            h = h.option(i);
        }
        return 0;
    }

    /** By the Left stops, and then by the Right. The keys of one stop differ by at most 1, and of two by more. */
    private int compareStops(Game other) {
        if (keyed && other.keyed) {
            return leftKey > other.leftKey + 1 || leftKey < other.leftKey - 1
                    ? Integer.compare(leftKey, other.leftKey)
                    : rightKey > other.rightKey + 1 ? 1 : rightKey < other.rightKey - 1 ? -1 : 0;
        }
        int order = stops.left().compareTo(other.stops.left());
        return order != 0 ? order : stops.right().compareTo(other.stops.right());
    }

    /** The first so many. In a browser the library's copies find the array's type by reflection, which is slow. */
    static Game[] first(int count, Game[] games) {
        Game[] first = new Game[count];
        for (int i = 0; i < count; i++) {
            first[i] = games[i];
        }
        return first;
    }

    /** The stored options, of which a number-up-star has none. */
    Game[] side(Player player) {
        return player == Player.LEFT ? left : right;
    }

    private Game option(int index) {
        return index < left.length ? left[index] : right[index - left.length];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return id;
    }

    /** For debugging: readers see the output of {@code nimbush.language.display}. */
    @Override
    public String toString() {
        return triple != null
                ? triple.number() + "+" + triple.ups() + "^+*" + triple.star()
                : "{" + Arrays.toString(left) + "|" + Arrays.toString(right) + "}";
    }
}

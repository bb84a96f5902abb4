package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.FullEngineOnly;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Game;
import nimbush.games.heap.Nim;
import nimbush.games.heap.OrdinalText;
import nimbush.number.Rational;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Bound;
import nimbush.number.surreal.Cut;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Stretch;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Colour;
import nimbush.rules.LazyMove;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.theory.MiserePosition;
import nimbush.theory.Tables;
import nimbush.theory.misere.MiserePlay;
import nimbush.theory.normal.SolvedPosition;
import nimbush.value.Value;

/**
 * A Hackenbush stalk of any height, which is also partizan Nim: a move takes a counter of the player's colour, or a green one, with all that lie above it. It is named
 * by the height that it leaves. Heights are ordinals, so every game ends.
 *
 * @param base the blue and red counters below the first green one, which are the signs of a number
 * @param heap 0, or the length of a green run on the base that is too long to list, which is a heap of Nim
 * @param top the rest, which is all-small and so just adds to that number. Above a heap it has no value here.
 */
public record Stalk(StalkBase base, Ordinal heap, List<Colour> top) implements SolvedPosition, MiserePosition {
    public static final Stalk EMPTY = new Stalk(new StalkBase(List.of()), List.of());

    private static final int MAX_LISTED = 1000;

    public Stalk(StalkBase base, List<Colour> top) {
        this(base, Ordinal.ZERO, top);
    }

    /** A green run of any length on the base. */
    static Stalk withGreen(StalkBase base, Ordinal length) {
        if (length.compareTo(Ordinal.of(Picture.MAX_EDGES)) > 0) {
            return new Stalk(base, length, List.of());
        }
        return new Stalk(base, Collections.nCopies(length.asInt(), Colour.GREEN));
    }

    /** Its edges from the ground up, unless they are more than a picture may have. */
    Optional<List<Colour>> colours() {
        List<Colour> colours = new ArrayList<>();
        for (Stretch stretch : base.stretches()) {
            int length = stretch.length().asInt();
            if (length < 0 || length > Picture.MAX_EDGES - colours.size()) {
                return Optional.empty();
            }
            for (int i = 0; i < length; i++) {
                colours.add(((Stretch.Run) stretch).plus() ? Colour.BLUE : Colour.RED);
            }
        }
        colours.addAll(top);
        return Optional.of(colours).filter(all -> heap.isZero() && all.size() <= Picture.MAX_EDGES);
    }

    /** The same game as a picture, unless it is too tall for one. */
    public Optional<Picture> picture() {
        return colours().map(Picture::stalk);
    }

    public Ordinal height() {
        return base.height().add(heap).add(Ordinal.of(top.size()));
    }

    /** The colour of the counter that has this many below it. Requires that there is one. */
    public Colour colourAt(Ordinal height) {
        if (height.compareTo(base.height()) >= 0) {
            return !heap.isZero()
                    ? Colour.GREEN
                    : top.get(height.after(base.height()).count(Ordinal.ZERO).intValue());
        }
        return base.ownerAt(height) == Player.LEFT ? Colour.BLUE : Colour.RED;
    }

    /** The lowest counters, of which there must be this many. */
    public Stalk below(Ordinal height) {
        if (!heap.isZero() && height.compareTo(base.height()) > 0) {
            return withGreen(base, height.after(base.height()));
        }
        return height.compareTo(base.height()) <= 0
                ? new Stalk(base.below(height), List.of())
                : new Stalk(
                        base,
                        top.subList(
                                0,
                                height.after(base.height()).count(Ordinal.ZERO).intValue()));
    }

    /** With one more counter on top. */
    public Stalk with(Colour colour) {
        if (!heap.isZero() && colour == Colour.GREEN) {
            return withGreen(base, heap.add(Ordinal.ONE));
        } else if (heap.isZero() && top.isEmpty() && colour != Colour.GREEN) {
            return new Stalk(base.with(colour == Colour.BLUE), top);
        }
        List<Colour> higher = new ArrayList<>(top);
        higher.add(colour);
        return new Stalk(base, heap, higher);
    }

    @Override
    public Value value(Tables tables) {
        Value number = Value.of(tables.games(), number(tables)).add(Value.of(tables.games(), new OrdinalNimber(heap)));
        return top.isEmpty() ? number : number.add(Picture.stalk(top).value(tables));
    }

    /** The number that the base is, if its normal form is found. */
    public Optional<Surreal> number(Budget budget) {
        Signs signs = new Signs(budget);
        base.stretches().forEach(signs::append);
        return signs.value();
    }

    private Surreal number(Tables tables) {
        return number(tables.budget())
                .orElseThrow(() -> new LimitException(Limit.SIZE, "The normal form of this stalk is not found."));
    }

    @Override
    public Game canonicalForm(Tables tables) {
        return value(tables).canonicalForm();
    }

    private Move cut(Player player, Ordinal height) {
        return new LazyMove(player, OrdinalText.write(height), () -> below(height));
    }

    @Override
    public Optional<Move> move(Player player, String name) {
        return OrdinalText.read(name)
                .filter(height ->
                        height.compareTo(height()) < 0 && colourAt(height).isCutBy(player))
                .map(height -> cut(player, height));
    }

    @Override
    public boolean listsEveryMove() {
        return height().compareTo(Ordinal.of(MAX_LISTED)) <= 0;
    }

    @Override
    public List<Move> moves(Player player) {
        if (!listsEveryMove()) {
            return candidates(player);
        }
        List<Move> moves = new ArrayList<>();
        for (int height = height().count(Ordinal.ZERO).intValue() - 1; height >= 0; height--) {
            move(player, Integer.toString(height)).ifPresent(moves::add);
        }
        return moves;
    }

    /** The higher a cut in the base, the better for its player, and cutting the first green counter is better still. */
    @Override
    public List<Move> candidates(Player player) {
        List<Move> candidates = new ArrayList<>();
        Ordinal below = base.height();
        for (int index = top.size() - 1; index >= 0; index--) {
            if (top.get(index).isCutBy(player)) {
                candidates.add(cut(player, below.add(Ordinal.of(index))));
            }
        }
        if (!heap.isZero()) {
            candidates.add(cut(player, below.add(Nim.slightlyLess(heap))));
            candidates.add(cut(player, below));
        } else if (top.isEmpty()) {
            base.high(player).ifPresent(height -> candidates.add(cut(player, height)));
        }
        return candidates;
    }

    /**
     * Where the player has no highest counter, the cut must pass the number t that would balance the rest. The stalk
     * follows the signs of t as far as their common ancestor, and of the player's next two counters one lies beyond t.
     */
    @Override
    public List<Move> candidates(Player player, Value rest, Tables tables) {
        List<Move> candidates = candidates(player);
        for (Move move : heap.isZero() ? List.<Move>of() : new Nim(List.of(heap)).candidates(player, rest, tables)) {
            candidates.add(cut(player, base.height().add(((Nim.Reduction) move).size())));
        }
        if (!heap.isZero() || !top.isEmpty() || base.height().asNatural().isPresent()) {
            return candidates;
        }
        Surreal own = number(tables);
        Surreal balance = rest.stop(player.opponent()).negate();
        Optional<Ordinal> height = Cut.simplest(
                        List.of(Bound.atLeast(player == Player.LEFT ? balance : own)),
                        List.of(Bound.atLeast((player == Player.LEFT ? own : balance).negate())),
                        Surreal.of(tables.budget(), Rational.ZERO))
                .flatMap(Signs::of)
                .map(Signs::length);
        for (int count = 0; count < 2; count++) {
            height = height.flatMap(from -> base.next(player, from));
            height.ifPresent(found -> candidates.add(cut(player, found)));
            height = height.map(found -> found.add(Ordinal.ONE));
        }
        return candidates;
    }

    @Override
    @FullEngineOnly
    public Optional<Boolean> winsStartingMisere(Player player, List<Position> beside, Tables tables) {
        if (listsEveryMove()) {
            return Optional.empty();
        }
        List<Position> all = new ArrayList<>(beside);
        if (base.height().isZero() && top.stream().allMatch(Colour.GREEN::equals)) {
            all.add(new Nim(List.of(height())));
            return Optional.of(new MiserePlay(tables).winsStarting(new Sum(all), player));
        } else if (base.height().isZero() && new Sum(beside).isOver()) {
            // Whoever first leaves only the green counter at the bottom wins.
            return Optional.of(colourAt(Ordinal.ONE).isCutBy(player));
        }
        all.add(this);
        return GroundCount.ofSum(new Sum(all)).flatMap(count -> count.winsStarting(player));
    }

    @Override
    public List<Move> misereCandidates(Player player) {
        List<Move> lowest = new ArrayList<>();
        if (!listsEveryMove()) {
            move(player, "0").ifPresent(lowest::add);
            move(player, "1").ifPresent(lowest::add);
        }
        return lowest;
    }

    @Override
    public Stalk negate() {
        return new Stalk(base.negate(), heap, top.stream().map(Colour::negate).toList());
    }

    @Override
    public String text() {
        return "stalk(\"" + letters() + "\")";
    }

    /** What stands between the quotes in its text. */
    public String letters() {
        StringBuilder letters = new StringBuilder(base.text());
        if (!heap.isZero()) {
            String length = OrdinalText.write(heap);
            letters.append(
                    length.equals("w") || heap.asNatural().isPresent() ? "G^" + length + " " : "G^(" + length + ") ");
        }
        for (Colour colour : top) {
            letters.append(colour.capital());
        }
        return letters.toString().strip();
    }
}

package nimbush.canonical;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import nimbush.base.Budget;
import nimbush.number.Dyadic;
import nimbush.rules.Player;

/** The oracle: a game as its definition gives it, with nothing simplified, and order decided by playing. */
public final class Form {
    public static final Form ZERO = new Form(List.of(), List.of());

    public final List<Form> left;
    public final List<Form> right;

    public Form(List<Form> left, List<Form> right) {
        this.left = left;
        this.right = right;
    }

    /** Random forms that end within the given number of moves. */
    public static Arbitrary<Form> bornBy(int day) {
        if (day == 0) {
            return Arbitraries.just(ZERO);
        }
        Arbitrary<List<Form>> side = bornBy(day - 1).list().ofMaxSize(2);
        return Arbitraries.frequencyOf(
                Tuple.of(1, Arbitraries.just(ZERO)),
                Tuple.of(5, Combinators.combine(side, side).as(Form::new)));
    }

    /** Random forms in which both players can move until play ends, at a nimber. */
    public static Arbitrary<Form> allSmall(int height) {
        return endingIn(Arbitraries.integers().between(0, 3).map(Form::nimber), height, Form::new);
    }

    /** Random forms that end at quarters, with or without a star, and in which Left tends to have the greater side. */
    public static Arbitrary<Form> hot(int height) {
        Games games = new Games(new Budget());
        Arbitrary<Form> ends = Combinators.combine(Arbitraries.integers().between(-16, 16), Arbitraries.of(0, 0, 0, 1))
                .as((quarters, star) -> of(games.of(new NumberUpStar(Dyadic.of(quarters, 2), 0, star)), games));
        return endingIn(
                ends,
                height,
                (a, b) ->
                        games.isAtMost(a.get(0).value(games), b.get(0).value(games)) ? new Form(b, a) : new Form(a, b));
    }

    private static Arbitrary<Form> endingIn(
            Arbitrary<Form> ends, int height, Combinators.F2<List<Form>, List<Form>, Form> join) {
        if (height == 0) {
            return ends;
        }
        Arbitrary<List<Form>> side =
                endingIn(ends, height - 1, join).list().ofMinSize(1).ofMaxSize(2);
        return Arbitraries.frequencyOf(
                Tuple.of(1, ends), Tuple.of(3, Combinators.combine(side, side).as(join)));
    }

    public static Form nimber(int star) {
        List<Form> smaller = new ArrayList<>();
        for (int i = 0; i < star; i++) {
            smaller.add(new Form(List.copyOf(smaller), List.copyOf(smaller)));
        }
        return new Form(smaller, smaller);
    }

    public int height() {
        return Stream.concat(left.stream(), right.stream())
                .mapToInt(option -> option.height() + 1)
                .max()
                .orElse(0);
    }

    /** The canonical form of a value, written out. */
    public static Form of(Game game, Games games) {
        return of(game, games, new HashMap<>());
    }

    private static Form of(Game game, Games games, Map<Game, Form> made) {
        if (!made.containsKey(game)) {
            List<Form> left = new ArrayList<>();
            List<Form> right = new ArrayList<>();
            games.options(game, Player.LEFT).forEach(option -> left.add(of(option, games, made)));
            games.options(game, Player.RIGHT).forEach(option -> right.add(of(option, games, made)));
            made.put(game, new Form(left, right));
        }
        return made.get(game);
    }

    public Game value(Games games) {
        return games.of(
                left.stream().map(option -> option.value(games)).toList(),
                right.stream().map(option -> option.value(games)).toList());
    }

    public List<Form> options(Player player) {
        return player == Player.LEFT ? left : right;
    }

    public Form negate() {
        return new Form(
                right.stream().map(Form::negate).toList(),
                left.stream().map(Form::negate).toList());
    }

    public Form colon(Form above) {
        List<Form> lefts = new ArrayList<>(left);
        List<Form> rights = new ArrayList<>(right);
        above.left.forEach(option -> lefts.add(colon(option)));
        above.right.forEach(option -> rights.add(colon(option)));
        return new Form(lefts, rights);
    }

    /** Who wins the sum of these forms, found by playing it out. */
    public static Outcome outcomeOfSum(Form... parts) {
        Map<List<Object>, Boolean> known = new HashMap<>();
        return Outcome.of(wins(Player.LEFT, List.of(parts), known), wins(Player.RIGHT, List.of(parts), known));
    }

    private static boolean wins(Player mover, List<Form> parts, Map<List<Object>, Boolean> known) {
        List<Object> key = List.of(mover, parts);
        if (!known.containsKey(key)) {
            boolean found = false;
            for (int i = 0; i < parts.size(); i++) {
                for (Form option : parts.get(i).options(mover)) {
                    List<Form> next = new ArrayList<>(parts);
                    next.set(i, option);
                    found = found || !wins(mover.opponent(), next, known);
                }
            }
            known.put(key, found);
        }
        return known.get(key);
    }

    @Override
    public String toString() {
        return ("{" + left + "|" + right + "}").replace("[", "").replace("]", "");
    }
}

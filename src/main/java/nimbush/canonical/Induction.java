package nimbush.canonical;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import org.jspecify.annotations.Nullable;

/**
 * A function of games that is defined by its values on their options. It remembers every value, so interrupted work
 * resumes, and it keeps its own stack, so a game may be of any depth.
 */
final class Induction<T> {
    private static final int BYTES_PER_VALUE = 80;
    private static final Dyadic MAX_UNFOLDED_BIRTHDAY = Dyadic.of(1 << 17);

    /** The value at a game, from the values at its Left and Right options. */
    interface Step<T> {
        T apply(Game game, List<T> left, List<T> right);
    }

    private final Games games;
    private final Predicate<Game> isBase;
    private final Function<Game, T> base;
    private final Step<T> step;
    private final Map<Game, T> values = new HashMap<>();

    /** The base cases are the games whose value is found without looking at their options. */
    Induction(Games games, Predicate<Game> isBase, Function<Game, T> base, Step<T> step) {
        this.games = games;
        this.isBase = isBase;
        this.base = base;
        this.step = step;
    }

    /** With the number-up-stars as base cases. */
    Induction(Games games, Function<NumberUpStar, T> base, Step<T> step) {
        this(
                games,
                game -> game.triple != null,
                game -> base.apply(game.asNumberUpStar().orElseThrow()),
                step);
    }

    T at(Game game) {
        T value = values.get(game);
        return value != null ? value : compute(game);
    }

    private T compute(Game game) {
        Budget budget = games.budget();
        List<Game> pending = new ArrayList<>();
        pending.add(game);
        T value = null;
        while (value == null) {
            Game top = pending.get(pending.size() - 1);
            budget.spend(1 + top.steps);
            if (values.containsKey(top)) {
                pending.remove(pending.size() - 1);
            } else {
                T found = evaluate(top, pending);
                if (found != null) {
                    budget.allocate(BYTES_PER_VALUE);
                    values.put(top, found);
                    budget.keep();
                    value = values.get(game);
                }
            }
        }
        return value;
    }

    /** The value, or null after adding to the stack the options that must come first. */
    private @Nullable T evaluate(Game game, List<Game> pending) {
        if (isBase.test(game)) {
            return base.apply(game);
        }
        if (game.triple != null && isTooDeep(game.triple)) {
            throw new LimitException(
                    Limit.SIZE, "This needs every position of a game born after day 131,072, which is the limit.");
        }
        int waiting = pending.size();
        List<T> left = known(games.options(game, Player.LEFT), pending);
        List<T> right = known(games.options(game, Player.RIGHT), pending);
        // The simplest option goes on top: a nimber's options would otherwise each stack all the smaller ones again.
        Collections.reverse(pending.subList(waiting, pending.size()));
        return pending.size() == waiting ? step.apply(game, left, right) : null;
    }

    /** The whole part of its number adds no depth if the integers are base cases. */
    private boolean isTooDeep(NumberUpStar x) {
        if (x.birthday().compareTo(MAX_UNFOLDED_BIRTHDAY) <= 0) {
            return false;
        }
        Dyadic whole = x.number().floor();
        return !isBase.test(games.number(whole))
                || x.add(new NumberUpStar(whole.negate(), 0, 0)).birthday().compareTo(MAX_UNFOLDED_BIRTHDAY) > 0;
    }

    private List<T> known(List<Game> options, List<Game> pending) {
        games.budget().spend(options.size());
        List<T> known = new ArrayList<>();
        for (Game option : options) {
            T value = values.get(option);
            if (value == null) {
                pending.add(option);
            } else {
                known.add(value);
            }
        }
        return known;
    }
}

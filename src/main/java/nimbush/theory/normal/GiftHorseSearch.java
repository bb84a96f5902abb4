package nimbush.theory.normal;

import java.util.ArrayList;
import java.util.List;
import nimbush.base.Budget;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.rules.Player;
import nimbush.theory.StateTable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the canonical form of a part from a few of its options. By the gift horse principle, Left gains nothing from a
 * further option H unless H ≥ G (Siegel, <i>Combinatorial Game Theory</i>, II.1). So G is first formed from the likeliest
 * options, and each of the others is only compared with it. A comparison stops at the first reply that refutes it, where
 * a value needs every move.
 */
final class GiftHorseSearch<P> {
    /** A comparison goes up to a few times as deep as play does, and must stay within {@link Budget#MAX_DEPTH}. */
    private static final int LONGEST_PLAY = 80;

    private static final int BYTES_PER_PART = 200;
    private static final int BYTES_PER_OPTION = 24;
    private static final int CHARACTERS_IN_A_STEP = 16;

    /** A part that it {@link #takes}, with all that is proved of it. */
    private final class Part {
        final P key;

        /** A part that was met earlier, and stands for this one with the players exchanged. */
        final @Nullable Part negative;

        final Side left = new Side();
        final Side right = new Side();

        @Nullable
        Game value;

        Part(P key, @Nullable Part negative) {
            this.key = key;
            this.negative = negative;
        }

        Side side(Player player) {
            return player == Player.LEFT ? left : right;
        }
    }

    /** One player's side of a part. */
    private final class Side {
        /** The player likes the part at least as much as each of these, and none of them less than another. */
        final List<Game> matched = new ArrayList<>(0);

        /** The same is false of each of these. */
        final List<Game> unmatched = new ArrayList<>(0);

        /** The likeliest options. Most comparisons need only the first, so the others are made on demand. */
        final List<Option> options = new ArrayList<>(0);

        boolean complete;
    }

    /** The sum of a part whose value is put off, if it has just one large part, and the value of the rest. */
    private final class Option {
        final @Nullable Part large;
        final Game rest;

        Option(@Nullable Part large, Game rest) {
            this.large = large;
            this.rest = rest;
        }
    }

    private final GiftHorseRules<P> rules;
    private final CanonicalSearch<P> search;
    private final Games games;
    private final Budget budget;
    private final StateTable<P, Part> parts = new StateTable<>(Integer.SIZE);

    GiftHorseSearch(GiftHorseRules<P> rules, CanonicalSearch<P> search, Games games) {
        this.rules = rules;
        this.search = search;
        this.games = games;
        this.budget = games.budget();
    }

    boolean takes(P part) {
        return rules.branchesWidely(part) && rules.longestPlay(part) <= LONGEST_PLAY;
    }

    /** Requires a key that it {@link #takes}. */
    Game value(P key) {
        Part part = part(key);
        if (part.negative != null) {
            return games.negate(search.solvePart(part.negative.key));
        }
        Player player = Player.LEFT;
        Game value = fromKnownOptions(part);
        // A better option for one player moves the value that way, so only the other's options need another look.
        for (int settled = 0; settled < 2; player = player.opponent()) {
            Option better = preferred(player, part, value);
            settled = better == null ? settled + 1 : 0;
            if (better != null) {
                valueOf(better);
                value = fromKnownOptions(part);
            }
        }
        part.value = value;
        return value;
    }

    private Game fromKnownOptions(Part part) {
        return games.of(knownOptions(part, Player.LEFT), knownOptions(part, Player.RIGHT));
    }

    /** The value of the likeliest option, and of the others that have one. */
    private List<Game> knownOptions(Part part, Player player) {
        List<Game> values = new ArrayList<>();
        Side side = part.side(player);
        if (!side.complete) {
            List<P> states = likeliestFirst(part, player);
            while (side.options.size() < states.size()) {
                addOption(side, states);
            }
            side.complete = true;
        }
        for (int i = 0; i < side.options.size(); i++) {
            Option option = side.options.get(i);
            Part large = option.large;
            if (values.isEmpty() || large == null || (large.negative == null ? large : large.negative).value != null) {
                values.add(valueOf(option));
            }
        }
        return values;
    }

    private Game valueOf(Option option) {
        return option.large == null ? option.rest : games.add(search.solvePart(option.large.key), option.rest);
    }

    /** An option of the player's that they like at least as much as the game, if there is one. */
    private @Nullable Option preferred(Player player, Part part, Game game) {
        Side side = part.side(player);
        List<P> states = null;
        for (int i = 0; ; i++) {
            if (i == side.options.size()) {
                if (side.complete) {
                    return null;
                }
                states = states == null ? likeliestFirst(part, player) : states;
                if (i == states.size()) {
                    side.complete = true;
                    return null;
                }
                addOption(side, states);
            }
            Option option = side.options.get(i);
            if (option.large == null
                    ? games.prefers(player, option.rest, game)
                    : prefers(player, option.large, games.subtract(game, option.rest))) {
                return option;
            }
        }
    }

    /** Whether the player likes the part at least as much as the game: wins the difference, moving second. */
    private boolean prefers(Player player, Part part, Game game) {
        Player opponent = player.opponent();
        if (part.negative != null) {
            return prefers(opponent, part.negative, games.negate(game));
        }
        if (part.value != null) {
            return games.prefers(player, part.value, game);
        }
        Side side = part.side(player);
        List<Game> ceilings = part.side(opponent).matched;
        budget.spend(1 + side.matched.size() + side.unmatched.size() + ceilings.size());
        for (int i = 0; i < side.matched.size(); i++) {
            if (games.prefers(player, side.matched.get(i), game)) {
                return true;
            }
        }
        for (int i = 0; i < side.unmatched.size(); i++) {
            if (games.prefers(player, game, side.unmatched.get(i))) {
                return false;
            }
        }
        for (int i = 0; i < ceilings.size(); i++) {
            if (!games.prefers(player, ceilings.get(i), game)) {
                return false;
            }
        }
        budget.descend();
        // Moves in the part come first, since they leave a smaller part.
        boolean holds = preferred(opponent, part, game) == null;
        if (holds) {
            List<Game> options = games.options(game, player);
            for (int i = 0; holds && i < options.size(); i++) {
                holds = !prefers(opponent, part, options.get(i));
            }
        }
        budget.ascend();
        remember(game, holds ? side.matched : side.unmatched, holds ? player : opponent);
        return holds;
    }

    /** Adds the game, and drops those that it makes needless: the ones that this player likes no better. */
    private void remember(Game game, List<Game> bounds, Player player) {
        budget.allocate(2 * Integer.BYTES);
        for (int i = bounds.size() - 1; i >= 0; i--) {
            if (games.prefers(player, game, bounds.get(i))) {
                bounds.remove(i);
            }
        }
        bounds.add(game);
        budget.keep();
    }

    /** The order is the same every time. */
    private List<P> likeliestFirst(Part part, Player player) {
        List<P> options = rules.options(part.key, player);
        budget.spend(options.size() * (1 + rules.size(part.key) / CHARACTERS_IN_A_STEP));
        List<P> states = new ArrayList<>(options.size());
        int[] promises = new int[options.size()];
        for (int next = 0; next < promises.length; next++) {
            P state = options.get(next);
            states.add(state);
            int promise = rules.promise(state, player);
            int place = next;
            for (; place > 0 && promises[place - 1] < promise; place--) {
                promises[place] = promises[place - 1];
                states.set(place, states.get(place - 1));
            }
            promises[place] = promise;
            states.set(place, state);
        }
        return states;
    }

    private void addOption(Side side, List<P> states) {
        List<P> all = rules.parts(states.get(side.options.size()));
        int taken = 0;
        int last = 0;
        for (int i = 0; i < all.size(); i++) {
            if (takes(all.get(i))) {
                taken++;
                last = i;
            }
        }
        P large = taken == 1 ? all.get(last) : null;
        Game rest = games.zero();
        for (int i = 0; i < all.size(); i++) {
            if (large == null || i != last) {
                rest = games.add(rest, search.solvePart(all.get(i)));
            }
        }
        budget.allocate(BYTES_PER_OPTION);
        side.options.add(new Option(large == null ? null : part(rules.key(large)), rest));
        budget.keep();
    }

    private Part part(P key) {
        int hash = StateTable.hash(key);
        Part part = parts.get(key, hash);
        if (part == null) {
            P negative = rules.negated().equals(rules) ? rules.key(rules.negate(key)) : key;
            budget.allocate(BYTES_PER_PART + 2 * rules.size(key));
            part = new Part(key, parts.get(negative, StateTable.hash(negative)));
            parts.put(key, hash, part);
        }
        return part;
    }
}

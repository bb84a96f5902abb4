package nimbush.canonical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nimbush.base.Budget;
import nimbush.rules.Player;
import org.jspecify.annotations.Nullable;

/** The intern table: the one object for each canonical form. It never forgets, since identity is equality. */
final class InternTable {
    private static final int BYTES_PER_GAME = 200;
    private static final int MOST_INSERTED = 12;

    private final Budget budget;
    private final List<Game> byId = new ArrayList<>();
    private final Map<NumberUpStar, Game> triples = new HashMap<>();
    private final FormTable others = new FormTable(byId);
    private int lastScratchId;

    InternTable(Budget budget) {
        this.budget = budget;
    }

    Game byId(int id) {
        return byId.get(id);
    }

    Game of(NumberUpStar triple) {
        budget.spend(triple.number().steps());
        Game game = triples.get(triple);
        if (game == null) {
            budget.allocate(BYTES_PER_GAME + triple.number().bytes());
            game = new Game(byId.size(), triple);
            byId.add(game);
            triples.put(triple, game);
        }
        return game;
    }

    /** The player's options. The caller must not change the array. */
    Game[] options(Game game, Player player) {
        if (game.triple == null) {
            return game.side(player);
        }
        Game[] made = player == Player.LEFT ? game.madeLeft : game.madeRight;
        return made != null ? made : makeOptions(game, game.triple.options(player), player);
    }

    private Game[] makeOptions(Game game, List<NumberUpStar> triples, Player player) {
        Game[] options = new Game[triples.size()];
        for (int i = 0; i < options.length; i++) {
            budget.spend();
            options[i] = of(triples.get(i));
        }
        budget.allocate(Integer.BYTES * options.length);
        if (player == Player.LEFT) {
            game.madeLeft = options;
        } else {
            game.madeRight = options;
        }
        return options;
    }

    /** The canonical form with just these options, if it has been made and is not a number-up-star. */
    @Nullable
    Game find(Game[] left, Game[] right) {
        return others.find(left, right);
    }

    /** The game with these options, which are canonical and are not those of a number. Sorts the arrays. */
    Game of(Game[] left, Game[] right) {
        sort(left);
        sort(right);
        NumberUpStar triple = tripleWithOptions(left, right);
        if (triple != null) {
            return of(triple);
        }
        Game game = others.find(left, right);
        if (game == null) {
            budget.allocate(BYTES_PER_GAME + Integer.BYTES * (left.length + right.length));
            game = new Game(byId.size(), left, right);
            byId.add(game);
            others.add(game);
        }
        return game;
    }

    private static void sort(Game[] options) {
        // Translation keeps the order, and most sides are short, so insertion usually does.
        for (int i = 1; i < options.length; i++) {
            Game option = options[i];
            int place = i;
            while (place > 0 && Game.listingOrder(options[place - 1], option) > 0) {
                options[place] = options[place - 1];
                options[--place] = option;
                if (i >= MOST_INSERTED) {
                    Arrays.sort(options, Game::listingOrder);
                    return;
                }
            }
        }
    }

    /** A form that need not be canonical and is not a number. It is not interned, and only the order may use it. */
    Game scratch(Game[] left, Game[] right) {
        if (lastScratchId == -Integer.MAX_VALUE) {
            // A reused id would find another form's comparisons. Calling the tables full gets them replaced.
            budget.allocate(Integer.MAX_VALUE);
        }
        return new Game(--lastScratchId, left, right);
    }

    /** Without this a number-up-star that is reached through its options would get a second object. */
    private static @Nullable NumberUpStar tripleWithOptions(Game[] left, Game[] right) {
        NumberUpStar l = left[0].triple;
        NumberUpStar r = right[0].triple;
        if (l == null || r == null || !l.number().equals(r.number())) {
            return null;
        }
        NumberUpStar candidate;
        if (left.length == right.length && l.isNumber() && r.isNumber()) {
            candidate = new NumberUpStar(l.number(), 0, left.length);
        } else if (l.isNumber() && right.length == 1) {
            candidate = new NumberUpStar(l.number(), r.ups() + 1, r.star() ^ 1);
        } else {
            candidate = new NumberUpStar(l.number(), l.ups() - 1, l.star() ^ 1);
        }
        if (candidate.ups() == 0 && candidate.star() != left.length) {
            return null;
        }
        return are(left, candidate.options(Player.LEFT)) && are(right, candidate.options(Player.RIGHT))
                ? candidate
                : null;
    }

    private static boolean are(Game[] games, List<NumberUpStar> triples) {
        if (games.length != triples.size()) {
            return false;
        }
        for (int i = 0; i < games.length; i++) {
            if (!triples.get(i).equals(games[i].triple)) {
                return false;
            }
        }
        return true;
    }
}

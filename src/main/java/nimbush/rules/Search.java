package nimbush.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nimbush.game.Game;
import nimbush.game.Player;
import nimbush.math.Budget;

/** The value of a position from those of its options, remembered. It is all the solver that a small ruleset needs. */
public final class Search {
    private static final int BYTES_PER_POSITION = 120;

    private final Tables tables;
    private final Budget budget;
    private final Recursion recursion;
    private final Map<Position, Game> solved = new HashMap<>();

    private Search(Tables tables) {
        this.tables = tables;
        this.budget = tables.budget();
        this.recursion = new Recursion(budget);
    }

    /** Equal positions must be {@code equals}, as records are. */
    public static Game value(Position position, Tables tables) {
        Search search = tables.get(Search.class, Search::new);
        Game value = search.solved.get(position);
        return value != null ? value : search.recursion.deeper(() -> search.solve(position));
    }

    private Game solve(Position position) {
        Game value = tables.games().of(options(position, Player.LEFT), options(position, Player.RIGHT));
        budget.allocate(BYTES_PER_POSITION + 2 * position.text().length());
        solved.put(position, value);
        budget.keep();
        return value;
    }

    private List<Game> options(Position position, Player player) {
        List<Game> options = new ArrayList<>();
        for (Move move : position.moves(player)) {
            options.add(move.result().value(tables));
        }
        return options;
    }
}

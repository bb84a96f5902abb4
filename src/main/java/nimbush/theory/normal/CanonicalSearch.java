package nimbush.theory.normal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nimbush.base.Budget;
import nimbush.base.DeepRecursion;
import nimbush.canonical.Game;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.Tables;

/** The value of a position from those of its options, remembered. It is all the solver that a small ruleset needs. */
public final class CanonicalSearch {
    private static final int BYTES_PER_POSITION = 120;

    private final Tables tables;
    private final Budget budget;
    private final DeepRecursion recursion;
    private final Map<Position, Game> solved = new HashMap<>();

    private CanonicalSearch(Tables tables) {
        this.tables = tables;
        this.budget = tables.budget();
        this.recursion = new DeepRecursion(budget);
    }

    /** Equal positions must be {@code equals}, as records are. */
    public static Game value(Position position, Tables tables) {
        CanonicalSearch search = tables.get(CanonicalSearch.class, CanonicalSearch::new);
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

package nimbush.games.domineering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import org.jspecify.annotations.Nullable;

/**
 * The values of boards, as sums of their regions. A board is an array of rows, with a bit for each free cell. Regions
 * that fit in one {@code int} go to {@link Bitboards}, and the larger ones are searched here in the same way.
 */
final class DomineeringSolver {
    private static final int BYTES_PER_REGION = 100;

    private final Games games;
    private final Budget budget;
    private final Bitboards patches;
    private final Map<Region, Game> solved = new HashMap<>();

    DomineeringSolver(Tables tables) {
        this.games = tables.games();
        this.budget = tables.budget();
        this.patches = new Bitboards(games);
    }

    Game value(int[] board) {
        Game sum = games.zero();
        for (Region region : Region.split(board)) {
            sum = games.add(sum, value(region));
        }
        return sum;
    }

    /** The value, if it takes no search. The budget must allow the sum. */
    Optional<Game> known(int[] board) {
        for (Region region : Region.split(board)) {
            if (lookUp(region) == null) {
                return Optional.empty();
            }
        }
        return Optional.of(value(board));
    }

    private @Nullable Game lookUp(Region region) {
        if (region.width == 1 || region.rows.length == 1) {
            return games.number(Dyadic.of(region.rows.length / 2 - region.width / 2));
        }
        return region.fitsInt()
                ? patches.known(region.packed(), region.width, region.rows.length)
                : solved.get(region.leastMirror());
    }

    private Game value(Region region) {
        budget.spend(region.rows.length);
        if (region.fitsInt()) {
            return patches.value(region.packed(), region.width, region.rows.length);
        }
        Game value = lookUp(region);
        if (value == null) {
            budget.descend();
            value = games.of(options(region.rows, Player.LEFT), options(region.rows, Player.RIGHT));
            budget.ascend();
            budget.allocate(BYTES_PER_REGION + Integer.BYTES * region.rows.length);
            solved.put(region.leastMirror(), value);
            budget.keep();
        }
        return value;
    }

    private List<Game> options(int[] rows, Player player) {
        List<Game> options = new ArrayList<>();
        int down = player == Player.LEFT ? 1 : 0;
        for (int row = 0; row + down < rows.length; row++) {
            int places = rows[row] & (rows[row + down] >>> (1 - down));
            for (; places != 0; places &= places - 1) {
                int cell = places & -places;
                int[] after = rows.clone();
                after[row] ^= cell;
                after[row + down] ^= cell << (1 - down);
                options.add(value(after));
            }
        }
        return options;
    }
}

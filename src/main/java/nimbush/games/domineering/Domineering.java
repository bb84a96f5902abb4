package nimbush.games.domineering;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nimbush.base.FullEngineException;
import nimbush.base.FullEngineOnly;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Game;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.RulesetPosition;
import nimbush.rules.grid.Grid;
import nimbush.theory.Tables;
import nimbush.theory.normal.CanonicalSearch;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.SolvedMove;
import nimbush.theory.normal.SolvedPosition;
import nimbush.value.Value;

/**
 * Domineering: Left covers two free cells of a column with a domino, and Right two of a row.
 *
 * @param cells row by row from the top. Besides free and blocked cells there are those that play has covered, which
 *     only a figure tells from blocked ones.
 */
public record Domineering(int rows, int columns, String cells) implements SolvedPosition {
    public static final char FREE = '.';
    public static final char BLOCKED = '#';

    /** The upper or left half of a domino. The other half is {@link #COVERED}. */
    public static final char UPRIGHT = 'L';

    public static final char FLAT = 'R';
    public static final char COVERED = '+';

    public static final int MAX_SHORT_SIDE = 30;
    public static final int MAX_LONG_SIDE = 500;

    /** A larger region may take seconds to value. */
    private static final int MOST_CELLS_VALUED = 28;

    /** A domino whose upper or left half covers this cell. */
    public record Placement(Domineering board, @Override Player player, int cell) implements SolvedMove {
        /** The cell's row and column, from 1 at the top left: {@code r2c3}. */
        @Override
        public String name() {
            return "r" + (cell / board.columns + 1) + "c" + (cell % board.columns + 1);
        }

        @Override
        public Domineering result() {
            return board.with(cell, player == Player.LEFT ? UPRIGHT : FLAT).with(cell + board.step(player), COVERED);
        }

        @Override
        public Game canonicalForm(Tables tables) {
            return result().canonicalForm(tables);
        }

        @Override
        public Estimate known(Tables tables) {
            return result().known(tables);
        }

        @Override
        public boolean wins(Tables tables) {
            return !result().winsStarting(player.opponent(), tables);
        }

        @Override
        public boolean isBetterThan(Move rival, Tables tables) {
            return BoardVerdicts.of(tables).isBetter(this, (Placement) rival);
        }
    }

    public static Domineering empty(int rows, int columns) {
        requireSize(rows, columns);
        return new Domineering(rows, columns, String.valueOf(FREE).repeat(rows * columns));
    }

    static void requireSize(int rows, int columns) {
        if (Math.min(rows, columns) > MAX_SHORT_SIDE || Math.max(rows, columns) > MAX_LONG_SIDE) {
            throw new LimitException(Limit.SIZE, "A Domineering board is at most 30 cells by 500.");
        }
    }

    public Domineering with(int cell, char state) {
        return new Domineering(rows, columns, cells.substring(0, cell) + state + cells.substring(cell + 1));
    }

    /** With rows and columns dropped from the far sides, or free ones added there. */
    public Domineering resize(int newRows, int newColumns) {
        requireSize(newRows, newColumns);
        StringBuilder resized = new StringBuilder();
        for (int row = 0; row < newRows; row++) {
            for (int column = 0; column < newColumns; column++) {
                resized.append(row < rows && column < columns ? cells.charAt(row * columns + column) : FREE);
            }
        }
        return new Domineering(newRows, newColumns, resized.toString());
    }

    /** How far on in {@link #cells} the second half of the player's domino lies. */
    public int step(Player player) {
        return player == Player.LEFT ? columns : 1;
    }

    /** Whether the player's domino fits with its first half on this cell, which may be off the board. */
    public boolean fits(Player player, int cell) {
        int other = cell + step(player);
        return cell >= 0
                && other < cells.length()
                && (player == Player.LEFT || other % columns != 0)
                && cells.charAt(cell) == FREE
                && cells.charAt(other) == FREE;
    }

    /** The cells of each connected set of two or more free ones, in reading order. Each is a game of its own. */
    public List<List<Integer>> regions() {
        List<List<Integer>> regions = new ArrayList<>();
        boolean[] seen = new boolean[cells.length()];
        for (int first = 0; first < seen.length; first++) {
            List<Integer> region = new ArrayList<>();
            visit(first, seen, region);
            for (int next = 0; next < region.size(); next++) {
                int cell = region.get(next);
                for (Player player : Player.values()) {
                    if (fits(player, cell)) {
                        visit(cell + step(player), seen, region);
                    }
                    if (fits(player, cell - step(player))) {
                        visit(cell - step(player), seen, region);
                    }
                }
            }
            if (region.size() > 1) {
                regions.add(region);
            }
        }
        return regions;
    }

    private void visit(int cell, boolean[] seen, List<Integer> region) {
        if (!seen[cell]) {
            seen[cell] = true;
            region.add(cell);
        }
    }

    /** The board with all but these cells blocked. */
    public Domineering only(List<Integer> region) {
        char[] kept = String.valueOf(BLOCKED).repeat(cells.length()).toCharArray();
        for (int cell : region) {
            kept[cell] = FREE;
        }
        return new Domineering(rows, columns, new String(kept));
    }

    @Override
    public Game canonicalForm(Tables tables) {
        return CanonicalSearch.of(RegionRules.RULES, tables).solve(bits());
    }

    /** The value, if every region has been solved. */
    Optional<Game> knownValue(Tables tables) {
        CanonicalSearch<Region> search = CanonicalSearch.of(RegionRules.RULES, tables);
        return tables.ifAffordable(() -> search.known(bits())).flatMap(value -> value);
    }

    @Override
    public Estimate known(Tables tables) {
        Optional<Game> value = knownValue(tables);
        if (value.isPresent()) {
            return Estimate.of(value.get());
        }
        try {
            BoardVerdicts verdicts = BoardVerdicts.of(tables);
            return Estimate.NOTHING.withWinners(verdicts.known(this, Player.LEFT), verdicts.known(this, Player.RIGHT));
        } catch (FullEngineException absent) {
            // This is only shown while the value is sought, which is not worth a second download.
            return Estimate.NOTHING;
        }
    }

    @Override
    public boolean winsStarting(Player player, Tables tables) {
        return isSmall()
                ? canonicalForm(tables).outcome().winsStarting(player)
                : BoardVerdicts.of(tables).winsStarting(this, player);
    }

    @Override
    public List<Move> candidates(Player player, Value rest, Tables tables) {
        return rest.isZero() && !isSmall() ? BoardVerdicts.of(tables).likelyWinners(this, player) : candidates(player);
    }

    /** Whether its value is so quick to find that it answers every question. */
    private boolean isSmall() {
        int free = 0;
        for (int cell = 0; cell < cells.length(); cell++) {
            free += cells.charAt(cell) == FREE ? 1 : 0;
        }
        return free <= BoardVerdicts.SMALL_REGION;
    }

    @Override
    public boolean isSearchedInSums() {
        return cells.length() > MOST_CELLS_VALUED
                && regions().stream().anyMatch(region -> region.size() > MOST_CELLS_VALUED);
    }

    @FullEngineOnly
    @Override
    public RulesetPosition<Grid> byRules() {
        return DomineeringRules.RULES.at(Grid.of(
                rows,
                columns,
                (row, column) -> cells.charAt(row * columns + column) == FREE ? Grid.EMPTY : Grid.BLOCKED));
    }

    private Region bits() {
        if (columns > MAX_SHORT_SIDE) {
            return RegionRules.RULES.negate(negate().bits());
        }
        int[] bits = new int[rows];
        for (int cell = 0; cell < cells.length(); cell++) {
            bits[cell / columns] |= cells.charAt(cell) == FREE ? 1 << (cell % columns) : 0;
        }
        return new Region(bits, columns, Player.RIGHT);
    }

    public List<Placement> placements(Player player) {
        List<Placement> placements = new ArrayList<>();
        for (int cell = 0; cell < cells.length(); cell++) {
            if (fits(player, cell)) {
                placements.add(new Placement(this, player, cell));
            }
        }
        return placements;
    }

    @Override
    public List<Move> moves(Player player) {
        return List.copyOf(placements(player));
    }

    @Override
    public List<Move> candidates(Player player) {
        List<Placement> placements = placements(player);
        placements.sort(Comparator.comparingInt(placement -> -promise(player, placement.cell)));
        return List.copyOf(placements);
    }

    /** A domino is promising if it spoils the opponent's places, and walls off places that only its player can use. */
    private int promise(Player player, int cell) {
        Player rival = player.opponent();
        int along = step(player);
        int across = step(rival);
        int score = 0;
        for (int half : new int[] {cell, cell + along}) {
            score += (fits(rival, half) ? 2 : 0) + (fits(rival, half - across) ? 2 : 0);
        }
        score -= (fits(player, cell - along) ? 1 : 0) + (fits(player, cell + along) ? 1 : 0);
        for (int side : new int[] {-across, across}) {
            int near = Math.min(side, 0);
            boolean beside = fits(rival, cell + near) && fits(rival, cell + along + near);
            score += beside && !fits(rival, cell + side + near) && !fits(rival, cell + along + side + near) ? 3 : 0;
        }
        return score;
    }

    /** The board flipped about its diagonal, so that rows become columns. */
    @Override
    public Domineering negate() {
        StringBuilder flipped = new StringBuilder();
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < rows; row++) {
                char cell = cells.charAt(row * columns + column);
                flipped.append(cell == UPRIGHT ? FLAT : cell == FLAT ? UPRIGHT : cell);
            }
        }
        int newRows = columns;
        int newColumns = rows;
        return new Domineering(newRows, newColumns, flipped.toString());
    }

    @Override
    public String text() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length(); cell++) {
            text.append(cell > 0 && cell % columns == 0 ? "|" : "").append(cells.charAt(cell) == FREE ? FREE : BLOCKED);
        }
        return "domineering(" + (text.indexOf("#") < 0 ? rows + ", " + columns : "\"" + text + "\"") + ")";
    }
}

package nimbush.games.domineering;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nimbush.base.FullEngineOnly;
import nimbush.games.domineering.Domineering.Placement;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import org.jspecify.annotations.Nullable;

/** Who wins a board on its own, and by which move: from its value where that is cheap, and otherwise by a search. */
@FullEngineOnly
final class BoardVerdicts {
    /** The value of a region of up to this many cells takes some milliseconds. */
    static final int SMALL_REGION = 20;

    /** Up to this many take a fraction of a second, which is less than a search of a board with twice the cells. */
    private static final int MIDDLING_REGION = 28;

    private record Ranked(Placement move, int rank) {}

    private final Tables tables;
    private final DomineeringSearch search;

    private BoardVerdicts(Tables tables) {
        this.tables = tables;
        this.search = new DomineeringSearch(DomineeringSearch.ENTRIES, tables.budget());
    }

    static BoardVerdicts of(Tables tables) {
        return tables.get(BoardVerdicts.class, BoardVerdicts::new);
    }

    /** Whether the player wins moving first, if that takes no search. */
    Optional<Boolean> known(Domineering board, Player player) {
        int[] lines = lines(board, player);
        return lines == null ? Optional.empty() : search.known(lines);
    }

    boolean winsStarting(Domineering board, Player player) {
        int[] lines = lines(board, player);
        if (lines != null) {
            Optional<Boolean> known = search.known(lines);
            if (known.isPresent()) {
                return known.get();
            } else if (DomineeringSearch.takes(lines) && !hasCheapValue(board)) {
                return search.wins(lines);
            }
        }
        return board.canonicalForm(tables).outcome().winsStarting(player);
    }

    /** Every move, in the order in which to look for a win. */
    List<Move> likelyWinners(Domineering board, Player player) {
        if (lines(board, player) == null || hasCheapValue(board)) {
            return board.candidates(player);
        }
        List<Ranked> ranked = new ArrayList<>();
        for (Placement move : board.placements(player)) {
            tables.budget().spend(board.cells().length());
            boolean wins = !known(move.result(), player.opponent()).orElse(true);
            if (wins) {
                return List.of(move);
            }
            ranked.add(new Ranked(move, rank(move)));
        }
        ranked.sort(Comparator.comparingInt(entry -> -entry.rank));
        List<Move> moves = new ArrayList<>();
        for (Ranked entry : ranked) {
            moves.add(entry.move);
        }
        return moves;
    }

    /** By their values where those are cheap, and otherwise by the search's rule of thumb. */
    boolean isBetter(Placement move, Placement rival) {
        return (lines(move.board(), move.player()) == null || hasCheapValue(move.board()))
                ? tables.games()
                        .compare(move.canonicalForm(tables), rival.canonicalForm(tables))
                        .favours(move.player())
                : rank(move) > rank(rival);
    }

    private int rank(Placement move) {
        int[] lines = lines(move.result(), move.player().opponent());
        return lines == null ? 0 : search.rank(lines);
    }

    private boolean hasCheapValue(Domineering board) {
        tables.budget().spend(board.cells().length());
        int cells = 0;
        int largestUnsolved = 0;
        for (List<Integer> region : board.regions()) {
            cells += region.size();
            if (region.size() > Math.max(SMALL_REGION, largestUnsolved)
                    && board.only(region).knownValue(tables).isEmpty()) {
                largestUnsolved = region.size();
            }
        }
        return largestUnsolved <= Math.min(MIDDLING_REGION, cells / 2);
    }

    /** The player's lines with the gaps closed up, or null if a side is still too long for an {@code int}. */
    private static int @Nullable [] lines(Domineering board, Player player) {
        int columns = board.columns();
        int[] rowAt = new int[board.rows()];
        int[] columnAt = new int[columns];
        boolean[] live = new boolean[board.cells().length()];
        for (int cell = 0; cell < live.length; cell++) {
            for (Player mover : Player.values()) {
                if (board.fits(mover, cell)) {
                    live[cell] = true;
                    live[cell + board.step(mover)] = true;
                }
            }
            if (live[cell]) {
                rowAt[cell / columns] = 1;
                columnAt[cell % columns] = 1;
            }
        }
        int height = closeUp(rowAt);
        int width = closeUp(columnAt);
        if (Math.max(height, width) > Integer.SIZE) {
            return null;
        }
        int[] rows = new int[height + 2 * Lines.MARGIN];
        for (int cell = 0; cell < live.length; cell++) {
            if (live[cell]) {
                rows[Lines.MARGIN + rowAt[cell / columns]] |= 1 << columnAt[cell % columns];
            }
        }
        return player == Player.RIGHT ? rows : Lines.transpose(rows);
    }

    /** Gives each marked line its new number, with one empty line for each gap, and returns how many that makes. */
    private static int closeUp(int[] marks) {
        int count = 0;
        int last = -1;
        for (int line = 0; line < marks.length; line++) {
            if (marks[line] != 0) {
                count += count > 0 && line > last + 1 ? 1 : 0;
                marks[line] = count++;
                last = line;
            }
        }
        return count;
    }
}

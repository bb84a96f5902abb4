package nimbush.games.domineering;

import static nimbush.games.domineering.Lines.MARGIN;

import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.FullEngineOnly;
import org.jspecify.annotations.Nullable;

/**
 * The win-or-loss search of one board, which is given in the {@link Lines} of the player to move. {@link SureMoves} ends
 * most lines of play early, and orders the moves. An interrupted search finds its way back through the table.
 */
@FullEngineOnly
final class DomineeringSearch {
    /** They take 16 MB. */
    static final int ENTRIES = 1 << 20;

    // A move is its line above its place. In a list of moves, its gain or its rank lies above both.
    private static final int PLACE_BITS = 5;
    private static final int MOVE_BITS = 11;
    private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

    private final Budget budget;
    private final int entries;
    private final SureMoves player = new SureMoves();
    private final SureMoves rival = new SureMoves();
    private @Nullable WinnerTable table;
    private int searched;

    DomineeringSearch(int entries, Budget budget) {
        this.entries = entries;
        this.budget = budget;
    }

    /** Whether the board is small enough to be searched. */
    static boolean takes(int[] lines) {
        return Lines.width(lines) * (lines.length - 2 * MARGIN) <= WinnerTable.MAX_CELLS;
    }

    /** Whether the player to move wins, if that takes no search. The board may be of any size. */
    Optional<Boolean> known(int[] lines) {
        if (player.survey(lines).winsFirst()) {
            return Optional.of(true);
        } else if (rival.survey(Lines.transpose(lines)).winsSecond()) {
            return Optional.of(false);
        }
        int found = table == null || !takes(lines) ? WinnerTable.UNKNOWN : table.get(Lines.normalized(lines));
        return found == WinnerTable.UNKNOWN ? Optional.empty() : Optional.of(found == WinnerTable.WIN);
    }

    /** Searches for whether the player to move wins, on a board that it {@link #takes}. */
    boolean wins(int[] lines) {
        Optional<Boolean> known = known(lines);
        if (known.isPresent()) {
            return known.get();
        }
        if (table == null) {
            table = new WinnerTable(entries, budget);
        }
        return wins(lines, table);
    }

    /** How well the player who has just moved stands, by a rule of thumb. The lines are those of the player to move. */
    int rank(int[] lines) {
        player.survey(Lines.transpose(lines));
        rival.survey(lines);
        return rank();
    }

    /** Safe moves and room come first, and the areas that are still to be fought over break ties. */
    private int rank() {
        return 14 * (player.margin() - rival.margin()) + 2 * player.prospects() - rival.prospects();
    }

    /** Requires that some domino fits. */
    private boolean wins(int[] lines, WinnerTable results) {
        int[] board = Lines.normalized(lines);
        int found = results.get(board);
        if (found != WinnerTable.UNKNOWN) {
            return found == WinnerTable.WIN;
        }
        int before = searched++;
        boolean wins = hasWinningMove(board.clone(), Lines.transpose(board), results);
        results.put(board, wins, searched - before);
        budget.keep();
        return wins;
    }

    /**
     * Surveys are most of the work, so the moves are taken in groups of like gain, and a win spares the later groups.
     * The winning move is left on the board.
     */
    private boolean hasWinningMove(int[] mine, int[] theirs, WinnerTable results) {
        int[] moves = movesByGain(mine, theirs);
        budget.spend(moves.length);
        int next = 0;
        while (next < moves.length) {
            int first = next;
            int end = next;
            int gain = moves[next] >> MOVE_BITS;
            for (; next < moves.length && moves[next] >> MOVE_BITS >= gain - 1; next++) {
                int move = moves[next] & MOVE_MASK;
                flip(mine, theirs, move);
                if (!rival.survey(theirs).winsFirst()) {
                    if (player.survey(mine).winsSecond() || results.get(Lines.normalized(theirs)) == WinnerTable.LOSS) {
                        return true;
                    }
                    insert(moves, first, end++, rank() << MOVE_BITS | move);
                }
                flip(mine, theirs, move);
            }
            for (int i = first; i < end; i++) {
                flip(mine, theirs, moves[i] & MOVE_MASK);
                if (!wins(theirs, results)) {
                    return true;
                }
                flip(mine, theirs, moves[i] & MOVE_MASK);
            }
        }
        return false;
    }

    private static int[] movesByGain(int[] mine, int[] theirs) {
        int count = 0;
        for (int line = MARGIN; line < mine.length - MARGIN; line++) {
            count += Integer.bitCount(undominated(mine, line));
        }
        int[] moves = new int[count];
        count = 0;
        for (int line = MARGIN; line < mine.length - MARGIN; line++) {
            for (int places = undominated(mine, line); places != 0; places &= places - 1) {
                int place = Integer.numberOfTrailingZeros(places);
                insert(moves, 0, count++, gain(mine, theirs, line, place) << MOVE_BITS | line << PLACE_BITS | place);
            }
        }
        return moves;
    }

    private static int undominated(int[] lines, int line) {
        return Lines.undominated(Lines.places(lines[line]), Lines.contested(lines, line));
    }

    /** What a move does for the player's room and safe places, less what it does for the rival's. */
    private static int gain(int[] mine, int[] theirs, int line, int place) {
        int domino = 3 << place;
        int half = 1 << (line - MARGIN);
        int across = MARGIN + place;
        int sheltered = mine[line] & ~Lines.contested(mine, line);
        return walledOff(mine, line, -1, domino)
                + walledOff(mine, line, 1, domino)
                - roomLost(mine[line], domino)
                - roomLost(sheltered, domino)
                - walledOff(theirs, across, -1, half)
                - walledOff(theirs, across + 1, 1, half)
                + roomLost(theirs[across], half)
                + roomLost(theirs[across + 1], half);
    }

    /** How many more safe places there are on this side of a line, once these cells of it are covered. */
    private static int walledOff(int[] lines, int line, int side, int covered) {
        int backed = lines[line + side] & ~lines[line + 2 * side];
        return roomLost(backed & (covered | ~lines[line]), covered);
    }

    private static int roomLost(int cells, int covered) {
        return (cells & covered) == 0 ? 0 : Lines.room(cells) - Lines.room(cells & ~covered);
    }

    /** Adds a move at the end of this stretch of a list, and keeps the stretch in falling order. */
    private static void insert(int[] moves, int first, int end, int move) {
        int at = end;
        for (; at > first && moves[at - 1] < move; at--) {
            moves[at] = moves[at - 1];
        }
        moves[at] = move;
    }

    /** Lays a domino, or takes it back, in both players' lines. */
    private static void flip(int[] mine, int[] theirs, int move) {
        int line = move >>> PLACE_BITS;
        int place = move & ((1 << PLACE_BITS) - 1);
        mine[line] ^= 3 << place;
        theirs[MARGIN + place] ^= 1 << (line - MARGIN);
        theirs[MARGIN + place + 1] ^= 1 << (line - MARGIN);
    }
}

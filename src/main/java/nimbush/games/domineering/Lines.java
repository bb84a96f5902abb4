package nimbush.games.domineering;

/**
 * Boards as arrays of lines, with a bit for each free cell. A player's lines run the way that their dominoes lie, so one
 * piece of code serves both players. Each array has {@link #MARGIN} empty lines at either end, so that a line can look at
 * its neighbours without a test. A place is a domino that fits, and has the bit of its lower cell.
 */
final class Lines {
    static final int MARGIN = 2;

    private static final int EVEN_BITS = 0x55555555;

    private Lines() {}

    static int places(int cells) {
        return cells & (cells >>> 1);
    }

    static int cells(int places) {
        return places | places << 1;
    }

    /** As many of these places as can be filled together: every other one of each run. */
    static int packed(int places) {
        // A carry from the first bit of a run clears it, which picks out the runs that start on an even bit.
        int even = places & ~(places + (places & ~(places << 1) & EVEN_BITS));
        return (even & EVEN_BITS) | (places & ~even & ~EVEN_BITS);
    }

    /** How many dominoes fit together in these cells of a line. */
    static int room(int cells) {
        return Integer.bitCount(packed(places(cells)));
    }

    /** The cells of this line that the other player could cover. */
    static int contested(int[] lines, int line) {
        return lines[line] & (lines[line - 1] | lines[line + 1]);
    }

    /**
     * Of three cells a, b, c in a line, covering ab keeps c, and covering bc keeps a. If the line ends at a, the player
     * could never use it again, so keeping it cannot help; if the opponent cannot use c, keeping that cannot hurt. Then
     * ab dominates bc. The second pass looks the other way, and only at moves that the first has kept.
     */
    static int undominated(int places, int contested) {
        int firsts = places & ~(places << 1);
        int kept = places & ~((firsts << 1) & ~(contested >>> 1));
        int lasts = kept & ~(places >>> 1);
        return kept & ~((lasts >>> 1) & ~contested);
    }

    /** The same board in the other player's lines. */
    static int[] transpose(int[] lines) {
        int[] turned = new int[width(lines) + 2 * MARGIN];
        for (int line = MARGIN; line < lines.length - MARGIN; line++) {
            for (int rest = lines[line]; rest != 0; rest &= rest - 1) {
                turned[MARGIN + Integer.numberOfTrailingZeros(rest)] |= 1 << (line - MARGIN);
            }
        }
        return turned;
    }

    static int width(int[] lines) {
        int all = 0;
        for (int line : lines) {
            all |= line;
        }
        return Integer.SIZE - Integer.numberOfLeadingZeros(all);
    }

    /**
     * The same game with no lone cells, cropped, and as the least of its four mirror images. Requires that some domino
     * fits.
     */
    static int[] normalized(int[] lines) {
        int first = MARGIN;
        int last = lines.length - MARGIN - 1;
        while (live(lines, first) == 0) {
            first++;
        }
        while (live(lines, last) == 0) {
            last--;
        }
        int[] plain = new int[last - first + 1 + 2 * MARGIN];
        int all = 0;
        for (int line = first; line <= last; line++) {
            plain[MARGIN + line - first] = live(lines, line);
            all |= plain[MARGIN + line - first];
        }
        int low = Integer.numberOfTrailingZeros(all);
        int high = Integer.numberOfLeadingZeros(all);
        int[] mirrored = new int[plain.length];
        for (int line = MARGIN; line < plain.length - MARGIN; line++) {
            mirrored[line] = Integer.reverse(plain[line]) >>> high;
            plain[line] >>>= low;
        }
        putLeastEndFirst(plain);
        putLeastEndFirst(mirrored);
        int line = MARGIN;
        while (line < plain.length - MARGIN && plain[line] == mirrored[line]) {
            line++;
        }
        return plain[line] <= mirrored[line] ? plain : mirrored;
    }

    private static int live(int[] lines, int line) {
        return contested(lines, line) | cells(places(lines[line]));
    }

    private static void putLeastEndFirst(int[] lines) {
        int low = MARGIN;
        int high = lines.length - MARGIN - 1;
        while (low < high && lines[low] == lines[high]) {
            low++;
            high--;
        }
        if (low < high && lines[high] < lines[low]) {
            for (; low < high; low++, high--) {
                int line = lines[low];
                lines[low] = lines[high];
                lines[high] = line;
            }
        }
    }
}

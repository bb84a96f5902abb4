package nimbush.games.domineering;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.rules.Player;
import nimbush.theory.normal.GiftHorseRules;
import nimbush.theory.normal.KnownForms;

/**
 * Domineering on rows of bits, for finding values. It leaves out moves that are plainly dominated, so it is no use for
 * play, or for any other theory.
 */
enum RegionRules implements KnownForms<Region>, GiftHorseRules<Region> {
    RULES;

    private static final int FEW_CELLS = 10;

    /** Each is made on demand: a huge board has thousands, and its search meets the depth limit down the first. */
    private static final class Options extends AbstractList<Region> {
        private final Region region;
        private final int down;
        private final int[] corners;
        private final int count;

        Options(Region region, int down, int[] corners, int count) {
            this.region = region;
            this.down = down;
            this.corners = corners;
            this.count = count;
        }

        @Override
        public Region get(int index) {
            int row = corners[index] / Integer.SIZE;
            int cell = 1 << (corners[index] % Integer.SIZE);
            int[] after = region.copyOfRows();
            after[row] ^= cell;
            after[row + down] ^= cell << (1 - down);
            return new Region(after, region.width, region.across);
        }

        @Override
        public int size() {
            return count;
        }
    }

    @Override
    public void moves(Region region, Player player, Moves<Region> out) {
        for (Region option : options(region, player)) {
            out.add(option, () -> text(option));
        }
    }

    @Override
    public List<Region> options(Region region, Player player) {
        int[] corners = new int[region.cells()];
        int count = 0;
        int down = player == region.across ? 0 : 1;
        for (int row = 0; row + down < region.rows.length; row++) {
            int places = down == 0
                    ? Lines.undominated(
                            Lines.places(region.rows[row]),
                            region.rows[row] & (region.row(row - 1) | region.row(row + 1)))
                    : undominatedDown(region, row);
            for (; places != 0; places &= places - 1) {
                corners[count++] = row * Integer.SIZE + Integer.numberOfTrailingZeros(places);
            }
        }
        return new Options(region, down, corners, count);
    }

    /** {@link Lines#undominated} for all the columns at once, at the places whose upper cell is in this row. */
    private static int undominatedDown(Region region, int row) {
        int last = keptFromAbove(region, row + 1) & ~region.row(row + 3);
        return keptFromAbove(region, row) & ~(last & ~Lines.cells(Lines.places(region.row(row))));
    }

    private static int keptFromAbove(Region region, int row) {
        int first = region.row(row - 1) & ~region.row(row - 2);
        return region.row(row) & region.row(row + 1) & ~(first & ~Lines.cells(Lines.places(region.row(row + 1))));
    }

    @Override
    public Region negate(Region region) {
        return new Region(region.rows, region.width, region.across.opponent());
    }

    @Override
    public String text(Region region) {
        StringBuilder cells = new StringBuilder();
        for (int row : region.rows) {
            for (int column = 0; column < region.width; column++) {
                cells.append((row >>> column & 1) == 0 ? Domineering.BLOCKED : Domineering.FREE);
            }
        }
        Domineering board = new Domineering(region.rows.length, region.width, cells.toString());
        return (region.across == Player.RIGHT ? board : board.negate()).text();
    }

    @Override
    public List<Region> parts(Region region) {
        return region.parts();
    }

    @Override
    public Region key(Region part) {
        return part.key();
    }

    @Override
    public Optional<Game> knownForm(Region part, Games games) {
        return part.width == 1 || part.rows.length == 1
                ? Optional.of(
                        games.addInteger(games.zero(), (part.width / 2 - part.rows.length / 2) * part.across.sign()))
                : Optional.empty();
    }

    @Override
    public int size(Region region) {
        return Integer.BYTES * region.rows.length;
    }

    /** A corridor has no cell with three neighbours, and leads only to stretches of itself. */
    @Override
    public boolean branchesWidely(Region part) {
        int junctions = 0;
        for (int row = 0; row < part.rows.length; row++) {
            int cells = part.rows[row];
            int above = part.row(row - 1);
            int below = part.row(row + 1);
            junctions |= cells
                    & ((above & below & (cells << 1 | cells >>> 1)) | (cells << 1 & cells >>> 1 & (above | below)));
        }
        return junctions != 0 && part.cells() > FEW_CELLS;
    }

    @Override
    public int longestPlay(Region region) {
        return region.cells() / 2;
    }

    /** Counts each player's places, and twice over the dominoes that fit together where the opponent cannot go. */
    @Override
    public int promise(Region region, Player mover) {
        int lead = 0;
        int safeAbove = 0;
        for (int row = 0; row < region.rows.length; row++) {
            int cells = region.rows[row];
            int below = region.row(row + 1);
            int places = Lines.places(cells);
            lead += Integer.bitCount(places) + 2 * Lines.room(cells & ~below & ~region.row(row - 1));
            safeAbove = cells & below & ~safeAbove & ~Lines.cells(places | Lines.places(below));
            lead -= Integer.bitCount(cells & below) + 2 * Integer.bitCount(safeAbove);
        }
        return mover == region.across ? lead : -lead;
    }
}

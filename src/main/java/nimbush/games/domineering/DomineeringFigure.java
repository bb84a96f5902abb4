package nimbush.games.domineering;

import java.util.List;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.board.BoardFigure;
import nimbush.draw.game.NodeLabel;
import nimbush.rules.Player;

/** A board with its dominoes. Each region has a line round it, and cells that no domino can reach are shaded. */
public final class DomineeringFigure extends BoardFigure {
    private static final int MOST_CELLS = 1600;
    private static final int MARGIN = 3;

    private final Domineering board;
    private final int side;

    public DomineeringFigure(Domineering board) {
        requireRoom(board.cells().length() <= MOST_CELLS, "A board of more than 1,600 cells is not drawn.");
        this.board = board;
        this.side = Math.max(board.rows(), board.columns()) <= 4 ? 52 : board.columns() <= 8 ? 44 : 32;
        boolean[] live = new boolean[board.cells().length()];
        Outline borders = new Outline();
        for (List<Integer> region : board.regions()) {
            for (int cell : region) {
                live[cell] = true;
                border(cell, borders);
            }
        }
        for (int cell = 0; cell < live.length; cell++) {
            String role = live[cell] ? "cell" : holds(cell, Domineering.BLOCKED) ? "cell blocked" : "cell dead";
            add(box(role, centre(cell), side, side, 0));
        }
        add(new Mark.Path("border", borders));
        for (int cell = 0; cell < live.length; cell++) {
            if (holds(cell, Domineering.UPRIGHT) || holds(cell, Domineering.FLAT)) {
                Player player = holds(cell, Domineering.UPRIGHT) ? Player.LEFT : Player.RIGHT;
                animate("arriving", role(player) + cell, List.of(domino(player, cell)));
            }
        }
    }

    private boolean holds(int cell, char state) {
        return board.cells().charAt(cell) == state;
    }

    private void border(int cell, Outline borders) {
        for (Player player : Player.values()) {
            Spot half = along(player).times(side / 2.0);
            Spot across = new Spot(half.y(), half.x());
            for (int way = -1; way <= 1; way += 2) {
                if (!board.fits(player, way > 0 ? cell : cell - board.step(player))) {
                    Spot middle = centre(cell).plus(half.times(way));
                    borders.moveTo(middle.minus(across)).lineTo(middle.plus(across));
                }
            }
        }
    }

    private static Spot along(Player player) {
        return player == Player.LEFT ? new Spot(0, 1) : new Spot(1, 0);
    }

    private Spot centre(int cell) {
        int row = cell / board.columns();
        return new Spot(MARGIN + (cell % board.columns() + 0.5) * side, MARGIN + (row + 0.5) * side);
    }

    private Spot middle(Player player, int cell) {
        return centre(cell).plus(along(player).times(side / 2.0));
    }

    private Mark domino(Player player, int cell) {
        Spot extent = along(player).times(side).plus(side - 9, side - 9);
        return piece(colour(player), middle(player, cell), extent.x(), extent.y(), 8);
    }

    /** Writes on the cell that is nearest the middle of a region. */
    public void label(List<Integer> region, String text) {
        Spot mean = Spot.ORIGIN;
        for (int cell : region) {
            mean = mean.plus(centre(cell).times(1.0 / region.size()));
        }
        Spot best = centre(region.get(0));
        for (int cell : region) {
            best = centre(cell).distanceTo(mean) < best.distanceTo(mean) - 1 ? centre(cell) : best;
        }
        double half = NodeLabel.width(text) / 2 - 2;
        Spot spot = new Spot(Math.max(half, Math.min(best.x(), size().width() - half)), best.y());
        add(box("tag", spot, 2 * half, 22, 11));
        add(new Mark.Label("worth", spot, text, 16));
    }

    /** A domino is placed by the line that it would cross. At the end of a row or column it has the outer half cell too. */
    @Override
    public void offer(Player player) {
        for (Domineering.Placement placement : board.placements(player)) {
            int cell = placement.cell();
            double before = board.fits(player, cell - board.step(player)) ? 0 : side / 2.0;
            double after = board.fits(player, cell + board.step(player)) ? 0 : side / 2.0;
            Spot middle = middle(player, cell);
            Spot extent = along(player).times(before + after).plus(side, side);
            Spot stitch = along(player).times(9).plus(5, 5);
            target(
                    placement.name(),
                    middle,
                    box("offer " + role(player), middle, stitch.x(), stitch.y(), 2.5),
                    preview(List.of(domino(player, cell))),
                    reach(middle.plus(along(player).times((after - before) / 2)), extent.x(), extent.y()));
        }
    }

    @Override
    public void offerChanges() {
        for (int cell = 0; cell < board.cells().length(); cell++) {
            Spot centre = centre(cell);
            target(
                    DomineeringBoard.Change.CELL.with(cell).text(),
                    centre,
                    preview(List.of(box("chosen", centre, side - 4, side - 4, 4))),
                    reach(centre, side, side));
        }
    }

    @Override
    protected Size size() {
        return new Size(board.columns() * side + 2 * MARGIN, board.rows() * side + 2 * MARGIN);
    }
}

package nimbush.games.domineering;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.draw.board.BoardFigure;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.MathMarkup;
import nimbush.ui.Slice;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GameBoard;

/** The board of Domineering, whose editor blocks cells and resizes the grid. */
public record DomineeringBoard(Domineering board, Slice slice) implements GameBoard {
    enum Change implements Command {
        CELL,
        ROWS,
        COLUMNS
    }

    @Override
    public String title() {
        return "Domineering";
    }

    @Override
    public String rules() {
        return "Left lays a domino upright, and Right lays one flat.";
    }

    @Override
    public BoardFigure figure() {
        return new DomineeringFigure(board);
    }

    @Override
    public BoardFigure valuedFigure() {
        DomineeringFigure figure = new DomineeringFigure(board);
        for (List<Integer> region : board.regions()) {
            slice.attempt(() -> MathMarkup.brief(board.only(region).canonicalForm(slice.tables()), slice))
                    .ifPresent(value -> figure.label(region, value));
        }
        return figure;
    }

    @Override
    public String describe(Move move) {
        int cell = ((Domineering.Placement) move).cell();
        int row = cell / board.columns() + 1;
        int column = cell % board.columns() + 1;
        return move.player() == Player.LEFT
                ? "column " + column + ", rows " + row + "–" + (row + 1)
                : "row " + row + ", columns " + column + "–" + (column + 1);
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        return List.of(
                controls.help("Tap a cell to block or free it."),
                controls.stepper("Rows", Change.ROWS, board.rows(), 1),
                controls.stepper("Columns", Change.COLUMNS, board.columns(), 1));
    }

    @Override
    public Optional<String> changed(Action change) {
        int n = change.number(0);
        Domineering changed = board;
        if (change.is(Change.CELL) && n >= 0 && n < board.cells().length()) {
            changed =
                    board.with(n, board.cells().charAt(n) == Domineering.FREE ? Domineering.BLOCKED : Domineering.FREE);
        } else if (change.is(Change.ROWS) && n > 0) {
            changed = board.resize(n, board.columns());
        } else if (change.is(Change.COLUMNS) && n > 0) {
            changed = board.resize(board.rows(), n);
        }
        return Optional.of(changed.text());
    }
}

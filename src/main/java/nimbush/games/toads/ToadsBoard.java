package nimbush.games.toads;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.draw.board.BoardFigure;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GameBoard;

/** The board of Toads and Frogs. */
public record ToadsBoard(ToadsStrip strip) implements GameBoard {
    enum Change implements Command {
        SQUARE,
        SQUARES
    }

    /** A tap turns each of these into the next. */
    private static final String CYCLE = ".TF.";

    @Override
    public String title() {
        return "Toads and Frogs";
    }

    @Override
    public String rules() {
        return "Left’s toads step right, and Right’s frogs left, into a gap or over one rival.";
    }

    @Override
    public BoardFigure figure() {
        return new ToadsFigure(strip);
    }

    @Override
    public String describe(Move move) {
        int landing = strip.landing(move.player(), Integer.parseInt(move.name()) - 1);
        return (move.player() == Player.LEFT ? "toad" : "frog") + " from " + move.name() + " to " + (landing + 1);
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        return List.of(
                controls.help("Tap a square for a toad, a frog or a gap."),
                controls.stepper("Squares", Change.SQUARES, strip.squares().length(), 1));
    }

    @Override
    public Optional<String> changed(Action change) {
        int n = change.number(0);
        String squares = strip.squares();
        if (change.is(Change.SQUARE) && n >= 0 && n < squares.length()) {
            return Optional.of(strip.with(n, CYCLE.charAt(CYCLE.indexOf(squares.charAt(n)) + 1))
                    .text());
        }
        return change.is(Change.SQUARES) && n > 0 && n <= squares.length() + 1
                ? Optional.of(new ToadsStrip((squares + ToadsStrip.GAP).substring(0, n)).text())
                : Optional.empty();
    }
}

package nimbush.games.rectangle;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.draw.board.BoardFigure;
import nimbush.play.Component;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GameBoard;

/** The board of the shrinking rectangle. */
public record RectangleBoard(Rectangle rectangle, Component component) implements GameBoard {
    enum Change implements Command {
        BREADTH,
        HEIGHT
    }

    @Override
    public String title() {
        return "Shrinking rectangle";
    }

    @Override
    public String rules() {
        return "Left cuts the breadth by any amount, and Right the height. At zero it is gone.";
    }

    @Override
    public BoardFigure figure() {
        for (Position position : component.positions()) {
            Rectangle outline = (Rectangle) position;
            if (RectangleFigure.isRuled(Math.max(outline.breadth(), outline.height()))) {
                return new RectangleFigure(rectangle, outline);
            }
        }
        return new RectangleFigure(rectangle, rectangle);
    }

    private static String side(Player player) {
        return player == Player.LEFT ? "breadth" : "height";
    }

    @Override
    public String describe(Move move) {
        return side(move.player()) + " from " + rectangle.side(move.player()) + " to " + move.name();
    }

    @Override
    public List<Prompt> prompts(Player player) {
        int length = rectangle.side(player);
        return RectangleFigure.isRuled(length)
                ? List.of()
                : List.of(new Prompt(
                        "",
                        "Cut the " + side(player) + " to",
                        Integer.toString(length - 1),
                        "Leave a whole number less than " + length + "."));
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        return List.of(
                controls.stepper("Breadth", Change.BREADTH, rectangle.breadth(), 1),
                controls.stepper("Height", Change.HEIGHT, rectangle.height(), 1));
    }

    @Override
    public Optional<String> changed(Action change) {
        return Optional.of(new Rectangle(
                        change.is(Change.BREADTH) ? change.number(0) : rectangle.breadth(),
                        change.is(Change.HEIGHT) ? change.number(0) : rectangle.height())
                .text());
    }
}

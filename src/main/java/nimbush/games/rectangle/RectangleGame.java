package nimbush.games.rectangle;

import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.games.definition.GameDefinition;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.eval.Operand;
import nimbush.language.syntax.Param;
import nimbush.play.Component;
import nimbush.ui.Slice;
import nimbush.ui.board.GameBoard;

/** Shrinking rectangles, for the list of games. */
public final class RectangleGame implements GameDefinition {
    private static final LibraryFunction RECT = LibraryFunction.named(
                    "rect", Param.size("breadth"), Param.size("height"))
            .help("A shrinking rectangle. Left cuts the breadth, and Right the height.")
            .mistakenAs("rectangle")
            .body(call -> call.result(
                    new Rectangle(side(call.argument(0), "A breadth"), side(call.argument(1), "A height"))));

    @Override
    public List<LibraryFunction> functions() {
        return List.of(RECT);
    }

    @Override
    public List<Sample> samples() {
        return List.of(new Sample("Rectangle", "rect(4, 3)"));
    }

    @Override
    public Summary summary() {
        return new Summary(
                "`rect(4, 3)`", "Cuts the breadth by any amount", "Cuts the height", "The length that is left: `2`");
    }

    @Override
    public Optional<GameBoard> board(Component component, Slice slice) {
        return component.position() instanceof Rectangle rectangle
                ? Optional.of(new RectangleBoard(rectangle, component))
                : Optional.empty();
    }

    private static int side(Operand length, String subject) {
        int side = length.intFrom(0, subject);
        if (side > Rectangle.MAX_SIDE) {
            throw new LimitException(LimitException.Limit.SIZE, "A side of a rectangle is at most 999,999,999.");
        }
        return side;
    }
}

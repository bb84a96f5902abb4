package nimbush.games.hackenbush.stalk;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.draw.board.BoardFigure;
import nimbush.games.hackenbush.rules.Stalk;
import nimbush.games.heap.Nim;
import nimbush.games.heap.NimBoard;
import nimbush.number.ordinal.Ordinal;
import nimbush.play.Component;
import nimbush.rules.Colour;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.OutcomeText;
import nimbush.ui.Ui;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GameBoard;

/** The board of a Hackenbush stalk, drawn as a stack of counters. */
public record StalkBoard(Stalk stalk, Component component) implements GameBoard {
    enum Change implements Command {
        NONE,
        COUNTER,
        ADD,
        LOWER,
        LETTERS
    }

    public static Colour following(Colour colour) {
        return colour == Colour.BLUE ? Colour.RED : colour == Colour.RED ? Colour.GREEN : Colour.BLUE;
    }

    @Override
    public String title() {
        return "Stalk";
    }

    @Override
    public String rules() {
        return "Left takes a blue counter, Right a red, and either a green, with all above it.";
    }

    @Override
    public String aside() {
        return StackFigure.isWhole(stalk) ? "" : "Beside a counter is the height that taking it leaves.";
    }

    @Override
    public String remark() {
        return StackFigure.isWhole(stalk) ? "" : "Its height is " + NimBoard.brief(stalk.height()) + ".";
    }

    @Override
    public BoardFigure figure() {
        List<Position> positions = component.positions();
        return new StackFigure(
                stalk, (Stalk) positions.get(Math.max(0, positions.size() - 2)), (Stalk) component.start());
    }

    @Override
    public String describe(Move move) {
        return "from height " + NimBoard.brief(stalk.height()) + " to "
                + NimBoard.brief(((Stalk) move.result()).height());
    }

    @Override
    public List<Prompt> prompts(Player player) {
        List<Move> moves = StackFigure.isWhole(stalk) ? List.of() : stalk.candidates(player);
        return moves.isEmpty()
                ? List.of()
                : List.of(new Prompt(
                        "",
                        "Leave the height",
                        moves.get(0).name(),
                        "Leave a height less than " + NimBoard.brief(stalk.height())
                                + ", where the next counter is one that " + OutcomeText.name(player) + " may take."));
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        return List.of(
                controls.help("Tap a counter to change its colour."),
                Ui.group(
                        "Counters",
                        controls.button("+ Blue", Change.ADD.with(1)),
                        controls.button("+ Red", Change.ADD.with(-1)),
                        controls.button("+ Green", Change.ADD.with(0)),
                        controls.button("− Top", Change.LOWER.action())),
                controls.field("Letters", Change.LETTERS));
    }

    @Override
    public List<Command> fields() {
        return List.of(Change.LETTERS);
    }

    @Override
    public String text(Command field) {
        return stalk.letters();
    }

    @Override
    public Optional<String> changed(Action change) {
        int n = change.number(0);
        return switch (change.among(Change.values())) {
            case LETTERS -> Optional.of("stalk(\"" + change.rest() + "\")");
            case ADD ->
                Optional.of(stalk.with(n > 0 ? Colour.BLUE : n < 0 ? Colour.RED : Colour.GREEN)
                        .text());
            case LOWER ->
                Optional.of(stalk.height())
                        .filter(height -> !height.isZero())
                        .map(height -> stalk.below(Nim.slightlyLess(height)).text());
            case COUNTER ->
                StackFigure.isWhole(stalk) ? Optional.of(recoloured(n).text()) : Optional.empty();
            case NONE -> Optional.empty();
        };
    }

    private Stalk recoloured(int counter) {
        Stalk rebuilt = Stalk.EMPTY;
        for (int height = 0; Ordinal.of(height).compareTo(stalk.height()) < 0; height++) {
            Colour colour = stalk.colourAt(Ordinal.of(height));
            rebuilt = rebuilt.with(height == counter ? following(colour) : colour);
        }
        return rebuilt;
    }
}

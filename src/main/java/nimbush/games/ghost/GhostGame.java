package nimbush.games.ghost;

import java.util.List;
import java.util.Optional;
import nimbush.games.definition.GameDefinition;
import nimbush.language.eval.Call;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.syntax.Param;
import nimbush.play.Component;
import nimbush.ui.Slice;
import nimbush.ui.board.GameBoard;

/** Ghost, for the list of games. */
public final class GhostGame implements GameDefinition {
    private static final LibraryFunction GHOST = LibraryFunction.named(
                    "ghost", Param.text("cat cart dog"), Param.text("ca").optional())
            .help("Ghost on these words, from the start or from some letters on.")
            .body(call -> call.result(read(call)));

    @Override
    public List<LibraryFunction> functions() {
        return List.of(GHOST);
    }

    @Override
    public List<Sample> samples() {
        return List.of(new Sample("Ghost", "ghost(\"" + GhostBoard.EXAMPLE + "\")"));
    }

    @Override
    public Summary summary() {
        return new Summary(
                "`ghost(\"cat cart dog\")`",
                "Adds a letter that keeps the start of a word and completes none",
                "The same",
                "The letter: `c`");
    }

    @Override
    public Optional<GameBoard> board(Component component, Slice slice) {
        return component.position() instanceof Ghost ghost
                ? Optional.of(new GhostBoard(ghost, component))
                : Optional.empty();
    }

    private static Ghost read(Call call) {
        WordList list = call.quoted(0, text -> WordList.read(text, call.tables().meterFor(text.length())));
        list.note().ifPresent(call::remark);
        return call.count() == 1 ? new Ghost(list, "") : call.quoted(1, letters -> Ghost.from(list, letters));
    }
}

package nimbush.games.heap;

import java.util.List;
import java.util.Optional;
import nimbush.games.definition.GameDefinition;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.syntax.Param;
import nimbush.play.Component;
import nimbush.ui.Slice;
import nimbush.ui.board.GameBoard;

/** Nim, for the list of games. */
public final class NimGame implements GameDefinition {
    private static final LibraryFunction NIM = LibraryFunction.named(
                    "nim", Param.of("a", Param.Type.HEAP), Param.more(Param.Type.HEAP))
            .help("Heaps of Nim, which may be infinite.")
            .body(HeapFunctions::nim);

    @Override
    public List<LibraryFunction> functions() {
        return List.of(NIM);
    }

    @Override
    public List<Sample> samples() {
        return List.of(new Sample("Nim", "nim(3, 4, 5)"));
    }

    @Override
    public Summary summary() {
        return new Summary(
                "`nim(3, 4, 5)`",
                "Takes any number from one heap",
                "The same",
                "The heap’s place, and what is left of it: `1:w+2`");
    }

    @Override
    public Optional<GameBoard> board(Component component, Slice slice) {
        return component.position() instanceof Nim nim ? Optional.of(new NimBoard(nim, component)) : Optional.empty();
    }
}

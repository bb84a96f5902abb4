package nimbush.games.hackenbush.stalk;

import java.util.List;
import java.util.Optional;
import nimbush.games.definition.GameDefinition;
import nimbush.games.hackenbush.rules.Stalk;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.syntax.Param;
import nimbush.play.Component;
import nimbush.ui.Slice;
import nimbush.ui.board.GameBoard;

/** Stalks, which are partizan Nim, for the list of games. */
public final class StalkGame implements GameDefinition {
    public static final LibraryFunction STALK = LibraryFunction.named("stalk", Param.text("BRB"))
            .help("A Hackenbush stalk, from the ground up.")
            .body(StalkFunction::apply);

    @Override
    public List<LibraryFunction> functions() {
        return List.of(STALK);
    }

    @Override
    public List<Sample> samples() {
        return List.of(new Sample("Stalk (partizan Nim)", "stalk(\"BRG\")"));
    }

    @Override
    public Summary summary() {
        return new Summary(
                "`stalk(\"BRG\")`, which is partizan Nim",
                "Takes a blue or green counter, and all above it",
                "Takes a red or green one",
                "The height that is left: `2`");
    }

    @Override
    public Optional<GameBoard> board(Component component, Slice slice) {
        return component.position() instanceof Stalk stalk
                ? Optional.of(new StalkBoard(stalk, component))
                : Optional.empty();
    }
}

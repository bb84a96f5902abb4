package nimbush.games.hackenbush;

import java.util.List;
import java.util.Optional;
import nimbush.base.Meter;
import nimbush.games.definition.GameDefinition;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.games.hackenbush.rules.StalkText;
import nimbush.games.hackenbush.stalk.StalkFunction;
import nimbush.language.eval.Call;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.syntax.Param;
import nimbush.play.Component;
import nimbush.ui.Slice;
import nimbush.ui.board.GameBoard;

/** Hackenbush, for the list of games. */
public final class HackenbushGame implements GameDefinition {
    public static final LibraryFunction HACKENBUSH = LibraryFunction.named("hackenbush", Param.text("0-1:b 1-2:r"))
            .help("A Hackenbush picture, edge by edge. Vertex 0 is the ground.")
            .body(call -> call.quoted(0, text -> read(text, call)));

    @Override
    public List<LibraryFunction> functions() {
        return List.of(HACKENBUSH);
    }

    @Override
    public List<Sample> samples() {
        return List.of(new Sample("Hackenbush", "hackenbush(\"0-1:b 1-2:r 1-3:r 3-4:g\")"));
    }

    @Override
    public Summary summary() {
        return new Summary(
                "`hackenbush(\"0-1:b 1-2:r\")`",
                "Cuts a blue or green edge",
                "Cuts a red or green one",
                "The edge: `0-1:b`");
    }

    @Override
    public Optional<GameBoard> board(Component component, Slice slice) {
        return component.position() instanceof Picture picture
                ? Optional.of(new HackenbushBoard(picture, component, slice))
                : Optional.empty();
    }

    private static GameExpr read(String text, Call call) {
        if (StalkText.isStalk(text)) {
            return StalkFunction.read(text, call);
        }
        Meter meter = call.tables().meterFor(text.length());
        Picture picture = PictureText.read(text, meter, call::remark);
        picture.noteOnLooseEdges(meter).ifPresent(call::remark);
        return call.result(picture);
    }
}

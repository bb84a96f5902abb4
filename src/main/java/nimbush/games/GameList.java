package nimbush.games;

import java.util.List;
import nimbush.games.domineering.Domineering;
import nimbush.games.domineering.DomineeringBoard;
import nimbush.games.ghost.Ghost;
import nimbush.games.ghost.GhostBoard;
import nimbush.games.hackenbush.HackenbushBoard;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.stalk.Stalk;
import nimbush.games.hackenbush.stalk.StalkBoard;
import nimbush.games.heap.Heaps;
import nimbush.games.heap.HeapsBoard;
import nimbush.games.heap.Nim;
import nimbush.games.heap.NimBoard;
import nimbush.games.rectangle.Rectangle;
import nimbush.games.rectangle.RectangleBoard;
import nimbush.games.toads.ToadsBoard;
import nimbush.games.toads.ToadsStrip;
import nimbush.play.Component;
import nimbush.rules.Position;
import nimbush.ui.Slice;
import nimbush.ui.board.GameBoard;
import nimbush.ui.board.OptionsBoard;

/** The list of games. One that has no kit of its own is played from a list of its options. */
public final class GameList {
    /** A game that can be added to the table, and the position that it starts from. */
    public record Sample(String name, String expr) {}

    public static final List<Sample> SAMPLES = List.of(
            new Sample("Domineering", "domineering(3, 3)"),
            new Sample("Nim", "nim(3, 4, 5)"),
            new Sample("Race", "heap(\"1,2,3\", 28)"),
            new Sample("Kayles", "heap(\"0.77\", 8)"),
            new Sample("Stalk (partizan Nim)", "stalk(\"BRG\")"),
            new Sample("Rectangle", "rect(4, 3)"),
            new Sample("Toads and Frogs", "toadsandfrogs(\"TT.FF\")"),
            new Sample("Ghost", "ghost(\"" + GhostBoard.EXAMPLE + "\")"),
            new Sample("Hackenbush", "hackenbush(\"0-1:b 1-2:r 1-3:r 3-4:g\")"),
            new Sample("Form", "{2 | -1}"),
            new Sample("Number", "1/2"),
            new Sample("Infinite heap", "nim(w)"));

    private GameList() {}

    public static GameBoard of(Component component, Slice slice) {
        Position position = component.position();
        if (position instanceof Domineering board) {
            return new DomineeringBoard(board, slice);
        } else if (position.byRules().state() instanceof ToadsStrip strip) {
            return new ToadsBoard(strip);
        } else if (position instanceof Rectangle rectangle) {
            return new RectangleBoard(rectangle, component);
        } else if (position instanceof Nim nim) {
            return new NimBoard(nim, component);
        } else if (position instanceof Heaps heaps) {
            return new HeapsBoard(heaps, component);
        } else if (position instanceof Stalk stalk) {
            return new StalkBoard(stalk, component);
        } else if (position instanceof Ghost ghost) {
            return new GhostBoard(ghost, component);
        } else if (position instanceof Picture picture) {
            return new HackenbushBoard(picture, component, slice);
        }
        return new OptionsBoard(position, slice);
    }
}

package nimbush.widgets.hackenbush;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.ui.MutableState;
import nimbush.ui.State;

/** The keyboard's pointer. Enter puts it down and lifts it again, which makes a drag, or in one place a tap. */
record KeyboardPointer(PictureCanvas table, MutableState state) {
    static final String KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowRight Shift+ArrowUp"
            + " Shift+ArrowDown Enter Space Escape Delete Backspace j J n N b r g m e d x";

    static final String HELP = "Arrows move the pen (Shift: finely), J to the next joint, N to the next edge."
            + " Enter starts and ends a stroke; Delete erases. B, R, G, M and E choose a tool.";

    private static final int STRIDE = 20;
    private static final int FINE_STRIDE = 4;
    private static final int MARGIN = 12;

    private static Spot spot(PictureCanvas table) {
        State state = table.state();
        return state.has(HackenbushKeys.PEN)
                ? state.get(HackenbushKeys.PEN).spot(0)
                : new Spot(state.size().width() / 2.0, table.lens().ground());
    }

    void press(String key) {
        PictureEditor editor = new PictureEditor(table, state);
        int stride = key.startsWith("Shift+") ? FINE_STRIDE : STRIDE;
        Spot spot = spot(table);
        switch (key.startsWith("Shift+") ? key.substring("Shift+".length()) : key) {
            case "ArrowLeft" -> moveTo(spot.plus(-stride, 0));
            case "ArrowRight" -> moveTo(spot.plus(stride, 0));
            case "ArrowUp" -> moveTo(spot.plus(0, -stride));
            case "ArrowDown" -> moveTo(spot.plus(0, stride));
            case "j", "J" -> nextVertex(key.equals("j") ? 1 : -1);
            case "n", "N" -> nextEdge(key.equals("n") ? 1 : -1);
            case "Enter", "Space" -> enter(editor, spot);
            case "Escape" -> state.remove(HackenbushKeys.FROM, HackenbushKeys.DRAG, HackenbushKeys.ONCE);
            case "Delete", "Backspace" -> table.edgeAt(spot).ifPresent(editor::erase);
            default -> Tool.named(key).ifPresent(editor::choose);
        }
    }

    private void enter(PictureEditor editor, Spot spot) {
        Tool tool = Tool.of(state);
        if (!state.has(HackenbushKeys.FROM) && (tool.colour().isPresent() || tool == Tool.MOVE)) {
            state.setText(HackenbushKeys.PEN, text(spot));
            state.setText(HackenbushKeys.FROM, text(spot));
            return;
        }
        Spot from =
                state.has(HackenbushKeys.FROM) ? state.get(HackenbushKeys.FROM).spot(0) : spot;
        state.remove(HackenbushKeys.FROM, HackenbushKeys.DRAG);
        if (from.distanceTo(spot) < 1) {
            editor.tap(spot);
        } else {
            editor.drag(from, spot);
        }
    }

    private void nextVertex(int direction) {
        List<Integer> vertices =
                new ArrayList<>(new TreeSet<>(table.drawn().places().keySet()));
        if (!vertices.isEmpty()) {
            int present = state.has(HackenbushKeys.PEN)
                    ? table.vertexAt(spot(table)).orElse(Integer.MIN_VALUE)
                    : Integer.MIN_VALUE;
            moveTo(table.lens().spot(table.drawn(), EdgeIndexes.following(vertices, present, direction)));
        }
    }

    private void nextEdge(int direction) {
        table.pointAtNext(direction, state).ifPresent(edge -> {
            moveTo(table.lens()
                    .curve(table.drawn(), table.drawn().edges().get(edge))
                    .middle());
            table.pointAt(Optional.of(edge), state);
        });
    }

    /** Where the pen would leave the figure, the picture slides the other way. */
    private void moveTo(Spot wanted) {
        Size size = state.size();
        Viewport lens = table.lens();
        Spot spot = new Spot(
                Math.max(MARGIN, Math.min(size.width() - MARGIN, wanted.x())),
                Math.max(MARGIN, Math.min(Math.min(lens.ground(), size.height() - MARGIN), wanted.y())));
        Viewport slid = lens.pan(spot.minus(wanted));
        table.look(slid, state);
        state.setText(HackenbushKeys.PEN, text(spot));
        if (state.has(HackenbushKeys.FROM)) {
            Spot from = slid.spot(lens.point(state.get(HackenbushKeys.FROM).spot(0)));
            state.setText(HackenbushKeys.FROM, text(from));
            state.setText(HackenbushKeys.DRAG, text(from) + " " + text(spot));
        }
        // In a stroke, what a cut would leave is beside the point, and would hide the joint that is being made.
        table.pointAt(
                state.has(HackenbushKeys.FROM) || table.jointAimedAt(spot).isPresent()
                        ? Optional.empty()
                        : table.edgeAt(spot),
                state);
    }

    private static String text(Spot spot) {
        return (int) Math.floor(spot.x() + 0.5) + " " + (int) Math.floor(spot.y() + 0.5);
    }

    static Mark mark(PictureCanvas table) {
        State state = table.state();
        Outline cross = Outline.line(new Spot(-15, 0), new Spot(15, 0))
                .moveTo(new Spot(0, -15))
                .lineTo(new Spot(0, 15));
        return new Mark.Group(
                (state.has(HackenbushKeys.PEN) ? "pen used" : "pen") + (state.has(HackenbushKeys.FROM) ? " down" : ""),
                spot(table),
                Map.of(),
                List.of(new Mark.Dot("", Spot.ORIGIN, 10), new Mark.Path("", cross)));
    }
}

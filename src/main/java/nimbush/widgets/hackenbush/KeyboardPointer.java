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
import nimbush.ui.State;

/** The keyboard's pointer. Enter puts it down and lifts it again, which makes a drag, or in one place a tap. */
record KeyboardPointer(PictureCanvas table) {
    static final String KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowRight Shift+ArrowUp"
            + " Shift+ArrowDown Enter Space Escape Delete Backspace j J n N b r g m e d x";

    static final String HELP = "Arrows move the pen (Shift: finely), J to the next joint, N to the next edge."
            + " Enter starts and ends a stroke; Delete erases. B, R, G, M and E choose a tool.";

    private static final int STRIDE = 20;
    private static final int FINE_STRIDE = 4;
    private static final int MARGIN = 12;

    private State state() {
        return table.state();
    }

    private Spot spot() {
        return state().has("_pen")
                ? state().spot("_pen", 0)
                : new Spot(state().size().width() / 2.0, table.lens().ground());
    }

    void press(String key) {
        PictureEditor editor = new PictureEditor(table);
        int stride = key.startsWith("Shift+") ? FINE_STRIDE : STRIDE;
        Spot spot = spot();
        switch (key.startsWith("Shift+") ? key.substring("Shift+".length()) : key) {
            case "ArrowLeft" -> moveTo(spot.plus(-stride, 0));
            case "ArrowRight" -> moveTo(spot.plus(stride, 0));
            case "ArrowUp" -> moveTo(spot.plus(0, -stride));
            case "ArrowDown" -> moveTo(spot.plus(0, stride));
            case "j", "J" -> nextVertex(key.equals("j") ? 1 : -1);
            case "n", "N" -> nextEdge(key.equals("n") ? 1 : -1);
            case "Enter", "Space" -> enter(editor, spot);
            case "Escape" -> state().remove("_from", "_drag", "_once");
            case "Delete", "Backspace" -> table.edgeAt(spot).ifPresent(editor::erase);
            default -> Tool.named(key).ifPresent(editor::choose);
        }
    }

    private void enter(PictureEditor editor, Spot spot) {
        Tool tool = Tool.of(state());
        if (!state().has("_from") && (tool.colour().isPresent() || tool == Tool.MOVE)) {
            state().set("_pen", text(spot));
            state().set("_from", text(spot));
            return;
        }
        Spot from = state().has("_from") ? state().spot("_from", 0) : spot;
        state().remove("_from", "_drag");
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
            int present = state().has("_pen") ? table.vertexAt(spot()).orElse(Integer.MIN_VALUE) : Integer.MIN_VALUE;
            moveTo(table.lens().spot(table.drawn(), EdgeIndexes.following(vertices, present, direction)));
        }
    }

    private void nextEdge(int direction) {
        table.pointAtNext(direction).ifPresent(edge -> {
            moveTo(table.lens()
                    .curve(table.drawn(), table.drawn().edges().get(edge))
                    .middle());
            table.pointAt(Optional.of(edge));
        });
    }

    /** Where the pen would leave the figure, the picture slides the other way. */
    private void moveTo(Spot wanted) {
        Size size = state().size();
        Viewport lens = table.lens();
        Spot spot = new Spot(
                Math.max(MARGIN, Math.min(size.width() - MARGIN, wanted.x())),
                Math.max(MARGIN, Math.min(Math.min(lens.ground(), size.height() - MARGIN), wanted.y())));
        Viewport slid = lens.pan(spot.minus(wanted));
        table.look(slid);
        state().set("_pen", text(spot));
        if (state().has("_from")) {
            Spot from = slid.spot(lens.point(state().spot("_from", 0)));
            state().set("_from", text(from));
            state().set("_drag", text(from) + " " + text(spot));
        }
        // In a stroke, what a cut would leave is beside the point, and would hide the joint that is being made.
        table.pointAt(
                state().has("_from") || table.jointAimedAt(spot).isPresent() ? Optional.empty() : table.edgeAt(spot));
    }

    private static String text(Spot spot) {
        return (int) Math.floor(spot.x() + 0.5) + " " + (int) Math.floor(spot.y() + 0.5);
    }

    Mark mark() {
        Outline cross = Outline.line(new Spot(-15, 0), new Spot(15, 0))
                .moveTo(new Spot(0, -15))
                .lineTo(new Spot(0, 15));
        return new Mark.Group(
                (state().has("_pen") ? "pen used" : "pen") + (state().has("_from") ? " down" : ""),
                spot(),
                Map.of(),
                List.of(new Mark.Dot("", Spot.ORIGIN, 10), new Mark.Path("", cross)));
    }
}

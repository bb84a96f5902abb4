package nimbush.widgets.hackenbush;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.rules.Colour;
import nimbush.ui.MutableState;

/** What taps and drags do to a picture, whether they come from a pointer or from the keyboard's {@link KeyboardPointer}. */
record PictureEditor(PictureCanvas table, MutableState state) {

    /** Takes up a tool. One that asks for a piece needs no asking where there is only one. */
    void choose(Tool tool) {
        if (tool == Tool.of(state)) {
            return;
        }
        state.remove(HackenbushKeys.ONCE, HackenbushKeys.FROM);
        List<Block> pieces = table.drawn().structure().pieces();
        if (!tool.takesPiece()) {
            state.set(HackenbushKeys.TOOL, tool.word());
        } else if (pieces.size() == 1) {
            applyToPiece(tool, table.drawn().structure().edgesFrom(pieces.get(0)));
        } else {
            state.set(HackenbushKeys.ONCE, tool.word());
        }
    }

    void tap(Spot spot) {
        Tool tool = Tool.of(state);
        Optional<Integer> vertex = table.jointAimedAt(spot);
        Optional<Integer> edge = table.edgeAt(spot);
        Optional<Colour> colour = tool.colour();
        if (colour.isPresent() && vertex.isPresent()) {
            edit(sketch -> sketch.join(vertex.get(), vertex.get(), colour.get()));
        } else if (edge.isEmpty() || tool == Tool.MOVE) {
            table.pointAt(edge, state);
        } else if (colour.isPresent()) {
            edit(sketch -> sketch.recolour(edge.get(), colour.get()));
        } else if (tool == Tool.ERASE) {
            erase(edge.get());
        } else {
            state.remove(HackenbushKeys.ONCE);
            applyToPiece(tool, table.pieceOf(edge.get()));
        }
    }

    void erase(int edge) {
        edit(sketch -> sketch.erase(List.of(edge)));
    }

    private void applyToPiece(Tool tool, List<Integer> piece) {
        if (tool == Tool.NEGATE) {
            edit(sketch -> sketch.negate(piece));
        } else {
            plant(EditedPicture.part(table.drawn(), piece));
        }
    }

    void plant(Picture other) {
        if (table.drawn().edges().size() + other.edges().size() > ParsedPicture.MOST_EDGES_DRAWN) {
            state.set(
                    HackenbushKeys.NOTICE,
                    "That would make more than 2,000 edges, which is the most that can be drawn.");
        } else {
            edit(sketch -> sketch.plant(other));
            state.remove(HackenbushKeys.CAMERA);
        }
    }

    void drag(Spot from, Spot to) {
        commit(new DragPreview(table).dragged(from, to).picture());
    }

    private void edit(Consumer<EditedPicture> change) {
        EditedPicture sketch = new EditedPicture(table.drawn());
        change.accept(sketch);
        commit(sketch.picture());
    }

    private void commit(Picture edited) {
        if (edited.equals(table.drawn())) {
            return;
        }
        // The picture must not shift under the hand that is drawing it.
        table.look(table.lens(), state);
        HackenbushView.edit(state, edited.text(), table.slice());
    }
}

package nimbush.widgets.hackenbush;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.Point;
import nimbush.rules.Colour;
import nimbush.ui.State;

/** What taps and drags do to a picture, whether they come from a pointer or from the keyboard's {@link KeyboardPointer}. */
record PictureEditor(PictureCanvas table) {
    /** An end this near the ground, on the screen, is meant to be on it. */
    private static final int PULL_OF_THE_GROUND = 14;

    private static final int SHORTEST_EDGE = 14;

    private State state() {
        return table.state();
    }

    /** Takes up a tool. One that asks for a piece needs no asking where there is only one. */
    void choose(Tool tool) {
        if (tool == Tool.of(state())) {
            return;
        }
        state().remove("_once", "_from");
        List<Block> pieces = table.drawn().structure().pieces();
        if (!tool.takesPiece()) {
            state().set("_tool", tool.word());
        } else if (pieces.size() == 1) {
            applyToPiece(tool, table.drawn().structure().edgesFrom(pieces.get(0)));
        } else {
            state().set("_once", tool.word());
        }
    }

    void tap(Spot spot) {
        Tool tool = Tool.of(state());
        Optional<Integer> vertex = table.jointAimedAt(spot);
        Optional<Integer> edge = table.edgeAt(spot);
        Optional<Colour> colour = tool.colour();
        if (colour.isPresent() && vertex.isPresent()) {
            edit(sketch -> sketch.join(vertex.get(), vertex.get(), colour.get()));
        } else if (edge.isEmpty() || tool == Tool.MOVE) {
            table.pointAt(edge);
        } else if (colour.isPresent()) {
            edit(sketch -> sketch.recolour(edge.get(), colour.get()));
        } else if (tool == Tool.ERASE) {
            erase(edge.get());
        } else {
            state().remove("_once");
            applyToPiece(tool, pieceOf(edge.get()));
        }
    }

    void erase(int edge) {
        edit(sketch -> sketch.erase(List.of(edge)));
    }

    /** The edges of the piece that holds this one. An edge in the air is a piece by itself. */
    List<Integer> pieceOf(int edge) {
        for (Block piece : table.drawn().structure().pieces()) {
            List<Integer> edges = table.drawn().structure().edgesFrom(piece);
            if (edges.contains(edge)) {
                return edges;
            }
        }
        return List.of(edge);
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
            state().set("_notice", "That would make more than 2,000 edges, which is the most that can be drawn.");
        } else {
            edit(sketch -> sketch.plant(other));
            state().remove("_camera");
        }
    }

    void drag(Spot from, Spot to) {
        commit(dragged(from, to).picture());
    }

    /** The picture as it would be if the hand let go now. */
    EditedPicture dragged(Spot from, Spot to) {
        Tool tool = Tool.of(state());
        EditedPicture sketch = new EditedPicture(table.drawn());
        Optional<Integer> start = tool == Tool.MOVE ? table.jointAimedAt(from) : table.vertexAt(from);
        Optional<Integer> end = table.vertexAt(to);
        Optional<Colour> colour = tool.colour();
        Viewport lens = table.lens();
        if (colour.isPresent()) {
            if (start.isPresent() || lens.spot(place(from)).distanceTo(lens.spot(place(to))) >= SHORTEST_EDGE) {
                int first = start.orElseGet(() -> strokeEnd(sketch, from));
                int last = end.orElseGet(() -> strokeEnd(sketch, to));
                if (first == last && (start.isEmpty() || end.isEmpty())) {
                    // The hand only slipped across an edge, and both ends were drawn to the same place on it.
                    return new EditedPicture(table.drawn());
                }
                sketch.join(first, last, colour.get());
            }
        } else if (tool == Tool.MOVE && start.isPresent()) {
            Optional<Integer> target =
                    end.filter(vertex -> !vertex.equals(start.get())).or(() -> splitAt(sketch, to, start));
            if (target.isPresent()) {
                sketch.merge(start.get(), target.get());
            } else {
                sketch.move(start.get(), place(to));
            }
        } else if (tool == Tool.MOVE) {
            table.edgeAt(from).ifPresent(edge -> sketch.bend(edge, lens.step(to.minus(from))));
        } else if (tool == Tool.ERASE) {
            sketch.erase(new Eraser(table).crossed());
        }
        return sketch;
    }

    /** The vertex for an end of a stroke that is on no joint. */
    private int strokeEnd(EditedPicture sketch, Spot spot) {
        return splitAt(sketch, spot, Optional.empty()).orElseGet(() -> sketch.vertexAt(place(spot)));
    }

    /** The ground pulls harder than an edge, or no foot could be put beside a leaning one. */
    private Optional<Integer> splitAt(EditedPicture sketch, Spot spot, Optional<Integer> carried) {
        return place(spot).y() == 0 ? Optional.empty() : new EdgeSplitter(sketch, table.lens()).splitAt(spot, carried);
    }

    private Point place(Spot spot) {
        Viewport lens = table.lens();
        Point point = lens.point(spot);
        return new Point(point.x(), spot.y() > lens.ground() - PULL_OF_THE_GROUND ? 0 : Math.max(1, point.y()));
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
        table.look(table.lens());
        HackenbushView.edit(state(), edited.text(), table.slice());
    }
}

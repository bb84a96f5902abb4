package nimbush.widgets.hackenbush;

import java.util.Optional;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.games.hackenbush.rules.Point;
import nimbush.rules.Colour;

/** What a drag would make of a picture, with the tool in hand. */
record DragPreview(PictureCanvas table) {
    /** An end this near the ground, on the screen, is meant to be on it. */
    private static final int PULL_OF_THE_GROUND = 14;

    private static final int SHORTEST_EDGE = 14;

    /** The picture as it would be if the hand let go now. */
    EditedPicture dragged(Spot from, Spot to) {
        Tool tool = Tool.of(table.state());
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
}

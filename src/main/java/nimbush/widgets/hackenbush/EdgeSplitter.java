package nimbush.widgets.hackenbush;

import java.util.List;
import java.util.Optional;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.figure.Curve;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.Point;

/** Puts a joint into the edge under the hand, so that what looks joined is joined. */
record EdgeSplitter(EditedPicture sketch, Viewport lens) {
    /** A part shorter than this on the screen would be hidden by its joints. */
    private static final int SHORTEST_PART = 7;

    /**
     * The joint at this spot, if an edge is within reach.
     *
     * @param carried a vertex in the hand, whose own edges go with it and so cannot be met
     */
    Optional<Integer> splitAt(Spot spot, Optional<Integer> carried) {
        Picture picture = sketch.picture();
        List<Integer> still = EdgeIndexes.upTo(picture.edges().size()).stream()
                .filter(index -> {
                    Edge edge = picture.edges().get(index);
                    return carried.isEmpty() || (edge.from() != carried.get() && edge.to() != carried.get());
                })
                .toList();
        return PictureCanvas.edgeAt(spot, still, picture, lens).map(index -> split(picture, index, spot));
    }

    private int split(Picture picture, int index, Spot spot) {
        Edge edge = picture.edges().get(index);
        Curve curve = lens.curve(picture, edge);
        double share = curve.shareNearest(spot);
        Spot joint = curve.at(share);
        if (joint.distanceTo(share < 0.5 ? curve.from() : curve.to()) < SHORTEST_PART) {
            return share < 0.5 ? edge.from() : edge.to();
        }
        Point place = lens.point(joint);
        // At height 0 it would be a foot, and would ground the edge.
        return sketch.split(
                index, new Point(place.x(), Math.max(1, place.y())), bend(curve, 0, share), bend(curve, share, 1));
    }

    /** The bend that keeps this part of a curve on its course. */
    private Optional<Point> bend(Curve curve, double start, double end) {
        Spot halfway = curve.at(start).towards(curve.at(end), 0.5);
        Point bend = lens.step(curve.at((start + end) / 2).minus(halfway));
        return bend.x() == 0 && bend.y() == 0 ? Optional.empty() : Optional.of(bend);
    }
}

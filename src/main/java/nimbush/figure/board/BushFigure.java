package nimbush.figure.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import nimbush.figure.Mark;
import nimbush.figure.Size;
import nimbush.figure.Spot;
import nimbush.figure.hackenbush.Curve;
import nimbush.figure.hackenbush.Lens;
import nimbush.figure.hackenbush.PictureFigure;
import nimbush.figure.hackenbush.Remains;
import nimbush.game.Player;
import nimbush.rules.Move;
import nimbush.rules.hackenbush.Cut;
import nimbush.rules.hackenbush.Edge;
import nimbush.rules.hackenbush.Picture;

/** A Hackenbush picture as it was first laid out, less the edges that have been cut or have fallen. */
public final class BushFigure extends Diagram {
    private static final int MOST_EDGES = 500;
    private static final int MOST_VEILED = 30;

    /** No values are written in the ground here, so it can be shallow. */
    private static final int SOIL = 16;

    private final Picture picture;
    private final Picture drawn;
    private final Lens lens;
    private final Remains remains;

    /** @param drawn the picture before any of the cuts, laid out */
    public BushFigure(Picture picture, Picture drawn, List<Move> cuts) {
        this.picture = picture;
        this.drawn = drawn;
        int breadth = (Lens.rightEdge(drawn) - Lens.leftEdge(drawn)) * 2 / 3 + 90;
        this.lens = Lens.fitting(
                drawn,
                new Size(Math.max(180, Math.min(470, breadth)), drawn.edges().size() > 20 ? 380 : 290));
        this.remains = new Remains(drawn, cuts);
        PictureFigure figure = new PictureFigure(drawn, lens);
        remains.showOn(figure);
        figure.still("").marks().forEach(this::add);
    }

    public static void requireDrawable(Picture picture) {
        requireRoom(picture.edges().size() <= MOST_EDGES, "A picture of more than 500 edges is not drawn here.");
    }

    private Curve curve(int edge) {
        return lens.curve(drawn, drawn.edges().get(edge));
    }

    @Override
    public void offer(Player player) {
        for (Cut cut : picture.cuts(player)) {
            List<Mark> veils = new ArrayList<>();
            for (int edge : remains.lostBy(cut).stream().limit(MOST_VEILED).toList()) {
                veils.add(new Mark.Path("veil", curve(edge).outline()));
            }
            Curve curve = curve(remains.edgeOf(cut));
            target(cut.name(), curve.middle(), preview(veils), new Mark.Path("reach", curve.outline()));
        }
    }

    @Override
    public void offerChanges() {
        Set<Integer> joints = new TreeSet<>();
        for (int index = 0; index < drawn.edges().size(); index++) {
            Edge edge = drawn.edges().get(index);
            joints.addAll(List.of(edge.from(), edge.to()));
            Curve curve = curve(index);
            target(
                    "edge " + index,
                    curve.middle(),
                    preview(List.of(new Mark.Dot("chosen", curve.middle(), 11))),
                    new Mark.Path("reach", curve.outline()));
        }
        for (int joint : joints) {
            Spot spot = lens.spot(drawn, joint);
            if (joint > 0) {
                target(
                        "joint " + joint,
                        spot,
                        preview(List.of(new Mark.Dot("chosen", spot, 11))),
                        new Mark.Dot("reach", spot, 12));
            }
        }
    }

    @Override
    protected Size size() {
        return new Size(lens.size().width(), (int) lens.ground() + SOIL);
    }
}

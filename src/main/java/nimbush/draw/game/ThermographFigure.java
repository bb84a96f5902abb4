package nimbush.draw.game;

import java.util.ArrayList;
import java.util.List;
import nimbush.canonical.Thermograph;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.Strokes;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.rules.Colour;
import nimbush.rules.Player;

/** A thermograph as books draw it: temperature rises up the page, and values grow towards Left's side. */
public final class ThermographFigure {
    private static final int HEIGHT = 310;
    private static final int FOOT = HEIGHT - 34;
    private static final int HEAD = 26;

    private ThermographFigure() {}

    /**
     * Draws it with a line across at the temperature t.
     *
     * @param shift a number that is added to every value
     * @param top the highest temperature shown, which is above the game's own
     * @param t the temperature to which the game has been cooled
     */
    public static Scene draw(Thermograph graph, Rational shift, Dyadic top, Dyadic t, int width) {
        Rational high = Rational.of(graph.stopAt(Player.LEFT, Dyadic.ZERO));
        Rational low = Rational.of(graph.stopAt(Player.RIGHT, Dyadic.ZERO));
        boolean hot = !low.equals(high);
        Rational spare = hot ? Rational.ZERO : Rational.ONE;
        double half = Math.min(230, width / 2.0 - 62);
        AxisScale across = new AxisScale(low.subtract(spare), high.add(spare), width / 2.0 + half, width / 2.0 - half);
        AxisScale up = new AxisScale(Rational.ZERO, Rational.of(top), FOOT, HEAD);
        double mast = across.at(Rational.of(graph.mean()));
        double level = up.at(Rational.of(t));
        Spot peak = new Spot(mast, hot ? up.at(Rational.of(graph.temperature())) : FOOT);

        List<Mark> marks = new ArrayList<>();
        List<Mark> dots = new ArrayList<>();
        FigureLabels labels = new FigureLabels(width);
        marks.add(new Mark.Path("axis", Outline.line(new Spot(8, FOOT), new Spot(width - 8, FOOT))));
        marks.add(new Mark.Path("level", Outline.line(new Spot(8, level), new Spot(width - 8, level))));
        marks.add(new Mark.Path("mast", Outline.line(peak, new Spot(mast, HEAD - 14))));
        labels.avoid(new Spot(0, FOOT), new Spot(width, FOOT));
        labels.avoid(peak, new Spot(mast, HEAD - 14));
        for (Player player : Player.values()) {
            List<Thermograph.Corner> corners = graph.corners(player);
            Outline wall = new Outline().moveTo(peak);
            Spot above = peak;
            for (int i = corners.size() - 1; i >= 0; i--) {
                Spot spot = spot(corners.get(i), across, up);
                wall.lineTo(spot);
                labels.avoid(above, spot);
                above = spot;
                dots.add(new Mark.Dot("joint", spot, 4.5));
            }
            if (hot) {
                marks.addAll(Strokes.of(player == Player.LEFT ? Colour.BLUE : Colour.RED, wall));
            }
            dots.add(new Mark.Dot("cooled", new Spot(across.at(Rational.of(graph.stopAt(player, t))), level), 3));
        }
        for (Player player : Player.values()) {
            List<Thermograph.Corner> corners = graph.corners(player);
            for (int i = corners.size() - 1; i >= 0; i--) {
                Thermograph.Corner corner = corners.get(i);
                String name = AxisScale.label(Rational.of(corner.value()).add(shift));
                Spot spot = spot(corner, across, up);
                if (i == 0) {
                    labels.add("", name, spot.plus(0, 20), 0);
                } else if (i < corners.size() - 1 || player == Player.RIGHT) {
                    String heat = ", t = " + AxisScale.label(Rational.of(corner.temperature()));
                    if (!beside(labels, name + heat, spot, -player.sign())) {
                        beside(labels, name, spot, -player.sign());
                    }
                }
            }
        }
        String tax = "t = " + AxisScale.label(Rational.of(t));
        if (!labels.add("faint", tax, new Spot(8, level - 11), 1)) {
            labels.add("faint", tax, new Spot(width - 8, level - 11), -1);
        }
        marks.addAll(dots);
        marks.addAll(labels.marks());
        return new Scene(new Size(width, HEIGHT), "The thermograph, whose corners are listed below", marks);
    }

    private static Spot spot(Thermograph.Corner corner, AxisScale across, AxisScale up) {
        return new Spot(across.at(Rational.of(corner.value())), up.at(Rational.of(corner.temperature())));
    }

    /** Outside the wall if the picture is wide enough, and otherwise inside. Says whether either had room. */
    private static boolean beside(FigureLabels labels, String words, Spot corner, int outward) {
        return labels.add("", words, corner.plus(10 * outward, -11), outward)
                || (corner.y() + 11 < FOOT && labels.add("", words, corner.plus(-12 * outward, 11), -outward))
                || labels.add("", words, corner.plus(-12 * outward, 0), -outward);
    }
}

package nimbush.games.hackenbush.figure;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.Strokes;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;

/** Draws a laid-out picture, with whatever a view marks on it before calling {@link #scene}. */
public final class PictureFigure {
    /** What has become of an edge. */
    public enum Fate {
        STANDING(""),
        /** It does not reach the ground, or is not part of the present step. */
        FADED(" faded"),
        /** It would fall with the cut that is pointed at. */
        DOOMED(" doomed"),
        JUST_CUT(" cut"),
        FALLING(" falling"),
        GONE("");

        private final String role;

        Fate(String role) {
            this.role = role;
        }
    }

    /** Below this scale there is no room for words beside the joints. */
    private static final double LEAST_LABELLED_SCALE = 0.28;

    private final Picture picture;
    private final Viewport lens;
    private final List<Curve> curves = new ArrayList<>();
    private final Fate[] fates;
    private final Map<Integer, List<Curve>> meeting = new LinkedHashMap<>();
    private final Map<Integer, Integer> badgesOn = new HashMap<>();
    private final List<Mark> halos = new ArrayList<>();
    private final List<Mark> overlay = new ArrayList<>();
    private final CaptionPlacer captions;
    private boolean live = true;
    private IntFunction<String> keys = Integer::toString;

    public PictureFigure(Picture picture, Viewport lens) {
        this.picture = picture;
        this.lens = lens;
        this.captions = new CaptionPlacer(lens.size(), lens.ground());
        this.fates = new Fate[picture.edges().size()];
        for (Edge edge : picture.edges()) {
            Curve curve = lens.curve(picture, edge);
            fates[curves.size()] = picture.reachesGround(curves.size()) ? Fate.STANDING : Fate.FADED;
            curves.add(curve);
            meeting.computeIfAbsent(edge.from(), vertex -> new ArrayList<>()).add(curve);
            meeting.computeIfAbsent(edge.to(), vertex -> new ArrayList<>()).add(curve);
        }
    }

    /** Names the edges, where they have moved to other indexes since the last drawing and should be seen to move. */
    public void keyBy(IntFunction<String> names) {
        keys = names;
    }

    public void set(Collection<Integer> edges, Fate fate) {
        for (int edge : edges) {
            fates[edge] = fate;
        }
    }

    public void highlight(Collection<Integer> edges) {
        for (int edge : edges) {
            halos.add(new Mark.Path("halo", curves.get(edge).outline()));
        }
    }

    public void highlightVertex(int vertex) {
        if (meeting.containsKey(vertex)) {
            halos.add(new Mark.Dot("spotlight", lens.spot(picture, vertex), 15));
        }
    }

    /** Puts a letter on the middle of an edge, or beside the one that is there. */
    public void badge(int edge, String letter, String role) {
        int earlier = badgesOn.merge(edge, 1, Integer::sum) - 1;
        double radius = lens.scale() < 0.6 ? 8 : 10;
        Spot middle = curves.get(edge).middle().plus(2 * radius * earlier, 0);
        if (lens.shows(middle, 20)) {
            captions.keepClear(middle, radius);
            overlay.add(new Mark.Group(
                    "badge " + role,
                    middle,
                    Map.of(),
                    List.of(new Mark.Dot("", Spot.ORIGIN, radius), new Mark.Label("", Spot.ORIGIN, letter, 12))));
        }
    }

    /** Whether words beside this vertex could be read. Working them out is not worth it otherwise. */
    public boolean hasRoomAt(int vertex) {
        return lens.scale() >= LEAST_LABELLED_SCALE
                && meeting.containsKey(vertex)
                && lens.shows(lens.spot(picture, vertex), 0);
    }

    public void label(int vertex, String text, String role) {
        if (hasRoomAt(vertex)) {
            List<Curve> near = curves.size() <= 100 ? curves : meeting.getOrDefault(vertex, List.of());
            captions.beside(lens.spot(picture, vertex), near, text, role, lens.scale() < 0.6 ? 13 : 16);
        }
    }

    /** Writes in the ground, under the feet of these edges. */
    public void beneath(Collection<Integer> edges, String text) {
        double left = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        for (int index : edges) {
            Edge edge = picture.edges().get(index);
            if (Math.min(edge.from(), edge.to()) <= 0) {
                double x = lens.spot(picture, Math.min(edge.from(), edge.to())).x();
                double other = Math.max(edge.from(), edge.to()) <= 0
                        ? lens.spot(picture, Math.max(edge.from(), edge.to())).x()
                        : x;
                left = Math.min(left, Math.min(x, other));
                right = Math.max(right, Math.max(x, other));
            }
        }
        if (left <= right) {
            captions.inGround(new Spot((left + right) / 2, lens.ground()), text);
        }
    }

    public void tooltip(int edge, String text) {
        overlay.add(captions.tooltip(curves.get(edge).middle(), text));
    }

    public void add(Mark mark) {
        overlay.add(mark);
    }

    /** The figure with nothing in it for a pointer to touch. */
    public Scene still(String description) {
        live = false;
        return scene(description);
    }

    public Scene scene(String description) {
        Size size = lens.size();
        List<Mark> edges = new ArrayList<>();
        Map<Integer, Fate> vertices = new LinkedHashMap<>();
        for (int i = 0; i < fates.length; i++) {
            Edge edge = picture.edges().get(i);
            if (fates[i] != Fate.GONE && isNearScreen(curves.get(i))) {
                edges.add(edge(i));
                if (fates[i].compareTo(Fate.JUST_CUT) < 0) {
                    // A joint is as solid as the most solid edge that meets it.
                    vertices.merge(edge.from(), fates[i], PictureFigure::moreSolid);
                    vertices.merge(edge.to(), fates[i], PictureFigure::moreSolid);
                }
            }
        }
        List<Mark> joints = new ArrayList<>();
        double radius = lens.scale() >= 0.7 ? 6.3 : lens.scale() >= LEAST_LABELLED_SCALE ? 4.2 : 2;
        vertices.forEach((vertex, fate) -> joints.add(joint(vertex, fate, radius)));
        Spot horizon = new Spot(0, lens.ground());
        Outline skyline = Outline.line(horizon.plus(-size.width(), 0), horizon.plus(2 * size.width(), 0));
        if (live) {
            // A stroke may start a little above the ground.
            edges.add(0, new Mark.Path("reach", skyline));
        }
        String weight = lens.scale() >= 0.7 ? "" : lens.scale() >= LEAST_LABELLED_SCALE ? " thin" : " hair";
        List<Mark> layers = List.of(
                new Mark.Box("ground", horizon.plus(-size.width(), 0), 3 * size.width(), size.height(), 0),
                new Mark.Path("horizon", skyline),
                new Mark.Group("halos", halos),
                new Mark.Group("edges", edges),
                new Mark.Group("joints", joints),
                new Mark.Group("captions", captions.marks()),
                new Mark.Group("overlay", overlay));
        return new Scene(size, description, List.of(new Mark.Group("picture" + weight, layers)));
    }

    private Mark joint(int vertex, Fate fate, double radius) {
        Spot spot = lens.spot(picture, vertex);
        if (!live) {
            return new Mark.Dot("joint", spot, radius * 0.7);
        }
        return new Mark.Group(
                "vertex" + fate.role,
                spot,
                Map.of("key", Integer.toString(vertex), "grip", ""),
                List.of(new Mark.Dot("reach", Spot.ORIGIN, 2 * radius), new Mark.Dot("joint", Spot.ORIGIN, radius)));
    }

    private static Fate moreSolid(Fate a, Fate b) {
        return a.compareTo(b) <= 0 ? a : b;
    }

    private boolean isNearScreen(Curve curve) {
        Spot middle = curve.middle();
        return lens.shows(middle, 20 + (int) Math.max(middle.distanceTo(curve.from()), middle.distanceTo(curve.to())));
    }

    private Mark edge(int index) {
        Outline course = curves.get(index).outline();
        List<Mark> marks = new ArrayList<>(Strokes.of(picture.edges().get(index).colour(), course));
        if (!live || fates[index].compareTo(Fate.JUST_CUT) >= 0) {
            return Mark.Group.keyed("edge" + fates[index].role, keys.apply(index), Spot.ORIGIN, marks);
        }
        marks.add(new Mark.Path("reach", course));
        Map<String, String> hooks = Map.of("key", keys.apply(index), "point", "edge " + index, "grip", "");
        return new Mark.Group("edge" + fates[index].role, Spot.ORIGIN, hooks, marks);
    }
}

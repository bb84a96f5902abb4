package nimbush.games.hackenbush.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nimbush.draw.Mark;
import nimbush.draw.Size;
import nimbush.draw.Spot;

/** Finds room for the words on a picture, clear of its edges and of each other. Words with no room are left out. */
final class CaptionPlacer {
    /** The ways to go from a joint, the most natural first. */
    private static final List<Spot> DIRECTIONS = List.of(
            new Spot(1, 0.35),
            new Spot(-1, 0.35),
            new Spot(1, -0.5),
            new Spot(-1, -0.5),
            new Spot(0.7, 1),
            new Spot(-0.7, 1),
            new Spot(1, -0.8),
            new Spot(-1, -0.8),
            new Spot(0, -1.2),
            new Spot(0, 1.2));

    /** Any more distance from an edge than this is no better. */
    private static final int CLEAR = 11;

    private record Patch(Spot centre, double halfWidth, double halfHeight) {
        boolean overlaps(Patch other) {
            return Math.abs(centre.x() - other.centre.x()) < halfWidth + other.halfWidth
                    && Math.abs(centre.y() - other.centre.y()) < halfHeight + other.halfHeight;
        }
    }

    private final Size size;
    private final double ground;
    private final List<Patch> taken = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();

    CaptionPlacer(Size size, double ground) {
        this.size = size;
        this.ground = ground;
    }

    List<Mark> marks() {
        return marks;
    }

    void keepClear(Spot centre, double radius) {
        taken.add(new Patch(centre, radius, radius));
    }

    void beside(Spot joint, List<Curve> near, String text, String role, int fontSize) {
        double half = new Mark.Label(role, joint, text, fontSize).width() / 2;
        Patch best = null;
        double widest = -1;
        for (Spot way : DIRECTIONS) {
            Spot centre = joint.plus(way.x() * (half + fontSize * 0.8), way.y() * fontSize * 1.1);
            Patch patch = new Patch(centre, half + 1, fontSize / 2.0);
            double clearance =
                    isFree(patch) && centre.y() < ground - 6 && centre.x() > half && centre.x() < size.width() - half
                            ? clearance(patch, near)
                            : -1;
            if (clearance > widest) {
                widest = clearance;
                best = patch;
            }
            if (widest >= CLEAR) {
                break;
            }
        }
        if (best != null) {
            taken.add(best);
            marks.add(new Mark.Label(role, best.centre, text, fontSize));
        }
    }

    private static double clearance(Patch patch, List<Curve> near) {
        double least = CLEAR;
        double reach = Math.max(0, patch.halfWidth - 5);
        for (Curve curve : near) {
            double fromCentre = curve.distanceTo(patch.centre);
            if (fromCentre < least + reach) {
                least = Math.min(least, fromCentre);
                least = Math.min(least, curve.distanceTo(patch.centre.plus(reach, 0)));
                least = Math.min(least, curve.distanceTo(patch.centre.plus(-reach, 0)));
            }
        }
        return least;
    }

    private boolean isFree(Patch patch) {
        return taken.stream().noneMatch(patch::overlaps);
    }

    /** Writes under this spot of the ground, or a line lower if a neighbour is in the way. */
    void inGround(Spot foot, String text) {
        boolean roomy = size.height() >= 400;
        int fontSize = roomy && text.length() <= 8 ? 23 : 16;
        for (int line = 0; line < 2 && foot.x() > 0 && foot.x() < size.width(); line++) {
            Spot centre = foot.plus(0, roomy ? 30 + 25 * line : 20 + 17 * line);
            double half = new Mark.Label("", centre, text, fontSize).width() / 2;
            centre = new Spot(Math.max(half + 2, Math.min(size.width() - half - 2, centre.x())), centre.y());
            Patch patch = new Patch(centre, half + 3, 8);
            if (isFree(patch)) {
                taken.add(patch);
                marks.add(new Mark.Label("worth", centre, text, fontSize));
                return;
            }
        }
    }

    Mark tooltip(Spot at, String text) {
        Mark.Label label = new Mark.Label("", Spot.ORIGIN, text, 16);
        double half = label.width() * 0.45 + 10;
        boolean fitsBeside = at.x() + 22 + 2 * half < size.width();
        double x = fitsBeside ? at.x() + 22 + half : Math.max(half + 2, Math.min(size.width() - half - 2, at.x()));
        double y = Math.max(18, at.y() + (fitsBeside ? 10 : -38));
        Mark box = new Mark.Box("", new Spot(-half, -16), 2 * half, 32, 7);
        return new Mark.Group("tooltip", new Spot(x, y), Map.of(), List.of(box, label));
    }
}

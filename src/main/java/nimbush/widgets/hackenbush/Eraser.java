package nimbush.widgets.hackenbush;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.figure.Curve;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.ui.MutableState;

/** A drag with Erase, which takes the edges that the pointer has passed over, however its path winds. */
record Eraser(PictureCanvas table) {

    /** About half an edge's width, so that a path beside an edge spares it. */
    private static final int REACH = 5;

    /** Follows the pointer from where it was last reported. */
    void sweep(Spot start, Spot now, MutableState state) {
        Spot last =
                state.has(HackenbushKeys.DRAG) ? state.get(HackenbushKeys.DRAG).spot(2) : start;
        Set<Integer> crossed = new LinkedHashSet<>(state.has(HackenbushKeys.DRAG) ? crossed() : List.of());
        Viewport lens = table.lens();
        for (int edge = 0; edge < table.drawn().edges().size(); edge++) {
            if (meets(lens.curve(table.drawn(), table.drawn().edges().get(edge)), last, now)) {
                crossed.add(edge);
            }
        }
        state.setText(
                HackenbushKeys.CROSSED,
                String.join(" ", crossed.stream().map(Object::toString).toList()));
    }

    /** A step no longer than the distance to the curve cannot jump over it. */
    private static boolean meets(Curve curve, Spot from, Spot to) {
        double length = from.distanceTo(to);
        for (double gone = 0; gone <= length; ) {
            double distance = curve.distanceTo(from.towards(to, length == 0 ? 0 : gone / length));
            if (distance <= REACH) {
                return true;
            }
            gone += distance - REACH + 1;
        }
        return false;
    }

    List<Integer> crossed() {
        return table.state().get(HackenbushKeys.CROSSED).stream()
                .map(Integer::valueOf)
                .toList();
    }
}

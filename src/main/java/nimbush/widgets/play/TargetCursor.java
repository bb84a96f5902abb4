package nimbush.widgets.play;

import java.util.List;
import java.util.Optional;
import nimbush.draw.Spot;
import nimbush.draw.board.BoardFigure.Target;
import nimbush.ui.Action;
import nimbush.ui.Arguments;
import nimbush.ui.MutableState;
import nimbush.ui.State;

/** The keyboard's place among the targets of one board. Left and right go through them all, and up and down by sight. */
record TargetCursor(String path, State state) {

    boolean isHere() {
        return Action.read(state.get(PlayKeys.CURSOR)).rest().equals(path);
    }

    private int index(List<Target> targets) {
        int kept = isHere() ? new Arguments(state.get(PlayKeys.CURSOR)).number(0) : 0;
        return Math.max(0, Math.min(kept, targets.size() - 1));
    }

    Optional<Target> on(List<Target> targets) {
        return targets.isEmpty() ? Optional.empty() : Optional.of(targets.get(index(targets)));
    }

    /** The name of the target that the key chooses, if it is not an arrow. */
    Optional<String> press(String key, List<Target> targets, MutableState state) {
        if (targets.isEmpty() || !key.startsWith("Arrow")) {
            return on(targets).map(Target::name);
        }
        int from = index(targets);
        int way = key.equals("ArrowRight") || key.equals("ArrowDown") ? 1 : -1;
        int to = Math.floorMod(from + way, targets.size());
        double least = Double.MAX_VALUE;
        for (int i = 0; i < targets.size() && (key.equals("ArrowUp") || key.equals("ArrowDown")); i++) {
            Spot step = targets.get(i).centre().minus(targets.get(from).centre());
            double effort = Math.abs(step.y()) + 2 * Math.abs(step.x());
            if (step.y() * way > 1 && effort < least) {
                least = effort;
                to = i;
            }
        }
        state.set(PlayKeys.CURSOR, to + " " + path);
        return Optional.empty();
    }
}

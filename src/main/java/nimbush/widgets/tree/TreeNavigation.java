package nimbush.widgets.tree;

import java.util.Optional;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.tree.Camera;
import nimbush.draw.tree.DayOmegaBand;
import nimbush.draw.tree.TreeChart;
import nimbush.number.Dyadic;
import nimbush.number.Simplicity;
import nimbush.ui.Action;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;

/** Moves the camera and the chosen number among the finite days. */
record TreeNavigation(FiniteTree tree, MutableState state) {
    /** Points the camera at a number that has just been entered, and leaves it to the reader from then on. */
    void settle() {
        if (tree.choice().number().isPresent() && state.has(TreeKeys.SEEK)) {
            look(tree.camera());
            state.remove(TreeKeys.SEEK);
        }
    }

    void act(Action action) {
        Size size = tree.size();
        Camera camera = tree.camera();
        double focus = tree.choice()
                .dyadic()
                .flatMap(x -> camera.chart(size, tree.choice().goal()).find(x))
                .map(TreeChart.Node::x)
                .orElse(TreeChart.middle(size));
        switch (action.input()) {
            case PAN -> look(camera.pan(action.number(0), action.number(1), action.number(2), size));
            case ZOOM -> look(camera.zoom(action.number(0) / 1000.0, action.number(1), size));
            case TAP -> tap(action.spot(0), tree.chart(camera));
            default -> {}
        }
        switch (action.among(TreeCommand.values())) {
            case CLOSER -> look(camera.zoom(1, focus, size));
            case FURTHER -> look(camera.zoom(-1, focus, size));
            case PAN_LEFT -> look(camera.pan(size.width() / 4.0, 0, focus, size));
            case PAN_RIGHT -> look(camera.pan(-size.width() / 4.0, 0, focus, size));
            case TOP, HOME -> look(tree.home());
            default -> {}
        }
    }

    private void tap(Spot spot, TreeChart chart) {
        Optional<DayOmegaBand> band = tree.horizon(chart).filter(horizon -> horizon.covers(spot));
        if (band.isEmpty()) {
            chart.tapped(spot)
                    .filter(x -> !tree.choice().dyadic().equals(Optional.of(x)))
                    .ifPresent(this::choose);
        }
        band.flatMap(horizon -> horizon.tapped(spot)).ifPresent(limit -> {
            // The chosen number keeps the form that was typed for it.
            if (!limit.lit() || tree.choice().later().isPresent()) {
                TreeView.enter(limit.expr(), state);
            }
            state.remove(TreeKeys.VIEW);
        });
    }

    private void look(Camera camera) {
        state.setText(TreeKeys.CAMERA, camera.text());
    }

    void choose(Dyadic number) {
        Camera camera = tree.camera();
        state.set(Keys.EXPR, number.toString());
        state.remove(TreeKeys.BEFORE_OMEGA);
        boolean amongFellows = camera.chart(tree.size(), Optional.empty())
                .find(number)
                .filter(TreeChart.Node::hasRoomForLabel)
                .isPresent();
        look(amongFellows ? camera : camera.showing(number, tree.size()));
        if (DayAnimation.shown(state)
                .filter(day -> day.compareTo(Simplicity.birthday(number)) < 0)
                .isPresent()) {
            state.end(TreeKeys.DAYS);
        }
    }
}

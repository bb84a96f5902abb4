package nimbush.widgets.tree;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;
import nimbush.draw.tree.AxisMarker;
import nimbush.draw.tree.Camera;
import nimbush.draw.tree.DayOmegaBand;
import nimbush.draw.tree.LineCamera;
import nimbush.draw.tree.TreeCamera;
import nimbush.draw.tree.TreeChart;
import nimbush.draw.tree.TreeChartFigure;
import nimbush.number.Dyadic;
import nimbush.number.SignExpansion;
import nimbush.number.Simplicity;
import nimbush.number.surreal.Surreal;
import nimbush.ui.Action;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.number.NumberNames;

/** The finite days as the reader sees them: through a camera, and with day ω beneath them where there is room. */
record FiniteTree(State state, ChosenNumber choice, Slice slice) {
    private boolean isLine() {
        return state.is("view", "line");
    }

    private boolean showsDayOmega() {
        return !isLine() && !state.has("day") && (!state.isCompact() || choice.isLate());
    }

    private Size size() {
        Size whole = state.size();
        int band = DayOmegaBand.HEIGHT + (choice.later().isPresent() ? DayOmegaBand.LATER_HEIGHT : 0);
        return showsDayOmega() ? new Size(whole.width(), whole.height() - band) : whole;
    }

    /** Whether the action was one of the camera's, or a tap. */
    boolean act(Action action) {
        Size size = size();
        Camera camera = camera();
        double focus = choice.dyadic()
                .flatMap(x -> camera.chart(size, choice.goal()).find(x))
                .map(TreeChart.Node::x)
                .orElse(TreeChart.middle(size));
        switch (action.name()) {
            case "pan" -> look(camera.pan(action.number(0), action.number(1), action.number(2), size));
            case "zoom" -> look(camera.zoom(action.number(0) / 1000.0, action.number(1), size));
            case "closer", "+", "=" -> look(camera.zoom(1, focus, size));
            case "further", "-" -> look(camera.zoom(-1, focus, size));
            case "Shift+ArrowLeft" -> look(camera.pan(size.width() / 4.0, 0, focus, size));
            case "Shift+ArrowRight" -> look(camera.pan(-size.width() / 4.0, 0, focus, size));
            case "top", "Home" -> look(home());
            case "tap" -> tap(action.spot(0), chart(camera));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void tap(Spot spot, TreeChart chart) {
        Optional<DayOmegaBand> band = horizon(chart).filter(horizon -> horizon.covers(spot));
        if (band.isEmpty()) {
            chart.tapped(spot)
                    .filter(x -> !choice.dyadic().equals(Optional.of(x)))
                    .ifPresent(this::choose);
        }
        band.flatMap(horizon -> horizon.tapped(spot)).ifPresent(limit -> {
            // The chosen number keeps the form that was typed for it.
            if (!limit.lit() || choice.later().isPresent()) {
                TreeView.enter(limit.expr(), state);
            }
            state.remove("view");
        });
    }

    private Camera home() {
        return isLine() ? LineCamera.HOME : TreeCamera.ROOT;
    }

    private void look(Camera camera) {
        state.set("_camera", camera.text());
    }

    void choose(Dyadic number) {
        Camera camera = camera();
        state.set("expr", number.toString());
        state.remove(TreeView.BEFORE_OMEGA);
        boolean amongFellows = camera.chart(size(), Optional.empty())
                .find(number)
                .filter(TreeChart.Node::hasRoomForLabel)
                .isPresent();
        look(amongFellows ? camera : camera.showing(number, size()));
        if (DayAnimation.shown(state)
                .filter(day -> day.compareTo(Simplicity.birthday(number)) < 0)
                .isPresent()) {
            state.remove("day", "_playing");
        }
    }

    /** The reader's camera. When a number has just been typed or linked to, one that shows it, from 0 if it can. */
    private Camera camera() {
        List<String> words = state.words("_camera");
        Camera camera = words.isEmpty() ? home() : isLine() ? LineCamera.read(words) : TreeCamera.read(words);
        Optional<Dyadic> sought = DayAnimation.shown(state).isPresent() && words.isEmpty()
                ? DayAnimation.shown(state).map(day -> DayAnimation.guide(choice, day))
                : choice.number()
                        .filter(number -> words.isEmpty() || state.has("_seek"))
                        .map(number -> landmark());
        if (sought.isEmpty()) {
            return camera;
        }
        return home().chart(size(), choice.goal()).find(sought.get()).isPresent()
                ? home()
                : camera.showing(sought.get(), size());
    }

    /** The number itself, or where its path has no end, the place where it leaves the integers. */
    private Dyadic landmark() {
        return choice.dyadic()
                .or(() -> choice.rational()
                        .map(SignExpansion::new)
                        .map(signs -> signs.ancestor(signs.firstRun().add(BigInteger.TWO))))
                .or(() -> choice.number()
                        .filter(x -> isLine())
                        .flatMap(Surreal::asReal)
                        .map(x -> x.floorTo(0)))
                .orElse(Dyadic.ZERO);
    }

    private TreeChart chart(Camera camera) {
        TreeChart chart = camera.chart(size(), choice.goal());
        return DayAnimation.shown(state).map(chart::upTo).orElse(chart);
    }

    private Optional<DayOmegaBand> horizon(TreeChart chart) {
        return showsDayOmega() ? Optional.of(DayOmega.of(slice).under(chart, choice.onDayOmega())) : Optional.empty();
    }

    Scene draw() {
        Camera camera = camera();
        if (choice.number().isPresent() && state.has("_seek")) {
            state.remove("_seek");
            look(camera);
        }
        TreeChart chart = chart(camera);
        Scene days = TreeChartFigure.draw(chart, choice.dyadic(), DayAnimation.shown(state));
        if (isLine() && !state.has("day") && choice.isLate() && choice.goal().isPresent()) {
            return AxisMarker.over(
                    days,
                    chart,
                    choice.goal().get(),
                    NumberNames.of(choice.number().orElseThrow()));
        }
        return horizon(chart)
                .map(horizon -> horizon.under(days, choice.later()))
                .orElse(days);
    }
}

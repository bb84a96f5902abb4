package nimbush.view.tree;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import nimbush.figure.Scene;
import nimbush.figure.Size;
import nimbush.figure.Spot;
import nimbush.figure.tree.AxisMarker;
import nimbush.figure.tree.Camera;
import nimbush.figure.tree.Chart;
import nimbush.figure.tree.ChartFigure;
import nimbush.figure.tree.Horizon;
import nimbush.figure.tree.LineCamera;
import nimbush.figure.tree.TreeCamera;
import nimbush.math.Dyadic;
import nimbush.math.SignExpansion;
import nimbush.math.Simplicity;
import nimbush.surreal.Surreal;
import nimbush.view.Action;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.number.Names;

/** The finite days as the reader sees them: through a camera, and with day ω beneath them where there is room. */
record Window(State state, Choice choice, Slice slice) {
    private boolean isLine() {
        return state.is("view", "line");
    }

    private boolean showsDayOmega() {
        return !isLine() && !state.has("day") && (!state.isCompact() || choice.isLate());
    }

    private Size size() {
        Size whole = state.size();
        int band = Horizon.HEIGHT + (choice.later().isPresent() ? Horizon.LATER_HEIGHT : 0);
        return showsDayOmega() ? new Size(whole.width(), whole.height() - band) : whole;
    }

    /** Whether the action was one of the camera's, or a tap. */
    boolean act(Action action) {
        Size size = size();
        Camera camera = camera();
        double focus = choice.dyadic()
                .flatMap(x -> camera.chart(size, choice.goal()).find(x))
                .map(Chart.Node::x)
                .orElse(Chart.middle(size));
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

    private void tap(Spot spot, Chart chart) {
        Optional<Horizon> band = horizon(chart).filter(horizon -> horizon.covers(spot));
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
                .filter(Chart.Node::hasRoomForLabel)
                .isPresent();
        look(amongFellows ? camera : camera.showing(number, size()));
        if (Days.shown(state)
                .filter(day -> day.compareTo(Simplicity.birthday(number)) < 0)
                .isPresent()) {
            state.remove("day", "_playing");
        }
    }

    /** The reader's camera. When a number has just been typed or linked to, one that shows it, from 0 if it can. */
    private Camera camera() {
        List<String> words = state.words("_camera");
        Camera camera = words.isEmpty() ? home() : isLine() ? LineCamera.read(words) : TreeCamera.read(words);
        Optional<Dyadic> sought = Days.shown(state).isPresent() && words.isEmpty()
                ? Days.shown(state).map(day -> Days.guide(choice, day))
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

    private Chart chart(Camera camera) {
        Chart chart = camera.chart(size(), choice.goal());
        return Days.shown(state).map(chart::upTo).orElse(chart);
    }

    private Optional<Horizon> horizon(Chart chart) {
        return showsDayOmega() ? Optional.of(DayOmega.of(slice).under(chart, choice.onDayOmega())) : Optional.empty();
    }

    Scene draw() {
        Camera camera = camera();
        if (choice.number().isPresent() && state.has("_seek")) {
            state.remove("_seek");
            look(camera);
        }
        Chart chart = chart(camera);
        Scene days = ChartFigure.draw(chart, choice.dyadic(), Days.shown(state));
        if (isLine() && !state.has("day") && choice.isLate() && choice.goal().isPresent()) {
            return AxisMarker.over(
                    days, chart, choice.goal().get(), Names.of(choice.number().orElseThrow()));
        }
        return horizon(chart)
                .map(horizon -> horizon.under(days, choice.later()))
                .orElse(days);
    }
}

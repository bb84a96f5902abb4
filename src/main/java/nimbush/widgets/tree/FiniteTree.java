package nimbush.widgets.tree;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.tree.AxisMarker;
import nimbush.draw.tree.Camera;
import nimbush.draw.tree.DayOmegaBand;
import nimbush.draw.tree.LineCamera;
import nimbush.draw.tree.TreeCamera;
import nimbush.draw.tree.TreeChart;
import nimbush.draw.tree.TreeChartFigure;
import nimbush.number.Dyadic;
import nimbush.number.SignExpansion;
import nimbush.number.surreal.Surreal;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.number.NumberNames;
import nimbush.widgets.tree.TreeKeys.Layout;

/** The finite days as the reader sees them: through a camera, and with day ω beneath them where there is room. */
record FiniteTree(State state, ChosenNumber choice, Slice slice) {
    private boolean isLine() {
        return state.is(TreeKeys.VIEW, Layout.LINE);
    }

    private boolean showsDayOmega() {
        return !isLine() && !state.has(TreeKeys.DAY) && (!state.isCompact() || choice.isLate());
    }

    Size size() {
        Size whole = state.size();
        int band = DayOmegaBand.HEIGHT + (choice.later().isPresent() ? DayOmegaBand.LATER_HEIGHT : 0);
        return showsDayOmega() ? new Size(whole.width(), whole.height() - band) : whole;
    }

    Camera home() {
        return isLine() ? LineCamera.HOME : TreeCamera.ROOT;
    }

    /** The reader's camera. When a number has just been typed or linked to, one that shows it, from 0 if it can. */
    Camera camera() {
        List<String> words = state.get(TreeKeys.CAMERA);
        Camera camera = words.isEmpty() ? home() : isLine() ? LineCamera.read(words) : TreeCamera.read(words);
        Optional<Dyadic> sought = DayAnimation.shown(state).isPresent() && words.isEmpty()
                ? DayAnimation.shown(state).map(day -> DayAnimation.guide(choice, day))
                : choice.number()
                        .filter(number -> words.isEmpty() || state.has(TreeKeys.SEEK))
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

    TreeChart chart(Camera camera) {
        TreeChart chart = camera.chart(size(), choice.goal());
        return DayAnimation.shown(state).map(chart::upTo).orElse(chart);
    }

    Optional<DayOmegaBand> horizon(TreeChart chart) {
        return showsDayOmega() ? Optional.of(DayOmega.of(slice).under(chart, choice.onDayOmega())) : Optional.empty();
    }

    Scene draw() {
        TreeChart chart = chart(camera());
        Scene days = TreeChartFigure.draw(chart, choice.dyadic(), DayAnimation.shown(state));
        if (isLine()
                && !state.has(TreeKeys.DAY)
                && choice.isLate()
                && choice.goal().isPresent()) {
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

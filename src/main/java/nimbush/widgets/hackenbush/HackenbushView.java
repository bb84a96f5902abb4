package nimbush.widgets.hackenbush;

import java.util.List;
import java.util.Optional;
import nimbush.draw.Spot;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.ui.Action;
import nimbush.ui.MatchControls;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.View;

/** Chooses among the {@link Mode}s, and carries out the actions that they all share. {@link ModeFrame} shows them. */
public final class HackenbushView implements View {
    private static final double ZOOM_STEP = 0.5;

    private static Mode mode(State state) {
        return switch (state.get("view")) {
            case "play" -> new PlayMode();
            case "why" -> new WhyMode();
            // A compact widget has no room for the tools.
            default -> new DrawMode(state.isReadOnly() || state.isCompact());
        };
    }

    /** What is written for this widget, as any other would have to be given it. */
    public static String expression(String written) {
        return ParsedPicture.expression(written);
    }

    /** Whether this is a picture in its own right, and not a number that stands for its stalk. */
    public static boolean isPicture(String written, Slice slice) {
        return !written.isBlank()
                && slice.evaluate(written)
                        .position()
                        .or(() -> slice.evaluate(written).isExact()
                                ? Optional.empty()
                                : slice.evaluate(expression(written)).position())
                        .filter(Picture.class::isInstance)
                        .isPresent();
    }

    /** The picture that this widget would put on its table. */
    public static Optional<Picture> picture(String written, Slice slice) {
        return ParsedPicture.of(written, slice).map(ParsedPicture::picture);
    }

    /** Puts another picture on the table, and forgets what belonged to the last. */
    static void replace(State state, String expr) {
        if (!ParsedPicture.expression(expr).equals(ParsedPicture.expression(state.get("expr")))) {
            ShelvedGame.exchange(state, expr);
        }
        state.set("expr", expr);
        leave(state);
    }

    /** As {@link #replace}, but a game goes on if only the drawing has changed. */
    static void edit(State state, String expr, Slice slice) {
        Optional<List<String>> cuts = state.has("moves")
                ? ParsedPicture.of(state.get("expr"), slice).map(ParsedPicture::cuts)
                : Optional.empty();
        if (cuts.isPresent() && cuts.equals(ParsedPicture.of(expr, slice).map(ParsedPicture::cuts))) {
            state.set("expr", expr);
        }
        replace(state, expr);
    }

    /** Ends any explanation or gesture. A game belongs to the picture, and outlasts a change of mode. */
    private static void leave(State state) {
        state.remove("step", "_point", "_drag", "_from");
    }

    /** Whether this presses a control that is shown as selected. */
    private static boolean isSelected(Action action, State state, Slice slice) {
        return switch (action.verb()) {
            case "view" ->
                action.rest()
                        .equals(
                                PictureCanvas.of(state.get("expr"), state, slice)
                                                .isEmpty()
                                        ? "text"
                                        : state.get("view"));
            case "tool" -> action.rest().equals(Tool.of(state).word());
            default -> MatchControls.isSelected(action, state);
        };
    }

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        if (isSelected(action, state, slice)) {
            return;
        }
        if (!List.of("point", "pan", "zoom", "reply").contains(action.verb())) {
            state.remove("_notice");
        }
        if (List.of("toggle", "closer", "further", "fit", "tool").contains(action.verb())) {
            state.remove("_point");
        }
        if (List.of("why", "play").contains(state.get("view"))
                && !state.isCompact()
                && !List.of("view", "point").contains(action.verb())
                && PictureCanvas.of(state.get("expr"), state, slice).isEmpty()) {
            // Only Text can be shown now, and the next picture must not take the reader from its field and its Undo.
            state.set("view", "text");
        }
        Action entry = Action.read(action.rest());
        switch (action.verb()) {
            case "point" -> state.set("_point", action.rest());
            case "view" -> {
                state.assign("view", action.rest());
                leave(state);
                state.remove("_pen", "_once", "_camera");
            }
            case "advance" ->
                act(
                        Action.read(!state.is("view", "why") ? "view why" : action.number(0) > 0 ? "forward" : "back"),
                        state,
                        slice);
            case "toggle" -> state.toggle(entry.verb(), entry.rest());
            case "set" -> {
                if (entry.verb().equals("expr")) {
                    retype(entry.rest(), state, slice);
                } else {
                    state.assign(action);
                }
            }
            default -> {
                PictureSources.act(action, state, slice);
                PictureCanvas.of(state.get("expr"), state, slice).ifPresent(table -> {
                    if (!moveCamera(action, table)) {
                        mode(state).act(action, table);
                    }
                });
            }
        }
    }

    private static void retype(String text, State state, Slice slice) {
        if (PictureCanvas.of(state.get("expr"), state, slice).isPresent()) {
            state.set("_readable", state.get("expr"));
        }
        edit(state, ParsedPicture.expression(text), slice);
        if (!PictureCanvas.of(state.get("expr"), state, slice)
                .map(table -> table.lens().showsAllOf(table.drawn()))
                .orElse(true)) {
            state.remove("_camera");
        }
    }

    private static boolean moveCamera(Action action, PictureCanvas table) {
        Viewport lens = table.lens();
        Spot foot = new Spot(
                lens.size().width() / 2.0, Math.min(lens.ground(), lens.size().height()));
        switch (action.name()) {
            case "pan" -> table.look(lens.pan(action.spot(0)));
            case "zoom" -> table.look(lens.zoom(action.number(0) / 1000.0, action.spot(1)));
            case "closer", "+", "=" -> table.look(lens.zoom(ZOOM_STEP, foot));
            case "further", "-" -> table.look(lens.zoom(-ZOOM_STEP, foot));
            case "fit", "0" -> table.state().remove("_camera");
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public Shown show(State state, Slice slice) {
        if (state.words("mark").contains("both")) {
            state.set("mark", "left right");
        }
        Optional<PictureCanvas> table = PictureCanvas.of(state.get("expr"), state, slice);
        if (table.isEmpty()) {
            return new ModeFrame(state, slice).withoutTable();
        }
        state.remove("_readable");
        return new ModeFrame(state, slice).around(mode(state), table.get());
    }
}

package nimbush.widgets.tree;

import static j2html.TagCreator.div;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.draw.Scene;
import nimbush.draw.Svg;
import nimbush.draw.tree.Relatives;
import nimbush.games.GameList;
import nimbush.language.display.NumberDisplay;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Definitions;
import nimbush.number.Dyadic;
import nimbush.number.surreal.TreeFamily;
import nimbush.ui.Action;
import nimbush.ui.Links;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;
import nimbush.ui.number.NormalFormTerms;
import nimbush.ui.number.ReadingNotes;

/** The numbers by birthday, with the path to one of them lit: among the finite days, or on past day ω. */
public final class TreeView implements View {
    private static final String WALKING_KEYS = "ArrowLeft ArrowRight ArrowUp End PageDown PageUp";
    private static final String CAMERA_KEYS = " Home Shift+ArrowLeft Shift+ArrowRight + = -";
    private static final String WALKING_HELP = "Left and right arrows go down to a child, and the up arrow goes back.";
    private static final String CAMERA_HELP = " Shift with an arrow pans; + and − zoom.";

    /** The text that gave way to ω when the reader went past the finite days, and returns with them. */
    static final String BEFORE_OMEGA = "_before";

    /** How often Top has been pressed past day ω, and whether it was since the number was chosen. */
    private static final String TOPS = "_tops";

    private static final String AT_TOP = "_top";

    /** As in tree.css: a taller descent scrolls. */
    private static final int TALLEST_DESCENT = 740;

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        if (action.verb().equals("set")) {
            set(action, state);
            return;
        }
        ChosenNumber choice = ChosenNumber.of(state, slice);
        FiniteTree window = new FiniteTree(state, choice, slice);
        String name = action.name();
        if (ReadingNotes.isChange(action)) {
            new ReadingNotes(choice.evaluation(), Definitions.none(GameList.LIBRARY), state, slice)
                    .changed(action)
                    .ifPresent(expr -> enter(expr, state));
        } else if (name.equals("omega") || name.equals("End")) {
            String typed = state.get("expr");
            if (choice.journey().isEmpty()) {
                enter("w", state);
                state.set(BEFORE_OMEGA, typed);
            }
            state.remove("view", "_camera", "day", "_playing");
        } else if (name.equals("top") && showsJourney(choice, state)) {
            state.set(TOPS, state.number(TOPS).orElse(0) + 1);
            state.set(AT_TOP, "on");
        } else if (List.of("ArrowLeft", "ArrowRight", "ArrowUp").contains(name)) {
            step(name.equals("ArrowUp") ? 0 : name.equals("ArrowLeft") ? -1 : 1, window);
        } else if (!window.act(action)) {
            DayAnimation.act(action, state);
        }
    }

    private static void set(Action action, State state) {
        Action entry = Action.read(action.rest());
        if (entry.verb().equals("expr")) {
            enter(entry.rest(), state);
            return;
        }
        state.assign(action);
        if (entry.verb().equals("view")) {
            state.remove("_playing", "day", "_camera");
            if (state.has(BEFORE_OMEGA)) {
                enter(state.get(BEFORE_OMEGA), state);
                state.assign("view", state.is("view", "line") ? "line" : "");
            }
        }
    }

    static void enter(String expr, State state) {
        state.set("expr", expr);
        state.set("_seek", "chosen");
        state.remove("_playing", "day", NormalFormTerms.TERMS, BEFORE_OMEGA, AT_TOP);
        ReadingNotes.forget(state);
    }

    /** To the child on a side, or for 0 back towards the root. */
    private static void step(int side, FiniteTree window) {
        ChosenNumber choice = window.choice();
        if (choice.isLate()) {
            window.slice()
                    .attempt(() -> side == 0
                            ? choice.journey().map(TransfiniteTree::back)
                            : choice.number().flatMap(TreeFamily::of).map(family -> family.child(side)))
                    .flatMap(next -> next)
                    .ifPresent(next -> enter(NumberDisplay.of(next).text(), window.state()));
        } else if (side == 0) {
            window.choose(choice.dyadic().flatMap(Relatives::parent).orElse(Dyadic.ZERO));
        } else if (Relatives.hasChildren(choice.dyadic().orElse(Dyadic.ZERO))) {
            window.choose(Relatives.child(choice.dyadic().orElse(Dyadic.ZERO), side));
        }
    }

    private static boolean showsJourney(ChosenNumber choice, State state) {
        return choice.journey().isPresent()
                && !state.is("view", "line")
                && !state.is("view", "finite")
                && !state.has("day");
    }

    @Override
    public Shown show(State state, Slice slice) {
        ChosenNumber choice = ChosenNumber.of(state, slice);
        AnswerText answer = choice.evaluation().answer();
        Optional<Scene> journey = showsJourney(choice, state)
                ? slice.attempt(() -> choice.journey().orElseThrow().draw(state.size(), DayOmega.of(slice)))
                : Optional.empty();
        String help = WALKING_HELP + (journey.isPresent() ? "" : CAMERA_HELP);
        DivTag stage = journey.map(scene -> descent(scene, state))
                .orElseGet(() -> Ui.stage(
                                new FiniteTree(state, choice, slice).draw(),
                                "The numbers by birthday. " + help,
                                WALKING_KEYS + CAMERA_KEYS)
                        .withData("wheel", ""));
        // A new key makes a new element, which has not been scrolled.
        stage.withData("key", "stage" + state.get(TOPS));
        if (state.isCompact()) {
            String link = Links.to("tree", state.get("expr"));
            return new Shown(
                    answer, Ui.compact("tree", stage, NumberFacts.caption(choice, slice), "Go deeper →", link));
        }
        List<DomContent> work = new ArrayList<>(List.of(
                toolbar(state, journey),
                div(stage, span(help).withClass("keys")).withClass("figure").withData("key", "figure")));
        DayAnimation.shown(state).ifPresent(day -> work.add(DayAnimation.bar(day, state)));
        return Shown.withNotesTold(answer, Ui.frame("tree", work, NumberFacts.of(choice, state, slice)));
    }

    /** It is as tall as its path, and has no camera. It keeps the stage's key, and so its focus. */
    private static DivTag descent(Scene scene, State state) {
        return div(Svg.inline(scene))
                .withClass(state.has(AT_TOP) ? "stage descent from-top" : "stage descent")
                .withData("keys", WALKING_KEYS)
                .withTabindex(0)
                .attr("role", "application")
                .attr("aria-label", "The tree past day ω. " + WALKING_HELP);
    }

    private static DomContent toolbar(State state, Optional<Scene> journey) {
        boolean pastOmega = journey.isPresent();
        boolean scrolls =
                journey.map(scene -> scene.size().height() > TALLEST_DESCENT).orElse(true);
        boolean line = state.is("view", "line");
        return Ui.toolbar(
                Ui.field(state, "expr", "A number or a form", "A number or a form: {1/2 | 2}, 1/3, w/2"),
                Ui.group(
                        "View",
                        Ui.toggle("▸ Day by day", state.has("day") ? "all-days" : "dawn", state.has("day")),
                        Ui.toggle("Number line", line ? "set view" : "set view line", line),
                        Ui.toggle("Past ω", pastOmega ? "set view finite" : "omega", pastOmega)
                                .withTitle(pastOmega ? "Back to the finite days" : "On to day ω")),
                Ui.group(
                        "Zoom",
                        Ui.enabledIf(!pastOmega, Ui.symbol("−", "Zoom out", "further")),
                        Ui.enabledIf(!pastOmega, Ui.symbol("+", "Zoom in", "closer"))
                                .withTitle("Zoom in, or hold Ctrl and scroll"),
                        Ui.enabledIf(scrolls, Ui.button("Top", "top")).withTitle("Back to day 0")),
                Ui.history());
    }
}

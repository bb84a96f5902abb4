package nimbush.widgets.embed;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.tag;
import static j2html.TagCreator.textarea;

import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import nimbush.language.eval.Evaluation;
import nimbush.ui.Action;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;
import nimbush.widgets.exercise.ExerciseSheet;
import nimbush.widgets.exercise.GameInProgress;

/** Builds a widget beside a live preview, and gives the snippet for each way into a post. */
public record EmbedView(ExerciseSheet sheet) implements View {
    private static final String SHEET = "sheet";
    private static final String SAMPLE_SHEET = """
            # Half a move
            value: stalk("BRB") + stalk("RB")
            winner: nim(1, 2, 3)
            move right: domineering(2, 3)
            draw: 3/8
            value: {1/4 | 1}""";

    private static final List<String> OWN = List.of("widget", "expr", "way", "width");
    private static final List<String> SHARED = List.of("theme", "readonly", "hide", "exercise", "first");

    /** Counts the changes made by the builder's own controls. Only these are passed down to the preview. */
    private static final String REVISION = "_revision";

    private static final String SHELVED = "_shelved.";

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        Embedding before = embedding(state);
        Action entry = Action.read(action.rest());
        if (action.verb().equals("follow")
                || (action.verb().equals("set") && SnippetPanel.isImageField(entry.verb()))) {
            state.assign(action);
        } else if (!isSelected(action, state)) {
            build(action, entry, state);
        }
        if (!embedding(state).equals(before)) {
            state.remove(SnippetPanel.IMAGE_WIDTH);
        }
    }

    private static void build(Action action, Action entry, State state) {
        state.set(REVISION, state.number(REVISION).orElse(0) + 1);
        switch (action.verb()) {
            case "widget" -> choose(action.rest(), state);
            case "flip" -> {
                if (entry.verb().equals("hide")) {
                    flipAnswer(state);
                } else if (state.has(entry.verb())) {
                    state.remove(entry.verb());
                } else {
                    state.set(entry.verb(), entry.rest());
                }
            }
            case "set" -> {
                if (entry.verb().equals(SiteAddress.TYPED)) {
                    new SiteAddress(state).type(entry.rest());
                } else {
                    state.assign(action);
                }
                if (entry.verb().equals("expr")) {
                    state.remove("moves", "step");
                } else if (entry.verb().equals("first")) {
                    state.remove("moves");
                }
            }
            default -> {}
        }
    }

    /** Hackenbush keeps its switch for the branches' values in the same attribute. */
    private static void flipAnswer(State state) {
        String branches = state.words("hide").contains("branches") ? "branches" : "";
        state.assign("hide", state.hidesAnswer() ? branches : ("answer " + branches).strip());
    }

    private static boolean isSelected(Action action, State state) {
        return switch (action.verb()) {
            case "widget" ->
                action.rest()
                        .equals(
                                state.is("widget", SHEET)
                                        ? SHEET
                                        : embedding(state).widget());
            case "set" -> action.rest().equals("way " + SnippetKind.of(state).word());
            default -> false;
        };
    }

    /** Another widget keeps the expression. The attributes that only the last one knew wait for its return. */
    private static void choose(String widget, State state) {
        Embedding last = embedding(state);
        if (!state.is("widget", SHEET)) {
            state.set(SHELVED + last.widget(), last.block());
        }
        if (widget.equals(SHEET) != state.is("widget", SHEET)) {
            // A sheet's text is no expression, so each waits while the other is shown.
            String waiting = state.has("_other") ? state.get("_other") : widget.equals(SHEET) ? SAMPLE_SHEET : "5/8";
            state.set("_other", state.get("expr"));
            state.set("expr", waiting);
        }
        for (String name : embedding(state).attributes().keySet()) {
            if (!SHARED.contains(name)) {
                state.remove(name);
            }
        }
        state.set("widget", widget);
        Embedding shelved = Embedding.ofBlock(state.get(SHELVED + widget));
        if (shelved.expr().equals(state.get("expr").strip())) {
            shelved.attributes().forEach((name, value) -> {
                if (!SHARED.contains(name)) {
                    state.set(name, value);
                }
            });
            if (state.has("moves")) {
                // The moves are legal only for the starter who made them.
                state.assign("first", shelved.attributes().getOrDefault("first", ""));
            }
        }
    }

    private static Embedding embedding(State state) {
        Map<String, String> attributes = new TreeMap<>(state.asMap());
        attributes.keySet().removeIf(name -> name.startsWith("_") || OWN.contains(name));
        String widget = Embedding.WIDGETS.contains(state.get("widget")) ? state.get("widget") : "calculator";
        return new Embedding(widget, state.get("expr"), attributes);
    }

    @Override
    public Shown show(State state, Slice slice) {
        if (state.is("widget", SHEET)) {
            return new Shown(slice.evaluate("0").answer(), worksheet(state, slice));
        }
        Embedding embedding = embedding(state);
        Evaluation evaluation = FallbackText.evaluate(embedding, slice);

        DivTag markup = div(
                        step(
                                "1",
                                "Choose a widget",
                                widgets(embedding.widget()),
                                expression(state),
                                options(embedding, state)),
                        step(
                                "2",
                                "Try it",
                                p("The snippet keeps the view, the day, the step or the moves that you leave it on.")
                                        .withClass("quiet"),
                                preview(embedding, state)),
                        step("3", "Paste it into your post", SnippetPanel.markup(embedding, evaluation, state)))
                .withClass("nb embed");
        // The preview shows the notes, and so does the caption in each snippet.
        return Shown.withNotesTold(evaluation.answer(), markup);
    }

    private static DomContent step(String number, String heading, DomContent... content) {
        return Ui.panel(number + ". " + heading, content).withClass("part");
    }

    private DivTag worksheet(State state, Slice slice) {
        DomContent help =
                p("One exercise to a line. Begin it with value, winner, move, move right or draw, and a colon. A line that begins with # is the title.")
                        .withClass("quiet");
        DomContent list = Ui.notation(textarea(state.get("expr")), "expr", "The exercises")
                .withRows("8");
        DomContent print = div(
                        TagCreator.button("Print")
                                .withType("button")
                                .withClass("primary")
                                .withData("print", ""),
                        span("The key has a page of its own. This page’s address keeps the list.")
                                .withClass("quiet"))
                .withClass("options");
        return div(
                        step("1", "Choose a widget", widgets(SHEET), help, list),
                        step(
                                "2",
                                "Print it",
                                print,
                                div(sheet.markup(state, slice)).withClass("preview")))
                .withClass("nb embed");
    }

    private static DomContent widgets(String chosen) {
        DivTag group = Ui.group("Widget");
        for (String widget : Embedding.WIDGETS) {
            String title = widget.substring(0, 1).toUpperCase(Locale.ROOT) + widget.substring(1);
            group.with(Ui.toggle(title, "widget " + widget, widget.equals(chosen)));
        }
        return group.with(Ui.toggle("A sheet to print", "widget " + SHEET, chosen.equals(SHEET)));
    }

    private static DomContent expression(State state) {
        return Ui.notation(textarea(state.get("expr")), "expr", "The expression")
                .withRows("2")
                .withPlaceholder("A number, a game or a picture, such as {0 | 1}");
    }

    private static DomContent options(Embedding embedding, State state) {
        List<DomContent> options = new ArrayList<>();
        boolean inline = embedding.widget().equals("value");
        if (inline) {
            options.add(Ui.menu(
                    "Show",
                    "view",
                    List.of("", "equation", "input", "winner"),
                    List.of("the value", "an equation", "the input", "the winner"),
                    state.get("view")));
        }
        options.add(Ui.menu(
                "Exercise",
                "exercise",
                List.of("", "value", "winner", "move", "draw"),
                List.of("none", "find the value", "find the winner", "find a winning move", "draw this value"),
                state.get("exercise")));
        options.add(Ui.menu(
                "Theme",
                "theme",
                List.of("", "light", "dark", "auto"),
                List.of("as the page", "light", "dark", "as the reader’s system"),
                state.get("theme")));
        // In a game that has begun, the moves say whose turn it is.
        if (state.is("exercise", "move") && !GameInProgress.isShown(embedding.widget(), state)) {
            options.add(
                    Ui.menu("To move", "first", List.of("", "right"), List.of("Left", "Right"), state.get("first")));
        }
        if (!state.has("exercise")) {
            options.add(Ui.checkbox("Hide the answer", "flip hide answer", state.hidesAnswer()));
            if (!inline) {
                options.add(Ui.checkbox("The reader may edit", "flip readonly", !state.isReadOnly()));
                options.add(Ui.checkbox("Compact", "flip compact", state.isCompact()));
            }
        }
        return div().with(options).withClass("options");
    }

    /** The widget measures the stage, which is how an iframe comes to have a height that fits. */
    private static DomContent preview(Embedding embedding, State state) {
        ContainerTag<?> element = tag("cgt-" + embedding.widget());
        element.attr("expr", embedding.expr());
        embedding.attributes().forEach(element::attr);
        element.withData("revision", state.get(REVISION));
        boolean framed = SnippetKind.of(state) == SnippetKind.IFRAME;
        return div(div(element).withClass(framed ? "stage w" + SnippetPanel.frameWidth(state) : "stage"))
                .withClass("preview")
                .withData("key", "preview");
    }
}

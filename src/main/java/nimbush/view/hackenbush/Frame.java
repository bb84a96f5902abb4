package nimbush.view.hackenbush;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.textarea;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.calc.Answer;
import nimbush.calc.internal.Evaluation;
import nimbush.figure.Scene;
import nimbush.figure.Svg;
import nimbush.figure.hackenbush.PictureFigure;
import nimbush.rules.Estimate;
import nimbush.rules.hackenbush.Colour;
import nimbush.rules.hackenbush.Picture;
import nimbush.view.Links;
import nimbush.view.Maths;
import nimbush.view.Notes;
import nimbush.view.Notices;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.Ui;
import nimbush.view.View.Shown;
import nimbush.view.Words;

/** The markup round a {@link Mode}'s parts, and what is shown when there is no picture to draw. */
record Frame(State state, Slice slice) {
    private static final String CAMERA_KEYS = " + = - 0";

    Shown around(Mode mode, Table table) {
        Mode.Parts parts = mode.show(table);
        Scene scene = parts.figure().scene(describe(table.picture()));
        DivTag stage = Ui.stage(scene, "The picture. " + mode.keyHelp(), mode.keys() + CAMERA_KEYS)
                .withData("mode", mode instanceof Drawing ? Tool.of(state).word() : state.get("view"));
        if (state.isCompact()) {
            stage.withData("grips", "none");
            DomContent again = Ui.button("Start again", "restart");
            String link = Links.to("hackenbush", state.get("expr"));
            DomContent caption = mode instanceof Explaining
                    ? parts.hint()
                    : p(parts.hint(), mode instanceof Contest && state.has("moves") ? each(span(" "), again) : each());
            return new Shown(parts.answer(), Ui.compact("hackenbush", stage, caption, "Draw your own →", link));
        }
        Tool tool = Tool.of(state);
        boolean draws = tool.colour().isPresent() || tool == Tool.ERASE;
        stage.withData(
                "grips",
                !(mode instanceof Drawing) || state.isReadOnly() || tool.takesPiece()
                        ? "none"
                        : draws ? "all" : "marks");
        DomContent hint = div(
                        state.has("_notice") ? Ui.notice(state.get("_notice")) : p(parts.hint()),
                        p(mode.keyHelp()).withClass("keys"))
                .withClass("hint")
                .attr("role", "status");
        DomContent camera = Ui.group(
                        "Zoom",
                        Ui.symbol("−", "Zoom out", "further"),
                        Ui.symbol("+", "Zoom in", "closer"),
                        Ui.button("Fit", "fit"))
                .withClass("group camera");
        DomContent figure = div(stage, hint, camera).withClass("figure").withData("key", "figure");
        if (mode instanceof Drawing) {
            Estimate known = table.picture().known(slice.tables());
            figure = each(
                    Panels.glance(known.exact().map(value -> Maths.of(value, slice)), known.outcome(), state), figure);
        }
        return frame(parts.answer(), state.is("view", "text"), parts.tools(), figure, parts.shelf(), parts.side());
    }

    /** The text is the way to mend a picture that cannot be read, and the only way to see one that is too large. */
    Shown withoutTable() {
        String expr = state.get("expr");
        Evaluation evaluation = slice.evaluate(Board.expression(expr));
        Answer answer = evaluation.answer();
        Optional<Shown> tower = slice.attempt(() -> Tower.of(evaluation, slice).map(found -> tower(found, answer)))
                .flatMap(shown -> shown);
        if (tower.isPresent()) {
            return tower.get();
        }
        Optional<Board> board = Board.of(expr, slice);
        DivTag stage = div().withClass("stage empty").withData("key", "stage");
        List<DomContent> side;
        if (board.isPresent()) {
            Picture picture = board.get().picture();
            stage.with(p("This picture has " + Words.count(picture.edges().size(), "edge")
                    + ". That is too many to draw, since the limit is 2,000, but it is still evaluated."));
            side = List.of(Panels.value(picture, state, slice), Panels.onward(picture, state, slice));
        } else {
            Table.of(state.get("_readable"), state, slice).ifPresent(last -> {
                PictureFigure figure = new PictureFigure(last.drawn(), last.lens());
                figure.set(Indexes.upTo(last.drawn().edges().size()), PictureFigure.Fate.FADED);
                stage.with(Svg.of(figure.scene("The last picture that could be read")));
            });
            side = List.of(Ui.answer(
                    "Value",
                    !evaluation.isExact()
                            ? Notices.fault(evaluation, Board.text(expr), Board.textOffset(expr), slice)
                            : Ui.notice("This is not one picture. Write edges, as in 0-1:b 1-2:r, or a stalk, as in"
                                    + " stalk(\"BRB\"), or a number whose signs are known, such as 5/8 or w/2.")));
        }
        DomContent figure = each(Panels.glance(Optional.empty(), Optional.empty(), state), noticed(stage));
        return frame(answer, true, List.of(Ui.history()), figure, List.of(Supplies.files()), side);
    }

    private Shown tower(Tower tower, Answer answer) {
        if (state.isCompact()) {
            String link = Links.to("hackenbush", state.get("expr"));
            return new Shown(
                    answer,
                    Ui.compact("hackenbush", tower.stage(state), tower.caption(state), "Write your own →", link));
        }
        DomContent figure = each(tower.glance(state), noticed(tower.stage(state)));
        DomContent help = span("An infinite stalk is edited as text. Clear it to draw again.")
                .withClass("quiet small");
        return frame(answer, true, List.of(Ui.history()), figure, List.of(help, Supplies.files()), tower.side(state));
    }

    private DomContent noticed(DomContent stage) {
        DomContent notice =
                state.has("_notice") ? div(Ui.notice(state.get("_notice"))).withClass("hint") : each();
        return div(stage, notice).withClass("figure").withData("key", "figure");
    }

    private Shown frame(
            Answer answer,
            boolean withText,
            List<DomContent> tools,
            DomContent figure,
            List<DomContent> shelf,
            List<DomContent> side) {
        String view = withText ? "text" : List.of("why", "play").contains(state.get("view")) ? state.get("view") : "";
        DomContent modes = Ui.group(
                "Mode",
                Ui.toggle(state.isReadOnly() ? "Picture" : "Draw", "view", view.isEmpty()),
                Ui.toggle("Why", "view why", view.equals("why")),
                Ui.toggle("Play", "view play", view.equals("play")),
                Ui.toggle("Text", "view text", withText));
        List<DomContent> work = new ArrayList<>(List.of(Ui.toolbar(modes).with(tools), figure));
        if (withText) {
            work.add(Ui.notation(textarea(Board.text(state.get("expr"))), "expr", "The picture as text")
                    .withPlaceholder("Edges, such as 0-1:b 1-2:r 2-2:g. Vertex 0 is the ground."));
        }
        if (!shelf.isEmpty()) {
            work.add(div().withClass("toolbar shelf")
                    .withData("key", "shelf " + view)
                    .with(shelf));
        }
        List<DomContent> panels = new ArrayList<>(side);
        panels.add(1, Notes.block(Notes.on(answer), !state.isReadOnly()));
        return Shown.withNotesTold(answer, Ui.frame("hackenbush " + (view.isEmpty() ? "draw" : view), work, panels));
    }

    private static String describe(Picture picture) {
        List<String> counts = new ArrayList<>();
        for (Colour colour : Colour.values()) {
            int count = (int) picture.edges().stream()
                    .filter(edge -> edge.colour() == colour)
                    .count();
            if (count > 0) {
                counts.add(Words.count(count, colour.word() + " edge"));
            }
        }
        return counts.isEmpty()
                ? "Bare ground"
                : String.join(", ", counts) + ", in "
                        + Words.count(picture.structure().pieces().size(), "piece");
    }
}

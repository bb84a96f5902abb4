package nimbush.widgets.hackenbush;

import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import nimbush.games.hackenbush.figure.PictureFigure;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.language.eval.AnswerText;
import nimbush.ui.Action;
import nimbush.ui.State;
import nimbush.ui.Ui;

/**
 * The editor, with or without the text beneath it.
 *
 * @param isOnlyShown whether the reader can only point at edges
 */
record DrawMode(boolean isOnlyShown) implements Mode {
    @Override
    public String keys() {
        return isOnlyShown ? "ArrowLeft ArrowRight ArrowUp ArrowDown n N" : KeyboardPointer.KEYS;
    }

    @Override
    public String keyHelp() {
        return isOnlyShown ? "Arrows point at each edge in turn." : KeyboardPointer.HELP;
    }

    @Override
    public void act(Action action, PictureCanvas table) {
        State state = table.state();
        if (isOnlyShown && action.verb().equals("tap")) {
            table.pointAt(table.edgeAt(action.spot(0)));
            return;
        }
        if (isOnlyShown && action.verb().equals("key")) {
            table.pointAtNext(List.of("ArrowLeft", "ArrowDown", "N").contains(action.rest()) ? -1 : 1);
            return;
        }
        if (isOnlyShown && !action.verb().equals("explain")) {
            return;
        }
        PictureEditor editor = new PictureEditor(table);
        switch (action.verb()) {
            case "tool" -> Tool.named(action.rest()).ifPresent(editor::choose);
            case "tap" -> {
                state.remove("_pen", "_from");
                editor.tap(action.spot(0));
            }
            case "dragging" -> {
                state.remove("_pen", "_from", "_point");
                sweep(action, table);
                state.set("_drag", action.rest());
            }
            case "let-go" -> state.remove("_drag");
            case "drag" -> {
                sweep(action, table);
                state.remove("_drag");
                editor.drag(action.spot(0), action.spot(2));
            }
            case "key" -> new KeyboardPointer(table).press(action.rest());
            case "plant", "field-key" -> PictureSources.plant(table);
            case "explain" -> {
                state.set("view", "why");
                state.set("step", 1 + ExplanationSteps.of(table).firstOfPiece(action.number(0)));
                state.remove("_point");
            }
            default -> {}
        }
    }

    private static void sweep(Action drag, PictureCanvas table) {
        if (Tool.of(table.state()) == Tool.ERASE) {
            new Eraser(table).sweep(drag.spot(0), drag.spot(2));
        }
    }

    @Override
    public Parts show(PictureCanvas table) {
        State state = table.state();
        AnswerText answer = table.slice()
                .evaluate(ParsedPicture.expression(state.get("expr")))
                .answer();
        Tool tool = Tool.of(state);
        Optional<EditedPicture> preview = state.has("_drag")
                ? Optional.of(new PictureEditor(table).dragged(state.spot("_drag", 0), state.spot("_drag", 2)))
                : Optional.empty();
        Picture drawn = preview.map(EditedPicture::picture).orElse(table.drawn());
        List<Integer> splits = preview.map(EditedPicture::splits).orElse(List.of());
        PictureFigure figure = new PictureFigure(drawn, table.lens());
        splits.forEach(figure::highlightVertex);
        if (state.is("view", "text")) {
            nameVertices(table, figure);
        }
        Optional<Integer> edge =
                table.pointed("edge").filter(index -> index < drawn.edges().size());
        if (tool.takesPiece()) {
            edge.ifPresent(index -> figure.highlight(new PictureEditor(table).pieceOf(index)));
        } else if (drawn.edges().size() >= table.drawn().edges().size()) {
            new Annotations(table, figure).addAll(!state.is("view", "text"));
        }
        table.pointed("piece").ifPresent(index -> {
            List<Block> pieces = table.pieces();
            if (index < pieces.size() && !state.has("_drag")) {
                figure.highlight(table.picture().structure().edgesFrom(pieces.get(index)));
            }
        });
        List<DomContent> side = new ArrayList<>(List.of(PicturePanels.value(table.picture(), state, table.slice())));
        if (!table.hides("answer")) {
            side.add(PieceList.panel(table));
        }
        side.add(PicturePanels.switches(table));
        side.add(PicturePanels.onward(table.picture(), state, table.slice()));
        if (isOnlyShown) {
            return new Parts(
                    answer, figure, List.of(), text("Point at an edge to see what would fall."), List.of(), side);
        }
        figure.add(new KeyboardPointer(table).mark());
        String hint = drawn.edges().isEmpty()
                ? "Drag up from the ground to draw an edge."
                : splits.isEmpty() ? tool.hint : "An edge will be split in two at each marked joint.";
        return new Parts(answer, figure, tools(state), text(hint), PictureSources.forDrawing(state), side);
    }

    /** The layout may have given the ground several feet that the text does not name, and each of those is 0. */
    private static void nameVertices(PictureCanvas table, PictureFigure figure) {
        Map<Integer, Integer> written = new TreeMap<>();
        for (int i = 0; i < table.drawn().edges().size(); i++) {
            written.put(
                    table.drawn().edges().get(i).from(),
                    table.picture().edges().get(i).from());
            written.put(
                    table.drawn().edges().get(i).to(),
                    table.picture().edges().get(i).to());
        }
        written.forEach((vertex, name) -> figure.label(vertex, PictureText.name(name), "name"));
    }

    private static List<DomContent> tools(State state) {
        return List.of(
                Ui.group(
                        "Tools",
                        Tool.BLUE.button(state),
                        Tool.RED.button(state),
                        Tool.GREEN.button(state),
                        Tool.MOVE.button(state),
                        Tool.ERASE.button(state)),
                Ui.history());
    }
}

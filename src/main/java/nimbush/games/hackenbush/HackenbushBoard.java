package nimbush.games.hackenbush;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.draw.board.BoardFigure;
import nimbush.element.WidgetKind;
import nimbush.games.hackenbush.layout.PictureLayout;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.EdgeCut;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.stalk.StalkBoard;
import nimbush.play.Component;
import nimbush.rules.Colour;
import nimbush.rules.Move;
import nimbush.rules.Sum;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.Links;
import nimbush.ui.Slice;
import nimbush.ui.Ui;
import nimbush.ui.board.EditorControls;
import nimbush.ui.board.GameBoard;

/** The board of Hackenbush, whose editor grows, recolours and prunes edges. */
public record HackenbushBoard(Picture picture, Component component, Slice slice) implements GameBoard {
    enum Change implements Command {
        EDGE,
        JOINT,
        PRUNE
    }

    /** Laying a picture out is slow, and each move draws it again. */
    private static final class Layouts {
        final Map<Picture, Picture> drawn = new HashMap<>();
    }

    @Override
    public String title() {
        return "Hackenbush";
    }

    @Override
    public String rules() {
        return "Left cuts a blue edge, Right a red, and either a green. What is cut off from the ground falls.";
    }

    @Override
    public BoardFigure figure() {
        Picture start = (Picture) component.start();
        HackenbushFigure.requireDrawable(start);
        Map<Picture, Picture> drawn = slice.tables().get(Layouts.class, unused -> new Layouts()).drawn;
        if (drawn.size() > Sum.MAX_PARTS) {
            drawn.clear();
        }
        return new HackenbushFigure(picture, drawn.computeIfAbsent(start, PictureLayout::complete), component.moves());
    }

    @Override
    public String describe(Move move) {
        Edge edge = picture.edges().get(((EdgeCut) move).edge());
        return "cut the " + edge.colour().word() + " edge " + Math.max(0, edge.from()) + "–" + Math.max(0, edge.to());
    }

    @Override
    public List<DomContent> editor(EditorControls controls) {
        List<DomContent> buttons = new ArrayList<>(List.of(
                controls.button("+ Stem", Change.JOINT.with(0)),
                controls.button("− Last edge", Change.PRUNE.action())));
        if (picture.text().length() <= Links.LONGEST_EXPRESSION) {
            buttons.add(Ui.link("Draw freely", Links.to(WidgetKind.HACKENBUSH, picture.text())));
        }
        return List.of(
                controls.help("Tap an edge to change its colour, or a joint to grow an edge."),
                Ui.group("Edges").with(buttons));
    }

    @Override
    public Optional<String> changed(Action change) {
        List<Edge> edges = new ArrayList<>(picture.edges());
        int n = change.number(0);
        if (change.is(Change.EDGE) && n >= 0 && n < edges.size()) {
            edges.set(
                    n, edges.get(n).withColour(StalkBoard.following(edges.get(n).colour())));
        } else if (change.is(Change.JOINT)) {
            int last = 0;
            for (Edge edge : edges) {
                last = Math.max(last, Math.max(edge.from(), edge.to()));
            }
            edges.add(new Edge(n, last + 1, Colour.BLUE));
        } else if (change.is(Change.PRUNE) && !edges.isEmpty()) {
            return Optional.of(picture.cut(edges.size() - 1).text());
        }
        return Optional.of(new Picture(edges, picture.places()).text());
    }
}

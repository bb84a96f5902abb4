package nimbush.widgets.hackenbush;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import j2html.tags.specialized.SectionTag;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.canonical.Game;
import nimbush.games.hackenbush.rules.Analysis;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.language.display.Display;
import nimbush.rules.Colour;
import nimbush.ui.MathMarkup;
import nimbush.ui.Slice;
import nimbush.ui.Ui;
import nimbush.ui.Words;
import nimbush.widgets.hackenbush.HackenbushKeys.Task;
import nimbush.widgets.hackenbush.PictureCanvas.Part;

/** A row for each piece of a picture, which leads to the steps that explain it. */
final class PieceList {
    private static final int MOST_LISTED = 6;
    private static final int SIGNS_IN_AN_EQUATION = 18;

    private PieceList() {}

    static DomContent panel(PictureCanvas table) {
        Picture picture = table.picture();
        Analysis analysis = Analysis.of(picture, table.slice().tables());
        List<Block> pieces = table.pieces();
        SectionTag panel = Ui.panel("Why");
        if (pieces.isEmpty()) {
            panel.with(p("Nothing stands on the ground, so neither player has a move."));
        }
        for (int i = 0; i < Math.min(pieces.size(), MOST_LISTED); i++) {
            Block piece = pieces.get(i);
            Optional<Game> value = table.slice().attempt(() -> analysis.value(piece));
            DomContent formula = value.map(known -> summary(picture, piece, known, table.slice()))
                    .orElse(span("not known").withClass("quiet"));
            panel.with(Ui.button("", HackenbushCommand.EXPLAIN.with(i))
                    .withClass("row")
                    .withData("point", Part.PIECE.with(i).text())
                    .with(span(kind(picture, piece)), div(formula)));
        }
        if (pieces.size() > MOST_LISTED) {
            panel.with(p("and " + Words.count(pieces.size() - MOST_LISTED, "more piece"))
                    .withClass("quiet"));
        }
        return pieces.isEmpty()
                ? panel
                : panel.with(
                        Ui.actions(List.of(Ui.button("Step through it →", HackenbushCommand.VIEW.with(Task.WHY)))));
    }

    /** A piece's last step in brief. */
    private static DomContent summary(Picture picture, Block piece, Game value, Slice slice) {
        Display whole = MathMarkup.folded(value, slice);
        if (piece.kind() != Block.Kind.BRIDGE || ExplanationSteps.isTip(picture, piece)) {
            return MathMarkup.inline(whole);
        }
        return MathMarkup.inline(Analysis.of(picture, slice.tables())
                .knownLoad(piece.vertices().get(0))
                .map(load -> MathMarkup.equation(ColonRule.sum(ColonRule.colour(picture, piece), load, slice), whole))
                .filter(equation -> equation.size() <= SIGNS_IN_AN_EQUATION)
                .orElse(whole));
    }

    /** What a piece is, by the method that values it. */
    private static String kind(Picture picture, Block piece) {
        List<Integer> edges = picture.structure().edgesFrom(piece);
        Set<Integer> joints = new HashSet<>();
        int loops = 0;
        for (int edge : edges) {
            int from = picture.edges().get(edge).from();
            int to = picture.edges().get(edge).to();
            joints.add(Math.max(0, from));
            joints.add(Math.max(0, to));
            loops += from == to || Math.max(from, to) <= 0 ? 1 : 0;
        }
        if (edges.size() == 1) {
            return "One edge";
        }
        if (edges.size() - loops >= joints.size()) {
            return ExplanationSteps.isGreen(picture, edges) ? "Cycles, by fusion" : "Cycles, by search";
        }
        if (loops > 0 && ColonRule.colour(picture, piece) == Colour.GREEN) {
            return "Flower";
        }
        return joints.stream()
                        .allMatch(joint -> joint == 0
                                || picture.structure().standingOn(joint).size() < 2)
                ? "Stalk"
                : "Tree";
    }
}

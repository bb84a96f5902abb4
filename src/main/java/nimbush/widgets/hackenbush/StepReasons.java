package nimbush.widgets.hackenbush;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import nimbush.canonical.Game;
import nimbush.games.hackenbush.engine.BestCut;
import nimbush.games.hackenbush.figure.PictureFigure;
import nimbush.games.hackenbush.figure.PictureFigure.Fate;
import nimbush.games.hackenbush.rules.Analysis;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.BlockTree;
import nimbush.games.hackenbush.rules.Fusion;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.language.display.Display;
import nimbush.rules.Colour;
import nimbush.rules.Player;
import nimbush.ui.MathMarkup;
import nimbush.ui.OutcomeText;
import nimbush.ui.Slice;

/** Each of the {@link ExplanationSteps} in words, and marked on the drawing. Every value in them is the engine's own. */
final class StepReasons {
    record Reason(PictureFigure figure, DomContent words) {}

    private final PictureCanvas table;
    private final Slice slice;
    private final Picture picture;
    private final BlockTree structure;
    private final Analysis analysis;
    private final PictureFigure figure;
    private final Annotations annotations;

    private StepReasons(PictureCanvas table) {
        this.table = table;
        this.slice = table.slice();
        this.picture = table.picture();
        this.structure = picture.structure();
        this.analysis = Analysis.of(picture, slice.tables());
        this.figure = new PictureFigure(table.drawn(), table.lens());
        this.annotations = new Annotations(table, figure);
    }

    static Reason of(ExplanationSteps.Step step, PictureCanvas table) {
        if (step instanceof ExplanationSteps.Fold fold) {
            return fold.folding().explain(fold.stage());
        }
        StepReasons reasons = new StepReasons(table);
        DomContent words = reasons.words(step);
        reasons.annotations.pointOut();
        return new Reason(reasons.figure, words);
    }

    private DomContent words(ExplanationSteps.Step step) {
        if (step instanceof ExplanationSteps.Tips tips) {
            return tips(tips);
        } else if (step instanceof ExplanationSteps.Joint joint) {
            return joint(joint);
        } else if (step instanceof ExplanationSteps.Bridge bridge) {
            return bridge(bridge);
        } else if (step instanceof ExplanationSteps.BestCuts cuts) {
            return bestCuts(cuts);
        } else if (step instanceof ExplanationSteps.Settle settle) {
            return settle(settle);
        } else if (step instanceof ExplanationSteps.WayBack back) {
            return wayBack(back);
        }
        return total();
    }

    /** Words that need a search. Until it ends, they say so. */
    private DomContent searching(Supplier<DomContent> words) {
        return slice.attempt(words)
                .orElseGet(() -> p(slice.willGoOn()
                                ? "Searching…"
                                : "This step is beyond what the engine could search in the time it had.")
                        .withClass("quiet"));
    }

    /** Fades the other pieces, and labels what the earlier steps have settled: all that this block carries. */
    private void focus(Block piece, List<Block> settled) {
        List<Integer> others = EdgeIndexes.upTo(picture.edges().size());
        others.removeAll(new HashSet<>(structure.edgesFrom(piece)));
        figure.set(others, Fate.FADED);
        Set<Integer> labelled = new HashSet<>();
        for (Block block : settled) {
            for (int edge : structure.edgesFrom(block)) {
                for (int end : List.of(
                        picture.edges().get(edge).from(),
                        picture.edges().get(edge).to())) {
                    if (end > 0 && end != block.root() && labelled.add(end)) {
                        annotations.load(end, "load");
                    }
                }
            }
        }
    }

    private DomContent tips(ExplanationSteps.Tips step) {
        focus(step.piece(), List.of());
        step.tips().forEach(tip -> figure.highlight(tip.edges()));
        if (step.tips().contains(step.piece())) {
            annotations.beneath(step.piece());
        }
        List<DomContent> worths = new ArrayList<>();
        for (Colour colour : Colour.values()) {
            if (step.tips().stream().anyMatch(tip -> ColonRule.colour(picture, tip) == colour)) {
                String whose = colour == Colour.BLUE ? "Left" : colour == Colour.RED ? "Right" : "either player";
                worths.add(p(
                        text("A " + colour.word() + " one is a move for " + whose + ", worth "),
                        MathMarkup.inline(MathMarkup.of(ColonRule.edge(colour, slice), slice), ".")));
            }
        }
        return each(p("Start at the top, with the edges that carry nothing."), each(worths.toArray(new DomContent[0])));
    }

    private DomContent joint(ExplanationSteps.Joint step) {
        List<Block> branches = structure.standingOn(step.vertex());
        branches.forEach(branch -> figure.highlight(structure.edgesFrom(branch)));
        figure.highlightVertex(step.vertex());
        DomContent sum = searching(() -> MathMarkup.displayed(MathMarkup.equation(
                MathMarkup.sum(branches.stream().map(analysis::value).toList(), slice),
                MathMarkup.of(analysis.load(step.vertex()), slice))));
        annotations.load(step.vertex(), "load now");
        focus(step.piece(), branches);
        return each(
                p("A cut in one of the " + branches.size()
                        + " branches on this joint leaves the others alone, so their values add."),
                sum);
    }

    private DomContent bridge(ExplanationSteps.Bridge step) {
        Block block = step.block();
        Colour colour = ColonRule.colour(picture, block);
        figure.highlight(block.edges());
        DomContent words = searching(() -> {
            Game load = analysis.load(block.vertices().get(0));
            Game value = analysis.value(block);
            return each(
                    p(
                            text("This " + colour.word() + " edge carries "),
                            MathMarkup.inline(MathMarkup.of(load, slice), ","),
                            text(" which all falls if it is cut. That makes an ordinal sum, written with a colon.")),
                    MathMarkup.displayed(
                            MathMarkup.equation(ColonRule.sum(colour, load, slice), MathMarkup.of(value, slice))),
                    ColonRule.explain(colour, load, slice));
        });
        conclude(step.piece(), block);
        return words;
    }

    private void conclude(Block piece, Block block) {
        if (block.root() == 0) {
            annotations.beneath(piece);
        } else if (structure.standingOn(block.root()).size() == 1) {
            annotations.load(block.root(), "load now");
        }
        focus(piece, List.of(block));
    }

    private DomContent bestCuts(ExplanationSteps.BestCuts step) {
        Player player = step.player();
        DomContent words = searching(() -> {
            List<BestCut> cuts = analysis.bestCuts(step.block(), player);
            if (cuts.isEmpty()) {
                return p(OutcomeText.player(player, ""), text(" has no edge to cut here."));
            }
            if (player == Player.RIGHT) {
                cuts.forEach(cut -> figure.highlight(List.of(cut.edge())));
            }
            mark(cuts, player);
            if (cuts.size() == 1) {
                figure.set(picture.dropped(cuts.get(0).edge()), Fate.DOOMED);
            }
            return p(
                    OutcomeText.player(player, ""),
                    text(
                            cuts.size() == 1
                                    ? "’s best cut is marked " + letter(player) + ". It leaves this part worth "
                                    : "’s best cuts are marked " + letter(player)
                                            + ", and none is better than another. They leave this part worth "),
                    MathMarkup.inline(MathMarkup.list(values(cuts), slice), "."));
        });
        focus(step.piece(), List.of(step.block()));
        if (player == Player.RIGHT) {
            return words;
        }
        figure.highlight(step.block().edges());
        return each(
                p("The highlighted edges lie on cycles"
                        + (step.block().root() == 0 ? ", counting the ground as one point" : "")
                        + ". No short rule covers that, so the engine searches the cuts, here and in what they carry."),
                words);
    }

    private void mark(List<BestCut> cuts, Player player) {
        cuts.forEach(cut -> figure.badge(cut.edge(), letter(player), OutcomeText.side(player)));
    }

    private static String letter(Player player) {
        return player == Player.LEFT ? "L" : "R";
    }

    private static List<Game> values(List<BestCut> cuts) {
        return cuts.stream().map(BestCut::value).toList();
    }

    private DomContent settle(ExplanationSteps.Settle step) {
        figure.highlight(step.block().edges());
        DomContent words = searching(() -> {
            List<BestCut> left = analysis.bestCuts(step.block(), Player.LEFT);
            List<BestCut> right = analysis.bestCuts(step.block(), Player.RIGHT);
            Game value = analysis.value(step.block());
            mark(left, Player.LEFT);
            mark(right, Player.RIGHT);
            boolean numbers = value.isNumber()
                    && values(left).stream().allMatch(Game::isNumber)
                    && values(right).stream().allMatch(Game::isNumber);
            String between = left.isEmpty()
                    ? "below what Right’s best cut leaves."
                    : right.isEmpty() ? "above what Left’s best cut leaves." : "between what the two best cuts leave.";
            return each(
                    p(
                            numbers
                                    ? "By the simplicity rule, this part is worth the earliest-born number " + between
                                    : "This part is worth the game that has those cuts as its options, in its simplest form."),
                    MathMarkup.displayed(MathMarkup.equation(
                            MathMarkup.form(values(left), values(right), slice), MathMarkup.of(value, slice))));
        });
        conclude(step.piece(), step.block());
        return words;
    }

    private DomContent total() {
        List<Block> pieces = table.pieces();
        DomContent words = searching(() -> {
            Game value = analysis.value();
            Display whole = MathMarkup.of(value, slice);
            List<Game> parts = pieces.stream().map(analysis::value).toList();
            return each(
                    MathMarkup.displayed(
                            parts.size() > 1 ? MathMarkup.equation(MathMarkup.sum(parts, slice), whole) : whole),
                    p(OutcomeText.reason(value.outcome())));
        });
        pieces.forEach(annotations::beneath);
        return each(
                p(
                        pieces.isEmpty()
                                ? "Nothing stands on the ground, so neither player has a move."
                                : pieces.size() == 1
                                        ? "That piece is the whole picture."
                                        : "Each move is made in one piece, so the picture is worth the sum of its pieces."),
                words);
    }

    private DomContent wayBack(ExplanationSteps.WayBack back) {
        Fusion.Step step = back.step();
        Block block = structure.blockOf(step.edge()).orElseThrow();
        figure.highlight(back.last() ? List.of(step.edge()) : structure.edgesFrom(block));
        String aim = back.first()
                ? "Now back to the picture. To win, leave heaps that cancel: change this part from a heap of "
                : "For that, this part must change from a heap of ";
        String how;
        if (!back.last()) {
            how = "The cut is higher up.";
        } else {
            figure.badge(step.edge(), "!", "either");
            figure.set(picture.dropped(step.edge()), Fate.DOOMED);
            how = "Cutting the marked edge does that. It leaves a picture worth 0, and so it wins.";
        }
        structure.pieces().forEach(annotations::beneath);
        block.vertices().forEach(vertex -> annotations.load(vertex, "load"));
        return each(p(aim + step.from() + " to a heap of " + step.to() + "."), p(how));
    }
}

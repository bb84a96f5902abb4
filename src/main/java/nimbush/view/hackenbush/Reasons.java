package nimbush.view.hackenbush;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import nimbush.figure.hackenbush.PictureFigure;
import nimbush.figure.hackenbush.PictureFigure.Fate;
import nimbush.game.Game;
import nimbush.game.Player;
import nimbush.notation.Display;
import nimbush.rules.hackenbush.Analysis;
import nimbush.rules.hackenbush.Block;
import nimbush.rules.hackenbush.Colour;
import nimbush.rules.hackenbush.Fusion;
import nimbush.rules.hackenbush.Picture;
import nimbush.rules.hackenbush.Structure;
import nimbush.rules.hackenbush.engine.BestCut;
import nimbush.view.Maths;
import nimbush.view.Slice;
import nimbush.view.Verdicts;

/** Each of the {@link Steps} in words, and marked on the drawing. Every value in them is the engine's own. */
final class Reasons {
    record Reason(PictureFigure figure, DomContent words) {}

    private final Table table;
    private final Slice slice;
    private final Picture picture;
    private final Structure structure;
    private final Analysis analysis;
    private final PictureFigure figure;
    private final Annotations annotations;

    private Reasons(Table table) {
        this.table = table;
        this.slice = table.slice();
        this.picture = table.picture();
        this.structure = picture.structure();
        this.analysis = Analysis.of(picture, slice.tables());
        this.figure = new PictureFigure(table.drawn(), table.lens());
        this.annotations = new Annotations(table, figure);
    }

    static Reason of(Steps.Step step, Table table) {
        if (step instanceof Steps.Fold fold) {
            return fold.folding().explain(fold.stage());
        }
        Reasons reasons = new Reasons(table);
        DomContent words = reasons.words(step);
        reasons.annotations.pointOut();
        return new Reason(reasons.figure, words);
    }

    private DomContent words(Steps.Step step) {
        if (step instanceof Steps.Tips tips) {
            return tips(tips);
        } else if (step instanceof Steps.Joint joint) {
            return joint(joint);
        } else if (step instanceof Steps.Bridge bridge) {
            return bridge(bridge);
        } else if (step instanceof Steps.BestCuts cuts) {
            return bestCuts(cuts);
        } else if (step instanceof Steps.Settle settle) {
            return settle(settle);
        } else if (step instanceof Steps.WayBack back) {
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
        List<Integer> others = Indexes.upTo(picture.edges().size());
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

    private DomContent tips(Steps.Tips step) {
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
                        Maths.inline(Maths.of(ColonRule.edge(colour, slice), slice), ".")));
            }
        }
        return each(p("Start at the top, with the edges that carry nothing."), each(worths.toArray(new DomContent[0])));
    }

    private DomContent joint(Steps.Joint step) {
        List<Block> branches = structure.standingOn(step.vertex());
        branches.forEach(branch -> figure.highlight(structure.edgesFrom(branch)));
        figure.highlightVertex(step.vertex());
        DomContent sum = searching(() -> Maths.displayed(Maths.equation(
                Maths.sum(branches.stream().map(analysis::value).toList(), slice),
                Maths.of(analysis.load(step.vertex()), slice))));
        annotations.load(step.vertex(), "load now");
        focus(step.piece(), branches);
        return each(
                p("A cut in one of the " + branches.size()
                        + " branches on this joint leaves the others alone, so their values add."),
                sum);
    }

    private DomContent bridge(Steps.Bridge step) {
        Block block = step.block();
        Colour colour = ColonRule.colour(picture, block);
        figure.highlight(block.edges());
        DomContent words = searching(() -> {
            Game load = analysis.load(block.vertices().get(0));
            Game value = analysis.value(block);
            return each(
                    p(
                            text("This " + colour.word() + " edge carries "),
                            Maths.inline(Maths.of(load, slice), ","),
                            text(" which all falls if it is cut. That makes an ordinal sum, written with a colon.")),
                    Maths.displayed(Maths.equation(ColonRule.sum(colour, load, slice), Maths.of(value, slice))),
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

    private DomContent bestCuts(Steps.BestCuts step) {
        Player player = step.player();
        DomContent words = searching(() -> {
            List<BestCut> cuts = analysis.bestCuts(step.block(), player);
            if (cuts.isEmpty()) {
                return p(Verdicts.player(player, ""), text(" has no edge to cut here."));
            }
            if (player == Player.RIGHT) {
                cuts.forEach(cut -> figure.highlight(List.of(cut.edge())));
            }
            mark(cuts, player);
            if (cuts.size() == 1) {
                figure.set(picture.dropped(cuts.get(0).edge()), Fate.DOOMED);
            }
            return p(
                    Verdicts.player(player, ""),
                    text(
                            cuts.size() == 1
                                    ? "’s best cut is marked " + letter(player) + ". It leaves this part worth "
                                    : "’s best cuts are marked " + letter(player)
                                            + ", and none is better than another. They leave this part worth "),
                    Maths.inline(Maths.list(values(cuts), slice), "."));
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
        cuts.forEach(cut -> figure.badge(cut.edge(), letter(player), Verdicts.side(player)));
    }

    private static String letter(Player player) {
        return player == Player.LEFT ? "L" : "R";
    }

    private static List<Game> values(List<BestCut> cuts) {
        return cuts.stream().map(BestCut::value).toList();
    }

    private DomContent settle(Steps.Settle step) {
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
                    Maths.displayed(
                            Maths.equation(Maths.form(values(left), values(right), slice), Maths.of(value, slice))));
        });
        conclude(step.piece(), step.block());
        return words;
    }

    private DomContent total() {
        List<Block> pieces = table.pieces();
        DomContent words = searching(() -> {
            Game value = analysis.value();
            Display whole = Maths.of(value, slice);
            List<Game> parts = pieces.stream().map(analysis::value).toList();
            return each(
                    Maths.displayed(parts.size() > 1 ? Maths.equation(Maths.sum(parts, slice), whole) : whole),
                    p(Verdicts.reason(value.outcome())));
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

    private DomContent wayBack(Steps.WayBack back) {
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

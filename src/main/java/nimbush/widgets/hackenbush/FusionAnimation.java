package nimbush.widgets.hackenbush;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nimbush.canonical.Game;
import nimbush.games.hackenbush.figure.PictureFigure;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.games.hackenbush.layout.PictureLayout;
import nimbush.games.hackenbush.rules.Analysis;
import nimbush.games.hackenbush.rules.Block;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Fusion;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.Point;
import nimbush.rules.Colour;
import nimbush.ui.MathMarkup;
import nimbush.ui.Words;

/**
 * Green edges on their way to a Nim heap. First the cycles fuse. Then, from the top down, all that stands on each joint
 * is replaced by one stalk of equal value. Every stage is a picture worth the same as the first.
 */
final class FusionAnimation {
    /** A stage's picture, with a name for each edge that stays the same from stage to stage. */
    record Stage(Picture picture, List<String> keys) {}

    /** The one foot on which the ground's loops gather. As arches they would take a row each. */
    private static final int ROSETTE = -1;

    private final PictureCanvas table;
    private final List<Integer> edges;
    private final Fusion fusion;
    private final Picture fused;
    private final List<Integer> onCycles = new ArrayList<>();

    /** The vertices where there is something to add up, from the top down. */
    private final List<Integer> joints = new ArrayList<>();

    /** @param edges whole pieces of the table's picture, all green */
    FusionAnimation(PictureCanvas table, List<Integer> edges) {
        this.table = table;
        this.edges = edges;
        Picture part = EditedPicture.part(table.picture(), edges);
        this.fusion = Analysis.of(part, table.slice().tables()).fusion().orElseThrow();
        List<Edge> fusedEdges = new ArrayList<>();
        for (Edge edge : part.edges()) {
            if (fusion.isOnCycle(fusedEdges.size()) && edge.from() != edge.to()) {
                onCycles.add(fusedEdges.size());
            }
            fusedEdges.add(new Edge(fusion.fusedWith(edge.from()), fusion.fusedWith(edge.to()), Colour.GREEN));
        }
        this.fused = new Picture(fusedEdges);
        fused.structure().blocks().forEach(block -> joints.addAll(block.vertices()));
        joints.add(0);
        joints.removeIf(joint -> {
            List<Block> standing = fused.structure().standingOn(joint);
            return standing.isEmpty()
                    || (standing.size() == 1 && standing.get(0).kind() == Block.Kind.BRIDGE);
        });
    }

    private int fusingStages() {
        return onCycles.isEmpty() ? 0 : 2;
    }

    int stages() {
        return fusingStages() + joints.size() + 1;
    }

    Stage stage(int stage) {
        int folded = Math.max(0, stage - fusingStages());
        if (folded == 0 && (stage == 0 || onCycles.isEmpty())) {
            return new Stage(
                    EditedPicture.part(table.drawn(), edges),
                    edges.stream().map(Object::toString).toList());
        }
        Set<Integer> done = new HashSet<>(joints.subList(0, folded));
        Set<Integer> covered = new HashSet<>(done);
        List<Edge> kept = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        List<Integer> stalks = new ArrayList<>(done.contains(0) ? List.of(0) : List.of());
        List<Block> blocks = new ArrayList<>(fused.structure().blocks());
        Collections.reverse(blocks);
        Set<Integer> standing = new HashSet<>();
        for (Block block : blocks) {
            if (covered.contains(block.root())) {
                covered.addAll(block.vertices());
            } else {
                standing.addAll(block.edges());
                block.vertices().stream().filter(done::contains).forEach(stalks::add);
            }
        }
        int free = 0;
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = fused.edges().get(i);
            free = Math.max(free, Math.max(edge.from(), edge.to()));
            if (standing.contains(i)) {
                kept.add(edge.from() == 0 && edge.to() == 0 ? new Edge(ROSETTE, ROSETTE, Colour.GREEN) : edge);
                keys.add(edges.get(i).toString());
            }
        }
        for (int joint : stalks) {
            for (int height = 0; height < fusion.heapOn(joint); height++) {
                kept.add(new Edge(height == 0 ? joint : free, ++free, Colour.GREEN));
                keys.add(joint + "+" + height);
            }
        }
        boolean rosette = kept.stream().anyMatch(edge -> edge.from() == ROSETTE);
        Map<Integer, Point> places = rosette ? Map.of(ROSETTE, new Point(0, 0)) : Map.of();
        return new Stage(PictureLayout.complete(new Picture(kept, places)), keys);
    }

    StepReasons.Reason explain(int index) {
        Stage stage = stage(index);
        Picture picture = stage.picture;
        Viewport lens = table.state().has(HackenbushKeys.CAMERA)
                ? table.lens()
                : Viewport.fitting(picture, table.state().size());
        PictureFigure figure = new PictureFigure(picture, lens);
        figure.keyBy(stage.keys::get);
        DomContent words;
        if (index == stages() - 1) {
            int heap = fusion.heapOn(0);
            figure.beneath(EdgeIndexes.upTo(picture.edges().size()), MathMarkup.brief(nimber(heap), table.slice()));
            words = each(
                    p(
                            heap == 0
                                    ? "Everything has cancelled, which leaves an empty Nim heap. Whoever starts here loses."
                                    : "One green stalk is left. A cut leaves it any smaller height, so it is a Nim heap of "
                                            + heap + "."),
                    MathMarkup.displayed(MathMarkup.of(nimber(heap), table.slice())));
        } else if (index == 0 && !onCycles.isEmpty()) {
            figure.highlight(onCycles);
            words = p("These " + Words.count(onCycles.size(), "edge")
                    + " lie on cycles, counting the ground as one point. In a green picture, the joints of a cycle can be"
                    + " fused into one without changing the value.");
        } else if (index < fusingStages()) {
            figure.highlight(onCycles);
            words = p(
                    "Fused, each of those edges is a loop. A green loop is one move for either player, like a single edge, so it is worth ∗.");
        } else {
            words = addUp(joints.get(index - fusingStages()), picture, figure);
        }
        return new StepReasons.Reason(figure, words);
    }

    private DomContent addUp(int joint, Picture picture, PictureFigure figure) {
        List<Game> heaps = new ArrayList<>();
        int loops = 0;
        for (Block block : picture.structure().standingOn(joint)) {
            List<Integer> stalk = picture.structure().edgesFrom(block);
            figure.highlight(stalk);
            if (block.kind() == Block.Kind.LOOP) {
                loops++;
            } else {
                heaps.add(nimber(stalk.size()));
                if (joint == 0) {
                    figure.beneath(block.edges(), MathMarkup.brief(nimber(stalk.size()), table.slice()));
                }
            }
        }
        figure.highlightVertex(joint);
        String place = joint == 0 ? "the ground" : "this joint";
        DomContent pairs = loops == 0
                ? each()
                : p(
                        loops == 1
                                ? "The loop on " + place + " plays like a stalk of 1."
                                : "The " + loops + " loops on " + place + " cancel in pairs, leaving "
                                        + (loops % 2 == 0 ? "none." : "one, which plays like a stalk of 1."));
        if (loops % 2 == 1) {
            heaps.add(nimber(1));
        }
        if (heaps.size() < 2) {
            return pairs;
        }
        int sum = fusion.heapOn(joint);
        return each(
                pairs,
                p("Each stalk on " + place
                        + " is a Nim heap of its height. Heaps add in binary without carrying, so these "
                        + (sum == 0 ? "cancel." : "fold into one stalk of " + sum + ".")),
                MathMarkup.displayed(MathMarkup.equation(
                        MathMarkup.sum(heaps, table.slice()), MathMarkup.of(nimber(sum), table.slice()))));
    }

    private Game nimber(int heap) {
        return table.slice().tables().games().nimber(heap);
    }
}

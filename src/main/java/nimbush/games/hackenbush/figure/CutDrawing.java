package nimbush.games.hackenbush.figure;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import nimbush.games.hackenbush.figure.PictureFigure.Fate;
import nimbush.games.hackenbush.rules.EdgeCut;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.rules.Move;

/** What some cuts have left of a drawing. A cut renumbers the edges that remain, but the drawing keeps its indexes. */
public final class CutDrawing {
    private final List<Integer> standing = new ArrayList<>();
    private final List<Integer> gone = new ArrayList<>();
    private List<Integer> lastLost = List.of();

    public CutDrawing(Picture drawn, List<Move> cuts) {
        for (int edge = 0; edge < drawn.edges().size(); edge++) {
            standing.add(edge);
        }
        for (Move cut : cuts) {
            gone.addAll(lastLost);
            lastLost = lostBy(cut);
            standing.removeAll(new HashSet<>(lastLost));
        }
    }

    /** For each edge of the present position, its index in the drawing. */
    public List<Integer> standing() {
        return standing;
    }

    /** For a cut in the present position. */
    public int edgeOf(Move cut) {
        return standing.get(((EdgeCut) cut).edge());
    }

    /** The edge of a cut in the present position, followed by those that it would drop. */
    public List<Integer> lostBy(Move move) {
        EdgeCut cut = (EdgeCut) move;
        List<Integer> lost = new ArrayList<>(List.of(edgeOf(cut)));
        for (int dropped : cut.picture().dropped(cut.edge())) {
            lost.add(standing.get(dropped));
        }
        return lost;
    }

    /** Leaves out what is gone, and shows the last cut being made. */
    public void showOn(PictureFigure figure) {
        figure.set(gone, Fate.GONE);
        figure.set(lastLost, Fate.FALLING);
        figure.set(lastLost.stream().limit(1).toList(), Fate.JUST_CUT);
    }
}

package nimbush.draw.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nimbush.canonical.Census;
import nimbush.canonical.Game;
import nimbush.draw.Mark;
import nimbush.draw.Outline;
import nimbush.draw.Scene;
import nimbush.draw.Size;
import nimbush.draw.Spot;

/** The order of the games born by a day, with each game joined to those just below it. */
public final class OrderFigure {
    private static final int LEVEL = 52;
    private static final int WIDEST_COLUMN = 130;

    /** What is written on a game, and what a tap on it does. */
    public record Tag(String name, String action, boolean chosen) {}

    private OrderFigure() {}

    public static Scene draw(List<Census.Place> places, Function<Game, Tag> tags, int room) {
        int top = places.get(places.size() - 1).rank();
        int width = Math.min(room, 4 * WIDEST_COLUMN);
        Map<Game, Spot> spots = new HashMap<>();
        List<Mark> marks = new ArrayList<>();
        List<Mark> nodes = new ArrayList<>();
        for (int rank = 0; rank <= top; rank++) {
            int level = rank;
            List<Census.Place> row = new ArrayList<>(places);
            row.removeIf(place -> place.rank() != level);
            // Each game goes over those that it covers, so that few lines cross.
            row.sort(Comparator.comparingInt(place -> middle(place.covers(), spots)));
            for (int i = 0; i < row.size(); i++) {
                Game game = row.get(i).game();
                Spot spot = new Spot(
                        width * (0.5 + (i - (row.size() - 1) / 2.0) / 4), NodeLabel.HEIGHT + (top - rank) * LEVEL);
                spots.put(game, spot);
                for (Game below : row.get(i).covers()) {
                    marks.add(new Mark.Path("cover", Outline.line(spot, spots.getOrDefault(below, spot))));
                }
                Tag tag = tags.apply(game);
                nodes.add(NodeLabel.of(tag.chosen ? "chosen" : "", tag.name, spot, tag.action));
            }
        }
        marks.addAll(nodes);
        return new Scene(
                new Size(width, top * LEVEL + 2 * NodeLabel.HEIGHT),
                "The order of these games, greatest at the top",
                marks);
    }

    private static int middle(List<Game> games, Map<Game, Spot> spots) {
        double sum = 0;
        for (Game game : games) {
            sum += spots.getOrDefault(game, Spot.ORIGIN).x();
        }
        return (int) (sum / Math.max(1, games.size()));
    }
}

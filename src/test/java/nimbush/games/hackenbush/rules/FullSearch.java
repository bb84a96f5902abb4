package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.rules.Player;

/** The oracle: Hackenbush by its rules alone, over the sets of edges of a picture of up to 31. */
public final class FullSearch {
    private final List<Edge> edges;
    private final Games games;
    private final int ground;
    private final int[] touching;
    private final Map<Integer, Game> values = new HashMap<>();

    public FullSearch(Picture picture, Games games) {
        this(picture, 0, games);
    }

    /** Plays with the given vertex as the ground. */
    FullSearch(Picture picture, int root, Games games) {
        this.edges = picture.edges();
        this.games = games;
        this.ground = at(root);
        this.touching =
                edges.stream().mapToInt(edge -> at(edge.from()) | at(edge.to())).toArray();
    }

    private int at(int vertex) {
        int set = 0;
        for (int i = 0; i < edges.size(); i++) {
            Set<Integer> ends = new HashSet<>(List.of(
                    Math.max(edges.get(i).from(), 0), Math.max(edges.get(i).to(), 0)));
            set |= ends.contains(Math.max(vertex, 0)) ? 1 << i : 0;
        }
        return set;
    }

    static int setOf(List<Integer> edges) {
        return edges.stream().mapToInt(edge -> 1 << edge).sum();
    }

    int all() {
        return (1 << edges.size()) - 1;
    }

    /** Those of the edges that are joined to the ground. */
    int standing(int set) {
        int reached = set & ground;
        for (int before = 0; before != reached; ) {
            before = reached;
            for (int i = 0; i < edges.size(); i++) {
                reached |= (reached >> i & 1) == 1 ? touching[i] & set : 0;
            }
        }
        return reached;
    }

    public Game value() {
        return value(all());
    }

    Game value(int set) {
        int standing = standing(set);
        if (!values.containsKey(standing)) {
            values.put(standing, games.of(options(standing, Player.LEFT), options(standing, Player.RIGHT)));
        }
        return values.get(standing);
    }

    List<Game> options(int standing, Player player) {
        List<Game> options = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            if ((standing >> i & 1) == 1 && edges.get(i).colour().isCutBy(player)) {
                options.add(value(standing & ~(1 << i)));
            }
        }
        return options;
    }
}

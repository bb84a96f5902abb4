package nimbush.games.hackenbush.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.base.Meter;
import nimbush.canonical.Game;
import nimbush.games.hackenbush.engine.CutValues;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.SignExpansion;
import nimbush.number.Simplicity;
import nimbush.rules.Colour;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.theory.MiserePosition;
import nimbush.theory.Tables;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.SolvedPosition;
import org.jspecify.annotations.Nullable;

/**
 * A Hackenbush position. A move cuts an edge, and whatever is then no longer joined to the ground falls with it.
 *
 * <p>An edge is known by its index in {@link #edges}. Places and bends never change the value, and an edge that does not
 * reach the ground is kept but counts for nothing.
 */
public final class Picture implements SolvedPosition, MiserePosition {
    public static final int MAX_EDGES = 200_000;

    private static final int BYTES_PER_EDGE = 200;

    private final List<Edge> edges;
    private final Map<Integer, Point> places;
    private @Nullable BlockTree structure;

    public Picture(List<Edge> edges) {
        this(edges, Map.of());
    }

    /** Any of the vertices may be given a place. That of a foot has y = 0. */
    public Picture(List<Edge> edges, Map<Integer, Point> places) {
        requireEdges(edges.size());
        this.edges = List.copyOf(edges);
        this.places = Collections.unmodifiableMap(new LinkedHashMap<>(places));
    }

    /** One edge on another, from the ground up. */
    public static Picture stalk(List<Colour> colours) {
        List<Edge> edges = new ArrayList<>(colours.size());
        for (Colour colour : colours) {
            edges.add(new Edge(edges.size(), edges.size() + 1, colour));
        }
        return new Picture(edges);
    }

    /** The stalk worth x, which spells its sign expansion. */
    public static Picture stalk(Dyadic x) {
        requireEdges(
                Simplicity.birthday(x).min(BigInteger.valueOf(MAX_EDGES + 1L)).intValue());
        SignExpansion signs = new SignExpansion(Rational.of(x));
        List<Colour> colours = new ArrayList<>(
                Collections.nCopies(signs.firstRun().intValue(), x.signum() > 0 ? Colour.BLUE : Colour.RED));
        for (boolean plus : signs.signsAfterFirstRun(MAX_EDGES)) {
            colours.add(plus ? Colour.BLUE : Colour.RED);
        }
        return stalk(colours);
    }

    static void requireEdges(int count) {
        if (count > MAX_EDGES) {
            throw tooManyEdges();
        }
    }

    static LimitException tooManyEdges() {
        return new LimitException(Limit.SIZE, "This picture has more than 200,000 edges, which is the limit.");
    }

    public List<Edge> edges() {
        return edges;
    }

    /** The vertices that have places, in the order given. */
    public Map<Integer, Point> places() {
        return places;
    }

    public BlockTree structure() {
        return structure(Meter.FREE);
    }

    BlockTree structure(Meter meter) {
        if (structure == null) {
            structure = new BlockTree(edges, meter);
        }
        return structure;
    }

    public boolean reachesGround(int edge) {
        return structure().reachesGround(edge);
    }

    /** A sentence on the edges that do not reach the ground, if there are any. */
    public Optional<String> noteOnLooseEdges(Meter meter) {
        BlockTree standing = structure(meter);
        int count = 0;
        int first = 0;
        for (int edge = edges.size() - 1; edge >= 0; edge--) {
            if (!standing.reachesGround(edge)) {
                count++;
                first = edge;
            }
        }
        return count == 0
                ? Optional.empty()
                : Optional.of("The edge " + PictureText.write(edges.get(first))
                        + (count == 1 ? " counts" : " and " + (count - 1) + " more count")
                        + " for nothing, having no path to the ground, which is vertex 0.");
    }

    /** The other edges that fall when this one is cut, in rising order. */
    public List<Integer> dropped(int edge) {
        return structure().dropped(edge);
    }

    /** The picture without this edge and those that it drops. The rest keep their order, and their places. */
    public Picture cut(int edge) {
        Set<Integer> gone = new HashSet<>(dropped(edge));
        gone.add(edge);
        List<Edge> kept = new ArrayList<>();
        Set<Integer> vertices = new HashSet<>();
        for (int i = 0; i < edges.size(); i++) {
            if (!gone.contains(i)) {
                kept.add(edges.get(i));
                vertices.add(edges.get(i).from());
                vertices.add(edges.get(i).to());
            }
        }
        Map<Integer, Point> keptPlaces = new LinkedHashMap<>(places);
        keptPlaces.keySet().retainAll(vertices);
        return new Picture(kept, keptPlaces);
    }

    /** The pieces that meet only at the ground, with no places, and with their joints numbered afresh. */
    @Override
    public List<Position> summands() {
        return PicturePieces.of(this);
    }

    /** Blue and red swapped. */
    @Override
    public Picture negate() {
        List<Edge> swapped = new ArrayList<>(edges.size());
        for (Edge edge : edges) {
            swapped.add(edge.withColour(edge.colour().negate()));
        }
        return new Picture(swapped, places);
    }

    /** The player's moves, in the order of the edges. Each tells both its name and its edge. */
    public List<EdgeCut> cuts(Player player) {
        List<EdgeCut> cuts = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        for (int i = 0; i < edges.size(); i++) {
            if (edges.get(i).colour().isCutBy(player) && reachesGround(i)) {
                String name = PictureText.write(edges.get(i));
                int copy = seen.merge(name, 1, Integer::sum);
                cuts.add(new EdgeCut(this, player, i, copy == 1 ? name : name + "." + copy));
            }
        }
        return cuts;
    }

    @Override
    public List<Move> moves(Player player) {
        return List.copyOf(cuts(player));
    }

    @Override
    public List<Move> candidates(Player player) {
        Move[] byEdge = new Move[edges.size()];
        for (EdgeCut cut : cuts(player)) {
            byEdge[cut.edge()] = cut;
        }
        List<Move> candidates = new ArrayList<>();
        for (int edge : CutValues.candidates(structure().numbered(), player)) {
            candidates.add(byEdge[edge]);
        }
        return candidates;
    }

    @Override
    public Game canonicalForm(Tables tables) {
        return analysis(tables).value();
    }

    private Analysis analysis(Tables tables) {
        return Analysis.of(this, tables, tables.meterFor(edges.size()));
    }

    @Override
    public Estimate known(Tables tables) {
        return tables.ifAffordable(() -> analysis(tables).known()).orElse(Estimate.NOTHING);
    }

    @Override
    public boolean winsStarting(Player player, Tables tables) {
        return analysis(tables).winsStarting(player);
    }

    @Override
    public Optional<Boolean> winsStartingMisere(Player player, List<Position> beside, Tables tables) {
        return beside.isEmpty() ? new MisereAnalysis(this, tables).ownVerdict(player) : Optional.empty();
    }

    @Override
    public int bytes() {
        return BYTES_PER_EDGE * edges.size();
    }

    @Override
    public String text() {
        return "hackenbush(\"" + PictureText.write(this) + "\")";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture that && edges.equals(that.edges) && places.equals(that.places);
    }

    @Override
    public int hashCode() {
        return edges.hashCode();
    }

    @Override
    public String toString() {
        return text();
    }
}

package nimbush.games.hackenbush.layout;

import java.util.ArrayList;
import java.util.List;
import nimbush.games.hackenbush.rules.Edge;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.rules.Colour;

/** Grows a few plants and frames at random. Cycles are short and blocks small, so that the value is quick to find. */
public final class RandomPicture {
    public static final int MAX_EDGES = 200;

    private final List<Colour> colours;
    private final XorShift dice;
    private final List<Edge> edges = new ArrayList<>();
    private int joints;

    /** Colours are drawn from a bag, so that each comes about as often and the game is close. */
    private final List<Colour> bag = new ArrayList<>();

    /** Where the piece in hand may grow, oldest first. A joint is listed once for each shoot that it can still bear. */
    private final List<Integer> buds = new ArrayList<>();

    private RandomPicture(List<Colour> colours, int seed) {
        this.colours = colours;
        this.dice = new XorShift(seed);
    }

    /**
     * A grounded picture with its places and bends, which is the same for the same arguments.
     *
     * @param edges from 1 to {@link #MAX_EDGES}
     * @param colours those to choose from, at least one
     * @param cycles whether there may be cycles and loops, or only trees
     */
    public static Picture of(int edges, List<Colour> colours, boolean cycles, int seed) {
        if (edges < 1 || edges > MAX_EDGES || colours.isEmpty()) {
            throw new IllegalArgumentException("A random picture needs a colour, and from 1 to 200 edges.");
        }
        RandomPicture random = new RandomPicture(colours, seed);
        int pieces = Math.min(1 + edges / 7, 2 + (int) Math.sqrt(edges / 16.0) + random.dice.below(2));
        int framed = random.dice.below(pieces);
        for (int left = pieces; left > 0; left--) {
            int rest = edges - random.edges.size();
            int size = left == 1 ? rest : (int) (random.dice.between(0.7, 1.3) * rest / left + 0.5);
            random.piece(size, cycles && (left - 1 == framed || random.dice.below(6) == 0), cycles);
        }
        return PictureLayout.complete(new Picture(random.edges));
    }

    private void piece(int size, boolean framed, boolean cycles) {
        int end = edges.size() + size;
        buds.clear();
        if (framed && size >= 3) {
            frame(end);
        } else {
            shoot(0);
        }
        while (edges.size() < end) {
            // Favouring the older buds makes a bush rather than a vine.
            double youth = dice.between(0, 1) * dice.between(0, 1);
            int bud = buds.remove((int) (youth * buds.size()));
            int rest = end - edges.size();
            int kind = cycles ? dice.below(10) : -1;
            if (kind == 0 && rest >= 4) {
                path(bud, bud, 3 + dice.below(2));
            } else if (kind > 6 && (rest <= 3 || buds.size() > 2) && isTip(bud)) {
                buds.removeIf(other -> other == bud);
                for (int petals = Math.min(rest, 1 + dice.below(3)); petals > 0; petals--) {
                    join(bud, bud);
                }
            } else {
                shoot(bud);
            }
            if (buds.isEmpty()) {
                buds.add(bud);
            }
        }
    }

    /** Two legs and a beam, perhaps with a second bay or storey, and perhaps with a roof. */
    private void frame(int end) {
        int left = join(0, ++joints);
        int right = join(0, ++joints);
        join(left, right);
        int kind = end - edges.size() >= 3 ? dice.below(3) : 0;
        if (kind == 1) {
            left = join(left, ++joints);
            right = join(right, ++joints);
            join(left, right);
        } else if (kind == 2) {
            buds.add(left);
            left = right;
            right = join(0, ++joints);
            join(left, right);
        }
        if (end - edges.size() >= 2 && dice.below(4) > 0) {
            path(left, right, end - edges.size() >= 3 ? 2 + dice.below(2) : 2);
        } else {
            buds.add(left);
            buds.add(right);
        }
    }

    private boolean isTip(int joint) {
        return edges.stream().noneMatch(edge -> edge.from() == joint);
    }

    private void shoot(int from) {
        int tip = join(from, ++joints);
        for (int shoots = dice.below(4) == 0 ? 3 : 2; shoots > 0; shoots--) {
            buds.add(tip);
        }
    }

    /** Joins two joints by a path of this many edges, with a bud on each new joint. */
    private void path(int from, int to, int length) {
        int at = from;
        for (int i = 1; i < length; i++) {
            at = join(at, ++joints);
            buds.add(at);
        }
        join(at, to);
    }

    private int join(int from, int to) {
        if (bag.isEmpty()) {
            bag.addAll(colours);
            bag.addAll(colours);
        }
        edges.add(new Edge(from, to, bag.remove(dice.below(bag.size()))));
        return to;
    }
}

package nimbush.canonical;

import nimbush.base.Budget;
import nimbush.rules.Player;

/** The order of games: G ≤ H unless some G^L ≥ H or some H^R ≤ G. */
final class Order {
    private static final int FEW_OPTIONS = 16;

    private final Budget budget;
    private final InternTable forms;
    private final PairCache known;

    /** Counts the comparisons that the stops did not settle. It may wrap round. */
    private int searches;

    Order(Budget budget, InternTable forms) {
        this.budget = budget;
        this.forms = forms;
        this.known = new PairCache(budget);
    }

    boolean isAtMost(Game g, Game h) {
        if (g.id == h.id) {
            return true;
        }
        // The stops settle every comparison with a number, so a number's options are never opened.
        if (g.keyed && h.keyed) {
            return g.leftKey <= h.leftKey
                    && g.rightKey <= h.rightKey
                    && (g.leftKey <= h.rightKey || isAtMostByPlay(g, h));
        }
        return isAtMostByLongStops(g, h);
    }

    private boolean isAtMostByLongStops(Game g, Game h) {
        budget.spend(g.steps + h.steps);
        if (g.compareEnds(Player.LEFT, h, Player.LEFT) > 0 || g.compareEnds(Player.RIGHT, h, Player.RIGHT) > 0) {
            return false;
        }
        return g.compareEnds(Player.LEFT, h, Player.RIGHT) <= 0 || isAtMostByPlay(g, h);
    }

    private boolean isAtMostByPlay(Game g, Game h) {
        int search = ++searches;
        if (g.triple != null && h.triple != null) {
            return g.triple.isAtMost(h.triple);
        }
        if (isBeyondRemote(g, h) || isBeyondRemote(h, g)) {
            return g.triple != null ? isAtMost(nearestRemote(g, h), h) : isAtMost(g, nearestRemote(h, g));
        }
        int cached = known.get(g.id, h.id);
        if (cached != PairCache.ABSENT) {
            return cached == 1;
        }
        budget.descend();
        boolean holds = true;
        Game[] lefts = g.triple == null ? g.left : forms.options(g, Player.LEFT);
        for (int i = lefts.length - 1; holds && i >= 0; i--) {
            holds = !isAtMost(h, lefts[i]);
        }
        Game[] rights = h.triple == null || !holds ? h.right : forms.options(h, Player.RIGHT);
        for (int i = 0; holds && i < rights.length; i++) {
            holds = !isAtMost(rights[i], g);
        }
        budget.ascend();
        // What the stops of a few options settle is found again as quickly as in a large table, and would crowd it.
        if (searches != search || lefts.length + rights.length > FEW_OPTIONS) {
            known.put(g.id, h.id, holds ? 1 : 0);
            budget.spend((lefts.length + rights.length) / FEW_OPTIONS);
        }
        return holds;
    }

    /** Whether g is a number plus a nimber that is larger than it needs to be to be remote for h. */
    private static boolean isBeyondRemote(Game g, Game h) {
        return g.largestStar - 2 > h.largestStar && g.triple != null && g.triple.ups() == 0;
    }

    private Game nearestRemote(Game g, Game h) {
        return forms.of(new NumberUpStar(g.stops().left(), 0, h.remoteStar()));
    }

    /** Whether the player likes g at least as much as h. */
    boolean prefers(Player player, Game g, Game h) {
        return player == Player.LEFT ? isAtMost(h, g) : isAtMost(g, h);
    }
}

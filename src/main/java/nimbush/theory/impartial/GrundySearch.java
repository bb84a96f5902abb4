package nimbush.theory.impartial;

import java.util.List;
import nimbush.base.Budget;
import nimbush.rules.Player;
import nimbush.rules.Ruleset;
import nimbush.theory.PartSearch;
import nimbush.theory.Tables;

/** Finds the Grundy value of any state of an impartial ruleset: the mex of its options', and the nim-sum of its parts'. */
public final class GrundySearch<P> extends PartSearch<P, Integer> {
    private GrundySearch(Ruleset<P> rules, Budget budget) {
        super(rules, budget);
    }

    /** The one search for these rules, with all that it has solved. */
    public static <P> GrundySearch<P> of(Ruleset<P> rules, Tables tables) {
        return tables.get(GrundySearch.class, rules, () -> new GrundySearch<>(rules, tables.budget()));
    }

    @Override
    protected Integer zero() {
        return 0;
    }

    @Override
    protected Integer add(Integer first, Integer second) {
        return first ^ second;
    }

    @Override
    protected Integer fromOptions(P part) {
        List<P> options = rules.options(part, Player.LEFT);
        // The mex is at most the number of options.
        boolean[] reached = new boolean[options.size() + 1];
        for (P option : options) {
            int value = solve(option);
            if (value < options.size()) {
                reached[value] = true;
            }
        }
        int mex = 0;
        while (reached[mex]) {
            mex++;
        }
        return mex;
    }
}

package nimbush.language.eval;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nimbush.language.display.SumDisplay;

/** What a term is the sum of, kept so that an answer can be written by their names. It is empty if there are too many. */
record Addends(List<Addend> all) {
    private static final int MOST = 16;

    record Addend(BigInteger count, GameExpr term) {}

    static Addends of(GameExpr term) {
        return new Addends(List.of(new Addend(BigInteger.ONE, term)));
    }

    Addends plus(Addends other) {
        List<Addend> both = new ArrayList<>();
        if (!all.isEmpty() && !other.all.isEmpty() && all.size() + other.all.size() <= MOST) {
            both.addAll(all);
            both.addAll(other.all);
        }
        return new Addends(both);
    }

    Addends times(BigInteger factor) {
        List<Addend> multiples = new ArrayList<>();
        for (Addend addend : all) {
            multiples.add(new Addend(addend.count.multiply(factor), addend.term));
        }
        return new Addends(multiples);
    }

    /** It solves any positions among them. */
    List<SumDisplay.Multiple> values() {
        List<SumDisplay.Multiple> values = new ArrayList<>();
        for (Addend addend : all) {
            values.add(new SumDisplay.Multiple(addend.count, addend.term.value()));
        }
        return values;
    }
}

package nimbush.number.surreal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.number.Dyadic;
import nimbush.number.Integers;
import nimbush.number.Rational;
import nimbush.number.SignExpansion;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.real.Real;
import nimbush.number.surreal.Stretch.Endless;
import nimbush.number.surreal.Stretch.Run;

/** The sign expansions of reals, run by run. Past the first run they are the binary digits. */
final class RealSigns {
    private static final int LONGEST_PERIOD = 10_000;

    private RealSigns() {}

    /** The signs of a positive real. The first stretch is a run. */
    static List<Stretch> of(Real x) {
        Budget budget = x.budget();
        Optional<Rational> rational = x.asRational();
        if (rational.flatMap(Rational::asDyadic).isPresent()) {
            return new ArrayList<>(runs(rational.orElseThrow(), 0, Integer.MAX_VALUE, budget));
        }
        int period = rational.map(fraction -> period(fraction, budget)).orElse(0);
        if (period == 0) {
            return List.of(
                    firstRuns(x, 1).get(0),
                    new Endless(count -> firstRuns(x, count + 1).subList(1, count + 1), Ordinal.OMEGA, List.of()));
        }
        int before = rational.orElseThrow().denominator().getLowestSetBit() + 1;
        List<Stretch> signs = new ArrayList<>(runs(rational.get(), 0, before, budget));
        signs.add(Signs.repeating(runs(rational.get(), before, before + period, budget), budget));
        return signs;
    }

    /** The length of the repeating binary digits of a fraction that is not dyadic, or 0 if they are too many. */
    static int period(Rational x, Budget budget) {
        BigInteger odd = Integers.oddPart(x.denominator());
        BigInteger power = BigInteger.ONE;
        for (int period = 1; period <= LONGEST_PERIOD; period++) {
            budget.spend(1 + power.bitLength() / 256);
            power = power.shiftLeft(1).mod(odd);
            if (power.equals(BigInteger.ONE)) {
                return period;
            }
        }
        return 0;
    }

    /** The runs between two places after the first run, which is included if they begin at 0. */
    private static List<Run> runs(Rational x, int from, int to, Budget budget) {
        SignExpansion expansion = new SignExpansion(x);
        boolean[] signs = expansion.signsAfterFirstRun(to);
        List<Run> runs = new ArrayList<>();
        if (from == 0) {
            runs.add(new Run(x.signum() > 0, Ordinal.of(expansion.firstRun())));
        }
        int start = from;
        for (int i = from + 1; i <= signs.length; i++) {
            budget.spend();
            if (i == signs.length || signs[i] != signs[start]) {
                runs.add(new Run(signs[start], Ordinal.of(i - start)));
                start = i;
            }
        }
        return runs;
    }

    /** For a real that is not dyadic. */
    private static List<Run> firstRuns(Real x, int count) {
        for (int places = 2 * count; ; places *= 2) {
            Dyadic ancestor = x.floorTo(places).add(Dyadic.of(1, places + 1));
            List<Run> runs = runs(Rational.of(ancestor), 0, Integer.MAX_VALUE, x.budget());
            if (runs.size() > count) {
                return runs.subList(0, count);
            }
        }
    }

    /** The n-th of the distinct numbers that come from cutting short the binary digits of a real that is not dyadic. */
    static Rational ancestorBelow(Real x, int n) {
        Dyadic ancestor = x.floorTo(0);
        for (int places = 1, found = 0; found < n; places++) {
            Dyadic closer = x.floorTo(places);
            found += closer.equals(ancestor) ? 0 : 1;
            ancestor = closer;
        }
        return Rational.of(ancestor);
    }

    /** The real whose runs have these signed lengths, followed by those of the period without end. */
    static Rational value(List<BigInteger> runs, List<BigInteger> period, Budget budget) {
        if (period.isEmpty()) {
            return Rational.of(value(runs, budget));
        }
        // Once both signs have occurred, each copy of the period moves the value by a fixed fraction of the last move.
        List<BigInteger> longer = new ArrayList<>(runs);
        longer.addAll(period);
        Dyadic once = value(longer, budget);
        longer.addAll(period);
        Dyadic twice = value(longer, budget);
        Dyadic kept = Dyadic.ONE.subtract(Dyadic.of(1, twice.exponent() - once.exponent()));
        return Rational.of(once).add(Rational.of(twice.subtract(once)).divide(Rational.of(kept), budget), budget);
    }

    private static Dyadic value(List<BigInteger> runs, Budget budget) {
        Dyadic value = Dyadic.ZERO;
        for (BigInteger run : runs) {
            budget.spend(1 + value.steps());
            value = SignExpansion.concatenate(value, Dyadic.of(run));
        }
        return value;
    }
}

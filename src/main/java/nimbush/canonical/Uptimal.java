package nimbush.canonical;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nimbush.base.Budget;
import nimbush.base.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * The value d₁↑ + d₂↑² + … + ∗m, for integer digits. Each ↑ⁿ is positive and exceeds every multiple of the next, so
 * digits add without carries and settle the sign (Conway and Ryba's notation; Siegel, <i>Combinatorial Game Theory</i>,
 * II.4). Equal digits are held as runs, so the cost does not depend on the places.
 */
public final class Uptimal {
    public static final Uptimal ZERO = nimber(0);

    /** One digit at each place from the first to the last. The place of ↑ is 1. */
    public record Run(int first, int last, BigInteger digit) {
        @Override
        public int hashCode() {
            return (first * 31 + last) * 31 + Hashes.of(digit);
        }
    }

    /** They cover the places from 1 without a gap; neighbours differ, and the last digit is not zero. */
    private final List<Run> runs;

    private final int star;

    private Uptimal(List<Run> runs, int star) {
        boolean endsInZeros = !runs.isEmpty() && runs.get(runs.size() - 1).digit.signum() == 0;
        this.runs = endsInZeros ? runs.subList(0, runs.size() - 1) : runs;
        this.star = star;
    }

    public static Uptimal nimber(int star) {
        return new Uptimal(List.of(), star);
    }

    /** ↑ⁿ, for n ≥ 1. */
    public static Uptimal up(int n) {
        return upTo(n).subtract(upTo(n - 1));
    }

    /** ↑ + ↑² + … + ↑ⁿ, for n ≥ 0. */
    public static Uptimal upTo(int n) {
        return n == 0 ? ZERO : new Uptimal(List.of(new Run(1, n, BigInteger.ONE)), 0);
    }

    /** The part of x + k↑ + ∗m that is not the number. */
    public static Uptimal partOf(NumberUpStar x) {
        return new Uptimal(List.of(new Run(1, 1, BigInteger.valueOf(x.ups()))), x.star());
    }

    /** The runs of digits other than zero, by rising place. */
    public List<Run> runs() {
        List<Run> nonZero = new ArrayList<>();
        for (Run run : runs) {
            if (run.digit.signum() != 0) {
                nonZero.add(run);
            }
        }
        return nonZero;
    }

    public int star() {
        return star;
    }

    /** The last place whose digit is not zero, or 0 for a nimber. */
    public int length() {
        return runs.isEmpty() ? 0 : runs.get(runs.size() - 1).last;
    }

    /** The first digit. */
    public BigInteger atomicWeight() {
        return digitOfRun(0);
    }

    private BigInteger digitOfRun(int index) {
        return index < runs.size() ? runs.get(index).digit : BigInteger.ZERO;
    }

    private int endOfRun(int index) {
        return index < runs.size() ? runs.get(index).last : Integer.MAX_VALUE;
    }

    public Uptimal add(Uptimal other) {
        List<Run> sum = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < runs.size() || j < other.runs.size()) {
            int last = Math.min(endOfRun(i), other.endOfRun(j));
            extend(sum, last, digitOfRun(i).add(other.digitOfRun(j)));
            i += endOfRun(i) == last ? 1 : 0;
            j += other.endOfRun(j) == last ? 1 : 0;
        }
        return new Uptimal(sum, star ^ other.star);
    }

    public Uptimal subtract(Uptimal other) {
        return add(other.negate());
    }

    public Uptimal negate() {
        return multiply(BigInteger.ONE.negate());
    }

    public Uptimal multiply(BigInteger n) {
        List<Run> product = new ArrayList<>();
        for (Run run : runs) {
            extend(product, run.last, run.digit.multiply(n));
        }
        return new Uptimal(product, n.testBit(0) ? star : 0);
    }

    private static void extend(List<Run> runs, int last, BigInteger digit) {
        Budget.requireBits(digit.bitLength());
        int end = runs.size() - 1;
        if (end >= 0 && runs.get(end).digit.equals(digit)) {
            runs.set(end, new Run(runs.get(end).first, last, digit));
        } else {
            runs.add(new Run(end < 0 ? 1 : runs.get(end).last + 1, last, digit));
        }
    }

    public Outcome outcome() {
        int lead = digitOfRun(0).signum();
        if (star == 0) {
            return Outcome.ofSign(lead != 0 ? lead : digitOfRun(1).signum());
        }
        if (star == 1 && digitOfRun(0).abs().equals(BigInteger.ONE)) {
            // Every ↑ + ↑² + … + ↑ⁿ is confused with ∗; it takes a greater digit after the ones to pass it.
            BigInteger next = digitOfRun(1);
            return next.signum() == lead ? Outcome.ofSign(lead) : Outcome.N;
        }
        return outcomeWithRemoteStar();
    }

    /** The outcome after adding a nimber larger than ∗m and ∗(m + 1). */
    public Outcome outcomeWithRemoteStar() {
        int lead = digitOfRun(0).signum();
        return lead == 0 ? Outcome.N : Outcome.ofSign(lead);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Uptimal that && star == that.star && runs.equals(that.runs);
    }

    @Override
    public int hashCode() {
        return runs.hashCode() * 31 + star;
    }

    /** For debugging: readers see the output of {@code nimbush.language.display}. */
    @Override
    public String toString() {
        return runs + "+*" + star;
    }
}

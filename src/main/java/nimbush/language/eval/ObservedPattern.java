package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.number.Rational;

/**
 * A repetition that the end of a finite sequence shows at least three times, over at least half of its terms. It proves
 * nothing about later terms.
 *
 * @param start the index of the first term that follows it
 * @param saltus what is added in each period
 */
public record ObservedPattern(int start, int period, Rational saltus) {
    private static final int FEWEST_REPEATS = 3;
    private static final int FEWEST_TERMS = 6;

    /** The period that reaches furthest back, among terms that are {@code equals}. */
    public static Optional<ObservedPattern> period(List<?> terms) {
        // The failure function of Knuth, Morris and Pratt, read from the end, gives the least period of every tail.
        int last = terms.size() - 1;
        int[] border = new int[terms.size() + 1];
        Optional<ObservedPattern> found = Optional.empty();
        for (int length = 2; length <= terms.size(); length++) {
            Object next = terms.get(last - (length - 1));
            int matched = border[length - 1];
            while (matched > 0 && !next.equals(terms.get(last - matched))) {
                matched = border[matched];
            }
            border[length] = matched + (next.equals(terms.get(last - matched)) ? 1 : 0);
            int period = length - border[length];
            if (length >= Math.max(FEWEST_TERMS, FEWEST_REPEATS * period) && 2 * length >= terms.size()) {
                found = Optional.of(new ObservedPattern(terms.size() - length, period, Rational.ZERO));
            }
        }
        return found;
    }

    /** The same for a period plus a constant, which is a period of the differences. */
    public static Optional<ObservedPattern> arithmetic(List<Rational> terms) {
        List<Rational> differences = new ArrayList<>();
        for (int i = 1; i < terms.size(); i++) {
            differences.add(terms.get(i).subtract(terms.get(i - 1)));
        }
        return period(differences)
                .map(found -> new ObservedPattern(
                        found.start,
                        found.period,
                        terms.get(found.start + found.period).subtract(terms.get(found.start))));
    }
}

package nimbush.number.surreal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.number.Rational;

/**
 * The terms of a rule for n = 0 to {@code last}, as an ellipsis with a term on each side stands for them.
 *
 * @param shown how many are written before the ellipsis, in the rule's own order
 * @param backwards whether the rule runs from the right, as in 1, …, 7, 9
 */
public record SequenceRange(Sequence rule, int shown, int last, boolean backwards) {
    private static final int MAX_TERMS = 100_000;

    private static final int MAX_BYTES = 1 << 25;

    /**
     * The ranges that lead from the terms before an ellipsis to the first one after it, likeliest first. If some give the
     * next term too, they alone are kept. One term is followed in steps of 1.
     */
    public static List<SequenceRange> between(List<Surreal> before, List<Surreal> after) {
        Surreal first = before.get(0);
        Surreal end = after.get(0);
        if (before.size() == 1 && after.size() > 1) {
            List<Surreal> reversed = new ArrayList<>(after);
            Collections.reverse(reversed);
            List<SequenceRange> back = new ArrayList<>();
            for (SequenceRange range : between(reversed, before)) {
                if (!range.omitsNothing()) {
                    back.add(new SequenceRange(range.rule, range.shown, range.last, true));
                }
            }
            if (!back.isEmpty()) {
                return back;
            }
        }
        List<Sequence> rules = switch (before.size()) {
            case 1 -> List.of(RuleFitter.line(first, first.add(first.integer(end.compare(first)))));
            case 2 -> RuleFitter.suggestedBy(first, before.get(1));
            default -> RuleFitter.rule(before).map(List::of).orElse(List.of());
        };
        List<SequenceRange> ranges = new ArrayList<>();
        for (Sequence rule : rules) {
            to(end, rule, before.size()).ifPresent(ranges::add);
        }
        if (!ranges.isEmpty()) {
            // Dots mean that something is left out, if anything can be.
            List<SequenceRange> all = List.copyOf(ranges);
            ranges.removeIf(SequenceRange::omitsNothing);
            ranges.addAll(ranges.isEmpty() ? all.subList(0, 1) : List.of());
        }
        List<SequenceRange> confirmed = ranges.stream()
                .filter(range ->
                        after.size() > 1 && range.rule.at(range.last + 1).isEqualTo(after.get(1)))
                .toList();
        return confirmed.isEmpty() ? ranges : confirmed;
    }

    /** The rule as far as this end, if it comes to it. One that is still short of it at the limit is taken to. */
    private static Optional<SequenceRange> to(Surreal end, Sequence rule, int shown) {
        if (rule.isConstant() || rule.neverReaches(end)) {
            return Optional.empty();
        }
        int direction = rule.rises() ? 1 : -1;
        int most = shown + MAX_TERMS;
        int low = shown - 1;
        int high = shown;
        while (end.compare(rule.at(high)) == direction) {
            if (high == most) {
                return Optional.of(new SequenceRange(rule, shown, most + 1, false));
            }
            low = high;
            high = Math.min(2 * high, most);
        }
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (end.compare(rule.at(middle)) == direction) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return rule.at(high).isEqualTo(end)
                ? Optional.of(new SequenceRange(rule, shown, high, false))
                : Optional.empty();
    }

    /** Whether it counts as people do, by ones or twos or in multiples, and so is far likelier than another that fits. */
    public boolean isPlain() {
        return rule.shape() instanceof Sequence.Linear
                && (rule.head().isZero()
                        || rule.head().isEqualTo(rule.scale())
                        || rule.scale()
                                .asRational()
                                .filter(step -> step.isInteger() && step.abs().compareTo(Rational.of(2)) <= 0)
                                .isPresent());
    }

    public boolean omitsNothing() {
        return last == shown;
    }

    /** The first term that is not written, in the rule's own order. */
    public Surreal next() {
        return rule.at(shown);
    }

    /** The terms that the ellipsis stands for, from left to right. */
    public List<Surreal> omitted() {
        List<Surreal> terms = new ArrayList<>();
        int bytes = 0;
        Optional<Rational> step =
                rule.shape() instanceof Sequence.Linear ? rule.scale().asRational() : Optional.empty();
        Optional<Rational> sum = step.flatMap(any -> next().asRational());
        for (int n = shown; n < last; n++) {
            // Counting is by far the commonest rule, and far quicker in fractions.
            Surreal term = sum.isPresent() ? rule.head().rational(sum.get()) : rule.at(n);
            sum = sum.map(x -> x.add(step.orElseThrow(), term.budget()));
            term.budget().spend();
            bytes += term.asRational().map(Rational::bytes).orElseGet(term::bytes);
            if (last - shown > MAX_TERMS || bytes > MAX_BYTES) {
                throw new LimitException(
                        Limit.SIZE, "An ellipsis may stand for at most 100,000 terms, and fewer if they are large.");
            }
            terms.add(term);
        }
        if (backwards) {
            Collections.reverse(terms);
        }
        return terms;
    }
}

package nimbush.widgets.calculator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import nimbush.games.heap.GrundyValues;
import nimbush.games.heap.HeapGame;
import nimbush.games.heap.HeapRule;
import nimbush.games.heap.Heaps;
import nimbush.games.heap.Lasker;
import nimbush.games.heap.Period;
import nimbush.games.heap.RuleWords;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.ValueDisplay;
import nimbush.language.syntax.Operator;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.number.ordinal.Ordinal;
import nimbush.ui.Words;
import nimbush.value.Value;

/** The mex rule, nim sums in binary, and the Grundy values of heaps. */
record NimSteps(Working working) {
    private static final int MOST_POWERS = 48;
    private static final int MOST_NAMED = 8;
    private static final int HEAPS_IN_A_TABLE = 24;
    private static final int LARGEST_HEAP_BITS = 12;

    /** An ordinal as an operand of ⊕ or ⊗. */
    static Display index(Ordinal n) {
        return n.terms().size() > 1 ? NumberDisplay.of(n).inParentheses() : NumberDisplay.of(n);
    }

    static Display star(Ordinal n) {
        return Formulas.nimber(new OrdinalNimber(n));
    }

    static Display chain(List<Display> operands, Operator operator) {
        return operands.size() < 2
                ? operands.stream().findFirst().orElse(Formulas.number(operator == Operator.NIM_TIMES ? 1 : 0))
                : Formulas.chain(operands, Collections.nCopies(operands.size() - 1, operator));
    }

    /** The size of a heap that is given as a nimber or as an ordinal. */
    static Ordinal size(Value value) {
        return value.asOrdinalNimber()
                .map(OrdinalNimber::ordinal)
                .or(value::asOrdinal)
                .orElseThrow();
    }

    /** Says what is there below the mex. */
    private static Sentence missing(Ordinal mex, Function<Ordinal, Display> name) {
        if (mex.isZero()) {
            return Sentence.of("Here 0 itself is missing.");
        }
        if (mex.compareTo(Ordinal.of(MOST_NAMED)) > 0) {
            return Sentence.of("Everything below ", name.apply(mex), " is there, and it is not.");
        }
        Sentence words = Sentence.of("Here ");
        int count = mex.count(Ordinal.ZERO).intValue();
        for (int i = 0; i < count; i++) {
            words.and(i == 0 ? "" : i + 1 == count ? " and " : ", ", name.apply(Ordinal.of(i)));
        }
        return words.and(count == 1 ? " is" : " are", " there, and ", name.apply(mex), " is not.");
    }

    void mex(Display asked, Value result) {
        boolean starred = !result.isNumber();
        working.equate(
                "The mex",
                Sentence.of("Count up from 0, and stop at the first that is not listed. ")
                        .and(missing(size(result), starred ? NimSteps::star : NumberDisplay::of)),
                asked,
                ValueDisplay.of(result));
    }

    /** An impartial game whose options are nimbers. They need not be given, since they may be endless. */
    void mexRule(Object form, List<Value> options, Value value) {
        Ordinal mex = size(value);
        working.equate(
                "The mex rule",
                Sentence.of(
                                "Both players have the same options, and all are nimbers. The value is the least nimber that")
                        .and(" is missing from them. ", missing(mex, NimSteps::star)),
                form,
                star(mex));
        Sentence why = mex.isZero()
                ? Sentence.of("No move leads to 0, so whoever starts loses.")
                : Sentence.of("There is a move to every smaller heap, as there is from ", star(mex), " itself.");
        options.stream()
                .map(NimSteps::size)
                .filter(size -> size.compareTo(mex) > 0)
                .findFirst()
                .ifPresent(larger -> why.and(" A move to a larger heap, such as ", star(larger), ", gains nothing:")
                        .and(" the other player takes it straight back to ", star(mex), "."));
        working.add("Why it works", why);
    }

    /** The distinct powers of two, times powers of ω, that add up to it, or none if they are too many. */
    static List<Ordinal> powers(Ordinal n) {
        List<Ordinal> powers = new ArrayList<>();
        for (Ordinal.Term term : n.terms()) {
            for (int bit = term.count().bitLength() - 1; bit >= 0 && powers.size() <= MOST_POWERS; bit--) {
                if (term.count().testBit(bit)) {
                    powers.add(Ordinal.term(term.exponent(), BigInteger.ONE.shiftLeft(bit)));
                }
            }
        }
        return powers.size() > MOST_POWERS ? List.of() : powers;
    }

    /** Splits each of them, unless all are powers already. */
    void split(List<Ordinal> sizes, String words) {
        Sentence splits = Sentence.of();
        for (Ordinal size : new LinkedHashSet<>(sizes)) {
            if (powers(size).size() > 1 && !isWrittenSplit(size)) {
                splits.andEquation(
                        NumberDisplay.of(size),
                        Formulas.sum(
                                powers(size).stream().map(NumberDisplay::of).toList()));
            }
        }
        if (!splits.isEmpty()) {
            working.add("In binary", Sentence.of(words), splits);
        }
    }

    private static boolean isWrittenSplit(Ordinal size) {
        return powers(size).size() == size.terms().size();
    }

    Ordinal sum(List<Ordinal> sizes) {
        OrdinalNimber total = OrdinalNimber.ZERO;
        List<Ordinal> all = new ArrayList<>();
        boolean listed = sizes.size() <= MOST_POWERS;
        for (Ordinal size : sizes) {
            working.games.budget().spend(size.size());
            total = total.add(new OrdinalNimber(size));
            if (listed) {
                all.addAll(powers(size));
                listed = all.size() <= MOST_POWERS
                        && (size.isZero() || !powers(size).isEmpty());
            }
        }
        Display asked = chain(sizes.stream().map(NimSteps::index).toList(), Operator.NIM_PLUS);
        Sentence words = Sentence.of(
                "A nim sum is binary addition with no carrying: equal powers cancel in pairs, and the rest are added.");
        if (!listed) {
            working.equate("Nim sum", words, asked, NumberDisplay.of(total.ordinal()));
            return total.ordinal();
        }
        boolean finite = sizes.stream().allMatch(size -> size.asNatural().isPresent());
        split(sizes, "Split each into different powers of two" + (finite ? "." : ", with each power of omega apart."));
        List<Ordinal> paired = all.stream()
                .distinct()
                .filter(power -> Collections.frequency(all, power) > 1)
                .toList();
        for (int i = 0; i < paired.size(); i++) {
            int times = Collections.frequency(all, paired.get(i));
            words.and(i == 0 ? " Here " : i + 1 < paired.size() ? ", " : " and ", NumberDisplay.of(paired.get(i)))
                    .and(times == 2 ? " comes twice" : " comes " + times + " times");
        }
        List<Display> left =
                powers(total.ordinal()).stream().map(NumberDisplay::of).toList();
        working.equate(
                "Nim sum",
                words.and(paired.isEmpty() ? " Here none cancels." : "."),
                asked,
                chain(left, Operator.PLUS),
                NumberDisplay.of(total.ordinal()));
        return total.ordinal();
    }

    /** Heaps of Nim side by side. */
    void heaps(List<Ordinal> sizes, Display asked) {
        if (sizes.size() < 2) {
            Ordinal size = sizes.isEmpty() ? Ordinal.ZERO : sizes.get(0);
            working.equate(
                    "One heap",
                    Sentence.of("A heap can become any smaller heap, and that is what the nimber of its size means."),
                    asked,
                    star(size));
            return;
        }
        Ordinal total = sum(sizes);
        working.equate(
                "The value",
                Sentence.of("Heaps side by side play as one heap, whose size is their nim sum."),
                asked,
                star(total));
    }

    /** The same, and then how to win them. */
    void nim(List<Ordinal> sizes, Display asked) {
        heaps(sizes, asked);
        Ordinal total = MisereNimSteps.nimSum(sizes);
        for (Ordinal heap : sizes.size() > 1 ? sizes : List.<Ordinal>of()) {
            Ordinal left = MisereNimSteps.nimSum(List.of(heap, total));
            if (left.compareTo(heap) < 0) {
                working.equate(
                        "A winning move",
                        Sentence.of("Take a heap of ", NumberDisplay.of(heap), " down to ", NumberDisplay.of(left))
                                .and(". The nim sum is then 0, so the player who must move next loses."),
                        chain(List.of(index(heap), index(total)), Operator.NIM_PLUS),
                        NumberDisplay.of(left));
                return;
            }
        }
    }

    void heaps(Heaps heaps, Display asked) {
        GrundyValues values = GrundyValues.of(heaps.rule(), working.slice.tables());
        List<Ordinal> sizes = new ArrayList<>();
        heaps.sizes().forEach(size -> sizes.add(value(values, size)));
        BigInteger largest = heaps.sizes().stream().reduce(BigInteger.ZERO, BigInteger::max);
        table(values, largest.min(BigInteger.valueOf(HEAPS_IN_A_TABLE)).intValue());
        for (BigInteger size : new LinkedHashSet<>(heaps.sizes())) {
            if (!working.isFull()) {
                heap(values, size);
            }
        }
        if (sizes.size() > 1) {
            heaps(sizes, asked);
        }
    }

    private static Ordinal value(GrundyValues values, BigInteger size) {
        return values.rule() instanceof Lasker ? Ordinal.of(Lasker.value(size)) : Ordinal.of(values.value(size));
    }

    private void table(GrundyValues values, int last) {
        working.add(
                "Grundy values",
                Sentence.of("The value of a heap is the mex of the values that a move can leave. Working up from the")
                        .and(" empty heap, these are the values as far as heap " + last + "."),
                run(values, 0, last + 1));
    }

    private static Sentence run(GrundyValues values, int from, int count) {
        Sentence run = Sentence.of();
        for (int i = 0; i < Math.min(count, 4 * HEAPS_IN_A_TABLE); i++) {
            run.and(i == 0 ? "" : ", ", Integer.toString(values.value(BigInteger.valueOf(from + i))));
        }
        return count > 4 * HEAPS_IN_A_TABLE ? run.and(", and so on") : run;
    }

    private static Display heapOf(HeapRule rule, BigInteger size) {
        return Working.call(HeapGame.HEAP, Display.quoted(rule.text()), Formulas.number(size));
    }

    private void heap(GrundyValues values, BigInteger size) {
        Display asked = heapOf(values.rule(), size);
        Ordinal value = value(values, size);
        if (size.bitLength() <= LARGEST_HEAP_BITS) {
            Set<Integer> reached = new TreeSet<>();
            for (HeapRule.Option option : values.rule().options(size.intValue())) {
                working.games.budget().spend();
                reached.add(values.value(BigInteger.valueOf(option.smaller()))
                        ^ values.value(BigInteger.valueOf(option.larger())));
            }
            List<Display> options =
                    reached.stream().map(n -> star(Ordinal.of(n))).toList();
            working.equate(
                    "Heap " + size,
                    options.isEmpty()
                            ? Sentence.of("It has no move.")
                            : Sentence.of("Its moves leave these values. ", missing(value, NimSteps::star)),
                    asked,
                    options.isEmpty() ? star(value) : Formulas.set(options),
                    star(value));
        } else if (values.rule() instanceof Lasker) {
            working.equate("A large heap", Sentence.of(RuleWords.LASKER_VALUES), asked, star(value));
        } else if (size.compareTo(BigInteger.valueOf(GrundyValues.MAX_HEAP)) > 0) {
            Period period = values.period();
            working.equate(
                    "A large heap",
                    Sentence.of(
                            "From heap " + period.start() + " the values repeat with period " + period.length() + "."),
                    asked,
                    heapOf(values.rule(), BigInteger.valueOf(period.reduce(size))),
                    star(value));
        } else {
            working.equate("Heap " + size, Sentence.of("The table goes on in the same way."), asked, star(value));
        }
    }

    void period(HeapRule rule, Display asked, Display answer) {
        GrundyValues values = GrundyValues.of(rule, working.slice.tables());
        Period period = values.period();
        table(values, Math.min(HEAPS_IN_A_TABLE, period.start() + 2 * period.length() - 1));
        working.add(
                "The repeat",
                Sentence.of("From heap " + period.start() + ", and no sooner, this block of ")
                        .and(Words.count(period.length(), "value") + " repeats. No shorter block does."),
                run(values, period.start(), period.length()));
        working.equate(
                "For ever",
                Sentence.of(
                                "Each value comes from earlier ones by one rule, so a repeat that has lasted long enough must")
                        .and(" go on. This one has been checked that far."),
                asked,
                answer);
    }
}

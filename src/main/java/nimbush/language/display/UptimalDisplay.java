package nimbush.language.display;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nimbush.canonical.Uptimal;
import nimbush.language.display.Display.Binding;
import nimbush.language.syntax.Syntax.Arrow.Meaning;
import nimbush.number.Rational;
import nimbush.number.nimber.OrdinalNimber;

/** A number, an uptimal and a nimber as terms of a sum, such as 1∗, ↑∗ or 2·↑² + ↓³ + ∗2. */
final class UptimalDisplay {
    /** A longer run of one digit is written with ↑^[n], which is ↑ + ↑² + … + ↑ⁿ. */
    private static final int MAX_LISTED_RUN = 3;

    /** By falling place. */
    private final List<Display> terms = new ArrayList<>();

    /** The digit that the terms so far give to every place not yet reached. */
    private BigInteger covered = BigInteger.ZERO;

    private UptimalDisplay() {}

    static List<Display> terms(Rational number, Uptimal uptimal, OrdinalNimber star) {
        List<Display> terms = new ArrayList<>(terms(uptimal, star));
        if (number.signum() == 0) {
            return terms;
        }
        terms.add(0, Formulas.number(number));
        if (terms.size() == 2 && star.isFinite() && standsBeside(number, uptimal)) {
            Display sum = Formulas.sum(terms);
            terms.set(0, Display.choice(Display.row(Binding.SUM, List.copyOf(terms)), sum));
            terms.remove(1);
        }
        return terms;
    }

    /** Books leave out the plus in 1∗ and ½⇑. It stays in 2 + ↑, since 2↑ could be twice up. */
    private static boolean standsBeside(Rational number, Uptimal uptimal) {
        if (uptimal.length() != 1) {
            return uptimal.length() == 0;
        }
        boolean couldCount = number.isInteger() && !number.abs().equals(Rational.ONE);
        return !couldCount && uptimal.runs().get(0).digit().abs().compareTo(BigInteger.TWO) <= 0;
    }

    static List<Display> terms(Uptimal uptimal, OrdinalNimber star) {
        UptimalDisplay writer = new UptimalDisplay();
        List<Uptimal.Run> runs = uptimal.runs();
        for (int i = runs.size() - 1; i >= 0; i--) {
            Uptimal.Run run = runs.get(i);
            writer.add(run.first(), run.last(), run.digit());
            writer.add(i == 0 ? 1 : runs.get(i - 1).last() + 1, run.first() - 1, BigInteger.ZERO);
        }
        List<Display> terms = writer.terms;
        Collections.reverse(terms);
        if (!star.isZero()) {
            terms.add(Formulas.nimber(star));
        }
        if (terms.size() != 2 || star.isZero() || !star.isFinite()) {
            return terms;
        }
        Display arrows = terms.get(0);
        Display together = Display.row(Binding.JUXTAPOSITION, terms);
        if (arrows.binding != Binding.PRODUCT) {
            return List.of(together);
        }
        // ASCII has ^3* where others need 3·↑ + ∗.
        Display sum = Formulas.sum(terms);
        return uptimal.length() == 1 ? List.of(Display.choice(sum, together)) : terms;
    }

    private void add(int first, int last, BigInteger digit) {
        BigInteger missing = digit.subtract(covered);
        if (missing.signum() == 0) {
            return;
        }
        if (last - first >= MAX_LISTED_RUN) {
            terms.add(term(missing, Meaning.UP_TO_NTH, last));
            covered = digit;
            return;
        }
        for (int place = last; place >= first; place--) {
            terms.add(
                    place == 1
                            ? Formulas.arrow(missing.signum(), Meaning.COUNT, Formulas.number(missing.abs()))
                            : term(missing, Meaning.NTH, place));
        }
    }

    private static Display term(BigInteger digit, Meaning meaning, int place) {
        Display arrow = Formulas.arrow(digit.signum(), meaning, Formulas.number(place));
        return digit.abs().equals(BigInteger.ONE) ? arrow : Formulas.multiple(Formulas.number(digit.abs()), arrow);
    }
}

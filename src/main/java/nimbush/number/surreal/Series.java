package nimbush.number.surreal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The beginning of a normal form: every term whose exponent is above {@code error}, or the whole form if that is null.
 * Operations keep at most the given number of terms, so they end even when exponents lie on different scales.
 */
record Series(NormalForm known, @Nullable Surreal error) {
    static Series of(NormalForm form, @Nullable Surreal error, int most) {
        NormalForm known = error == null ? form : form.above(error);
        return known.size() > most
                ? new Series(known.first(most), known.terms().get(most).exponent())
                : new Series(known, error);
    }

    /** A bound on the leading exponent, or null for an exact 0. */
    @Nullable
    Surreal magnitude() {
        return known.isZero() ? error : known.lead().exponent();
    }

    private static @Nullable Surreal max(@Nullable Surreal a, @Nullable Surreal b) {
        return a == null || (b != null && b.compare(a) > 0) ? b : a;
    }

    private static @Nullable Surreal sum(@Nullable Surreal a, @Nullable Surreal b) {
        return a == null || b == null ? null : a.add(b);
    }

    Series add(Series other, int most) {
        return of(known.add(other.known), max(error, other.error), most);
    }

    Series multiply(Series other, int most) {
        Surreal floor = max(sum(magnitude(), other.error), sum(error, other.magnitude()));
        return of(known.multiply(other.known, floor), floor, most);
    }

    /** Long division, by a series whose leading term is known. */
    Series divide(Series divisor, int most) {
        Term inverse = divisor.known.lead().inverse();
        List<Term> quotient = new ArrayList<>();
        Series rest = this;
        while (!rest.known.isZero() && quotient.size() < most) {
            Term term = rest.known.lead().multiply(inverse);
            quotient.add(term);
            Surreal floor = max(rest.error, sum(divisor.error, term.exponent()));
            rest = of(rest.known.add(divisor.known.multiply(NormalForm.of(term.negate()), floor)), floor, most);
        }
        return new Series(new NormalForm(quotient), sum(rest.magnitude(), inverse.exponent()));
    }

    /** The polynomial with these coefficients, the constant first, at this series. */
    Series substituteIn(List<Series> coefficients, int most) {
        Series value = coefficients.get(coefficients.size() - 1);
        for (int i = coefficients.size() - 2; i >= 0; i--) {
            value = value.multiply(this, most).add(coefficients.get(i), most);
        }
        return value;
    }
}

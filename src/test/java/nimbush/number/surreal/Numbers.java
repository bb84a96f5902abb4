package nimbush.number.surreal;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import nimbush.base.Budget;
import nimbush.number.Rational;

/** Short names for numbers, and random normal forms. */
abstract class Numbers {
    final Budget budget = new Budget();
    final Surreal w = w(n(1));

    Surreal n(int n) {
        return Surreal.of(budget, Rational.of(n));
    }

    Surreal n(int top, int bottom) {
        return n(top).divide(n(bottom));
    }

    Surreal w(Surreal exponent) {
        return Surreal.omegaTo(exponent);
    }

    Surreal w(int exponent) {
        return w(n(exponent));
    }

    /** Σ coefficient·ω^exponent, from such pairs. */
    Surreal terms(Surreal... pairs) {
        Surreal sum = n(0);
        for (int i = 0; i < pairs.length; i += 2) {
            sum = sum.add(pairs[i].multiply(w(pairs[i + 1])));
        }
        return sum;
    }

    static void assertSame(Surreal expected, Surreal actual) {
        assertTrue(expected.isEqualTo(actual), () -> show(expected) + " is not " + show(actual));
    }

    static String show(Surreal x) {
        return x.firstTerms(6).asTerms().orElseThrow().stream()
                .map(term ->
                        term.coefficient().asRational().map(Rational::toString).orElse("?")
                                + (term.exponent().isZero() ? "" : "w^" + show(term.exponent())))
                .toList()
                .toString();
    }

    Arbitrary<Surreal> dyadics() {
        return Arbitraries.of(n(1), n(-1), n(1), n(-1), n(2), n(-2), n(3), n(1, 2), n(-1, 2), n(3, 4), n(-3, 2));
    }

    @Provide
    Arbitrary<Surreal> fractions() {
        return Arbitraries.oneOf(dyadics(), dyadics(), Arbitraries.of(n(1, 3), n(-2, 3), n(5, 12), n(22, 7)));
    }

    Arbitrary<Surreal> forms(Arbitrary<Surreal> coefficients, Arbitrary<Surreal> exponents) {
        return Combinators.combine(coefficients, Arbitraries.oneOf(exponents, exponents, Arbitraries.just(n(0))))
                .as((coefficient, exponent) -> terms(coefficient, exponent))
                .list()
                .ofMaxSize(3)
                .map(this::sum);
    }

    private Surreal sum(List<Surreal> terms) {
        return terms.stream().reduce(n(0), Surreal::add);
    }

    /** Their signs are finitely many runs. */
    @Provide
    Arbitrary<Surreal> dyadicForms() {
        return forms(dyadics(), Arbitraries.oneOf(dyadics(), forms(dyadics(), dyadics())));
    }

    @Provide
    Arbitrary<Surreal> anyForms() {
        return forms(fractions(), Arbitraries.oneOf(fractions(), forms(fractions(), fractions())));
    }

    /** The simplest number between the sides, or nothing if some Left option is not below some Right one. */
    Optional<Surreal> value(Cut cut) {
        return Cut.simplest(
                cut.left().stream().map(Sequence::bound).toList(),
                cut.right().stream().map(option -> option.negate().bound()).toList(),
                Surreal.of(budget, Rational.ZERO));
    }
}

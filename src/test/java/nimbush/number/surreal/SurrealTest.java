package nimbush.number.surreal;

import static nimbush.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import nimbush.base.LimitException.Limit;
import nimbush.number.Rational;
import nimbush.number.real.Polynomial;
import nimbush.number.real.Real;
import nimbush.number.real.UndecidedException;

@PropertyDefaults(tries = 40, edgeCases = EdgeCasesMode.NONE)
class SurrealTest extends Numbers {
    private final Surreal next = w.add(n(1));

    @Provide
    Arbitrary<Surreal> polynomials() {
        return forms(dyadics(), Arbitraries.of(n(1), n(2), n(-1), n(1, 2)));
    }

    @Provide
    Arbitrary<Surreal> numbers() {
        Arbitrary<Surreal> endless = Arbitraries.of(
                next.inverse(),
                next.root(2),
                w.subtract(n(1)).root(3),
                w.multiply(n(2)).root(2),
                w(w),
                n(0));
        return Combinators.combine(polynomials(), endless, dyadics()).as((p, x, k) -> p.add(x.multiply(k)));
    }

    @Property
    void theLawsOfAnOrderedFieldHold(
            @ForAll("numbers") Surreal x, @ForAll("numbers") Surreal y, @ForAll("numbers") Surreal z) {
        assertSame(x.add(y).add(z), z.add(y).add(x));
        assertSame(x.multiply(y).multiply(z), z.multiply(y).multiply(x));
        assertSame(x.multiply(y.add(z)), x.multiply(y).add(x.multiply(z)));
        assertTrue(x.isZero() || x.multiply(x.inverse()).isEqualTo(n(1)));
        assertEquals(x.compare(y), x.add(z).compare(y.add(z)));
        assertEquals(x.signum() * y.signum(), x.multiply(y).signum());
        assertTrue(x.compare(y) > 0 || y.compare(z) > 0 || x.compare(z) <= 0);
    }

    @Property
    void anExactQuotientOrRootIsAFiniteForm(@ForAll("anyForms") Surreal x, @ForAll("anyForms") Surreal y) {
        Assume.that(!y.isZero());
        assertTrue(x.multiply(y).divide(y).asTerms().isPresent());
        assertSame(x, x.multiply(y).divide(y));
        assertTrue(x.multiply(x).root(2).asTerms().isPresent());
        assertSame(x.abs(), x.multiply(x).root(2));
    }

    @Property
    void aSeriesMultipliedBackAgreesAsFarAsItGoes(
            @ForAll("anyForms") Surreal x, @ForAll @IntRange(min = 1, max = 7) int count) {
        Assume.that(x.asTerms().orElseThrow().size() > 1);
        Surreal inverse = x.inverse().firstTerms(count);
        assertAgree(n(1), inverse.multiply(x), inverse, count);
        Surreal root = x.root(3).firstTerms(count);
        assertAgree(x, root.pow(Rational.of(3)), root, count);
    }

    /** The relative error must be smaller than the series' last term is beside its first. */
    private static void assertAgree(Surreal expected, Surreal actual, Surreal series, int count) {
        List<Term> terms = series.asTerms().orElseThrow();
        assertEquals(count, terms.size());
        Surreal error = actual.subtract(expected)
                .lead()
                .exponent()
                .subtract(expected.lead().exponent());
        assertEquals(
                -1,
                error.compare(
                        terms.get(count - 1).exponent().subtract(series.lead().exponent())));
    }

    @Property(tries = 25)
    void aProductOfFactorsHasTheirRoots(@ForAll("polynomials") Surreal a, @ForAll("polynomials") Surreal b) {
        List<Surreal> expected = List.of(a, a.add(w(-2)), b, next.inverse());
        Polynomial<Surreal> p = new Polynomial<>(List.of(w, n(0), n(1)));
        for (Surreal root : expected) {
            p = p.multiply(new Polynomial<>(List.of(root.negate(), n(1))));
        }
        List<Surreal> roots = p.roots();
        for (int i = 0; i < roots.size(); i++) {
            assertTrue(roots.get(i).isGround() && expected.stream().anyMatch(roots.get(i)::isEqualTo));
            assertTrue(i == 0 || roots.get(i - 1).compare(roots.get(i)) < 0);
        }
        expected.forEach(root -> assertTrue(roots.stream().anyMatch(root::isEqualTo)));
    }

    @Example
    void conwaysExamplesExpand() {
        assertSame(
                terms(n(1), n(1, 2), n(1, 2), n(-1, 2), n(-1, 8), n(-3, 2)),
                next.root(2).firstTerms(3));
        Surreal pi = Surreal.of(Real.pi(budget));
        assertSame(
                terms(n(1), n(1, 3), n(-1, 3), n(-2, 3), pi.negate(), n(-1), n(-1, 9), n(-5, 3), n(-5, 81), n(-8, 3)),
                w.subtract(n(1)).root(3).subtract(pi.divide(w)).firstTerms(5));
    }

    @Example
    void theQuinticHasThreeRoots() {
        Polynomial<Surreal> p = new Polynomial<>(List.of(next.root(2), n(0), w.negate(), n(0), n(0), n(1)));
        List<Surreal> roots = p.roots();
        assertEquals(3, roots.size());
        assertSame(
                terms(n(-1), n(-1, 4), n(-1, 4), n(-5, 4), n(1, 2), n(-2), n(3, 32), n(-9, 4)),
                roots.get(0).firstTerms(4));
        assertSame(
                terms(n(1), n(1, 3), n(-1, 3), n(-5, 6), n(-1, 6), n(-11, 6), n(-1, 3), n(-2)),
                roots.get(2).firstTerms(4));
        roots.forEach(root -> assertTrue(p.at(root).isZero()));
    }

    @Example
    void equalityIsProvedAcrossDifferentRoots() {
        Surreal product = next.root(2).multiply(w.subtract(n(1)).root(2));
        Surreal root = w(2).subtract(n(1)).root(2);
        assertSame(root, product);
        assertEquals(Rational.ONE, product.divide(root).asRational().orElseThrow());
        Surreal sum = next.root(2).add(w.root(2));
        assertSame(sum, sum.multiply(sum).root(2));
    }

    @Example
    void aDifferencePastEndlesslyManyTermsIsNeverTakenForEquality() {
        Surreal nudged = next.add(w(w.negate()));
        assertEquals(1, nudged.root(2).compare(next.root(2)));
        Surreal root = new Polynomial<>(List.of(w, n(1), n(0), n(1))).roots().get(0);
        Surreal other = new Polynomial<>(List.of(w.add(w(w.negate())), n(1), n(0), n(1)))
                .roots()
                .get(0);
        assertFalse(root.isEqualTo(other));
        assertTrue(assertRefused(UndecidedException.class, "as far as they were expanded", () -> root.compare(other))
                .exponent()
                .isPresent());
    }

    @Example
    void runawayInputIsRefused() {
        Rational huge = Rational.of(BigInteger.TEN.pow(12));
        assertRefused(Limit.SIZE, "power above 1,000", () -> next.pow(huge));
        assertRefused(Limit.SIZE, "power above 1,000", () -> next.root(2).pow(huge));
        assertSame(w(w.rational(huge)), w.pow(huge));
        assertRefused(Limit.DEPTH, "nested more than 256 deep", () -> {
            for (Surreal tower = w; ; ) {
                tower = w(tower);
            }
        });
    }
}

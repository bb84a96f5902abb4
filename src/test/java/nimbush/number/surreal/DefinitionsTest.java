package nimbush.number.surreal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nimbush.draw.tree.PathTarget;
import nimbush.number.Dyadic;
import nimbush.number.surreal.Ancestry.Ancestor;
import org.junit.jupiter.api.Test;

/** The working that the pages show, against the arithmetic of normal forms. */
class DefinitionsTest extends Numbers {
    private static List<Product.Options> families(Surreal x, Surreal y) {
        List<Product.Options> families = new ArrayList<>();
        for (int xSide = -1; xSide <= 1; xSide += 2) {
            for (int ySide = -1; ySide <= 1; ySide += 2) {
                Product.options(
                                TreeFamily.of(x).orElseThrow(),
                                xSide,
                                TreeFamily.of(y).orElseThrow(),
                                ySide)
                        .ifPresent(families::add);
            }
        }
        return families;
    }

    @Property(tries = 150)
    void aProductIsTheSimplestNumberBetweenItsFamilies(
            @ForAll("anyForms") Surreal x, @ForAll("dyadicForms") Surreal y) {
        Cut form = new Cut(new ArrayList<>(), new ArrayList<>());
        List<Product.Options> families = families(x, y);
        for (Product.Options options : families) {
            for (int n = 0; n < 3; n++) {
                Surreal a = options.ofX().at(n);
                Surreal b = options.ofY().at(n);
                assertSame(a.multiply(y).add(x.multiply(b)).subtract(a.multiply(b)), options.at(n));
                assertEquals(options.side(), Integer.signum(options.at(n).compare(x.multiply(y))));
            }
            options.rule().ifPresent(rule -> {
                assertSame(options.at(2), rule.at(2));
                (options.side() < 0 ? form.left() : form.right()).add(rule);
            });
        }
        if (form.left().size() + form.right().size() == families.size()) {
            assertSame(x.multiply(y), value(form).orElseThrow());
            assertSame(x.multiply(y), value(form.withoutDominated()).orElseThrow());
        }
    }

    @Test
    void theOptionsOfAThirdAppearOneARound() {
        Inverse inverse = new Inverse(TreeFamily.of(n(3)).orElseThrow());
        for (Surreal expected : List.of(n(1, 2), n(1, 4), n(3, 8), n(5, 16), n(11, 32))) {
            List<Inverse.Option> round = inverse.nextRound();
            assertEquals(1, round.size());
            assertSame(expected, round.get(0).value());
        }
    }

    @Test
    void theRoundsOfAHalfEnd() {
        Inverse inverse = new Inverse(TreeFamily.of(n(2)).orElseThrow());
        assertSame(n(1), inverse.nextRound().get(0).value());
        assertEquals(List.of(), inverse.nextRound());
        assertTrue(inverse.canEnd());
    }

    @Property(tries = 60)
    void eachRoundClosesOnTheInverse(
            @ForAll("fractions") Surreal factor,
            @ForAll @IntRange(min = -1, max = 2) int exponent,
            @ForAll @IntRange(min = -1, max = 1) int shift) {
        Surreal number = factor.multiply(w(exponent)).add(n(shift));
        Surreal x = number.isZero() ? n(3) : number.abs();
        Inverse inverse = new Inverse(TreeFamily.of(x).orElseThrow());
        Map<Integer, Surreal> best = new HashMap<>(Map.of(-1, n(0)));
        for (int round = 0; round < 3; round++) {
            for (Inverse.Option option : inverse.nextRound()) {
                assertEquals(
                        option.side(), Integer.signum(option.value().multiply(x).compare(n(1))));
                Surreal before = best.put(option.side(), option.value());
                assertTrue(before == null || before.compare(option.value()) * option.side() > 0);
            }
        }
    }

    @Property(tries = 150)
    void everyLandmarkIsBornOnItsDayAndLeadsOnward(@ForAll("anyForms") Surreal x) {
        List<Ancestor> path = Ancestry.of(x).orElseThrow().landmarks();
        assertSame(n(0), path.get(0).number());
        assertSame(x, path.get(path.size() - 1).number());
        for (Ancestor ancestor : path) {
            assertEquals(
                    ancestor.day(), Signs.of(ancestor.number()).orElseThrow().length());
            // The descendants of a number are those that fit its form.
            Cut form = TreeFamily.of(ancestor.number()).orElseThrow().definition();
            assertTrue(form.left().stream().allMatch(option -> option.bound().admits(x)));
            assertTrue(form.right().stream()
                    .allMatch(option -> option.negate().bound().admits(x.negate())));
        }
    }

    @Property(tries = 150)
    void aGoalIsOrderedAmongTheDyadicsAsItsNumberIs(
            @ForAll("anyForms") Surreal x, @ForAll @IntRange(min = -24, max = 24) int eighths) {
        for (Surreal number : List.of(x, x.add(n(2).root(2)), n(eighths, 8).add(x.divide(w(w(w(9))))))) {
            assertEquals(
                    Integer.signum(number.compare(n(eighths, 8))),
                    PathTarget.of(number).side(Dyadic.of(eighths, 3)));
        }
    }
}

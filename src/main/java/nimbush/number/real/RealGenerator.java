package nimbush.number.real;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nimbush.base.Budget;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import org.jspecify.annotations.Nullable;

/** A real generator, with the narrowest bounds that have been found for it. */
final class RealGenerator extends Generator<Real> {
    /** For a root of a polynomial, it is the only root above the low end and not above the high one. */
    private Bounds bounds;

    private int places;

    RealGenerator(Polynomial<Real> modulus, @Nullable Real base, BigInteger index, int marks) {
        super(modulus, base, index, marks);
        this.bounds = new Bounds(Dyadic.ZERO, Dyadic.ZERO);
    }

    /** Bisects until each part holds one root, by Sturm's count. */
    static List<RealGenerator> isolate(Polynomial<Real> p) {
        Real one = p.lead();
        Sturm<Real> sturm = new Sturm<>(p, Polynomial.term(one, 0));
        int first = sturm.changesBeyond(-1);
        int last = sturm.changesBeyond(1);
        Dyadic reach = Dyadic.of(2);
        while (sturm.changesAt(real(one, reach.negate())) != first || sturm.changesAt(real(one, reach)) != last) {
            reach = reach.multiply(reach);
        }
        List<RealGenerator> roots = new ArrayList<>();
        Dyadic low = reach.negate();
        while (roots.size() < first - last) {
            Dyadic high = reach;
            for (int inside = first - last - roots.size(); inside > 1; ) {
                Dyadic middle = low.add(high).halve(1);
                int below = first - roots.size() - sturm.changesAt(real(one, middle));
                if (below == 0) {
                    low = middle;
                } else {
                    high = middle;
                    inside = below;
                }
            }
            RealGenerator root = new RealGenerator(p, null, BigInteger.valueOf(roots.size() + 1), RELATED);
            root.bounds = new Bounds(low, high);
            roots.add(root);
            low = high;
        }
        return roots;
    }

    private static Real real(Real like, Dyadic x) {
        return like.rational(Rational.of(x));
    }

    Bounds bounds(int wanted, Budget budget) {
        if (places >= wanted) {
            return bounds;
        }
        if (isTranscendental()) {
            bounds = isPi() ? Bounds.pi(wanted, budget) : Bounds.e(wanted, budget);
        } else if (base().isPresent()) {
            bounds = modulus().get(0).negate().bounds(wanted).root(modulus().degree(), wanted, budget);
        } else {
            int above = signAt(bounds.high());
            while (!bounds.isNarrowerThan(wanted)) {
                Dyadic middle = bounds.low().add(bounds.high()).halve(1);
                bounds = above != 0 && signAt(middle) == above
                        ? new Bounds(bounds.low(), middle)
                        : new Bounds(middle, bounds.high());
            }
        }
        places = wanted;
        return bounds;
    }

    private int signAt(Dyadic x) {
        return modulus().at(real(modulus().lead(), x)).signum();
    }
}

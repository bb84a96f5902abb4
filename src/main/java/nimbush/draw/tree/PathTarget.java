package nimbush.draw.tree;

import java.util.Optional;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.Simplicity;
import nimbush.number.real.Real;
import nimbush.number.surreal.Surreal;
import nimbush.number.surreal.Term;

/** Where a lit path leads. Its order among the dyadics is all that the finite days need to know of it. */
public interface PathTarget {
    /** 1 if the goal is greater than x, −1 if it is less, and 0 if it is x. */
    int side(Dyadic x);

    /** Any series is expanded here, once: the finite days see only a real number and the sign of what is left. */
    static PathTarget of(Surreal number) {
        Optional<Real> real = number.asReal();
        if (real.isPresent()) {
            return near(real.get(), 0);
        }
        Term lead = number.lead();
        int size = lead.exponent().signum();
        int sign = lead.coefficient().signum();
        if (size > 0) {
            return x -> sign;
        }
        return size < 0
                ? near(lead.coefficient().integer(0), sign)
                : near(lead.coefficient(), number.subtract(Surreal.of(lead)).signum());
    }

    private static PathTarget near(Real real, int beyond) {
        Optional<Dyadic> dyadic = real.asDyadic();
        if (dyadic.isPresent()) {
            return x -> dyadic.get().equals(x)
                    ? beyond
                    : Integer.signum(dyadic.get().compareTo(x));
        }
        Optional<Rational> rational = real.asRational();
        return rational.isPresent()
                ? x -> Integer.signum(rational.get().compareTo(Rational.of(x)))
                : x -> real.floorTo(x.exponent()).compareTo(x) >= 0 ? 1 : -1;
    }

    /** The descendants of x are the numbers that fit its simplest form. */
    default boolean descendsFrom(Dyadic x) {
        return Simplicity.leftOption(x).map(this::side).orElse(1) > 0
                && Simplicity.rightOption(x).map(this::side).orElse(-1) < 0;
    }
}

package nimbush.number;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The order of birth among dyadics. Every interval holds one number that is born before all its others, and a form whose
 * options leave room for a number equals that one (Conway, <i>On Numbers and Games</i>, theorem 11).
 */
public final class Simplicity {
    private Simplicity() {}

    /** The earliest-born number strictly between the bounds, where null is no bound. Requires low < high. */
    public static Dyadic between(@Nullable Dyadic low, @Nullable Dyadic high) {
        if (low == null || low.signum() < 0) {
            return high == null || high.signum() > 0
                    ? Dyadic.ZERO
                    : between(high.negate(), low == null ? null : low.negate()).negate();
        }
        Dyadic integer = nextAbove(low, 0);
        if (high == null || integer.compareTo(high) < 0) {
            return integer;
        }
        // A finer grid fits wherever a coarser one does, so the coarsest that fits is found by bisection.
        int tooCoarse = 0;
        int fits = Math.max(low.exponent(), high.exponent()) + 1;
        while (fits - tooCoarse > 1) {
            int places = (tooCoarse + fits) >>> 1;
            if (nextAbove(low, places).compareTo(high) < 0) {
                fits = places;
            } else {
                tooCoarse = places;
            }
        }
        return nextAbove(low, fits);
    }

    private static Dyadic nextAbove(Dyadic x, int places) {
        return x.floorTo(places).add(Dyadic.of(1, places));
    }

    /** The day on which x is born, which is the length of its sign expansion. */
    public static BigInteger birthday(Dyadic x) {
        return x.abs().ceiling().numerator().add(BigInteger.valueOf(x.exponent()));
    }

    /** The Left option of x in simplest form: the greatest smaller number that is born before it. */
    public static Optional<Dyadic> leftOption(Dyadic x) {
        return x.isInteger() && x.signum() <= 0
                ? Optional.empty()
                : Optional.of(x.subtract(Dyadic.of(1, x.exponent())));
    }

    /** The Right option of x in simplest form: the least greater number that is born before it. */
    public static Optional<Dyadic> rightOption(Dyadic x) {
        return leftOption(x.negate()).map(Dyadic::negate);
    }
}

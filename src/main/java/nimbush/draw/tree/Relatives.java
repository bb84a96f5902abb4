package nimbush.draw.tree;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.number.Dyadic;
import nimbush.number.Simplicity;

/** A number's relatives in the tree, each found by arithmetic and not by walking from 0. A side is 1 or −1. */
public final class Relatives {
    private Relatives() {}

    /** Whether the children of x are small enough to be written down. */
    public static boolean hasChildren(Dyadic x) {
        return x.exponent() < Budget.MAX_BITS - 32 && x.numerator().bitLength() < Budget.MAX_BITS - 32;
    }

    public static Dyadic child(Dyadic x, int side) {
        boolean outwards = x.isInteger() && x.signum() * side >= 0;
        return x.add(Dyadic.of(side, outwards ? 0 : x.exponent() + 1));
    }

    public static Optional<Dyadic> parent(Dyadic x) {
        if (x.isInteger()) {
            return x.signum() == 0 ? Optional.empty() : option(x, -x.signum());
        }
        Dyadic left = option(x, -1).orElseThrow();
        Dyadic right = option(x, 1).orElseThrow();
        return Optional.of(Simplicity.birthday(left).compareTo(Simplicity.birthday(right)) > 0 ? left : right);
    }

    /**
     * The next number on that side that is born on the same day. The path to it parts from that of x at the option
     * between them, takes one step away from that option, and then turns back towards it at every step.
     */
    static Optional<Dyadic> neighbour(Dyadic x, int side) {
        return option(x, side).map(fork -> {
            BigInteger steps = Simplicity.birthday(x).subtract(Simplicity.birthday(fork));
            return fork.add(child(fork, side).subtract(fork).halve(steps.intValue() - 1));
        });
    }

    private static Optional<Dyadic> option(Dyadic x, int side) {
        return side < 0 ? Simplicity.leftOption(x) : Simplicity.rightOption(x);
    }
}

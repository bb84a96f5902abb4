package nimbush.number;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.Meter;

/**
 * The path from 0 to a rational in the tree of numbers: plus for each step up in value, minus for each step down. It is
 * finite for a dyadic and has length ω otherwise.
 *
 * <p>By Berlekamp's rule, a positive x = n + 0.b₁b₂… with a fractional part has n + 1 pluses, a minus, and then a sign
 * for each binary digit (plus for 1) except a final 1. So any sign is found without walking to it.
 */
public final class SignExpansion {
    private final Rational value;
    private final BigInteger firstRun;
    private final BigInteger fractionNumerator;

    public SignExpansion(Rational value) {
        this.value = value;
        this.firstRun = value.abs().negate().floor().negate();
        this.fractionNumerator = Integers.remainder(value.numerator().abs(), value.denominator(), Meter.FREE);
    }

    /** The number whose signs are those of the first followed by those of the second: their ordinal sum. */
    public static Dyadic concatenate(Dyadic first, Dyadic second) {
        if (first.signum() == 0) {
            return second;
        }
        if (first.signum() < 0) {
            return concatenate(first.negate(), second.negate()).negate();
        }
        if (first.isInteger()) {
            return first.subtract(Dyadic.ONE).add(afterPlus(second));
        }
        // The descendants of a fraction fill the gap between its options as those of 1/2 fill (0, 1).
        Dyadic fromHalf = afterPlus(afterPlus(second.negate()).negate());
        return first.subtract(Dyadic.of(1, first.exponent())).add(fromHalf.halve(first.exponent() - 1));
    }

    /** 1:x = (x + n)/2ⁿ⁻¹, for the least n ≥ 1 with x + n > 1. */
    private static Dyadic afterPlus(Dyadic x) {
        if (x.signum() >= 0) {
            return x.add(Dyadic.ONE);
        }
        Dyadic n = x.negate().floor().add(Dyadic.of(2));
        return x.add(n).halve(places(n.numerator()) - 1);
    }

    private static int places(BigInteger count) {
        Budget.requireBits(count.bitLength() > 31 ? Long.MAX_VALUE : count.intValue() - 1);
        return count.intValue();
    }

    /** The number of signs, or nothing when they never end. */
    public Optional<BigInteger> length() {
        return value.asDyadic().map(Simplicity::birthday);
    }

    /** How many equal signs come first: the magnitude, rounded up. */
    public BigInteger firstRun() {
        return firstRun;
    }

    /** The signs that follow the first run, true being plus, up to the given count. */
    public boolean[] signsAfterFirstRun(int most) {
        int count = value.asDyadic().map(x -> Math.min(x.exponent(), most)).orElse(most);
        boolean[] signs = new boolean[count];
        if (count > 0) {
            BigInteger digits = binaryDigits(count - 1);
            for (int i = 0; i < count; i++) {
                signs[i] = digits.testBit(count - 1 - i) == (value.signum() > 0);
            }
        }
        return signs;
    }

    /** The first so many after the point. */
    private BigInteger binaryDigits(int count) {
        return Integers.divide(fractionNumerator.shiftLeft(count), value.denominator(), Meter.FREE);
    }

    /** The number that the path has reached on the given day, or its end if that comes sooner. */
    public Dyadic ancestor(BigInteger day) {
        Dyadic magnitude = Dyadic.of(day.min(firstRun));
        BigInteger places = length().map(day::min).orElse(day).subtract(firstRun);
        if (places.signum() > 0) {
            int count = places(places);
            BigInteger digits = binaryDigits(count - 1);
            magnitude = magnitude
                    .subtract(Dyadic.ONE)
                    .add(Dyadic.of(digits.shiftLeft(1).add(BigInteger.ONE), count));
        }
        return value.signum() > 0 ? magnitude : magnitude.negate();
    }
}

package nimbush.number.nimber;

import java.util.Arrays;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;

/** A nimber below ω^ω^ω in the form that {@link FieldTower} computes with. Each nimber has one such form. */
sealed interface TowerElement {
    int MAX_SIZE = 1_000_000;

    default boolean isZero() {
        return this instanceof Small small && small.value == 0;
    }

    /** How many finite coefficients it holds, counting zeros. */
    default int size() {
        return 1;
    }

    static TowerElement of(Nimber nimber) {
        return nimber.value().bitLength() <= SmallField.BITS
                ? new Small(nimber.value().intValue())
                : new Large(nimber);
    }

    /** The polynomial with these coefficients, lowest first, or its constant term if that is all. */
    static TowerElement of(Generator generator, TowerElement[] coefficients) {
        int degree = degree(coefficients);
        if (degree <= 0) {
            return coefficients[0];
        }
        int size = 0;
        for (int i = 0; i <= degree; i++) {
            size += coefficients[i].size();
            if (size > MAX_SIZE) {
                throw new LimitException(
                        Limit.SIZE, "This needs a nimber of more than 1,000,000 coefficients, which is the limit.");
            }
        }
        return new Polynomial(
                generator,
                degree + 1 == coefficients.length ? coefficients : Arrays.copyOf(coefficients, degree + 1),
                size);
    }

    /** The place of the last coefficient that is not zero, or −1. */
    static int degree(TowerElement[] coefficients) {
        int degree = coefficients.length - 1;
        while (degree >= 0 && coefficients[degree].isZero()) {
            degree--;
        }
        return degree;
    }

    static TowerElement[] zeros(int count) {
        TowerElement[] zeros = new TowerElement[count];
        Arrays.fill(zeros, Small.ZERO);
        return zeros;
    }

    /** κ(p^(place + 1)) = ω^(ω^rank·p^place), where p is the odd prime of that rank. */
    record Generator(int rank, int place) implements Comparable<Generator> {
        int prime() {
            return Excesses.prime(rank);
        }

        @Override
        public int compareTo(Generator other) {
            return rank != other.rank ? rank - other.rank : place - other.place;
        }
    }

    /** A nimber of {@link SmallField}. Nearly all the work is on these. */
    record Small(int value) implements TowerElement {
        static final Small ZERO = new Small(0);
        static final Small ONE = new Small(1);
    }

    /** Any other finite nimber. */
    record Large(Nimber nimber) implements TowerElement {}

    /** Of degree from 1 to p − 1 in a generator, with coefficients that hold only smaller generators. */
    final class Polynomial implements TowerElement {
        final Generator generator;
        final TowerElement[] coefficients;
        private final int size;

        private Polynomial(Generator generator, TowerElement[] coefficients, int size) {
            this.generator = generator;
            this.coefficients = coefficients;
            this.size = size;
        }

        @Override
        public int size() {
            return size;
        }
    }
}

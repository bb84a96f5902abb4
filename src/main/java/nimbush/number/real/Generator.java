package nimbush.number.real;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A number that is adjoined to a field: π, e, a positive root of a number, or one of the roots of a polynomial. It is
 * never 0. Subclasses approximate it.
 *
 * <p>Generators are ordered by what they are, never by when they were made, and each follows all those in its modulus.
 */
public abstract class Generator<T extends Algebraic<T>> {
    /** Marks a number that is built from e. */
    static final int E = 1;

    /** Marks a number that is built from π. */
    static final int PI = 2;

    /** Marks a number whose generators may have relations besides their moduli, as √(3 + 2√2) and √2 do. */
    protected static final int RELATED = 4;

    final int height;
    final int marks;
    private final Polynomial<T> modulus;
    private final @Nullable T base;
    private final BigInteger index;
    private @Nullable T denominator;

    /**
     * @param modulus a monic polynomial of which this is a simple root, or the constant 1 for π and e
     * @param base the number of which this is a root, if it is a radical
     * @param index the order of a radical, or the place of this root among the real ones, from 1
     */
    protected Generator(Polynomial<T> modulus, @Nullable T base, BigInteger index, int marks) {
        this.modulus = modulus;
        this.base = base;
        this.index = index;
        this.height = modulus.degree() == 0 ? 0 : Algebraic.heightAbove(modulus);
        this.marks = marks | Algebraic.marksOf(modulus);
    }

    public Polynomial<T> modulus() {
        return modulus;
    }

    public Optional<T> base() {
        return Optional.ofNullable(base);
    }

    public BigInteger index() {
        return index;
    }

    public boolean isTranscendental() {
        return modulus.degree() == 0;
    }

    public boolean isPi() {
        return isTranscendental() && marks == PI;
    }

    T denominator() {
        if (denominator == null) {
            denominator = Algebraic.denominatorOf(modulus);
        }
        return denominator;
    }

    @SuppressWarnings("ReferenceEquality") // A shortcut: most comparisons are of a generator with itself.
    int compare(Generator<T> other) {
        if (this == other) {
            return 0;
        }
        int order = height != other.height ? height - other.height : modulus.degree() - other.modulus.degree();
        order = order != 0 ? order : index.compareTo(other.index);
        for (int i = 0; order == 0 && i < modulus.degree(); i++) {
            order = other.modulus.get(i).compare(modulus.get(i));
        }
        return order;
    }
}

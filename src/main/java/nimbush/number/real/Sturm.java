package nimbush.number.real;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The signed remainders of p and p′q. From a to b, the changes of sign among them fall by the sum of the signs of q at
 * the roots of p in between. This holds in any real closed field (Basu, Pollack and Roy, <i>Algorithms in Real Algebraic
 * Geometry</i>, on Tarski queries), and q = 1 counts the roots.
 */
final class Sturm<T extends Algebraic<T>> {
    private final List<Polynomial<T>> chain = new ArrayList<>();

    Sturm(Polynomial<T> p, Polynomial<T> q) {
        Polynomial<T> last = p;
        Polynomial<T> next = p.derivative().multiply(q).divide(p).remainder();
        chain.add(p);
        while (next.degree() > 0) {
            Polynomial<T> scaled = next.scale(next.lead().abs().inverse());
            chain.add(scaled);
            next = last.divide(scaled).remainder().negate();
            last = scaled;
        }
        chain.add(next);
    }

    int changesAt(T x) {
        return changes(x, 1);
    }

    /** The changes of sign beyond every root, on the side of this sign. */
    int changesBeyond(int side) {
        return changes(null, side);
    }

    private int changes(@Nullable T x, int side) {
        int changes = 0;
        int last = 0;
        for (Polynomial<T> p : chain) {
            int sign = x != null ? p.at(x).signum() : p.lead().signum() * (p.degree() % 2 == 0 ? 1 : side);
            changes += sign * last < 0 ? 1 : 0;
            last = sign == 0 ? last : sign;
        }
        return changes;
    }
}

package nimbush.number.nimber;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nimbush.base.Budget;
import nimbush.games.heap.OrdinalText;
import nimbush.number.ordinal.Ordinal;
import org.junit.jupiter.api.Test;

/**
 * Recomputes the excesses whose fields have at most 300 bits. The property {@code excess.bits} raises that bound.
 *
 * <p>A nimber β below κ(p) has a p-th root below κ(p) just when it has one in its own finite field, because the degrees
 * of the extensions in between are prime to p. Only the excesses of smaller primes are used to find that out.
 */
class ExcessesTest {
    private static final int MOST_BITS = Integer.getInteger("excess.bits", 300);

    private final FieldTower tower = new FieldTower(new Budget());

    /** The least d for which squaring d times gives the nimber back, or 0 if that is over the bound. */
    private int degree(Ordinal ordinal) {
        TowerElement start = tower.read(ordinal);
        TowerElement x = start;
        for (int degree = 1; degree <= MOST_BITS && x.size() <= MOST_BITS; degree++) {
            x = tower.square(x);
            if (tower.add(x, start).isZero()) {
                return degree;
            }
        }
        return 0;
    }

    /** The product of x^(2^(step·i)) for i below the count. */
    private TowerElement norm(TowerElement x, int step, int count) {
        if (count == 1) {
            return x;
        }
        int first = count % 2 == 0 ? count / 2 : 1;
        TowerElement head = norm(x, step, first);
        TowerElement tail = count % 2 == 0 ? head : norm(x, step, count - 1);
        for (int i = 0; i < first * step; i++) {
            tail = tower.square(tail);
        }
        return tower.multiply(head, tail);
    }

    /** Euler's criterion: whether β^((2ᵈ − 1)/p) = 1. If p does not divide 2ᵈ − 1, everything has a p-th root. */
    private boolean hasRoot(Ordinal beta, int prime) {
        int degree = degree(beta);
        assertTrue(degree > 0);
        int f = Excesses.orderOfTwo(prime);
        if (beta.isZero() || degree % f != 0) {
            return true;
        }
        BigInteger rest = BigInteger.ONE.shiftLeft(f).subtract(BigInteger.ONE).divide(BigInteger.valueOf(prime));
        return tower.write(tower.power(norm(tower.read(beta), f, degree / f), rest))
                .equals(Ordinal.ONE);
    }

    @Test
    void eachAlphaIsTheFirstOfItsRunWithoutARoot() {
        List<Integer> checked = new ArrayList<>();
        for (int rank = 0; rank < Excesses.count(); rank++) {
            int prime = Excesses.prime(rank);
            Ordinal alpha = Excesses.alpha(rank);
            if (degree(alpha) == 0) {
                continue;
            }
            assertFalse(hasRoot(alpha, prime), "α(" + prime + ") has a root");
            Ordinal limit = Ordinal.of(alpha.terms().stream()
                    .filter(term -> !term.exponent().isZero())
                    .toList());
            for (int m = 0;
                    m < alpha.count(Ordinal.ZERO).min(BigInteger.valueOf(300)).intValue();
                    m++) {
                assertTrue(hasRoot(limit.add(Ordinal.of(m)), prime), "α(" + prime + ") is not the least");
            }
            checked.add(prime);
        }
        assertEquals(List.of(3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43), checked.subList(0, 13));
    }

    @Test
    void theFirstAlphasAreThoseThatLenstraLists() {
        List<String> alphas = new ArrayList<>();
        for (int rank = 0; rank < 13; rank++) {
            alphas.add(OrdinalText.write(Excesses.alpha(rank)));
        }
        assertEquals(
                "2 4 w+1 w^(w)+1 w+4 16 w^3+4 w^(w^3)+1 w^(w^2)+4 w^(w)+1 w^3+4 w^(w)+1 w^(w^2)+1",
                String.join(" ", alphas));
    }

    @Test
    void everyAlphaLiesBelowItsRoot() {
        assertEquals(577, Excesses.prime(Excesses.count() - 1));
        for (int rank = 0; rank < Excesses.count(); rank++) {
            assertTrue(Excesses.alpha(rank).compareTo(Ordinal.omegaTo(Ordinal.omegaTo(Ordinal.of(rank)))) < 0);
        }
    }
}

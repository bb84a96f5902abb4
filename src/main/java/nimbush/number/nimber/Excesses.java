package nimbush.number.nimber;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.number.ordinal.Ordinal;

/**
 * The one thing about nimbers below ω^ω^ω that has to be looked up. For the odd prime p of rank k = 0, 1, 2, …, the
 * nimber κ(p) = ω^ω^k has the p-th power α(p): the least ordinal that has no p-th root below κ(p).
 *
 * <p>Lenstra (<i>On the algebraic closure of two</i>, 1977) showed that α(p) = κ(f) + m, where f is the order of 2
 * modulo p, κ(f) is the least ordinal whose degree f divides, and the <i>excess</i> m is finite. Finding m takes a
 * power in a field of up to millions of bits, so the excesses are shipped.
 */
public final class Excesses {
    /** The ranks below this have generators that can be worked with, as long as nothing is carried. */
    static final int RANKS = 1000;

    /** One digit for each odd prime from 3 to 577: sequence A380496 of the OEIS. */
    private static final String DIGITS = "00110041010111110001111010100101010141010000001111001011010"
            + "1001110111011001110000101001101110110000011110";

    private static final List<Integer> PRIMES = oddPrimes();

    /** A sum of different κ(q), for powers q of primes, and its degree over the field of two elements. */
    private record Kappa(Ordinal ordinal, BigInteger degree) {}

    private Excesses() {}

    private static List<Integer> oddPrimes() {
        List<Integer> primes = new ArrayList<>();
        for (int n = 3; primes.size() < RANKS; n += 2) {
            if (leastFactor(n) == n) {
                primes.add(n);
            }
        }
        return primes;
    }

    private static int leastFactor(int n) {
        for (int factor = 2; factor * factor <= n; factor++) {
            if (n % factor == 0) {
                return factor;
            }
        }
        return n;
    }

    /** The odd prime of this rank, which is 3 for rank 0. */
    public static int prime(int rank) {
        return PRIMES.get(rank);
    }

    /** How many ranks the table holds. */
    public static int count() {
        return DIGITS.length();
    }

    static int excess(int rank) {
        if (rank >= count()) {
            throw new LimitException(
                    Limit.SIZE,
                    "This needs the nimber *(w^(w^" + rank + ")) to the power " + prime(rank)
                            + ". That carry depends on"
                            + " Lenstra’s excess for the prime " + prime(rank) + ", and the table of excesses ends at "
                            + prime(count() - 1) + ".");
        }
        return DIGITS.charAt(rank) - '0';
    }

    /** α(p), for the prime of this rank. */
    public static Ordinal alpha(int rank) {
        Ordinal excess = Ordinal.of(excess(rank));
        return kappa(orderOfTwo(prime(rank))).ordinal.add(excess);
    }

    static int orderOfTwo(int prime) {
        int order = 1;
        for (int power = 2; power != 1; power = 2 * power % prime) {
            order++;
        }
        return order;
    }

    /** With q the full power of the least prime in f, κ(f) is κ(f/q), plus κ(q) unless q divides its degree already. */
    private static Kappa kappa(int f) {
        if (f == 1) {
            return new Kappa(Ordinal.ZERO, BigInteger.ONE);
        }
        int prime = leastFactor(f);
        int q = prime;
        while (f % (q * prime) == 0) {
            q *= prime;
        }
        Kappa rest = kappa(f / q);
        if (rest.degree.mod(BigInteger.valueOf(q)).signum() == 0) {
            return rest;
        }
        Kappa power = prime == 2
                ? new Kappa(Ordinal.of(BigInteger.ONE.shiftLeft(q / 2)), BigInteger.valueOf(q))
                : oddKappa(PRIMES.indexOf(prime), q);
        return new Kappa(rest.ordinal.add(power.ordinal), lcm(rest.degree, power.degree));
    }

    /** κ(pⁿ) is ω^(ω^k·pⁿ⁻¹), a root of degree pⁿ of α(p). */
    private static Kappa oddKappa(int rank, int q) {
        BigInteger ofAlpha = lcm(
                kappa(orderOfTwo(prime(rank))).degree,
                BigInteger.valueOf(Nimber.of(excess(rank)).subfieldBits()));
        return new Kappa(
                Ordinal.omegaTo(Ordinal.term(Ordinal.of(rank), BigInteger.valueOf(q / prime(rank)))),
                ofAlpha.multiply(BigInteger.valueOf(q)));
    }

    private static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.divide(a.gcd(b)).multiply(b);
    }
}

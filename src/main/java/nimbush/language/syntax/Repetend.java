package nimbush.language.syntax;

import java.math.BigInteger;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.number.Integers;
import nimbush.number.Rational;
import nimbush.number.real.Real;

/** Finds the block of digits that the dots after a decimal repeat. */
final class Repetend {
    private static final int FEWEST_DIGITS_OF_A_CONSTANT = 3;

    private Repetend() {}

    /** The same number with its block in place of the dots. */
    static Digits find(Digits digits, Span span, Budget budget) {
        requireOtherThan(Constant.PI, "31", digits, span, budget);
        requireOtherThan(Constant.E, "27", digits, span, budget);
        return of(digits)
                .orElseThrow(() -> new InputException(
                        "No block of these digits is seen to repeat. Show it more often, as in 0.1666..., or put it in brackets, as in 0.1(6).",
                        span));
    }

    /**
     * The block that is seen at least twice and accounts for the most digits. That is the period of the longest suffix
     * that is two periods long, which the borders of the reversed digits give. One decimal in ten ends in a doubled
     * digit by chance, so that counts only if it is the whole fraction.
     */
    static Optional<Digits> of(Digits digits) {
        String fraction = digits.fraction();
        String reversed = new StringBuilder(fraction).reverse().toString();
        int[] border = new int[reversed.length() + 1];
        int covered = 0;
        for (int length = 2; length <= reversed.length(); length++) {
            char last = reversed.charAt(length - 1);
            int k = border[length - 1];
            while (k > 0 && reversed.charAt(k) != last) {
                k = border[k];
            }
            border[length] = reversed.charAt(k) == last ? k + 1 : 0;
            covered = 2 * border[length] >= length ? length : covered;
        }
        if (covered == 0 || (covered == 2 && fraction.length() > 2)) {
            return Optional.empty();
        }
        int from = fraction.length() - covered;
        String block = fraction.substring(from, from + covered - border[covered]);
        return Optional.of(
                new Digits(digits.whole(), fraction.substring(0, from), block, false, digits.radix(), digits.end()));
    }

    /** The digits of e seem to repeat 1828, wherever the point stands and whether or not the last is rounded. */
    private static void requireOtherThan(Constant constant, String start, Digits digits, Span span, Budget budget) {
        String all = digits.whole() + digits.fraction();
        int first = 0;
        while (all.startsWith("0", first)) {
            first++;
        }
        int count = all.length() - first;
        if (digits.radix() != 10 || count < FEWEST_DIGITS_OF_A_CONSTANT || !all.startsWith(start, first)) {
            return;
        }
        Budget.requireBits(4L * count);
        Real real = constant == Constant.PI ? Real.pi(budget) : Real.e(budget);
        BigInteger scale = Integers.pow(BigInteger.TEN, count - 1, budget);
        Real error = real.multiply(real.rational(Rational.of(scale)))
                .subtract(real.rational(Rational.of(Radix.read(all, 10, budget))));
        if (error.abs().compare(real.integer(1)) < 0) {
            String reason = "These are the first digits of " + constant.letter() + ", which never repeat.";
            throw first == 0 && digits.whole().length() == 1
                    ? InputException.misspelt(
                            reason + " Write " + constant.letter() + " itself.", span, constant.letter())
                    : new InputException(reason + " If a block does, put it in brackets, as in 0.1(6).", span);
        }
    }
}

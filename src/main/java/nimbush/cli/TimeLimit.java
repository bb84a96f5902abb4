package nimbush.cli;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/** Reads the value of {@code --time-limit}: seconds, as in 30 or 2.5s, or milliseconds, as in 500ms. */
public final class TimeLimit {
    private static final BigInteger MOST_MILLIS = BigInteger.ONE.shiftLeft(30);

    private TimeLimit() {}

    public static Optional<Integer> millis(String time) {
        String text = time.strip().toLowerCase(Locale.ROOT);
        String unit = text.endsWith("ms") ? "ms" : text.endsWith("s") ? "s" : "";
        String digits = text.substring(0, text.length() - unit.length()).strip();
        int point = digits.indexOf('.') < 0 ? digits.length() : digits.indexOf('.');
        String whole = digits.substring(0, point);
        String fraction = digits.substring(Math.min(point + 1, digits.length()));
        if ((whole + fraction).isEmpty() || !(whole + fraction).chars().allMatch(c -> c >= '0' && c <= '9')) {
            return Optional.empty();
        }
        String thousandths = unit.equals("ms") ? "" : (fraction + "000").substring(0, 3);
        return Optional.of(
                new BigInteger("0" + whole + thousandths).min(MOST_MILLIS).intValue());
    }
}

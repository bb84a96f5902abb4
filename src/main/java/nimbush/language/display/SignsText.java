package nimbush.language.display;

import java.util.List;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Stretch;
import nimbush.number.surreal.Stretch.Endless;
import nimbush.number.surreal.Stretch.Run;

/** A sign expansion as the text of a stalk, such as {@code + - (- +)^w} for 1/3. */
public final class SignsText {
    private static final int MAX_LISTED_RUN = 3;
    private static final int RUNS_BEFORE_DOTS = 12;

    private SignsText() {}

    /** Whether the text gives every sign, as it does unless they go on without repeating. */
    public static boolean isComplete(Signs signs) {
        for (Stretch stretch : signs.stretches()) {
            if (stretch instanceof Endless endless && endless.period().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Signs that go on without repeating end in dots. */
    public static String of(Signs signs) {
        return of(signs.stretches());
    }

    private static String of(List<? extends Stretch> stretches) {
        StringBuilder text = new StringBuilder();
        for (Stretch stretch : stretches) {
            text.append(text.isEmpty() ? "" : " ");
            if (stretch instanceof Endless endless) {
                text.append(
                        endless.period().isEmpty()
                                ? of(endless.first().apply(RUNS_BEFORE_DOTS)) + " ..."
                                : "(" + of(endless.period()) + ")^w");
            } else {
                text.append(of((Run) stretch));
            }
        }
        return text.toString();
    }

    private static String of(Run run) {
        String sign = run.plus() ? "+" : "-";
        Ordinal length = run.length();
        if (length.compareTo(Ordinal.of(MAX_LISTED_RUN)) <= 0) {
            return sign + (" " + sign).repeat(length.asNatural().orElseThrow().intValue() - 1);
        }
        String count = NumberDisplay.of(length).text().replace(" ", "");
        return sign + "^"
                + (length.asNatural().isPresent() || length.equals(Ordinal.OMEGA) ? count : "(" + count + ")");
    }
}

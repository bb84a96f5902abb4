package nimbush.language.display;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Stretch;
import nimbush.number.surreal.Stretch.Endless;
import nimbush.number.surreal.Stretch.Run;

/** A sign expansion as the text of a stalk, such as {@code + - (- +)^w} for 1/3. */
public final class SignsText {
    /** A longer run of signs is written as a power. */
    public static final int LONGEST_SPELLED = 3;

    private static final int RUNS_BEFORE_DOTS = 12;

    /** How each sign is written, with any space after it, and how the length of a long run is. */
    public record Spelling(String plus, String minus, int longestSpelled, Function<Ordinal, String> lengths) {}

    private static final Spelling SIGNS = new Spelling(
            "+ ",
            "- ",
            LONGEST_SPELLED,
            length -> NumberDisplay.of(length).text().replace(" ", ""));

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
        return of(signs.stretches(), SIGNS);
    }

    public static String of(List<? extends Stretch> stretches, Spelling spelling) {
        StringBuilder text = new StringBuilder();
        for (Stretch stretch : stretches) {
            if (stretch instanceof Run run) {
                text.append(of(run, spelling));
            } else if (stretch instanceof Endless endless && !endless.period().isEmpty()) {
                text.append("(").append(of(endless.period(), spelling)).append(")^w ");
            } else {
                text.append(of(stretch.firstRuns(RUNS_BEFORE_DOTS), spelling)).append(" ... ");
            }
        }
        return text.toString().strip();
    }

    private static String of(Run run, Spelling spelling) {
        String sign = run.plus() ? spelling.plus : spelling.minus;
        OptionalInt count = run.spelledOut(spelling.longestSpelled);
        if (count.isPresent()) {
            return sign.repeat(count.getAsInt());
        }
        String length = spelling.lengths.apply(run.length());
        return sign.strip() + "^" + (run.length().compareTo(Ordinal.OMEGA) <= 0 ? length : "(" + length + ")") + " ";
    }
}

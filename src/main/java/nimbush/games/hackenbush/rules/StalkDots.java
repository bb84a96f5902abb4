package nimbush.games.hackenbush.rules;

import java.util.List;
import java.util.function.Consumer;
import nimbush.rules.TextCursor;

/** An ellipsis at the end of a stalk, as in {@code BRBR...}, which repeats a block of edges for ever. */
public final class StalkDots {
    private static final int LONGEST_NAMED_BLOCK = 40;

    private StalkDots() {}

    /**
     * The text with its dots written as a power of ω, and a note that names the block. The edges must be blue and red,
     * with no powers. Their repeating part must be more than half of them, and show its block twice, or a single edge
     * three times. Any other text is left as it is, and its reader asks what the dots mean.
     */
    public static String spellOut(String text, Consumer<String> notes) {
        TextCursor cursor = new TextCursor(text);
        while (cursor.atLetter() || " \t\n,;+-−‐‑".indexOf(cursor.peek()) >= 0) {
            cursor.next();
        }
        int end = cursor.offset();
        if (!takeDots(cursor) || !cursor.atEnd()) {
            return text;
        }
        StringBuilder letters = new StringBuilder();
        List<Edge> edges = StalkText.picture(text.substring(0, end), note -> {}).edges();
        edges.forEach(edge -> letters.append(edge.colour().capital()));
        String endless = letters.indexOf("G") < 0 ? withPower(letters.toString()) : "";
        if (endless.isEmpty()) {
            return text;
        }
        String block = endless.substring(endless.indexOf('(') + 1, endless.indexOf(')'));
        notes.accept("The dots were read as repeating "
                + (block.length() > LONGEST_NAMED_BLOCK ? "the last " + block.length() + " edges" : block)
                + " for ever. To say what repeats, write as in B (RB)^w.");
        return endless;
    }

    private static boolean takeDots(TextCursor cursor) {
        int dots = 0;
        while (true) {
            if (cursor.take(".·")) {
                dots++;
            } else if (cursor.take("…⋯")
                    || cursor.takeAll("\\dots")
                    || cursor.takeAll("\\ldots")
                    || cursor.takeAll("\\cdots")) {
                dots += 3;
            } else {
                return dots > 1;
            }
            cursor.skipSeparators();
        }
    }

    /** Knuth, Morris and Pratt's borders, taken from the top down, give the least period of every tail. */
    private static String withPower(String letters) {
        int count = letters.length();
        int[] border = new int[count + 1];
        int start = count;
        int period = 0;
        for (int tail = 2; tail <= count; tail++) {
            char letter = letters.charAt(count - tail);
            int length = border[tail - 1];
            while (length > 0 && letters.charAt(count - 1 - length) != letter) {
                length = border[length];
            }
            border[tail] = letters.charAt(count - 1 - length) == letter ? length + 1 : 0;
            if (tail > 2 && 2 * border[tail] >= tail && 2 * tail > count) {
                start = count - tail;
                period = tail - border[tail];
            }
        }
        return period == 0 ? "" : letters.substring(0, start) + "(" + letters.substring(start, start + period) + ")^w";
    }
}

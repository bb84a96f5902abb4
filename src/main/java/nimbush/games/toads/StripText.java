package nimbush.games.toads;

import java.util.function.Consumer;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.rules.PositionException;
import nimbush.rules.TextCursor;

/**
 * A strip of Toads and Frogs as text: {@code TT.FF}, {@code T^2□F^2}, {@code |T|T| |F|F|}, or {@code |tt ff|} as CGSuite
 * prints it. A space is a gap only between bars, and only where nothing else marks one.
 */
public final class StripText {
    private StripText() {}

    /**
     * The notes are told of spaces that could have been read another way.
     *
     * @throws PositionException at an unknown sign, or where the squares are in doubt
     */
    public static ToadsStrip read(String text, Consumer<String> notes) {
        String marks = marks(text);
        String strip = marks.strip();
        boolean framed = strip.length() > 1 && strip.startsWith("|") && strip.endsWith("|");
        strip = framed ? strip.substring(1, strip.length() - 1) : strip;
        String squares = strip.replace(" ", "");
        boolean someTouch = hasPair(strip.replace('.', 'T'), "");
        if (strip.contains("\n")) {
            throw doubt("A strip stands on one line. For several, add them, each in its own toadsandfrogs(…).", text);
        } else if (strip.contains("|")) {
            squares = cells(squares, framed, text);
        } else if (squares.contains(".")) {
            if (someTouch && hasPair(strip, " ")) {
                notes.accept("A space between two pieces was skipped. Write every gap as a dot.");
            }
        } else if (framed) {
            squares = strip.replace(' ', ToadsStrip.GAP);
            if (!someTouch && strip.indexOf(' ') != strip.lastIndexOf(' ')) {
                notes.accept("Each space between the bars was read as a gap.");
            }
        } else if (strip.contains(" ")) {
            throw doubt("Write a gap as a dot, as in \"TT.FF\", not as a space.", text);
        } else if (!strip.isEmpty() && marks.contains(" ")) {
            notes.accept("A space at the end of the strip was skipped. Write a gap as a dot.");
        }
        requireLength(squares.length());
        return new ToadsStrip(squares);
    }

    /** The text in T, F, dots, bars, line ends and spaces alone. */
    private static String marks(String text) {
        TextCursor cursor = new TextCursor(text);
        StringBuilder marks = new StringBuilder();
        int squares = 0;
        while (!cursor.atEnd()) {
            int start = cursor.offset();
            boolean command = cursor.takeAll("\\square") || cursor.takeAll("\\Box") || cursor.takeAll("\\_");
            String mark = switch (command ? '.' : cursor.next()) {
                case 'T', 't' -> "T";
                case 'F', 'f' -> "F";
                case '.', '·', '_', '-', '−', '□', '☐', '◻' -> ".";
                // Word processors turn three dots into one sign.
                case '…' -> "...";
                case '|', ',' -> "|";
                case ' ', '\t' -> " ";
                case '\n' -> "\n";
                case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' ->
                    throw cursor.badCharacter(
                            start, "could be a square or a count. Write . for a gap, and a repeat as in T^3.");
                default ->
                    throw cursor.badCharacter(
                            start, "is not a square. Write T for a toad, F for a frog and . for a gap.");
            };
            int count = 1;
            if ("TF...".contains(mark)) {
                count = cursor.repeats("T^3");
                squares += count;
                requireLength(squares);
            }
            marks.append(mark.repeat(count));
        }
        return marks.toString();
    }

    /** Whether two pieces have just this between them. */
    private static boolean hasPair(String strip, String between) {
        return strip.replace('F', 'T').contains("T" + between + "T");
    }

    /** Squares with a bar after each but the last. An empty one is a gap only in a frame, where none can be missed. */
    private static String cells(String barred, boolean framed, String text) {
        StringBuilder squares = new StringBuilder();
        for (int start = 0; start <= barred.length(); ) {
            int bar = barred.indexOf('|', start);
            int end = bar < 0 ? barred.length() : bar;
            if (end > start + 1 || (end == start && !framed)) {
                throw doubt("A bar or a comma could part squares or strips. Write one strip, as in \"TT.FF\".", text);
            }
            squares.append(end > start ? barred.charAt(start) : ToadsStrip.GAP);
            start = end + 1;
        }
        return squares.toString();
    }

    private static PositionException doubt(String reason, String text) {
        return new PositionException(reason, 0, text.length());
    }

    private static void requireLength(int squares) {
        if (squares > ToadsStrip.MAX_SQUARES) {
            throw new LimitException(Limit.SIZE, "Toads and Frogs is played on at most 1,000 squares.");
        }
    }
}

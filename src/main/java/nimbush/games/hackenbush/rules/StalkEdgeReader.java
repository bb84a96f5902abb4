package nimbush.games.hackenbush.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nimbush.rules.Colour;
import nimbush.rules.TextCursor;

/** Reads the edges of a stalk one by one, and notes where their spelling could have meant something else. */
final class StalkEdgeReader {
    static final String SIGNS = "+-−‐‑";

    private static final String SIGNS_AS_EDGES = "Each + was read as a blue edge, and each - as a red one.";

    /** The ways to write blue and red, as bits. A mixture, as in B-R, BR + RB or -BR, may mean something else. */
    private static final int BY_COLOUR = 1;

    private static final int BY_PLAYER = 2;
    private static final int BY_SIGN = 4;

    private final TextCursor cursor;
    private final Consumer<String> notes;

    private int wordEnd;
    private int spellings = BY_COLOUR | BY_PLAYER | BY_SIGN;
    private int lastEdgeEnd = -1;
    private boolean beginsWithSign;
    private boolean someEdgesTouch;
    private boolean someEdgesAreApart;

    StalkEdgeReader(TextCursor cursor, Consumer<String> notes) {
        this.cursor = cursor;
        this.notes = notes;
    }

    Colour next() {
        int start = cursor.offset();
        char initial = cursor.peek();
        Colour colour = wordOrSign(start);
        if (SIGNS.indexOf(initial) >= 0) {
            spellings &= BY_SIGN;
        } else if (colour != Colour.GREEN) {
            spellings &= colour == Colour.RED ? ~BY_SIGN : (initial | ' ') == 'b' ? BY_COLOUR : BY_PLAYER;
        }
        beginsWithSign |= lastEdgeEnd < 0 && spellings == BY_SIGN;
        if (spellings == 0 && beginsWithSign) {
            notes.accept(SIGNS_AS_EDGES);
        } else if (spellings == 0) {
            throw cursor.bad(
                    start,
                    cursor.offset(),
                    "mixes two ways of writing edges. Keep to one of BRB, LRL and +-+, with no sign between edges. For"
                            + " stalks side by side, write stalk(\"BR\") + stalk(\"RB\").");
        }
        noteGroups(start);
        return colour;
    }

    /** Edges in groups, as in BR RB, may have been meant as several stalks. */
    private void noteGroups(int start) {
        int end = cursor.offset();
        if (lastEdgeEnd == start) {
            someEdgesTouch = true;
        } else if (lastEdgeEnd >= 0) {
            cursor.moveTo(lastEdgeEnd);
            cursor.skipSeparators();
            someEdgesAreApart |= cursor.offset() == start;
            cursor.moveTo(end);
        }
        lastEdgeEnd = end;
        if (someEdgesTouch && someEdgesAreApart) {
            notes.accept("The groups of edges were read as one stalk. For stalks side by side, write"
                    + " stalk(\"BR\") + stalk(\"RB\").");
        }
    }

    private Colour wordOrSign(int start) {
        if (start >= wordEnd && cursor.atLetter()) {
            Optional<Colour> named = Colour.named(cursor.word());
            if (named.isPresent()) {
                return named.get();
            }
            wordEnd = cursor.offset();
            cursor.moveTo(start);
        }
        return switch (cursor.next()) {
            case 'B', 'b', 'L', 'l', '+' -> Colour.BLUE;
            case 'R', 'r', '-', '−', '‐', '‑' -> Colour.RED;
            case 'G', 'g' -> Colour.GREEN;
            case '–', '—' ->
                throw cursor.badCharacter(
                        start, "is a dash, which may have been one minus or several. Type each minus as -, or use R.");
            case '.', '…', '⋯', '·' ->
                throw cursor.badCharacter(
                        start,
                        "begins an ellipsis, which here does not say what repeats. Write an endless stalk as in B R^w or B (R B)^w.");
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' ->
                throw cursor.badCharacter(
                        start, "could be a colour or a count. Write edges as B, R or G, and a repeat as in B^3.");
            default ->
                throw cursor.badCharacter(
                        start, "is not an edge of a stalk. Write B, L or + for blue, R or - for red, and G for green.");
        };
    }

    /** As in G-G-G or G + G, where the signs could be hyphens or a sum. */
    void noteSignsBetweenGreens(List<Colour> colours) {
        boolean between = spellings == BY_SIGN && colours.size() > 1 && colours.size() % 2 == 1;
        for (int height = 0; between && height < colours.size(); height++) {
            between = (colours.get(height) == Colour.GREEN) == (height % 2 == 0);
        }
        if (between) {
            notes.accept(SIGNS_AS_EDGES);
        }
    }
}

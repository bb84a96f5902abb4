package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nimbush.rules.Colour;
import nimbush.rules.TextCursor;

/**
 * A stalk as text, from the ground up: {@code BRB}, {@code LRL} or {@code +-+}, with G for green. An edge or a group in
 * brackets may be repeated, as in {@code +^3 (- +)^4}.
 */
public final class StalkText {
    private static final String SIGNS = "+-−‐‑";
    private static final String SIGNS_AS_EDGES = "Each + was read as a blue edge, and each - as a red one.";

    /** The ways to write blue and red, as bits. A mixture, as in B-R, BR + RB or -BR, may mean something else. */
    private static final int BY_COLOUR = 1;

    private static final int BY_PLAYER = 2;
    private static final int BY_SIGN = 4;

    /** A bracket that is still open: where it stands in the text, and how many edges lie below it. */
    private record Group(int offset, int height) {}

    private final TextCursor cursor;
    private final Consumer<String> notes;
    private final List<Colour> colours = new ArrayList<>();
    private final List<Group> open = new ArrayList<>();

    /** Counts the edges that a repeat of 0 takes away again, so that the limit bounds the work too. */
    private int made;

    private int wordEnd;
    private int spellings = BY_COLOUR | BY_PLAYER | BY_SIGN;
    private int lastEdgeEnd = -1;
    private boolean beginsWithSign;
    private boolean someEdgesTouch;
    private boolean someEdgesAreApart;

    StalkText(TextCursor cursor, Consumer<String> notes) {
        this.cursor = cursor;
        this.notes = notes;
    }

    /**
     * The stalk that the text describes.
     *
     * @throws nimbush.rules.PositionException if the text is not a finite stalk
     * @throws nimbush.base.LimitException if it has more than {@link Picture#MAX_EDGES} edges
     */
    public static Picture read(String text) {
        return read(text, note -> {});
    }

    /** The notes are told of any other likely reading. */
    public static Picture read(String text, Consumer<String> notes) {
        return Picture.stalk(new StalkText(new TextCursor(text), notes).coloursFrom(0));
    }

    /** Whether text that was given as a picture begins as a stalk does, and names no vertex. */
    public static boolean isStalk(String text) {
        TextCursor cursor = new TextCursor(text);
        cursor.skip(" \t\n(");
        if (!cursor.take(SIGNS) && !spellsEdges(cursor.word())) {
            return false;
        }
        while (!cursor.atEnd() && !cursor.atDigit() && cursor.peek() != '^') {
            cursor.next();
        }
        return !cursor.atDigit();
    }

    /** Whether a word in lower case names a colour, or is a run of initials. */
    static boolean spellsEdges(String word) {
        TextCursor cursor = new TextCursor(word);
        return Colour.named(word).isPresent() || (cursor.skip("brgl") && cursor.atEnd());
    }

    List<Colour> coloursFrom(int offset) {
        cursor.moveTo(offset);
        wordEnd = 0;
        for (cursor.skipSeparators(); !cursor.atEnd(); cursor.skipSeparators()) {
            int start = cursor.offset();
            if (cursor.take("(")) {
                open.add(new Group(start, colours.size()));
            } else if (cursor.take(")")) {
                if (open.isEmpty()) {
                    throw cursor.badCharacter(start, "closes no bracket. Write a repeat as in (- +)^4.");
                }
                noteBareBracket();
                repeatFrom(open.remove(open.size() - 1).height());
            } else {
                add(colour());
                repeatFrom(colours.size() - 1);
            }
        }
        if (!open.isEmpty()) {
            throw cursor.badCharacter(open.get(0).offset(), "is never closed. Write a repeat as in (- +)^4.");
        }
        if (spellings == BY_SIGN && signsOnlyPartGreens()) {
            notes.accept(SIGNS_AS_EDGES);
        }
        return colours;
    }

    /** As in G-G-G or G + G, where the signs could be hyphens or a sum. */
    private boolean signsOnlyPartGreens() {
        for (int height = 0; height < colours.size(); height++) {
            if ((colours.get(height) == Colour.GREEN) != (height % 2 == 0)) {
                return false;
            }
        }
        return colours.size() > 1 && colours.size() % 2 == 1;
    }

    /** After a closing bracket. Some writers mark a repeating block with brackets alone, as in 0.(3). */
    void noteBareBracket() {
        int end = cursor.offset();
        cursor.skipSpaces();
        if (!cursor.take("^" + TextCursor.SUPERSCRIPTS)) {
            notes.accept("Brackets with no power were read once. To repeat a block for ever, write B (R B)^w.");
        }
        cursor.moveTo(end);
    }

    Colour colour() {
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

    private void repeatFrom(int height) {
        int count = cursor.repeats("+^3 (- +)^4");
        int length = colours.size() - height;
        if (count == 0) {
            colours.subList(height, colours.size()).clear();
        }
        for (int copy = 1; copy < count && length > 0; copy++) {
            for (int i = 0; i < length; i++) {
                add(colours.get(height + i));
            }
        }
    }

    private void add(Colour colour) {
        Picture.requireEdges(++made);
        colours.add(colour);
    }
}

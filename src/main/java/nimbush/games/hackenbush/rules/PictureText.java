package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import nimbush.base.Meter;
import nimbush.rules.Colour;
import nimbush.rules.PositionException;
import nimbush.rules.TextCursor;

/**
 * A picture as text: edges {@code 0-1:b}, bent edges {@code 0-1:b~20,0}, places of joints {@code 1@40,90} and places of
 * feet {@code 0a@40}, in any order. Spaces, commas, semicolons or lines stand between them.
 *
 * <p>An edge may be punctuated as other programs do it: {@code 0 1 blue}, {@code (0, 1, 'b')} or
 * {@code 0 -- 1 [color=blue]}. It never runs over a line, so a short row cannot borrow from the next.
 */
public final class PictureText {
    private static final String DASHES = "-−‐‑‒–—―";
    private static final String PUNCTUATION = " \t,;()[]{}`" + TextCursor.QUOTES;
    private static final String PUNCTUATION_OR_LINE = PUNCTUATION + "\n";
    private static final int LINES_SEARCHED = 5;
    private static final int LETTERS = 26;
    private static final int LONGEST_FOOT_NAME = 6;

    private final TextCursor cursor;
    private final List<Edge> edges = new ArrayList<>();
    private final Map<Integer, Point> places = new LinkedHashMap<>();
    private int tokenStart;
    private boolean hasComments;

    private PictureText(String text) {
        this.cursor = new TextCursor(text);
    }

    /**
     * The picture that the text describes, which may also be an {@link EdgeTable} or a finite {@link StalkText}.
     *
     * @throws PositionException if the text is not a picture
     * @throws nimbush.base.LimitException if it has more than {@link Picture#MAX_EDGES} edges
     */
    public static Picture read(String text) {
        return read(text, Meter.FREE, note -> {});
    }

    /** The notes are told of anything that was skipped or assumed. */
    public static Picture read(String text, Meter meter, Consumer<String> notes) {
        Optional<EdgeTable> table = EdgeTable.find(text);
        if (table.isPresent()) {
            return table.get().read(meter, notes);
        }
        if (StalkText.isStalk(text)) {
            return StalkText.picture(text, notes);
        }
        PictureText reader = new PictureText(text);
        for (reader.skipOpening(); !reader.cursor.atEnd(); reader.skipToToken()) {
            meter.spend(1);
            reader.token();
        }
        if (reader.hasComments && reader.edges.isEmpty()) {
            notes.accept("This picture has no edges. All that follows # or // on a line is a comment.");
        }
        return new Picture(reader.edges, reader.places);
    }

    /** Whether text that might also be an expression is meant as a picture, even if it has a fault further on. */
    public static boolean resembles(String text) {
        TextCursor words = new TextCursor(text);
        boolean spellsEdges;
        do {
            words.skipSeparators();
            spellsEdges = StalkText.spellsEdges(words.word());
            words.skip(" \t\n,;.…");
        } while (spellsEdges && !words.atEnd());
        if (spellsEdges || EdgeTable.find(text).isPresent()) {
            return true;
        }
        PictureText reader = new PictureText(text);
        if (reader.skipOpening()) {
            return true;
        }
        // A title or a fault may come before the first edge, but so may a call or a definition.
        for (int lines = text.contains("(") || text.contains("=") ? 1 : LINES_SEARCHED;
                lines > 0 && !reader.cursor.atEnd();
                lines--) {
            try {
                reader.token();
                return true;
            } catch (PositionException noEdge) {
                reader.cursor.skipToLineEnd();
                reader.skipToToken();
            }
        }
        return false;
    }

    /** The edges and then the places, on one line. */
    public static String write(Picture picture) {
        List<String> tokens = new ArrayList<>();
        for (Edge edge : picture.edges()) {
            tokens.add(write(edge)
                    + edge.bend().map(bend -> "~" + bend.x() + "," + bend.y()).orElse(""));
        }
        for (Map.Entry<Integer, Point> place : picture.places().entrySet()) {
            Point point = place.getValue();
            tokens.add(name(place.getKey()) + "@" + point.x() + (place.getKey() > 0 ? "," + point.y() : ""));
        }
        return String.join(" ", tokens);
    }

    /** An edge without its bend. */
    public static String write(Edge edge) {
        return name(edge.from()) + "-" + name(edge.to()) + ":" + edge.colour().letter();
    }

    /** A vertex as it is written. The feet −1, −2, … are 0a, 0b, …, 0z, 0aa, …. */
    public static String name(int vertex) {
        if (vertex >= 0) {
            return Integer.toString(vertex);
        }
        StringBuilder letters = new StringBuilder();
        for (int rest = -vertex; rest > 0; rest = (rest - 1) / LETTERS) {
            letters.insert(0, (char) ('a' + (rest - 1) % LETTERS));
        }
        return "0" + letters;
    }

    /** Goes to the first token, and tells whether Graphviz's opening, such as "graph G {", stood before it. */
    private boolean skipOpening() {
        skipToToken();
        int start = cursor.offset();
        String keyword = cursor.word();
        boolean opens = keyword.equals("graph") || keyword.equals("digraph");
        while (opens && !cursor.atLineEnd() && "{=-".indexOf(cursor.peek()) < 0) {
            cursor.next();
        }
        cursor.skipSeparators();
        opens &= cursor.take("{");
        cursor.moveTo(opens ? cursor.offset() : start);
        skipToToken();
        return opens;
    }

    private void skipToToken() {
        cursor.skip(PUNCTUATION_OR_LINE);
        while (skipComment(cursor)) {
            hasComments = true;
            cursor.skip(PUNCTUATION_OR_LINE);
        }
    }

    /** Passes a comment, if one is next. A spreadsheet's error, such as #N/A or #REF!, is a faulty cell and not one. */
    static boolean skipComment(TextCursor cursor) {
        int start = cursor.offset();
        boolean comment = cursor.take("#")
                ? !(Character.isUpperCase(cursor.next()) && (cursor.take("/") || Character.isUpperCase(cursor.peek())))
                : cursor.peek() == '/' && cursor.takeAll("//");
        cursor.moveTo(start);
        if (comment) {
            cursor.skipToLineEnd();
        }
        return comment;
    }

    private void token() {
        tokenStart = cursor.offset();
        if (!cursor.atDigit()) {
            throw wordError(
                    tokenStart,
                    "is not an edge. Write two numbered vertices and a colour, as in 0-1:b, where 0 is the ground. A"
                            + " header names the columns from, to and colour, and a comment begins with #.");
        }
        int from = vertex(cursor, tokenStart);
        cursor.skip(TextCursor.QUOTES);
        boolean dashed = takeSpaced(DASHES) || takeSpaced("→");
        if (!dashed && takeSpaced("@")) {
            place(from);
            return;
        }
        if (dashed) {
            cursor.take(DASHES + ">");
        }
        cursor.skip(dashed ? " \t" + TextCursor.QUOTES : PUNCTUATION);
        require(cursor.atDigit(), "needs a second vertex, which is a number, as in 0-1:b.");
        Picture.requireEdges(edges.size() + 1);
        edges.add(new Edge(from, vertex(cursor, tokenStart), colour(dashed), bend()));
        int end = cursor.offset();
        if (cursor.take(".") && !cursor.atLineEnd()) {
            cursor.moveTo(end);
        }
    }

    /** Reads the vertex whose first digit is next. An error quotes the token from its start. */
    static int vertex(TextCursor cursor, int start) {
        int number = cursor.number();
        if (number == TextCursor.HUGE) {
            throw cursor.badToken(start, "has a vertex above 999,999,999, which is the limit.");
        }
        if (number > 0 || !cursor.atLetter()) {
            return number;
        }
        String letters = cursor.word();
        if (letters.length() > LONGEST_FOOT_NAME) {
            throw cursor.badToken(start, "names a foot with more than 6 letters, which is the limit.");
        }
        int foot = 0;
        for (int i = 0; i < letters.length(); i++) {
            foot = foot * LETTERS + letters.charAt(i) - 'a' + 1;
        }
        return -foot;
    }

    private Colour colour(boolean dashed) {
        int end = cursor.offset();
        boolean apart = takeSpaced(":") || cursor.skip(PUNCTUATION);
        cursor.skip(TextCursor.QUOTES);
        if (!apart || !cursor.atLetter()) {
            cursor.moveTo(end);
            throw cursor.badToken(tokenStart, "needs a colour (b, r or g) after its two vertices, as in 0-1:b.");
        }
        int start = cursor.offset();
        String word = cursor.word();
        if (word.equals("color") || word.equals("colour")) {
            cursor.skip(TextCursor.QUOTES);
            // In Graphviz, 0; 1 [color=blue] is two vertices and no edge.
            require(takeSpaced(dashed ? ":=" : ":"), "is not an edge. Write one as in 0 -- 1 [color=blue].");
            cursor.skip(TextCursor.QUOTES);
            start = cursor.atLetter() || cursor.peek() == '#' ? cursor.offset() : start;
            word = cursor.word();
        }
        Optional<Colour> colour = Colour.named(word);
        if (colour.isEmpty()) {
            throw wordError(start, "is not a colour. Write b, r or g, or blue, red or green, as in 0-1:b.");
        }
        return colour.get();
    }

    /** The error for the word here, which has this reason unless the word is one of Graphviz's. */
    private PositionException wordError(int start, String reason) {
        cursor.moveTo(start);
        String word = cursor.word();
        int end = cursor.offset();
        boolean graphviz = word.equals("strict") || word.equals("subgraph") || (end > start && takeSpaced("=["));
        cursor.moveTo(end);
        return cursor.badToken(
                start,
                graphviz
                        ? "is Graphviz that is not read. Give each edge its colour and no more: 0 -- 1 [color=blue]."
                        : reason);
    }

    private Optional<Point> bend() {
        return takeSpaced("~")
                ? Optional.of(point("needs two whole numbers for its bend, as in 0-1:b~20,0."))
                : Optional.empty();
    }

    private void place(int vertex) {
        Point point = vertex > 0 ? point("needs two whole numbers for its place, as in 1@40,90.") : footPlace();
        Point earlier = places.put(vertex, point);
        require(earlier == null || earlier.equals(point), "gives a second place to " + name(vertex) + ". Keep one.");
    }

    /** A height of 0 may follow. It is told from the next token, after a comma, by what comes after its digits. */
    private Point footPlace() {
        int x = coordinate("needs a whole number for its place along the ground, as in 0a@40.");
        int end = cursor.offset();
        if (takeSpaced(",") && cursor.atDigit()) {
            int y = cursor.number();
            if (!cursor.atLetter() && !takeSpaced(DASHES + "@")) {
                require(y == 0, "lifts a foot off the ground. Give only its place along the ground, as in 0a@40.");
                end = cursor.offset();
            }
        }
        cursor.moveTo(end);
        return new Point(x, 0);
    }

    private Point point(String reason) {
        int x = coordinate(reason);
        require(takeSpaced(","), reason);
        return new Point(x, coordinate(reason));
    }

    private int coordinate(String reason) {
        int sign = cursor.take(DASHES) ? -1 : 1;
        require(cursor.atDigit(), reason);
        int size = cursor.number();
        require(cursor.peek() != '.', reason);
        require(size <= Point.MAX_COORDINATE, "has a coordinate beyond ±1,000,000, which is the limit.");
        return sign * size;
    }

    /** Passes one of these characters and the spaces round it, or else stays put. */
    private boolean takeSpaced(String characters) {
        int start = cursor.offset();
        cursor.skipSpaces();
        if (!cursor.take(characters)) {
            cursor.moveTo(start);
            return false;
        }
        cursor.skipSpaces();
        return true;
    }

    private void require(boolean holds, String reason) {
        if (!holds) {
            throw cursor.badToken(tokenStart, reason);
        }
    }
}

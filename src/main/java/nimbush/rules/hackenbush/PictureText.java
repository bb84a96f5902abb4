package nimbush.rules.hackenbush;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.math.Meter;

/**
 * A picture as text: edges {@code 0-1:b}, bent edges {@code 0-1:b~20,0}, places of joints {@code 1@40,90} and places of
 * feet {@code 0a@40}, in any order. Spaces, commas, semicolons or lines stand between them.
 */
public final class PictureText {
    private static final String DASHES = "-−‐‑‒–—―";
    private static final int LETTERS = 26;
    private static final int LONGEST_FOOT_NAME = 6;

    private final Cursor cursor;
    private final List<Edge> edges = new ArrayList<>();
    private final Map<Integer, Point> places = new LinkedHashMap<>();
    private int tokenStart;

    private PictureText(String text) {
        this.cursor = new Cursor(text);
    }

    /**
     * The picture that the text describes.
     *
     * @throws nimbush.rules.PositionException if the text is not a picture
     * @throws nimbush.math.LimitException if it has more than {@link Picture#MAX_EDGES} edges
     */
    public static Picture read(String text) {
        return read(text, Meter.FREE);
    }

    public static Picture read(String text, Meter meter) {
        PictureText reader = new PictureText(text);
        reader.cursor.skipSeparators();
        while (!reader.cursor.atEnd()) {
            meter.spend(1);
            reader.token();
            reader.cursor.skipSeparators();
        }
        return new Picture(reader.edges, reader.places);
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

    private void token() {
        tokenStart = cursor.offset();
        require(
                cursor.atDigit(),
                "is not an edge. Write two vertices and a colour, as in 0-1:b, where 0 is the ground.");
        int vertex = vertex();
        if (!takeSpaced(DASHES)) {
            require(takeSpaced("@"), "needs a dash and a second vertex, as in 0-1:b.");
            place(vertex);
        } else {
            if (!cursor.atDigit() && cursor.take(DASHES)) {
                cursor.skipSpaces();
            }
            require(cursor.atDigit(), "needs a second vertex, which is a number, as in 0-1:b.");
            Picture.requireEdges(edges.size() + 1);
            edges.add(new Edge(vertex, vertex(), colour(), bend()));
        }
    }

    private int vertex() {
        int number = cursor.number();
        require(number < Cursor.HUGE, "has a vertex above 999,999,999, which is the limit.");
        if (number > 0 || !cursor.atLetter()) {
            return number;
        }
        String letters = cursor.word();
        require(letters.length() <= LONGEST_FOOT_NAME, "names a foot with more than 6 letters, which is the limit.");
        int foot = 0;
        for (int i = 0; i < letters.length(); i++) {
            foot = foot * LETTERS + letters.charAt(i) - 'a' + 1;
        }
        return -foot;
    }

    private Colour colour() {
        require(takeSpaced(":") && cursor.atLetter(), "needs a colon and a colour (b, r or g), as in 0-1:b.");
        int start = cursor.offset();
        Optional<Colour> colour = cursor.colour();
        if (colour.isEmpty()) {
            throw cursor.badToken(start, "is not a colour. Write b, r or g, or blue, red or green, as in 0-1:b.");
        }
        return colour.get();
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

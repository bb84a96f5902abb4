package nimbush.games.hackenbush.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nimbush.base.Meter;
import nimbush.rules.Colour;
import nimbush.rules.TextCursor;

/** A picture as a table, such as a CSV file, with an edge in each row and its columns in any order. */
final class EdgeTable {
    private static final int SEARCHED_FOR_A_HEADER = 2_000;
    private static final String DELIMITERS = ",;\t|&";

    /** What is no part of a cell at its ends. LaTeX ends a row with backslashes. */
    private static final String PADDING = " \t\\" + TextCursor.QUOTES;

    private static final String END_HEADINGS =
            " from to source target src dst start end u v a b i j node vertex parent child tail head bottom top ";
    private static final String COLOUR_HEADINGS = " colour color col c player owner type label ";

    private record Cell(int start, int end) {}

    private final String text;
    private TextCursor cursor;
    private char delimiter;
    private List<Cell> header = List.of();
    private final List<Integer> ends = new ArrayList<>();
    private final List<String> assumptions = new ArrayList<>();
    private int colour;
    private int width;

    private EdgeTable(String text) {
        this.text = text;
        this.cursor = new TextCursor(text.substring(0, Math.min(text.length(), SEARCHED_FOR_A_HEADER)));
    }

    /** The table, if the text has a header, or a first row that only a table can read, such as {@code blue,0,1}. */
    static Optional<EdgeTable> find(String text) {
        EdgeTable table = new EdgeTable(text);
        return table.findFirstRow() ? Optional.of(table) : Optional.empty();
    }

    private boolean findFirstRow() {
        String title = "";
        while (skipToRow()) {
            int start = cursor.offset();
            delimiter = ' ';
            while (!cursor.atLineEnd() && delimiter == ' ') {
                char c = cursor.next();
                delimiter = DELIMITERS.indexOf(c) >= 0 ? c : ' ';
            }
            cursor.moveTo(start);
            List<Cell> row = row();
            int end = cursor.offset();
            width = row.size();
            boolean headed = isHeader(row, end);
            if (headed || (title.isEmpty() && isEdge(row))) {
                header = headed ? row : List.of();
                if (!title.isEmpty()) {
                    assumptions.add("The text above the header, from " + title + " on, was skipped.");
                }
                cursor = new TextCursor(text);
                cursor.moveTo(headed ? end : start);
                return true;
            }
            if (startsWithDigit(row.get(0)) || (isFormula(start, end) && !text.startsWith("sep=", start))) {
                return false;
            }
            title = title.isEmpty() ? cursor.quote(start, end) : title;
            cursor.moveTo(end);
        }
        return false;
    }

    private boolean isHeader(List<Cell> row, int end) {
        ends.clear();
        colour = -1;
        boolean namesColour = false;
        for (int column = 0; column < width; column++) {
            Cell cell = row.get(column);
            if (startsWithDigit(cell) || isFormula(cell.start, cell.end)) {
                return false;
            }
            // A heading such as "Edge colour" or "from_vertex" is known by any of its words.
            while (cursor.offset() < cell.end) {
                String word = " " + cursor.word() + " ";
                if (COLOUR_HEADINGS.contains(word) && (!namesColour || word.startsWith(" colo"))) {
                    if (namesColour && colour != column) {
                        return false;
                    }
                    namesColour = word.startsWith(" colo");
                    colour = column;
                } else if (END_HEADINGS.contains(word) && !ends.contains(column)) {
                    ends.add(column);
                }
                cursor.next();
            }
        }
        ends.remove(Integer.valueOf(colour));
        cursor.moveTo(end);
        if (ends.size() == 2 && colour < 0 && skipToRow() && startsWithDigit(row().get(0))) {
            // The colour can only be in the third column, or missing. Each row will say which.
            colour = width == 3 ? 3 - ends.get(0) - ends.get(1) : width++;
        }
        if (colour < 0 || ends.size() == 2) {
            return colour >= 0;
        }
        // Unknown headings could be the words of a title, so the next row must bear them out.
        int named = colour;
        if (width != 3 || !skipToRow() || !hasEdgeOnly(row()) || colour != named) {
            return false;
        }
        assumptions.add("The columns " + quote(row.get(ends.get(0))) + " and " + quote(row.get(ends.get(1)))
                + " were read as the two ends of an edge.");
        return true;
    }

    /** An expression, such as max(a, b, c), is neither a header nor a title. */
    private boolean isFormula(int start, int end) {
        int depth = 0;
        for (char c : text.substring(start, end).toCharArray()) {
            if (c == '=' || c == '{') {
                return true;
            }
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        }
        return depth != 0;
    }

    /** A row with its colour last is left to the list of edges, which also takes places and several edges to a line. */
    private boolean isEdge(List<Cell> row) {
        return hasEdgeOnly(row) && (colour < ends.get(1) || delimiter == '|' || delimiter == '&');
    }

    /** Whether the row holds two vertices and a colour, whose columns are then taken as the table's. */
    private boolean hasEdgeOnly(List<Cell> row) {
        ends.clear();
        colour = -1;
        for (int column = 0; column < row.size(); column++) {
            Cell cell = row.get(column);
            if (isVertex(cell)) {
                ends.add(column);
            } else if (colour < 0 && colour(cell).isPresent()) {
                colour = column;
            } else if (cell.start < cell.end) {
                return false;
            }
        }
        return colour >= 0 && ends.size() == 2;
    }

    Picture read(Meter meter, Consumer<String> notes) {
        List<Edge> edges = new ArrayList<>();
        boolean[] skipped = new boolean[width];
        while (skipToRow()) {
            int start = cursor.offset();
            List<Cell> row = row();
            int end = cursor.offset();
            meter.spend(row.size());
            for (int column = 0; column < Math.max(width, row.size()); column++) {
                boolean filled = column < row.size() && row.get(column).start < row.get(column).end;
                if (column == colour || ends.contains(column)) {
                    if (!filled) {
                        throw cursor.bad(start, end, column == colour ? "has no colour." : "lacks a vertex.");
                    }
                } else if (filled && column >= header.size()) {
                    throw cursor.bad(start, end, "has more cells than the first row. Give one edge in each row.");
                } else if (filled && !skipped[column]) {
                    skipped[column] = true;
                    Cell heading = header.get(column);
                    notes.accept((heading.start < heading.end ? "The column " + quote(heading) : "An unnamed column")
                            + " was skipped. Each row is one edge.");
                } else if (column >= row.size() && column > colour && column > ends.get(1)) {
                    break;
                }
            }
            Cell named = row.get(colour);
            Picture.requireEdges(edges.size() + 1);
            edges.add(new Edge(
                    vertex(row.get(ends.get(0))),
                    vertex(row.get(ends.get(1))),
                    colour(named)
                            .orElseThrow(() -> cursor.bad(
                                    named.start,
                                    named.end,
                                    "is not a colour. Write b, r or g, or blue, red or green."))));
            cursor.moveTo(end);
        }
        if (edges.isEmpty()) {
            notes.accept("This table has a header and no rows.");
        }
        assumptions.forEach(notes);
        return new Picture(edges);
    }

    /** Goes to the start of the next line that is not blank, a comment, or a rule such as Markdown's. */
    private boolean skipToRow() {
        while (!cursor.atEnd()) {
            int start = cursor.offset();
            cursor.skipSpaces();
            PictureText.skipComment(cursor);
            cursor.skip(DELIMITERS + PADDING + "-:`");
            if (!cursor.atLineEnd()) {
                cursor.moveTo(start);
                return true;
            }
            cursor.take("\n");
        }
        return false;
    }

    /** Reads to the end of the line. */
    private List<Cell> row() {
        List<Cell> row = new ArrayList<>();
        do {
            cursor.skip(delimiter == '\t' ? " " : " \t");
            boolean quoted = cursor.take(TextCursor.QUOTES);
            int start = -1;
            int end = cursor.offset();
            while (!cursor.atLineEnd() && (quoted || cursor.peek() != delimiter)) {
                int at = cursor.offset();
                char c = cursor.next();
                if (PADDING.indexOf(c) < 0) {
                    start = start < 0 ? at : start;
                    end = cursor.offset();
                } else if (TextCursor.QUOTES.indexOf(c) >= 0 && !cursor.atLetter()) {
                    quoted = false;
                }
            }
            row.add(new Cell(start < 0 ? end : start, end));
        } while (!cursor.atLineEnd() && cursor.next() == delimiter);
        return row;
    }

    /** Leaves the cursor at the start of the cell. */
    private boolean startsWithDigit(Cell cell) {
        cursor.moveTo(cell.start);
        return cursor.atDigit();
    }

    private boolean isVertex(Cell cell) {
        if (!startsWithDigit(cell)) {
            return false;
        }
        cursor.number();
        cursor.word();
        return cursor.offset() == cell.end;
    }

    private int vertex(Cell cell) {
        int vertex = startsWithDigit(cell) ? PictureText.vertex(cursor, cell.start) : 0;
        if (cursor.offset() > cell.start && cursor.takeAll(".0")) {
            // A table of floating-point numbers writes its whole ones so.
            cursor.skip("0");
        }
        if (cursor.offset() != cell.end) {
            throw cursor.bad(cell.start, cell.end, "is not a vertex. Give each a whole number, and the ground 0.");
        }
        return vertex;
    }

    private Optional<Colour> colour(Cell cell) {
        cursor.moveTo(cell.start);
        String word = cursor.word();
        return cursor.offset() == cell.end ? Colour.named(word) : Optional.empty();
    }

    private String quote(Cell cell) {
        return cursor.quote(cell.start, cell.end);
    }
}

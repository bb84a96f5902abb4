package nimbush.games.hackenbush.rules;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import nimbush.base.Budget;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Stretch;
import nimbush.number.surreal.Stretch.Run;
import nimbush.rules.Colour;
import nimbush.rules.TextCursor;

/**
 * A stalk too tall to be a picture, such as {@code +^w -} or {@code + - (- +)^w}. Its blue and red edges are the signs of
 * a number, and whatever starts at its first green edge is all-small, so it just adds to that number.
 *
 * @param top the finite stalk from the first green edge up, which may have no edges
 */
public record LongStalk(Signs signs, Picture top) {
    /**
     * Reads what {@link StalkText} does, with any ordinal as a number of repeats.
     *
     * @param lengths gives the ordinal that an expression stands for, if there is one
     */
    public static LongStalk read(
            String text, Function<String, Optional<Ordinal>> lengths, Consumer<String> notes, Budget budget) {
        return new Reader(text, lengths, notes, budget).stalk();
    }

    private static final class Reader {
        private final String text;
        private final Function<String, Optional<Ordinal>> lengths;
        private final Budget budget;
        private final TextCursor cursor;
        private final StalkText edges;
        private final Map<String, Optional<Ordinal>> known = new HashMap<>();

        /** The signs in a bracket that is still open, and where it stands in the text. */
        private record Group(int offset, Signs signs) {}

        Reader(String text, Function<String, Optional<Ordinal>> lengths, Consumer<String> notes, Budget budget) {
            this.text = text;
            this.lengths = lengths;
            this.budget = budget;
            this.cursor = new TextCursor(text);
            this.edges = new StalkText(cursor, notes);
        }

        LongStalk stalk() {
            List<Group> open = new ArrayList<>(List.of(new Group(0, new Signs(budget))));
            for (cursor.skipSeparators(); !cursor.atEnd(); cursor.skipSeparators()) {
                int start = cursor.offset();
                List<Stretch> block;
                if (cursor.take("(")) {
                    open.add(new Group(start, new Signs(budget)));
                    continue;
                } else if (cursor.take(")")) {
                    if (open.size() == 1) {
                        throw cursor.badCharacter(start, "closes no bracket. Write a repeat as in (- +)^4.");
                    }
                    edges.noteBareBracket();
                    block = open.remove(open.size() - 1).signs.stretches();
                } else {
                    Colour colour = edges.colour();
                    if (colour == Colour.GREEN) {
                        return withTop(open, start);
                    }
                    block = List.of(new Run(colour == Colour.BLUE, Ordinal.ONE));
                }
                repeat(block, open.get(open.size() - 1).signs);
            }
            if (open.size() > 1) {
                throw cursor.badCharacter(open.get(1).offset, "is never closed. Write a repeat as in (- +)^4.");
            }
            return new LongStalk(open.get(0).signs, Picture.stalk(List.of()));
        }

        /** A bracket with a green edge in it belongs to the top as a whole. Its first blue and red edges do not. */
        private LongStalk withTop(List<Group> open, int green) {
            int start = open.size() > 1 ? open.get(1).offset : green;
            Signs signs = open.get(0).signs;
            List<Colour> top = new ArrayList<>();
            for (Colour colour : edges.coloursFrom(start)) {
                if (top.isEmpty() && colour != Colour.GREEN) {
                    signs.append(new Run(colour == Colour.BLUE, Ordinal.ONE));
                } else {
                    top.add(colour);
                }
            }
            return new LongStalk(signs, Picture.stalk(top));
        }

        private void repeat(List<Stretch> block, Signs signs) {
            cursor.skipSpaces();
            int start = cursor.offset();
            Ordinal count = count(start);
            if (block.size() == 1 && block.get(0) instanceof Run run) {
                signs.append(new Run(run.plus(), run.length().multiply(count, budget)));
                return;
            }
            List<Run> period = new ArrayList<>();
            for (Stretch stretch : block) {
                if (stretch instanceof Run run) {
                    period.add(run);
                }
            }
            if (count.degree().compareTo(period.size() == block.size() ? Ordinal.ONE : Ordinal.ZERO) > 0) {
                throw cursor.bad(
                        start, cursor.offset(), "changes colour ω² times or more. Such stalks are not supported.");
            }
            if (!block.isEmpty()) {
                copy(List.of(Signs.repeating(period, budget)), count.count(Ordinal.ONE), signs);
                copy(block, count.count(Ordinal.ZERO), signs);
            }
        }

        private static void copy(List<Stretch> block, BigInteger copies, Signs signs) {
            Picture.requireEdges(
                    copies.min(BigInteger.valueOf(Picture.MAX_EDGES + 1)).intValue());
            for (int copy = 0; copy < copies.intValue(); copy++) {
                block.forEach(signs::append);
            }
        }

        /** The number of copies that follows an edge or a group, which is 1 if none is written. */
        private Ordinal count(int start) {
            StringBuilder expression = new StringBuilder();
            while (true) {
                if (TextCursor.SUPERSCRIPTS.indexOf(cursor.peek()) >= 0) {
                    expression.append('^');
                    while (TextCursor.SUPERSCRIPTS.indexOf(cursor.peek()) >= 0) {
                        expression.append(TextCursor.SUPERSCRIPTS.indexOf(cursor.next()));
                    }
                } else if (cursor.take("^")) {
                    cursor.skipSpaces();
                    int from = cursor.offset();
                    skipAtom();
                    expression.append('^').append(text, from, cursor.offset());
                } else if (expression.isEmpty()) {
                    return Ordinal.ONE;
                } else {
                    String length = expression.substring(1).replace('{', '(').replace('}', ')');
                    return known.computeIfAbsent(length, lengths)
                            .orElseThrow(() -> cursor.badToken(
                                    start,
                                    "needs a whole number or an ordinal of repeats, as in +^3, +^w or (- +)^(w+1)."));
                }
            }
        }

        private void skipAtom() {
            int depth = 0;
            if (cursor.peek() == '(' || cursor.peek() == '{') {
                do {
                    char c = cursor.next();
                    depth += c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
                } while (depth > 0 && !cursor.atEnd());
            } else if (cursor.atDigit()) {
                cursor.number();
            } else if (!cursor.take("wWω")) {
                cursor.take("\\");
                int end = cursor.offset() + "omega".length();
                cursor.moveTo(
                        text.regionMatches(true, cursor.offset(), "omega", 0, end - cursor.offset())
                                ? end
                                : cursor.offset());
            }
        }
    }
}

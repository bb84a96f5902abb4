package nimbush.calc.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import nimbush.math.LimitException;
import nimbush.math.LimitException.Limit;
import nimbush.math.Meter;
import nimbush.math.Rational;
import nimbush.notation.syntax.Builtin;
import nimbush.notation.syntax.InputException;
import nimbush.notation.syntax.Span;
import nimbush.notation.syntax.Syntax;
import nimbush.ordinal.Ordinal;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.rules.Tables;
import nimbush.rules.domineering.BoardText;
import nimbush.rules.domineering.Domineering;
import nimbush.rules.ghost.Ghost;
import nimbush.rules.ghost.WordList;
import nimbush.rules.hackenbush.Picture;
import nimbush.rules.hackenbush.PictureText;
import nimbush.rules.hackenbush.StalkText;
import nimbush.rules.heap.GrundyValues;
import nimbush.rules.heap.Heaps;
import nimbush.rules.heap.Nim;
import nimbush.rules.heap.Period;
import nimbush.rules.heap.RuleText;
import nimbush.rules.rectangle.Rectangle;
import nimbush.rules.toads.StripText;
import nimbush.value.Value;

/** The functions that name positions, and those that ask about the rule of a heap game. */
final class Rulesets {
    private static final int CHARACTERS_IN_A_STEP = 16;

    /** What was passed over in reading the positions. */
    final Set<String> notes = new LinkedHashSet<>();

    private final Tables tables;
    private final Ranges ranges;

    Rulesets(Tables tables, Ranges ranges) {
        this.tables = tables;
        this.ranges = ranges;
    }

    Term position(Builtin function, List<Operand> arguments) {
        Operand first = arguments.get(0);
        if (function == Builtin.STALK) {
            return stalk(first);
        }
        if (function == Builtin.HACKENBUSH) {
            return read(function, first, text -> picture(text, first));
        }
        Position position = switch (function) {
            case TOADS_AND_FROGS -> read(function, first, text -> StripText.read(text, notes::add));
            case DOMINEERING -> domineering(arguments);
            case RECTANGLE -> new Rectangle(side(first, "A breadth"), side(arguments.get(1), "A height"));
            case NIM -> nim(arguments);
            case HEAP -> heaps(arguments);
            case GHOST -> ghost(arguments);
            default -> throw new IllegalArgumentException(function + " names no position");
        };
        return Term.of(tables, position);
    }

    Term period(Builtin function, Operand rule) {
        Period period =
                GrundyValues.of(read(function, rule, RuleText::read), tables).period();
        int count = function == Builtin.PERIOD ? period.length() : period.start();
        return Term.of(tables, Value.of(tables.games(), Rational.of(BigInteger.valueOf(count))));
    }

    private Term picture(String text, Operand argument) {
        if (StalkText.isStalk(text)) {
            return Stalks.read(text, argument, tables, notes::add);
        }
        Meter meter = tables.meterFor(text.length());
        Picture picture = PictureText.read(text, meter, notes::add);
        picture.noteOnLooseEdges(meter).ifPresent(notes::add);
        return Term.of(tables, picture);
    }

    private Term stalk(Operand argument) {
        if (argument.result() instanceof Result.Signs signs) {
            return signs.complete() ? Stalks.read(signs.stalk(), argument, tables, notes::add) : signs.number();
        }
        return read(Builtin.STALK, argument, text -> Stalks.read(text, argument, tables, notes::add));
    }

    private Domineering domineering(List<Operand> arguments) {
        Operand first = arguments.get(0);
        if (arguments.size() == 2) {
            return Domineering.empty(
                    clamp(first.integerFrom(1, "A number of rows")),
                    clamp(arguments.get(1).integerFrom(1, "A number of columns")));
        }
        if (first.result() instanceof Term) {
            throw first.error(
                    "Give both sides, as in domineering(2, 3), or the cells, as in domineering(\"..#|...\").");
        }
        return read(Builtin.DOMINEERING, first, text -> BoardText.read(text, notes::add));
    }

    private static int side(Operand length, String subject) {
        int side = clamp(length.integerFrom(0, subject));
        if (side > Rectangle.MAX_SIDE) {
            throw new LimitException(Limit.SIZE, "A side of a rectangle is at most 999,999,999.");
        }
        return side;
    }

    private static int clamp(BigInteger n) {
        return n.min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
    }

    private Nim nim(List<Operand> arguments) {
        List<Ordinal> heaps = new ArrayList<>();
        for (Operand heap : ranges.fill(arguments)) {
            tables.budget().spend();
            heaps.add(heap.ordinal("A heap"));
        }
        return new Nim(heaps);
    }

    private Heaps heaps(List<Operand> arguments) {
        List<BigInteger> sizes = new ArrayList<>();
        for (Operand heap : ranges.fill(arguments.subList(1, arguments.size()))) {
            tables.budget().spend();
            sizes.add(heap.integerFrom(0, "A heap"));
        }
        return new Heaps(read(Builtin.HEAP, arguments.get(0), RuleText::read), sizes);
    }

    private Ghost ghost(List<Operand> arguments) {
        WordList list =
                read(Builtin.GHOST, arguments.get(0), text -> WordList.read(text, tables.meterFor(text.length())));
        list.note().ifPresent(notes::add);
        return arguments.size() == 1
                ? new Ghost(list, "")
                : read(Builtin.GHOST, arguments.get(1), letters -> Ghost.from(list, letters));
    }

    /** Reads text in quotes, and points an error at its place there. */
    private <T> T read(Builtin function, Operand argument, Function<String, T> reader) {
        if (!(argument.result() instanceof Result.Quotation quotation)) {
            throw argument.error("This must be text in quotes, as in " + function.signature() + ".");
        }
        tables.budget().spend(quotation.text().length() / CHARACTERS_IN_A_STEP);
        try {
            return reader.apply(quotation.text());
        } catch (PositionException e) {
            Span quoted = argument.syntax().span();
            int start = Math.min(quoted.start() + 1 + e.offset(), quoted.end());
            throw argument.syntax() instanceof Syntax.Text
                    ? new InputException(e.reason(), new Span(start, Math.min(start + e.length(), quoted.end())))
                    : argument.error(e.reason());
        }
    }
}

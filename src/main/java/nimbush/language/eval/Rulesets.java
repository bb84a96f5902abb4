package nimbush.language.eval;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.base.Meter;
import nimbush.games.domineering.BoardText;
import nimbush.games.domineering.Domineering;
import nimbush.games.ghost.Ghost;
import nimbush.games.ghost.WordList;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;
import nimbush.games.hackenbush.rules.StalkText;
import nimbush.games.rectangle.Rectangle;
import nimbush.games.toads.StripText;
import nimbush.games.toads.ToadsRules;
import nimbush.language.syntax.Builtin;
import nimbush.rules.Position;
import nimbush.theory.Tables;

/** The functions that name boards, pictures and lists of words. */
final class Rulesets {
    private static final int CHARACTERS_IN_A_STEP = 16;

    private final Tables tables;
    private final NoteCollector notes;

    Rulesets(Tables tables, NoteCollector notes) {
        this.tables = tables;
        this.notes = notes;
    }

    GameExpr position(Builtin function, List<Operand> arguments) {
        Operand first = arguments.get(0);
        if (function == Builtin.STALK) {
            return stalk(first);
        }
        if (function == Builtin.HACKENBUSH) {
            return read(function, first, text -> picture(text, first));
        }
        Position position = switch (function) {
            case TOADS_AND_FROGS -> ToadsRules.RULES.at(read(function, first, text -> StripText.read(text, notes::remark)));
            case DOMINEERING -> domineering(arguments);
            case RECTANGLE -> new Rectangle(side(first, "A breadth"), side(arguments.get(1), "A height"));

            case GHOST -> ghost(arguments);
            default -> throw new IllegalArgumentException(function + " names no position");
        };
        return GameExpr.of(tables, position);
    }

    private GameExpr picture(String text, Operand argument) {
        if (StalkText.isStalk(text)) {
            return Stalks.read(text, argument, tables, notes::remark);
        }
        Meter meter = tables.meterFor(text.length());
        Picture picture = PictureText.read(text, meter, notes::remark);
        picture.noteOnLooseEdges(meter).ifPresent(notes::remark);
        return GameExpr.of(tables, picture);
    }

    private GameExpr stalk(Operand argument) {
        if (argument.result() instanceof Datum.Signs signs) {
            return signs.complete() ? Stalks.read(signs.stalk(), argument, tables, notes::remark) : signs.number();
        }
        return read(Builtin.STALK, argument, text -> Stalks.read(text, argument, tables, notes::remark));
    }

    private Domineering domineering(List<Operand> arguments) {
        Operand first = arguments.get(0);
        if (arguments.size() == 2) {
            return Domineering.empty(
                    clamp(first.integerFrom(1, "A number of rows")),
                    clamp(arguments.get(1).integerFrom(1, "A number of columns")));
        }
        if (first.result() instanceof GameExpr) {
            throw first.error(
                    "Give both sides, as in domineering(2, 3), or the cells, as in domineering(\"..#|...\").");
        }
        return read(Builtin.DOMINEERING, first, text -> BoardText.read(text, notes::remark));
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

    private Ghost ghost(List<Operand> arguments) {
        WordList list =
                read(Builtin.GHOST, arguments.get(0), text -> WordList.read(text, tables.meterFor(text.length())));
        list.note().ifPresent(notes::remark);
        return arguments.size() == 1
                ? new Ghost(list, "")
                : read(Builtin.GHOST, arguments.get(1), letters -> Ghost.from(list, letters));
    }

    private <T> T read(Builtin function, Operand argument, Function<String, T> reader) {
        return argument.quoted(function, text -> {
            tables.budget().spend(text.length() / CHARACTERS_IN_A_STEP);
            return reader.apply(text);
        });
    }
}

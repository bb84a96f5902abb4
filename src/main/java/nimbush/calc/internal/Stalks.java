package nimbush.calc.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nimbush.math.LimitException;
import nimbush.notation.SyntaxDisplay;
import nimbush.notation.syntax.InputException;
import nimbush.notation.syntax.Script;
import nimbush.notation.syntax.Statement;
import nimbush.ordinal.Ordinal;
import nimbush.rules.PositionException;
import nimbush.rules.Tables;
import nimbush.rules.hackenbush.LongStalk;
import nimbush.rules.hackenbush.Picture;
import nimbush.rules.hackenbush.StalkDots;
import nimbush.rules.hackenbush.StalkText;
import nimbush.rules.stalk.Stalk;
import nimbush.surreal.Signs;
import nimbush.surreal.Surreal;
import nimbush.value.Value;

/** Stalks of any ordinal height. */
final class Stalks {
    private static final int EDGES_IN_A_STEP = 4;

    private Stalks() {}

    /** A position if it is small enough to be one, and otherwise just its value. */
    static Term read(String typed, Operand argument, Tables tables, Consumer<String> notes) {
        String text = StalkDots.spellOut(typed, notes);
        Picture picture;
        try {
            picture = StalkText.read(text, notes);
        } catch (PositionException | LimitException notAPicture) {
            // The other reader finds any real fault again.
            return readLong(text, argument, tables, notes);
        }
        tables.budget().spend(picture.edges().size() / EDGES_IN_A_STEP);
        return Term.of(tables, picture).playedAs(Components.of(() -> Stalk.of(new Signs(tables.budget()), picture)));
    }

    private static Term readLong(String text, Operand argument, Tables tables, Consumer<String> notes) {
        LongStalk stalk = LongStalk.read(text, length -> ordinal(length, tables), notes, tables.budget());
        Surreal number = stalk.signs()
                .value()
                .orElseThrow(() -> argument.error("This stalk is a number, but its normal form is not found. Signs that"
                        + " change for ever are read only as the repeating digits of one coefficient."));
        Term below = Term.of(tables, Value.of(tables.games(), number));
        return (stalk.top().edges().isEmpty() ? below : below.add(Term.of(tables, stalk.top())))
                .playedAs(Components.of(() -> Stalk.of(stalk.signs(), stalk.top())))
                .fromPositions();
    }

    private static Optional<Ordinal> ordinal(String text, Tables tables) {
        try {
            List<Statement> statements = new Script(text, false).statements(tables.budget());
            if (statements.size() != 1) {
                return Optional.empty();
            }
            tables.budget().descend();
            Line line =
                    new Line(statements.get(0), Set.of(), new SyntaxDisplay(), new Evaluator(tables), tables.budget());
            Value length = line.evaluate(tables.budget()).value();
            tables.budget().ascend();
            return length.asOrdinal();
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }
}

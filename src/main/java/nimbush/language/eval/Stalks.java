package nimbush.language.eval;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nimbush.base.LimitException;
import nimbush.games.hackenbush.rules.LongStalk;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.StalkDots;
import nimbush.games.hackenbush.rules.StalkText;
import nimbush.games.hackenbush.stalk.Stalk;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Script;
import nimbush.language.syntax.Statement;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Surreal;
import nimbush.rules.PositionException;
import nimbush.theory.Tables;
import nimbush.value.Value;

/** Stalks of any ordinal height. */
final class Stalks {
    private static final int EDGES_IN_A_STEP = 4;

    private Stalks() {}

    /** A position if it is small enough to be one, and otherwise just its value. */
    static GameExpr read(String typed, Operand argument, Tables tables, Consumer<String> notes) {
        String text = StalkDots.spellOut(typed, notes);
        Picture picture;
        try {
            picture = StalkText.read(text, notes);
        } catch (PositionException | LimitException notAPicture) {
            // The other reader finds any real fault again.
            return readLong(text, argument, tables, notes);
        }
        tables.budget().spend(picture.edges().size() / EDGES_IN_A_STEP);
        return GameExpr.of(tables, picture).playedAs(PlayableParts.of(() -> Stalk.of(new Signs(tables.budget()), picture)));
    }

    private static GameExpr readLong(String text, Operand argument, Tables tables, Consumer<String> notes) {
        LongStalk stalk = LongStalk.read(text, length -> ordinal(length, tables), notes, tables.budget());
        Surreal number = stalk.signs()
                .value()
                .orElseThrow(() -> argument.error("This stalk is a number, but its normal form is not found. Signs that"
                        + " change for ever are read only as the repeating digits of one coefficient."));
        GameExpr below = GameExpr.of(tables, Value.of(tables.games(), number));
        return (stalk.top().edges().isEmpty() ? below : below.add(GameExpr.of(tables, stalk.top())))
                .playedAs(PlayableParts.of(() -> Stalk.of(stalk.signs(), stalk.top())))
                .fromPositions();
    }

    private static Optional<Ordinal> ordinal(String text, Tables tables) {
        try {
            List<Statement> statements = new Script("*(" + text + ")").statements(tables.budget());
            if (statements.size() != 1) {
                return Optional.empty();
            }
            tables.budget().descend();
            ParsedStatement line =
                    new ParsedStatement(statements.get(0), Set.of(), new SyntaxDisplay(), new Interpreter(tables), tables.budget());
            // As the index of a nimber, the length adds as ordinals do.
            Value length = line.evaluate(tables.budget()).value();
            tables.budget().ascend();
            return length.asOrdinalNimber().map(OrdinalNimber::ordinal);
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }
}

package nimbush.games.hackenbush.stalk;

import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.games.hackenbush.rules.LongStalk;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.StalkDots;
import nimbush.games.hackenbush.rules.StalkText;
import nimbush.language.eval.Call;
import nimbush.language.eval.Datum;
import nimbush.language.eval.GameExpr;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Surreal;
import nimbush.rules.PositionException;
import nimbush.value.Value;

/** Reads the argument of stalk(…), which may be of any ordinal height. */
public final class StalkFunction {
    private static final int EDGES_IN_A_STEP = 4;

    private StalkFunction() {}

    static GameExpr apply(Call call) {
        if (call.argument(0).result() instanceof Datum.Signs signs) {
            return signs.complete() ? read(signs.stalk(), call) : signs.number();
        }
        return call.quoted(0, text -> read(text, call));
    }

    /** A position if it is small enough to be one, and otherwise just its value. */
    public static GameExpr read(String typed, Call call) {
        String text = StalkDots.spellOut(typed, call::remark);
        Picture picture;
        try {
            picture = StalkText.read(text, call::remark);
        } catch (PositionException | LimitException notAPicture) {
            // The other reader finds any real fault again.
            return readLong(text, call);
        }
        call.budget().spend(picture.edges().size() / EDGES_IN_A_STEP);
        return call.result(picture).playedAs(() -> Stalk.of(new Signs(call.budget()), picture));
    }

    private static GameExpr readLong(String text, Call call) {
        LongStalk stalk = LongStalk.read(text, length -> ordinal(length, call), call::remark, call.budget());
        Surreal number = stalk.signs()
                .value()
                .orElseThrow(() -> call.argument(0)
                        .error("This stalk is a number, but its normal form is not found. Signs that"
                                + " change for ever are read only as the repeating digits of one coefficient."));
        GameExpr below = call.result(number);
        return (stalk.top().edges().isEmpty() ? below : below.add(call.result(stalk.top())))
                .playedAs(() -> Stalk.of(stalk.signs(), stalk.top()));
    }

    /** As the index of a nimber, the length of a run adds as ordinals do. */
    private static Optional<Ordinal> ordinal(String text, Call call) {
        return call.valueOf("*(" + text + ")").flatMap(Value::asOrdinalNimber).map(OrdinalNimber::ordinal);
    }
}

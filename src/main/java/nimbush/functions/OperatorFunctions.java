package nimbush.functions;

import java.util.List;
import nimbush.language.eval.Call;
import nimbush.language.eval.Datum;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.eval.Operand;
import nimbush.language.syntax.Param;
import nimbush.value.GameOperators;
import nimbush.value.Value;

/** The operators that make one game from others: reducing, freezing, overheating and the products. */
public final class OperatorFunctions {
    public static final LibraryFunction REDUCED = LibraryFunction.named("reduced", Param.game("G"))
            .help("The simplest game that differs from G by an infinitesimal.")
            .mistakenAs("rcf")
            .body(call -> call.result(GameOperators.reduced(call.argument(0).value())));

    public static final LibraryFunction FREEZE = LibraryFunction.named("freeze", Param.game("G"))
            .help("G cooled by its own temperature.")
            .body(call -> call.result(
                    GameOperators.freeze(call.argument(0).value(), GameFunctions.temperature(call.argument(0)))));

    public static final LibraryFunction NORTON = LibraryFunction.named("norton", Param.game("G"), Param.game("U"))
            .help("Norton's product: G copies of the unit U.")
            .body(OperatorFunctions::overheat);

    public static final LibraryFunction OVERHEAT = LibraryFunction.named(
                    "overheat", Param.game("G"), Param.game("s"), Param.game("t"))
            .help("G with s in place of 1, and a bonus of t for every move outside the integers.")
            .body(OperatorFunctions::overheat);

    public static final LibraryFunction CONWAY_PRODUCT = LibraryFunction.named(
                    "conwayproduct", Param.game("G"), Param.game("H"))
            .help("The formula for a product of numbers, applied to two canonical forms.")
            .body(OperatorFunctions::conwayProduct);

    public static final List<LibraryFunction> ALL = List.of(REDUCED, FREEZE, NORTON, OVERHEAT, CONWAY_PRODUCT);

    private OperatorFunctions() {}

    /** Without a third argument it is Norton's product, whose unit supplies the bonuses. */
    private static Datum overheat(Call call) {
        Operand g = call.argument(0);
        Operand unit = call.argument(1);
        // The last argument must be a game even where an integer does not use it.
        call.argument(call.count() - 1).term();
        if (g.value().asInteger().isPresent()) {
            return call.result(unit.value().multiply(g.value().asInteger().get()));
        }
        return call.result(
                call.count() == 2
                        ? call.games().overheating().norton(g.shortGame(), unit.shortGame())
                        : call.games()
                                .overheating()
                                .overheat(
                                        g.shortGame(),
                                        unit.shortGame(),
                                        call.argument(2).shortGame()));
    }

    private static Datum conwayProduct(Call call) {
        Operand g = call.argument(0);
        Operand h = call.argument(1);
        Value plain = GameOperators.ordinaryProduct(g.value(), h.value()).orElse(null);
        return plain != null
                ? call.result(plain)
                : call.result(call.games().conwayProduct(g.shortGame(), h.shortGame()));
    }
}

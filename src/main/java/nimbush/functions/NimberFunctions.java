package nimbush.functions;

import java.util.List;
import java.util.function.Function;
import nimbush.language.eval.Call;
import nimbush.language.eval.Datum;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.LibraryFunction;
import nimbush.language.eval.Operand;
import nimbush.language.syntax.Param;
import nimbush.value.Value;

/** The functions of nim arithmetic. */
public final class NimberFunctions {
    public static final LibraryFunction NIM_SUM = LibraryFunction.named(
                    "nimsum", Param.game("a"), Param.game("b"), Param.more(Param.Type.GAME))
            .help("The nim sum: binary addition without carries.")
            .mistakenAs("nimadd")
            .body(call -> ofList(call, call.arithmetic().nim::sum));

    public static final LibraryFunction NIM_PRODUCT = LibraryFunction.named(
                    "nimprod", Param.game("a"), Param.game("b"), Param.more(Param.Type.GAME))
            .help("The nim product.")
            .mistakenAs("nimmul", "nimmult", "nimproduct")
            .body(call -> ofList(call, call.arithmetic().nim::product));

    public static final LibraryFunction MEX = LibraryFunction.named("mex", Param.more(Param.Type.GAME))
            .help("The least natural number or nimber that is not listed.")
            .body(call -> call.result(call.arithmetic().nim.mex(call.members())));

    public static final LibraryFunction NIMBERS = LibraryFunction.named(
                    "nimbers", Param.of("expression", Param.Type.IN_NIMBERS))
            .help("Reads the natural numbers in the expression as nimbers.")
            .body(NimberFunctions::nimbers);

    public static final List<LibraryFunction> ALL = List.of(NIM_SUM, NIM_PRODUCT, MEX, NIMBERS);

    private NimberFunctions() {}

    private static Datum ofList(Call call, Function<List<Operand>, Value> operation) {
        List<Operand> all = call.list(0);
        return call.result(operation.apply(all))
                .madeFrom(all.stream().map(Operand::term).toList());
    }

    /** The parser has starred the numerals. This stars an ordinal that comes from a name or a function, but no form or position. */
    private static Datum nimbers(Call call) {
        Operand operand = call.argument(0);
        return operand.result() instanceof GameExpr term
                        && !term.hasWrittenForm()
                        && term.value().asOrdinal().isPresent()
                ? call.result(Value.of(call.games(), operand.nimber("This")))
                : operand.result();
    }
}

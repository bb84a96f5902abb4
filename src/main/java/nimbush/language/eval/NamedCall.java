package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import nimbush.base.Budget;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;

/** A call of the reader's function with the values of its arguments, which is the name of a position of their game. */
public record NamedCall(String function, List<Datum> arguments) {
    public Display display(Budget budget) {
        List<Display> shown = new ArrayList<>();
        for (Datum argument : arguments) {
            shown.add(ItemDisplay.of(argument, budget));
        }
        return Formulas.apply(function, shown);
    }

    /** Whether its display names the same position, which it does not if an argument's own form counts. */
    boolean readsBack() {
        return arePlain(arguments);
    }

    private static boolean arePlain(List<Datum> data) {
        for (Datum datum : data) {
            if (datum instanceof Items list
                    ? !arePlain(list.all())
                    : datum instanceof Datum.Members || (datum instanceof GameExpr term && !term.isPlain())) {
                return false;
            }
        }
        return true;
    }
}

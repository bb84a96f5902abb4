package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nimbush.base.Budget;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.Symbol;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.syntax.Syntax;
import nimbush.theory.Tables;

/** A call of the reader's function with the values of its arguments, which is the name of a position of their game. */
public final class NamedCall {
    private final UserFunction function;
    private final List<Datum> arguments;

    NamedCall(UserFunction function, List<Datum> arguments) {
        this.function = function;
        this.arguments = arguments;
    }

    public Display display(Budget budget) {
        return Formulas.apply(function.name, ItemDisplay.each(arguments, budget));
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

    /** The scope of a clause's body, in which the function's name is the function with all its clauses. */
    Scope scope(UserFunction.Clause clause) {
        Scope inside = clause.closure().with(clause.syntax().function().key(), function);
        for (int i = 0; i < arguments.size(); i++) {
            inside = clause.isParameter(i)
                    ? inside.with(clause.syntax().parameters().get(i), arguments.get(i))
                    : inside;
        }
        return inside;
    }

    /** Evaluates its clause again, with a trace. Requires a call that has had its result. */
    public UnfoldedCall unfolded(Tables tables, Library library) {
        UserFunction.Clause clause = Objects.requireNonNull(function.clauseFor(arguments));
        Scope scope = scope(clause);
        NodeEvaluator nodes = new NodeEvaluator(tables, library, clause.notes());
        Budget budget = tables.budget();
        List<Display> bindings = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (clause.isParameter(i)) {
                Display name = SyntaxDisplay.of(clause.syntax().parts().get(i), budget);
                bindings.add(Display.row(name, Display.of(Symbol.IS), ItemDisplay.of(arguments.get(i), budget)));
            }
        }
        List<Display> conditions = new ArrayList<>();
        Syntax body = clause.body();
        while (body instanceof Syntax.Phrase phrase && phrase.kind() == Syntax.Phrase.Kind.IF) {
            int at = 0;
            while (at % 2 == 0 && at < phrase.parts().size() - 1) {
                Syntax condition = phrase.parts().get(at);
                boolean holds = new Interpreter(condition, scope, nodes, false)
                        .finish()
                        .operand()
                        .truth();
                Display shown = SyntaxDisplay.of(condition, budget);
                conditions.add(holds ? shown : Display.row(Display.of(Symbol.NOT), shown.inParentheses()));
                at += holds ? 1 : 2;
            }
            body = phrase.parts().get(at);
        }
        return new UnfoldedCall(
                display(budget), bindings, conditions, new Interpreter(body, scope, nodes, true).finish());
    }
}

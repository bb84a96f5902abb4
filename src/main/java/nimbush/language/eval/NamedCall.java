package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nimbush.base.Budget;
import nimbush.base.FullEngineOnly;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.Symbol;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.syntax.ForwardCalls;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Syntax;
import nimbush.theory.Tables;

/** A call of the reader's function with the values of its arguments, which is the name of a position of their game. */
@FullEngineOnly
public final class NamedCall {
    final UserFunction function;
    final Items arguments;

    NamedCall(UserFunction function, Items arguments) {
        this.function = function;
        this.arguments = arguments;
    }

    /** A call as it is written, given the results of its arguments. */
    static NamedCall of(Syntax.Apply call, List<Datum> given, Scope scope, Library library) {
        Syntax.Name name = call.function();
        Datum found = scope.lookUp(name.key());
        if (found == null) {
            throw ForwardCalls.refusal(name, library);
        }
        if (!(found instanceof UserFunction function)) {
            throw new InputException(
                    name.written() + " is called here, but it is now a value and not a function.", name.span());
        }
        if (given.size() != function.arity) {
            throw new InputException(
                    function.name + " takes " + function.arity + (function.arity == 1 ? " argument" : " arguments")
                            + ", but is given " + given.size() + ".",
                    call.span());
        }
        Datum[] arguments = new Datum[given.size()];
        for (int i = 0; i < arguments.length; i++) {
            Datum argument = given.get(i) instanceof Datum.Members
                    ? given.get(i)
                    : new Operand(given.get(i), call.parts().get(i)).asItem();
            // What is remembered for one value must not depend on the sum that it was first reached by.
            arguments[i] = argument instanceof GameExpr term ? SumHistory.forget(term) : argument;
        }
        return new NamedCall(function, Items.of(arguments, arguments.length, false));
    }

    public Display display(Budget budget) {
        return Formulas.apply(function.name, ItemDisplay.each(arguments.all(), budget));
    }

    /** Whether its display names the same position, which it does not if an argument's own form counts. */
    boolean readsBack() {
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.integer(i) == SmallIntegers.NONE) {
                return arePlain(arguments.all());
            }
        }
        return true;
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

    /** The scope of a clause's body. */
    Scope scope(UserFunction.Body body) {
        UserFunction.Clause clause = body.clause();
        Scope inside = body.scope();
        for (int i = 0; i < arguments.size(); i++) {
            inside = clause.isParameter(i)
                    ? inside.with(clause.syntax().parameters().get(i), arguments, i)
                    : inside;
        }
        return inside;
    }

    private boolean admits(UserFunction.Body body, Tables tables, Library library) {
        Syntax guard = body.clause().guard();
        return guard == null
                || new Interpreter(
                                guard,
                                scope(body),
                                new NodeEvaluator(tables, library, body.clause().notes()),
                                false)
                        .finish()
                        .operand()
                        .truth();
    }

    /** Evaluates its clause again, with a trace. Requires a call that has had its result. */
    public UnfoldedCall unfolded(Tables tables, Library library) {
        UserFunction.Body chosen = null;
        do {
            chosen = Objects.requireNonNull(function.bodyFor(arguments, chosen));
        } while (!admits(chosen, tables, library));
        UserFunction.Clause clause = chosen.clause();
        Scope scope = scope(chosen);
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
        Syntax guard = clause.guard();
        if (guard != null) {
            conditions.add(SyntaxDisplay.of(guard, budget));
            body = body.parts().get(0);
        }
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

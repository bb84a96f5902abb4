package nimbush.language.eval;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import nimbush.base.Budget;
import nimbush.language.display.Display;
import nimbush.language.display.Symbol;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Statement;
import nimbush.language.syntax.Syntax;
import nimbush.language.syntax.SyntaxWalk;

/** A statement that has been parsed, with the work of displaying and evaluating it, which can be resumed. */
final class ParsedStatement {
    final Optional<Syntax.Name> name;
    final Syntax syntax;
    final Clashes clashes = new Clashes();

    private final boolean insists;
    private final boolean alsoAsks;
    private final SyntaxWalk<Display> display;
    private final Interpreter interpreter;

    /** @param interpreters makes the interpreter of its expression */
    ParsedStatement(
            Statement statement,
            Set<String> defined,
            SyntaxDisplay displays,
            Function<Syntax, Interpreter> interpreters,
            Budget budget) {
        this.name = statement.name();
        this.insists = statement.insists();
        this.alsoAsks = statement.alsoAsks();
        this.syntax = statement.parse(defined, clashes, budget);
        this.display = displays.walk(syntax);
        this.interpreter = interpreters.apply(syntax);
    }

    /** The expression as it was read. */
    Display expression(Budget budget) {
        return display.finish(budget);
    }

    /** The same with the name that it defines. */
    Display statement(Budget budget) {
        return named(expression(budget));
    }

    /** The statement that gives this line's name, if it has one, to an expression. */
    Display named(Display expression) {
        return name.filter(defined -> !(syntax instanceof Syntax.Clause))
                .map(defined -> Display.row(
                        Display.name(defined.written()), Display.of(insists ? Symbol.DEFINES : Symbol.IS), expression))
                .orElse(expression);
    }

    /** Evaluates it, and gives its name, if it has one, a meaning in the scope. In G = a = b that is a. */
    Operand evaluate(Scope scope) {
        Trace whole = interpreter.finish();
        if (name.isPresent()) {
            boolean asks =
                    alsoAsks && syntax instanceof Syntax.Chain chain && chain.level() == Operator.Level.COMPARISON;
            Trace definition = asks ? whole.operandTrace(0) : whole;
            Operand given = asks ? definition.operand() : trace().operand();
            if (given.result() instanceof Datum.Comparison) {
                throw given.error("The result of compare cannot be given a name.");
            }
            scope.define(name.get().key(), given.result(), definition);
        }
        return trace().operand();
    }

    /** As far as its evaluation has got. */
    Trace trace() {
        Trace trace = interpreter.trace();
        return name.isPresent()
                ? trace.result().map(SetEvaluator::named).map(trace::withResult).orElse(trace)
                : trace;
    }

    Optional<Table> table() {
        return interpreter.table();
    }

    /** See {@link Interpreter#calls}. */
    String calls() {
        return interpreter.calls();
    }

    /** Where the evaluation stands. */
    Span place() {
        return interpreter.place();
    }
}

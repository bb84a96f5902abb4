package nimbush.calc.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.math.Budget;
import nimbush.notation.Display;
import nimbush.notation.Symbol;
import nimbush.notation.SyntaxDisplay;
import nimbush.notation.syntax.Clashes;
import nimbush.notation.syntax.Operator;
import nimbush.notation.syntax.Span;
import nimbush.notation.syntax.Statement;
import nimbush.notation.syntax.Syntax;
import nimbush.notation.syntax.Walk;

/** A statement that has been parsed, with the work of displaying and evaluating it, which can be resumed. */
final class Line {
    final Optional<Syntax.Name> name;
    final Syntax syntax;
    final Clashes clashes = new Clashes();

    private final boolean insists;
    private final boolean alsoAsks;
    private final Walk<Display> display;
    private final Walk<Result> evaluation;

    Line(Statement statement, Set<String> defined, SyntaxDisplay displays, Evaluator evaluator, Budget budget) {
        this.name = statement.name();
        this.insists = statement.insists();
        this.alsoAsks = statement.alsoAsks();
        this.syntax = statement.parse(defined, clashes, budget);
        this.display = displays.walk(syntax);
        this.evaluation = new Walk<>(syntax, (node, parts) -> {
            Result result = evaluator.evaluate(node, parts, owner());
            return name.isPresent() && isWhole() ? Sets.named(result) : result;
        });
    }

    private boolean isWhole() {
        return evaluation.isAtRoot();
    }

    private Optional<Syntax> owner() {
        return evaluation.owner();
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
        return name.map(defined -> Display.row(
                        Display.name(defined.written()), Display.of(insists ? Symbol.DEFINES : Symbol.IS), expression))
                .orElse(expression);
    }

    Operand evaluate(Budget budget) {
        return new Operand(evaluation.finish(budget), syntax);
    }

    /** What its name is given, once it is evaluated. In G = a = b that is a. */
    Operand definiens(Budget budget) {
        return alsoAsks && syntax instanceof Syntax.Chain chain && chain.level() == Operator.Level.COMPARISON
                ? new Operand(operands().get(0), chain.parts().get(0))
                : evaluate(budget);
    }

    /** What it came to, if its evaluation is over. */
    Optional<Result> result() {
        return evaluation.result();
    }

    /** Where the evaluation stands. */
    Span place() {
        return evaluation.current().span();
    }

    /** The results of the outermost operator's operands, if the evaluation has got as far as that operator. */
    List<Result> operands() {
        return evaluation.parts();
    }
}

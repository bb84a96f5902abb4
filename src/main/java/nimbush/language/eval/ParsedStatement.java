package nimbush.language.eval;

import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    private final SyntaxWalk<Datum> evaluation;

    ParsedStatement(Statement statement, Set<String> defined, SyntaxDisplay displays, Interpreter evaluator, Budget budget) {
        this.name = statement.name();
        this.insists = statement.insists();
        this.alsoAsks = statement.alsoAsks();
        this.syntax = statement.parse(defined, clashes, budget);
        this.display = displays.walk(syntax);
        this.evaluation = new SyntaxWalk<>(syntax, (node, parts) -> {
            Datum result = evaluator.evaluate(node, parts, owner());
            return name.isPresent() && isWhole() ? SetEvaluator.named(result) : result;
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
    Optional<Datum> result() {
        return evaluation.result();
    }

    /** Where the evaluation stands. */
    Span place() {
        return evaluation.current().span();
    }

    /** The results of the outermost operator's operands, if the evaluation has got as far as that operator. */
    List<Datum> operands() {
        return evaluation.parts();
    }
}

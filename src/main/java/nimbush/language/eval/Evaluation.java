package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Outcome;
import nimbush.canonical.Relation;
import nimbush.language.display.Display;
import nimbush.language.syntax.Builtin;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Syntax;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.theory.normal.Estimate;
import nimbush.value.Value;

/** An answer, with what a view needs to show it and its working. The structure is that of the last statement. */
public final class Evaluation {
    private final String source;
    private final AnswerText answer;
    private final Span place;
    private final Optional<Display> input;
    private final Optional<Display> display;
    private final Optional<Limit> limit;
    private final Estimate estimate;
    private final Optional<ParsedStatement> line;
    private final List<GuessedRule> guesses;

    Evaluation(
            String source,
            AnswerText answer,
            Span place,
            Optional<Display> input,
            Optional<Display> display,
            Optional<Limit> limit,
            Estimate estimate,
            Optional<ParsedStatement> line,
            List<GuessedRule> guesses) {
        this.guesses = guesses;
        this.source = source;
        this.answer = answer;
        this.place = place;
        this.input = input;
        this.display = display;
        this.limit = limit;
        this.estimate = estimate;
        this.line = line;
    }

    /** The text that was evaluated. */
    public String source() {
        return source;
    }

    public AnswerText answer() {
        return answer;
    }

    public boolean isExact() {
        return answer.status() == Status.EXACT;
    }

    /** The stretch of the source that the answer's message is about. It may be empty. */
    public Span place() {
        return place;
    }

    public Optional<Limit> limit() {
        return limit;
    }

    /** Whether another slice of time would take it further. */
    public boolean ranOutOfTime() {
        return limit.equals(Optional.of(Limit.TIME));
    }

    /** What is proved about positions that met a limit. */
    public Estimate estimate() {
        return estimate;
    }

    /** The input as it was read, if it could be. */
    public Optional<Display> input() {
        return input;
    }

    /** The exact result, which may be vast and need folding; or else a proved interval, as in 1/2 ≤ G ≤ 1. */
    public Optional<Display> display() {
        return display;
    }

    /** The value, if the answer is exact and is a number or a game. */
    public Optional<Value> value() {
        return isExact() ? term().map(GameExpr::value) : Optional.empty();
    }

    /** The rules that were taken for endless lists. The answer has a note on each. */
    public List<GuessedRule> guesses() {
        return guesses;
    }

    /** The numbers, if the answer is a list of them, such as the roots of a polynomial. */
    public Optional<List<Surreal>> numbers() {
        return isExact() ? result(Datum.Numbers.class).map(Datum.Numbers::all) : Optional.empty();
    }

    /** The stretch of the source that is the last statement's expression, or its only argument if it is ordinal(…). */
    public Optional<Span> arithmetic() {
        return syntax().map(node -> function().equals(Optional.of(Builtin.ORDINAL))
                ? node.parts().get(0).span()
                : node.span());
    }

    public Optional<Boolean> truth() {
        return result(Datum.Truth.class).map(Datum.Truth::holds);
    }

    /** The answer to outcome(G), or the outcome of G − H for compare(G, H). */
    public Optional<Outcome> outcome() {
        return result(Datum.Winner.class).map(Datum.Winner::outcome).or(() -> relation().map(Relation::outcome));
    }

    /** The answer to compare(G, H). */
    public Optional<Relation> relation() {
        return result(Datum.Comparison.class).map(Datum.Comparison::relation);
    }

    /** The game as it was written, even if its value is out of reach. */
    public Optional<GameExpr> term() {
        return line.flatMap(ParsedStatement::result).flatMap(Evaluation::asTerm);
    }

    /** The position, if the input is just one, even if its value is out of reach. */
    public Optional<Position> position() {
        return term().flatMap(GameExpr::position);
    }

    /** The name that the statement defines, as it was written. */
    public Optional<String> definedName() {
        return line.flatMap(last -> last.name).map(Syntax.Name::written);
    }

    /** Whether the expression is a form, a switch or a set, with finitely many options. Then {@link #options} lists them. */
    public boolean isForm() {
        return isExact()
                && term().filter(GameExpr::hasWrittenForm).isPresent()
                && syntax().filter(node -> node instanceof Syntax.Form
                                || node instanceof Syntax.Switch
                                || node instanceof Syntax.Impartial)
                        .isPresent();
    }

    /** The values of a form's options as they were written, or none if the expression is not a form. */
    public List<Value> options(Player player) {
        return isForm() ? term().orElseThrow().options(player) : List.of();
    }

    /** The outermost operators, one between each pair of operands. A negative has one minus and one operand. */
    public List<Operator> operators() {
        return syntax().map(node -> node instanceof Syntax.Chain chain
                        ? chain.operators()
                        : node instanceof Syntax.Negative ? List.of(Operator.MINUS) : List.<Operator>of())
                .orElse(List.of());
    }

    /** Whether it is an infinite nimber or Nim with an infinite heap, whose parts add as ordinals do. */
    public boolean addsAsOrdinals() {
        return syntax().filter(NimberIndices::isOwner).isPresent()
                && line.orElseThrow().operands().stream()
                        .anyMatch(part -> part instanceof GameExpr term && !term.solved.isShort());
    }

    /** The outermost function. Its arguments are the operands. */
    public Optional<Builtin> function() {
        return syntax().filter(Syntax.Call.class::isInstance).map(node -> ((Syntax.Call) node).function());
    }

    /** The operands of the outermost operators or function; none unless all are numbers or games. */
    public List<GameExpr> operands() {
        List<GameExpr> operands = new ArrayList<>();
        if (!operators().isEmpty() || function().isPresent()) {
            for (Datum result : line.orElseThrow().operands()) {
                if (asTerm(result).isEmpty()) {
                    return List.of();
                }
                operands.add(asTerm(result).get());
            }
        }
        return operands;
    }

    /** The text in quotes that is the outermost function's first argument, even if the answer is out of reach. */
    public Optional<String> quotation() {
        return function()
                .flatMap(unused -> line.orElseThrow().operands().stream().findFirst())
                .filter(Datum.Quotation.class::isInstance)
                .map(first -> ((Datum.Quotation) first).text());
    }

    /** The last statement's expression, if the text could be read. */
    public Optional<Syntax> syntax() {
        return line.map(last -> last.syntax);
    }

    private <T> Optional<T> result(Class<T> kind) {
        return line.flatMap(ParsedStatement::result).filter(kind::isInstance).map(kind::cast);
    }

    private static Optional<GameExpr> asTerm(Datum result) {
        return result instanceof Datum.Signs signs
                ? Optional.of(signs.number())
                : Optional.of(result).filter(GameExpr.class::isInstance).map(GameExpr.class::cast);
    }
}

package nimbush.language.eval;

import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Outcome;
import nimbush.canonical.Relation;
import nimbush.language.display.Display;
import nimbush.language.syntax.Param;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Syntax;
import nimbush.number.surreal.Surreal;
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

    /** Whether another slice of time would take it further. */
    public boolean ranOutOfTime() {
        return limit.equals(Optional.of(Limit.TIME));
    }

    /** What is proved about positions that met a limit. */
    public Estimate estimate() {
        return estimate;
    }

    /** The {@link #estimate} in words, after a space, or nothing. */
    public String proved() {
        return Estimates.describe(estimate);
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

    /** The roots, if the answer is a list of those of a polynomial. */
    public Optional<List<Surreal>> numbers() {
        return isExact() ? trace().numbers() : Optional.empty();
    }

    /** The stretch of the source that is the last statement's expression, or its only argument if it is ordinal(…). */
    public Optional<Span> arithmetic() {
        return syntax().map(node ->
                node instanceof Syntax.Call call && call.function().takes(Param.Type.IN_ORDINALS)
                        ? node.parts().get(0).span()
                        : node.span());
    }

    public Optional<Boolean> truth() {
        return trace().truth();
    }

    /** The answer to outcome(G), or the outcome of G − H for compare(G, H). */
    public Optional<Outcome> outcome() {
        return trace().result(Datum.Winner.class)
                .map(Datum.Winner::outcome)
                .or(() -> relation().map(Relation::outcome));
    }

    /** The answer to compare(G, H). */
    public Optional<Relation> relation() {
        return trace().result(Datum.Comparison.class).map(Datum.Comparison::relation);
    }

    /** The game as it was written, even if its value is out of reach. */
    public Optional<GameExpr> term() {
        return trace().term();
    }

    /** The position, if the input is just one, even if its value is out of reach. */
    public Optional<Position> position() {
        return term().flatMap(GameExpr::position);
    }

    /** The table that the last statement is, as far as it is filled. */
    public Optional<Table> table() {
        return line.flatMap(ParsedStatement::table);
    }

    /** The name that the statement defines, as it was written. */
    public Optional<String> definedName() {
        return line.flatMap(last -> last.name).map(Syntax.Name::written);
    }

    /** The last statement's expression, if the text could be read. */
    public Optional<Syntax> syntax() {
        return line.map(last -> last.syntax);
    }

    /** The last statement's expression with its parts, as far as it was evaluated. */
    public Trace trace() {
        return line.map(ParsedStatement::trace).orElse(Trace.NONE);
    }
}

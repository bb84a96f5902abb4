package nimbush.language.eval;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.language.display.Display;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Statement;
import nimbush.language.syntax.Syntax;
import nimbush.theory.Tables;

/**
 * One engine: its tables, its budget and the questions that it is working on.
 *
 * <p>{@link #begin} a question and evaluate it. If it met the limit of time, {@link #resume} and evaluate the same text
 * again: reading, evaluating and searching all go on from where they stopped. No method that evaluates throws.
 */
public final class Workspace {
    private static final int MAX_LINES = 1000;

    /** How many interrupted questions are remembered when another begins. Each holds its parsed input. */
    private static final int MAX_WAITING = 2;

    /** @param ends whether no statement follows the text */
    private record Input(String text, boolean nimbers, boolean ends, Definitions definitions) {
        Input(String text, boolean nimbers, Definitions definitions) {
            this(text, nimbers, true, definitions);
        }
    }

    private final Definitions none;
    private final LongSupplier nanoClock;
    private final Map<Input, Question> questions = new LinkedHashMap<>();
    private Tables tables;

    public Workspace(Library library) {
        this(library, System::nanoTime);
    }

    public Workspace(Library library, LongSupplier nanoClock) {
        this.none = Definitions.none(library);
        this.nanoClock = nanoClock;
        this.tables = new Tables(new Budget(nanoClock));
    }

    /** Starts a new question, with this much time. If the tables are crowded they go, and all earlier values with them. */
    public void begin(int millis) {
        begin(millis, "");
    }

    /** The same where its text is known. A long one needs more room, and one that was interrupted keeps its tables. */
    public void begin(int millis, String text) {
        Question earlier = questions.get(new Input(text, false, none));
        if ((earlier == null || !earlier.isInterrupted()) && budget().isCrowded(MemoryCharges.expected(text))) {
            tables = new Tables(new Budget(nanoClock));
            questions.clear();
        }
        questions.values().removeIf(question -> !question.isInterrupted());
        while (questions.size() > MAX_WAITING) {
            questions.remove(questions.keySet().iterator().next());
        }
        resume(millis);
    }

    /** Gives an interrupted question another slice of time. */
    public void resume(int millis) {
        budget().start(millis);
    }

    /** The tables of the current question. */
    public Tables tables() {
        return tables;
    }

    public Library library() {
        return none.library();
    }

    public Budget budget() {
        return tables.budget();
    }

    /** The answer to the last statement of the text, or the first error in it. */
    public Evaluation evaluate(String text) {
        return evaluate(text, none);
    }

    /** The same, where earlier definitions may be used. */
    public Evaluation evaluate(String text, Definitions definitions) {
        return question(new Input(text, false, definitions)).attempt();
    }

    /** The same for a statement that others follow, in which {@code name = …} never asks. */
    public Evaluation evaluateBeforeOthers(String text, Definitions definitions) {
        return question(new Input(text, false, false, definitions)).attempt();
    }

    /** The game that the text names, with no search for its value. If there is none, {@link #evaluate} says why. */
    public Optional<GameExpr> read(String text) {
        return question(new Input(text, false, none)).unsolved();
    }

    /** The same for a loopy or a misère game, for which {@link #read} gives nothing. */
    public Optional<VariantGame> readVariant(String text) {
        return question(new Input(text, false, none)).variant();
    }

    /** The notes on the game that either gives, or nothing if there is none. */
    public Optional<List<Note>> notesOn(String text) {
        return question(new Input(text, false, none)).unsolvedNotes();
    }

    /** Reads the text as nimbers(…) does. Positions and alternatives are those of the text itself. */
    public Evaluation evaluateNimbers(String text) {
        return question(new Input(text, true, none)).attempt();
    }

    private Question question(Input input) {
        return questions.computeIfAbsent(
                input, unused -> new Question(input.text, input.nimbers, input.ends, input.definitions, tables));
    }

    /**
     * An answer for each statement, as if they had been typed one by one: each has its own {@link Evaluation#source},
     * and an error spoils no other. The list ends early with the first that runs out of time. Text with no statement,
     * or with more than a thousand, gets one answer.
     */
    public List<Evaluation> evaluateEach(String text, Definitions earlier) {
        Question whole = question(new Input(text, false, earlier));
        List<Statement> statements;
        try {
            statements = whole.severalStatements(MAX_LINES);
        } catch (LimitException e) {
            return List.of(whole.pastLimit(e));
        }
        if (statements.isEmpty()) {
            return List.of(whole.attempt());
        }
        List<Evaluation> answers = new ArrayList<>();
        Definitions definitions = earlier;
        for (Statement statement : statements) {
            boolean ends = answers.size() == statements.size() - 1;
            Evaluation answer = question(new Input(statement.text(), false, ends, definitions))
                    .attempt();
            answers.add(answer);
            if (answer.ranOutOfTime()) {
                break;
            }
            if (answer.answer().status() != Status.ERROR) {
                definitions = definitions.with(List.of(statement));
            }
        }
        return answers;
    }

    /** How the result of a subexpression is shown. It may run out of time. */
    public Display display(Trace trace) {
        return AnswerWriter.shown(trace, library(), budget());
    }

    /** A whole trace's chain of several operators, grouped as (all but the last operand) and the last. */
    public Trace regrouped(Trace chain) {
        Syntax.Chain syntax = (Syntax.Chain) chain.node();
        int last = syntax.operators().size();
        Trace start = applied(
                syntax.span(),
                chain.parts().subList(0, last),
                syntax.operators().subList(0, last - 1));
        return applied(
                syntax.span(),
                List.of(start, chain.parts().get(last)),
                syntax.operators().subList(last - 1, last));
    }

    private Trace applied(Span span, List<Trace> parts, List<Operator> operators) {
        Syntax node = new Syntax.Chain(span, parts.stream().map(Trace::node).toList(), operators);
        List<Datum> operands =
                parts.stream().map(part -> part.operand().result()).toList();
        Datum result = new NodeEvaluator(tables, library()).evaluate(node, operands, Optional.empty(), new Scope());
        return new Trace(node, Optional.of(result), operands, parts, Optional.empty(), true);
    }
}

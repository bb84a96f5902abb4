package nimbush.language.eval;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import nimbush.base.Budget;
import nimbush.base.FullEngineOnly;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.Style;
import nimbush.language.display.Symbol;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Script;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Statement;
import nimbush.language.syntax.WordedQuestion;
import nimbush.number.real.UndecidedException;
import nimbush.number.surreal.Surreal;
import nimbush.theory.Tables;
import nimbush.theory.normal.Estimate;
import org.jspecify.annotations.Nullable;

/** One text on its way to an answer: read, evaluated, then written. Each attempt goes on from where the last stopped. */
final class Question {
    /** A longer text is not traced part by part, so its working does not unfold. */
    private static final int LONGEST_TRACED = 20_000;

    private final String text;
    private final Definitions definitions;
    private final Budget budget;
    private final NodeEvaluator evaluator;
    private final Scope names = new Scope();
    private final SyntaxDisplay displays = new SyntaxDisplay();
    private final boolean nimbers;
    private final boolean ends;
    private final Set<String> defined;

    /** The earlier definitions that are needed, and then the text's own statements, until all are parsed. */
    private final List<Statement> statements = new ArrayList<>();

    private final List<ParsedStatement> lines = new ArrayList<>();
    private final Clashes clashes = new Clashes();

    /** The notes on the earlier definitions, and on a mistake. */
    private final List<Note> notes = new ArrayList<>();

    private final Map<Integer, NoteCollector> earlierFunctions = new LinkedHashMap<>();

    private Script script;
    private List<Definitions.Definition> needed = List.of();
    private int evaluated;
    private Optional<Display> input = Optional.empty();
    private String readAs = "";
    private @Nullable AnswerWriter writing;
    private @Nullable Evaluation latest;

    /** @param ends whether no statement follows the text */
    Question(String text, boolean nimbers, boolean ends, Definitions definitions, Tables tables) {
        this.text = text;
        this.definitions = definitions;
        this.budget = tables.budget();
        this.evaluator = new NodeEvaluator(tables, definitions.library());
        this.nimbers = nimbers;
        this.ends = ends;
        this.script = new Script(definitions.library(), text, nimbers, definitions.keys(), ends);
        this.defined = new LinkedHashSet<>(definitions.keys().keySet());
        definitions.others().forEach(other -> defined.add(other.key()));
    }

    boolean isInterrupted() {
        return latest != null && latest.ranOutOfTime();
    }

    /** The text's own statements if there are from two to this many, and otherwise none. It may run out of time. */
    List<Statement> severalStatements(int most) {
        try {
            boolean isCounted = !readAs.isEmpty();
            List<Statement> own =
                    isCounted && !isSeveral(lines.size() - needed.size(), most) ? List.of() : script.statements(budget);
            return isSeveral(own.size(), most) ? own : List.of();
        } catch (InputException tooLarge) {
            return List.of();
        }
    }

    private static boolean isSeveral(int count, int most) {
        return count > 1 && count <= most;
    }

    Evaluation attempt() {
        if (latest == null || latest.ranOutOfTime()) {
            try {
                read();
                latest = answer(evaluate());
            } catch (InputException e) {
                latest = refusal(e);
            } catch (LimitException e) {
                latest = pastLimit(e);
            } catch (UndecidedException e) {
                latest = undecided(e);
            }
        }
        return latest;
    }

    /** The game in the last statement, with its positions unsolved. If there is none, {@link #attempt} says why. */
    Optional<GameExpr> unsolved() {
        try {
            read();
            return Optional.of(evaluate()).filter(result -> !result.isVariant()).map(Operand::term);
        } catch (InputException | LimitException | UndecidedException e) {
            return Optional.empty();
        }
    }

    /** The same if it is a loopy or a misère game. */
    Optional<VariantGame> variant() {
        try {
            read();
            return evaluate().variant();
        } catch (InputException | LimitException | UndecidedException e) {
            return Optional.empty();
        }
    }

    /** The notes on that game, if there is one. */
    Optional<List<Note>> unsolvedNotes() {
        try {
            if (unsolved().isEmpty() && variant().isEmpty()) {
                return Optional.empty();
            }
            List<Note> all = notes();
            evaluator.chains.ordinalSums.note(text).ifPresent(all::add);
            return Optional.of(all);
        } catch (LimitException e) {
            return Optional.empty();
        }
    }

    private void read() {
        if (statements.isEmpty() && lines.isEmpty()) {
            List<Statement> own = script.statements(budget);
            if (own.isEmpty()) {
                throw new InputException("Type a number or a game, such as {0|1}.", new Span(0, 0));
            }
            MemoryCharges.charge(text, own.size(), budget);
            needed = definitions.neededBy(own);
            for (Definitions.Definition definition : needed) {
                statements.addAll(definition.statements(definitions.library()));
            }
            statements.addAll(own);
            Redefinitions.tell(definitions, own, ends, notes);
        }
        while (lines.size() < statements.size()) {
            int index = lines.size();
            boolean traced = (index < needed.size() ? needed.get(index).text() : text).length() <= LONGEST_TRACED;
            // An earlier function goes on making notes on its own text, while later ones are evaluated.
            boolean outlasts = index < needed.size() && statements.get(index).definesFunction();
            NodeEvaluator nodes = outlasts ? new NodeEvaluator(evaluator.tables, evaluator.library) : evaluator;
            ParsedStatement line = new ParsedStatement(
                    statements.get(index),
                    defined,
                    displays,
                    syntax -> new Interpreter(syntax, names, nodes, traced),
                    budget);
            if (outlasts) {
                nodes.notes.start(needed.get(index).text(), line.clashes);
                earlierFunctions.put(index, nodes.notes);
            }
            line.name.ifPresent(name -> defined.add(name.key()));
            if (lines.size() >= needed.size()) {
                clashes.addAll(line.clashes);
            }
            lines.add(line);
        }
        if (readAs.isEmpty()) {
            // The tokens are most of the memory that a long input takes.
            statements.clear();
            script = new Script(definitions.library(), text, nimbers, definitions.keys(), ends);
            List<Display> own = new ArrayList<>();
            for (ParsedStatement line : lines.subList(needed.size(), lines.size())) {
                budget.spend();
                own.add(line.statement(budget));
            }
            input = Optional.of(Display.list(own, Symbol.SEMICOLON));
            readAs = Style.UNICODE.write(input.get(), budget);
            startText();
        }
    }

    /** Turns the notes to the text that is evaluated next: an earlier definition, or the question's own. */
    private void startText() {
        boolean earlier = evaluated < needed.size();
        evaluator.notes.start(
                earlier ? needed.get(evaluated).text() : text, earlier ? lines.get(evaluated).clashes : clashes);
        evaluator.chains.ordinalSums.startText();
    }

    private Operand evaluate() {
        evaluator.notes.write(budget);
        while (evaluated < lines.size() - 1) {
            lines.get(evaluated).evaluate(names);
            if (evaluated < needed.size() && !earlierFunctions.containsKey(evaluated)) {
                inheritNotes(needed.get(evaluated).name());
            }
            if (++evaluated <= needed.size()) {
                startText();
            }
        }
        return lines.get(evaluated).evaluate(names);
    }

    /** An answer rests on how its definitions were read. Their other readings rewrite other texts, so none is offered. */
    private void inheritNotes(String name) {
        List<Note> own = evaluator.notes.all(Optional.of(Clash.REPLACES));
        evaluator
                .chains
                .ordinalSums
                .note(evaluator.notes.text())
                .filter(note -> note.alternative().isPresent())
                .ifPresent(own::add);
        own.forEach(note -> notes.add(inherited(name, note)));
    }

    private static Note inherited(String name, Note note) {
        return new Note("In the definition of " + name + ": " + note.message(), Optional.empty());
    }

    private Evaluation answer(Operand result) {
        if (writing == null) {
            writing = AnswerWriter.of(result, lines, definitions.library(), budget);
        }
        if (result.result() instanceof MisereExpr game && game.impartial().isEmpty()) {
            evaluator.notes.remark("In misère play only an impartial game that always ends has a simplest form. "
                    + game.describeOutcome());
        }
        evaluator.notes.write(budget);
        List<Note> all = notes();
        evaluator.chains.ordinalSums.note(text).ifPresent(all::add);
        AnswerText answer = new AnswerText(
                Status.EXACT,
                writing.write(Style.ASCII),
                writing.write(Style.UNICODE),
                writing.write(Style.LATEX),
                writing.writeItems(),
                readAs,
                all,
                definitions.library().conventionsIn(readAs),
                "",
                OptionalInt.empty());
        return evaluation(answer, new Span(0, 0), Optional.of(writing.display()), Optional.empty(), Estimate.NOTHING);
    }

    private List<GuessedRule> guesses() {
        return isInEarlierDefinition() ? List.of() : evaluator.notes.guesses();
    }

    private List<Note> notes() {
        List<Note> all = isInEarlierDefinition() ? new ArrayList<>() : evaluator.notes.all(Optional.empty());
        all.addAll(notes);
        for (Map.Entry<Integer, NoteCollector> function : earlierFunctions.entrySet()) {
            for (Note note : function.getValue().all(Optional.of(Clash.REPLACES))) {
                all.add(inherited(needed.get(function.getKey()).name(), note));
            }
        }
        return all;
    }

    private Evaluation undecided(UndecidedException e) {
        String depth = "";
        try {
            if (e.exponent().orElse(null) instanceof Surreal exponent) {
                depth = " That settles every term above "
                        + Formulas.power(NumberDisplay.OMEGA, NumberDisplay.of(exponent)) + ", and no further.";
            }
        } catch (LimitException limit) {
            return pastLimit(limit);
        }
        return failure(
                Status.UNDECIDED, e.reason() + depth, lines.get(evaluated).place(), Optional.empty(), Estimate.NOTHING);
    }

    /** The refusal of a question in words, with the formula that it seems to ask, if there is one that can be read. */
    @FullEngineOnly
    private Optional<Evaluation> refusalOfWords(InputException e) {
        Library library = definitions.library();
        return WordedQuestion.formula(text, library).filter(this::canRead).map(formula -> {
            String last = formula.substring(formula.lastIndexOf('\n') + 1);
            notes.add(new Note("Did you mean " + last + "?", Optional.of(formula)));
            // Where a function only lacks its brackets, the parser has said so.
            String word = e.span().excerpt(text).toLowerCase(Locale.ROOT);
            String reason = library.named(word).isPresent() ? e.reason() : "Nimbush reads formulas, and not sentences.";
            return failure(Status.ERROR, reason, e.span(), e.limit(), Estimate.NOTHING);
        });
    }

    private boolean canRead(String other) {
        try {
            new Question(other, nimbers, ends, definitions, evaluator.tables).read();
            return true;
        } catch (InputException | LimitException unreadable) {
            return false;
        }
    }

    private Evaluation refusal(InputException e) {
        boolean mayBeWorded = readAs.isEmpty()
                && e.limit().isEmpty()
                && !isInEarlierDefinition()
                && definitions.library().isWhole();
        Optional<Evaluation> worded = mayBeWorded ? refusalOfWords(e) : Optional.empty();
        if (worded.isPresent()) {
            return worded.get();
        }
        if (e.correction().isPresent() && !isInEarlierDefinition()) {
            Clashes.Edit edit = new Clashes.Edit(
                    e.span().start(), e.span().end(), e.correction().get());
            notes.add(new Note("Did you mean " + e.correction().get() + "?", Optional.of(edit.applyTo(text))));
        }
        return failure(
                e.limit().isPresent() ? Status.LIMIT : Status.ERROR, e.reason(), e.span(), e.limit(), Estimate.NOTHING);
    }

    Evaluation pastLimit(LimitException e) {
        Span place = readAs.isEmpty()
                ? new Span(0, text.length())
                : lines.get(evaluated).place();
        Estimate known = subject().map(Estimates::of).orElse(Estimate.NOTHING);
        Optional<VariantGame> variant = readAs.isEmpty()
                ? Optional.empty()
                : lines.get(lines.size() - 1).trace().variant();
        String proved =
                Estimates.describe(known) + variant.map(VariantGame::proved).orElse("");
        boolean bounded =
                !proved.isEmpty() && (e.limit() == Limit.TIME || e.limit() == Limit.MEMORY || variant.isPresent());
        String advice = e.limit() == Limit.TIME ? " Allow more time, or ask something smaller." : "";
        return failure(
                bounded ? Status.BOUNDED : Status.LIMIT,
                e.reason() + (readAs.isEmpty() ? "" : lines.get(evaluated).calls()) + proved + advice,
                place,
                Optional.of(e.limit()),
                known);
    }

    /** The sum of positions whose value or outcome is the question. */
    private Optional<GameExpr> subject() {
        if (readAs.isEmpty() || evaluated < lines.size() - 1) {
            return Optional.empty();
        }
        Trace trace = lines.get(evaluated).trace();
        Optional<Datum> subject = definitions.library().gives(trace.node(), LibraryFunction.Gives.OUTCOME)
                        && !trace.data().isEmpty()
                ? Optional.of(trace.data().get(0))
                : trace.result();
        return subject.filter(GameExpr.class::isInstance)
                .map(GameExpr.class::cast)
                .filter(term -> !term.unsolved.isEmpty());
    }

    private int currentStatement() {
        return lines.size() < statements.size() ? lines.size() : evaluated;
    }

    private boolean isInEarlierDefinition() {
        return currentStatement() < needed.size();
    }

    private Evaluation failure(Status status, String reason, Span span, Optional<Limit> limit, Estimate known) {
        String message = reason;
        Span place = span;
        if (isInEarlierDefinition()) {
            message = "In the definition of " + needed.get(currentStatement()).name() + ": " + reason;
            place = new Span(0, text.length());
        }
        AnswerText answer = new AnswerText(
                status,
                "",
                "",
                "",
                List.of(),
                readAs,
                notes(),
                definitions.library().conventionsIn(readAs),
                message,
                OptionalInt.of(place.start()));
        return evaluation(answer, place, Estimates.display(known), limit, known);
    }

    private Evaluation evaluation(
            AnswerText answer, Span place, Optional<Display> display, Optional<Limit> limit, Estimate known) {
        Optional<ParsedStatement> last = readAs.isEmpty() ? Optional.empty() : Optional.of(lines.get(lines.size() - 1));
        return new Evaluation(text, answer, place, input, display, limit, known, last, guesses());
    }
}

package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import nimbush.base.Budget;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.InputException;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Script;
import nimbush.language.syntax.Signature;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.Statement;
import nimbush.language.syntax.Syntax;
import nimbush.number.Rational;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.theory.Tables;
import nimbush.value.Value;

/** One call of a function, as its body sees it: the arguments, and the means to make a result. */
public final class Call {
    private static final int CHARACTERS_IN_A_STEP = 16;

    private final Signature function;
    private final Span span;
    private final List<Operand> arguments;
    private final NodeEvaluator evaluator;

    Call(Syntax.Call call, List<Operand> arguments, NodeEvaluator evaluator) {
        this.function = call.function();
        this.span = call.span();
        this.arguments = arguments;
        this.evaluator = evaluator;
    }

    /** An error that points at the whole call. */
    public InputException error(String reason) {
        return new InputException(reason, span);
    }

    public int count() {
        return arguments.size();
    }

    /** An argument, from 0. */
    public Operand argument(int index) {
        return arguments.get(index);
    }

    /** The arguments from this one on, with their sets and dots written out. */
    public List<Operand> list(int from) {
        return evaluator.ellipses.fill(evaluator.sets.spread(arguments.subList(from, count())));
    }

    /** The same for all of them as the members of a set, where one argument alone is that set if it can be. */
    public List<Operand> members() {
        return evaluator.ellipses.fill(evaluator.sets.ofMex(arguments));
    }

    /** Reads an argument as text in quotes. A {@link PositionException} becomes an error at its place there. */
    public <T> T quoted(int index, Function<String, T> reader) {
        return argument(index).quoted(function, text -> {
            budget().spend(text.length() / CHARACTERS_IN_A_STEP);
            return reader.apply(text);
        });
    }

    /** The value of an expression that stands within quoted text, or nothing if it has none. */
    public Optional<Value> valueOf(String text) {
        try {
            List<Statement> statements = new Script(evaluator.library, text).statements(budget());
            if (statements.size() != 1) {
                return Optional.empty();
            }
            budget().descend();
            Syntax syntax = statements.get(0).parse(Set.of(), new Clashes(), budget());
            NodeEvaluator own = new NodeEvaluator(tables(), evaluator.library);
            Value value = new Interpreter(syntax, new Scope(), own, false)
                    .finish()
                    .operand()
                    .value();
            budget().ascend();
            return Optional.of(value);
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    /** Adds a note to the answer, on something that was skipped or assumed. */
    public void remark(String sentence) {
        evaluator.notes.remark(sentence);
    }

    Library library() {
        return evaluator.library;
    }

    public LoopyEvaluator loopy() {
        return evaluator.loopy();
    }

    /** The sum of two games of any kind. */
    public Datum add(Operand first, Operand second) {
        return evaluator.chains.apply(first, Operator.PLUS, second);
    }

    /** What the function gives by its own body. */
    public Datum asUsual() {
        return evaluator.library.entry(function).body.apply(this);
    }

    /** The same, once each loopy argument is found to equal a short game. Otherwise an error names the function. */
    public Datum ofShortGames() {
        List<Operand> finite = new ArrayList<>(arguments);
        finite.replaceAll(argument -> Items.unwrapped(argument.result()) instanceof VariantGame game
                ? new Operand(game.finite(argument, function.name()), argument.syntax())
                : argument);
        return new Call(new Syntax.Call(span, function, List.of()), finite, evaluator).asUsual();
    }

    public Span span() {
        return span;
    }

    public Tables tables() {
        return evaluator.tables;
    }

    public Games games() {
        return tables().games();
    }

    public Budget budget() {
        return tables().budget();
    }

    public Arithmetic arithmetic() {
        return evaluator.arithmetic;
    }

    /** A position, which is solved only when its value is needed. */
    public GameExpr result(Position position) {
        return GameExpr.of(tables(), position);
    }

    public GameExpr result(Value value) {
        return GameExpr.of(tables(), value);
    }

    public GameExpr result(Game game) {
        return result(Value.of(games(), game));
    }

    public GameExpr result(Rational number) {
        return result(Value.of(games(), number));
    }

    public GameExpr result(Surreal number) {
        return result(Value.of(games(), number));
    }
}

package nimbush.widgets.calculator;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.Relation;
import nimbush.functions.EpsilonFunctions;
import nimbush.functions.ExponentialFunctions;
import nimbush.functions.GameFunctions;
import nimbush.functions.NimberFunctions;
import nimbush.functions.NumberFunctions;
import nimbush.games.hackenbush.stalk.StalkGame;
import nimbush.games.heap.HeapGame;
import nimbush.games.heap.Heaps;
import nimbush.games.heap.Nim;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Signature;
import nimbush.number.ordinal.Ordinal;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.ui.OutcomeText;
import nimbush.value.Value;

/** Chooses the working for each function of the notation, and for the operations on nimbers. */
record FunctionSteps(Working working, Trace trace, String fold, Supplier<Display> question) {
    /** A longer text says less than its value does. */
    private static final int LONGEST_POSITION = 60;

    private Display asked() {
        return question.get();
    }

    private Display answer() {
        return working.result(trace);
    }

    private Value result() {
        return trace.value().orElseThrow();
    }

    void explain(Signature function, List<Value> operands) {
        if (!hasMethod(operands)) {
            // A passage is copied into LaTeX as it stands.
            String meaning = working.slice
                    .library()
                    .entry(function)
                    .help()
                    .replace("−", "-")
                    .replace("ω", "omega")
                    .replace("’", "'");
            working.add(
                    "By definition",
                    Sentence.of(meaning),
                    trace.value().isPresent() ? Sentence.equation(asked(), answer()) : Sentence.of(answer()));
        }
    }

    /** A function with no method of its own is explained by its moves, or else by its help. */
    private boolean hasMethod(List<Value> operands) {
        NimSteps nim = new NimSteps(working);
        if (trace.calls(NumberFunctions.ORDINAL)) {
            return ordinal();
        } else if (trace.calls(NimberFunctions.NIMBERS, GameFunctions.CANONICAL)) {
            return asItsArgument();
        } else if (trace.calls(NumberFunctions.SOLVE)) {
            new AlgebraSteps(working).solve(trace.numbers().orElseGet(() -> List.of(result().numberPart())));
        } else if (trace.calls(NimberFunctions.MEX)) {
            nim.mex(asked(), result());
        } else if (trace.calls(NimberFunctions.NIM_SUM, NimberFunctions.NIM_PRODUCT)) {
            List<Value> listed = arguments().stream().map(GameExpr::value).toList();
            return !listed.isEmpty() && nimArithmetic(trace.calls(NimberFunctions.NIM_SUM), listed);
        } else if (trace.calls(HeapGame.PERIOD, HeapGame.PREPERIOD)) {
            nim.period(((Heaps) arguments().get(0).position().orElseThrow()).rule(), asked(), answer());
        } else if (trace.function().orElseThrow().takesPosition()) {
            return position();
        } else {
            return !operands.isEmpty()
                    && (ofGame(operands.get(0), operands.get(operands.size() - 1))
                            || ofNumber(operands.get(0), operands.get(operands.size() - 1))
                            || new OperatorSteps(working, fold).explain(trace, operands)
                            || new QuestionSteps(working, trace, fold).explain(operands.get(0))
                            || new RoundingSteps(working).explain(trace, operands));
        }
        return true;
    }

    private List<GameExpr> arguments() {
        return trace.term().orElseThrow().arguments();
    }

    /** A name in nimbers(…) gets a star that it lacks by itself, so the argument may have another value. */
    private boolean asItsArgument() {
        Optional<Trace> inner = trace.parts().stream()
                .findFirst()
                .map(Trace::resolved)
                .filter(part -> trace.value().isPresent()
                        && part.value().isPresent()
                        && part.value().get().compare(result()) == Relation.EQUAL);
        inner.ifPresent(part -> new GameSteps(working, part, fold + "a").explain());
        return inner.isPresent();
    }

    private boolean ofGame(Value g, Value last) {
        CoolingSteps cooling = new CoolingSteps(working, fold);
        if (trace.calls(GameFunctions.OUTCOME)) {
            GameExpr term = trace.operands().get(0);
            if (term.hasWrittenForm()) {
                new OutcomeSteps(working, fold + "p").of(term);
            } else {
                new OutcomeSteps(working, fold + "p").of(g);
            }
        } else if (trace.calls(GameFunctions.LEFT_STOP, GameFunctions.RIGHT_STOP)) {
            new StopSteps(working).of(g, trace.calls(GameFunctions.LEFT_STOP) ? Player.LEFT : Player.RIGHT);
        } else if (trace.calls(GameFunctions.MEAN)) {
            cooling.mean(g);
        } else if (trace.calls(GameFunctions.TEMPERATURE)) {
            cooling.temperature(g);
        } else if (trace.calls(GameFunctions.ATOMIC_WEIGHT)) {
            new WeightSteps(working, fold).of(g);
        } else if (trace.calls(GameFunctions.COOL)) {
            return cooling.cool(g, last.numberPart(), result());
        } else if (trace.calls(GameFunctions.HEAT)) {
            return cooling.heat(g, last, result());
        } else if (trace.calls(GameFunctions.BIRTHDAY)) {
            return new BirthdaySteps(working, fold).birthday(g);
        } else {
            return trace.calls(GameFunctions.TINY, GameFunctions.MINY)
                    && tiny(g, trace.calls(GameFunctions.TINY) ? Player.LEFT : Player.RIGHT);
        }
        return true;
    }

    private boolean ofNumber(Value x, Value last) {
        if (trace.calls(NumberFunctions.SIGNS)) {
            new BirthdaySteps(working, fold).signs(x.numberPart(), answer());
        } else if (trace.calls(EpsilonFunctions.EPSILON)) {
            new EpsilonSteps(working).explain(result().numberPart());
        } else if (trace.calls(NumberFunctions.TERMS)) {
            new AlgebraSteps(working).terms(x.numberPart(), result().numberPart(), asked());
        } else if (trace.calls(NumberFunctions.SQRT, NumberFunctions.CBRT)) {
            root(x, BigInteger.valueOf(trace.calls(NumberFunctions.SQRT) ? 2 : 3));
        } else if (trace.calls(ExponentialFunctions.EXP)) {
            new ExponentialSteps(working).exp(x.numberPart());
        } else if (trace.calls(ExponentialFunctions.LN, ExponentialFunctions.LOG)) {
            new LogarithmSteps(working).ln(x.numberPart());
            if (trace.operands().size() > 1) {
                new LogarithmSteps(working).changeBase(x.numberPart(), last.numberPart(), asked());
            }
        } else if (trace.calls(NumberFunctions.ROOT)) {
            root(x, last.asInteger().orElseThrow());
        } else {
            return false;
        }
        return true;
    }

    private boolean ordinal() {
        Optional<Trace> inside = trace.parts().stream().findFirst();
        if (inside.isPresent() && new OrdinalSteps(working).explain(inside.get())) {
            return true;
        }
        boolean plain =
                inside.isPresent() && working.written(inside.get()).unicode().equals(answer().unicode());
        if (plain) {
            working.add(
                    "Normal form",
                    Sentence.of(
                            "No queue in ", answer(), " stands before an infinitely longer one, so nothing is lost."));
        }
        return plain;
    }

    private void root(Value radicand, BigInteger degree) {
        if (radicand.isNumber()) {
            new AlgebraSteps(working).root(result().numberPart(), degree, radicand.numberPart());
        } else {
            Ordinal root = NimSteps.size(result());
            new NimProductSteps(working, fold)
                    .check(
                            "A root",
                            "Just one nimber has this square. To check it, multiply it by itself.",
                            root,
                            root);
            starred();
        }
    }

    private boolean tiny(Value value, Player favoured) {
        Optional<Game> threat = FigureSubject.form(value);
        if (!value.isShort() && (value.isNumber() || FigureSubject.hasOptions(value))) {
            new LongSteps(working, fold).tiny(value, favoured, asked(), result());
            return true;
        } else if (threat.isEmpty()) {
            return false;
        }
        Games games = working.games;
        List<Game> zero = List.of(games.zero());
        boolean left = favoured == Player.LEFT;
        Game end = left ? games.negate(threat.get()) : threat.get();
        List<Display> nought = working.names(zero);
        List<Display> far = List.of(working.name(end));
        List<Display> inner = List.of(left ? Formulas.form(nought, far) : Formulas.form(far, nought));
        working.equate(
                "By definition",
                Sentence.of(favoured, " can move to 0, at once or in answer. ", favoured.opponent())
                        .and(" can only threaten to move to ", working.name(end), "."),
                asked(),
                left ? new Sentence.Form(nought, inner) : new Sentence.Form(inner, nought));
        List<Game> option = List.of(left ? games.of(zero, List.of(end)) : games.of(List.of(end), zero));
        working.simplify(left ? zero : option, left ? option : zero);
        return true;
    }

    private boolean position() {
        if (trace.term().isEmpty()) {
            return false;
        }
        GameExpr term = trace.term().get();
        Optional<Position> position = term.position();
        if (position.isPresent() && position.get() instanceof Nim nim) {
            new NimSteps(working).nim(nim.heaps(), asked());
        } else if (position.isPresent() && position.get() instanceof Heaps heaps) {
            new NimSteps(working).heaps(heaps, asked());
        } else if (trace.calls(StalkGame.STALK) && result().isNumber()) {
            new BirthdaySteps(working, fold).stalk(result().numberPart());
        } else if (trace.calls(StalkGame.STALK) && !result().nimberPart().isFinite()) {
            Display heap = Formulas.nimber(result().nimberPart());
            working.add(
                    "The green run",
                    Sentence.of(
                            "Either player can cut it to any smaller height, so it is the heap of Nim ", heap, "."));
            if (!result().numberPart().isZero()) {
                working.equate(
                        "The stalk",
                        Sentence.of(
                                        "A cut below the green is worse than one in it. So the heap just adds to the number")
                                .and(
                                        " that the blue and red edges spell, ",
                                        NumberDisplay.of(result().numberPart()),
                                        "."),
                        asked(),
                        answer());
            }
        } else {
            Optional<List<Game>> left = working.options(term, Player.LEFT);
            Optional<List<Game>> right = working.options(term, Player.RIGHT);
            if (position.isEmpty() || left.isEmpty() || right.isEmpty()) {
                return false;
            }
            working.equate(
                    "The moves",
                    Sentence.of("Each move leaves a smaller position, which is valued in the same way. Those of ")
                            .and(
                                    Player.LEFT,
                                    " leave the values before the bar, and those of ",
                                    Player.RIGHT,
                                    " the rest."),
                    Display.name("G"),
                    working.form(left.get(), right.get()));
            for (Player player : Player.values()) {
                listMoves(position.get(), player);
            }
            working.simplify(left.get(), right.get());
        }
        return true;
    }

    /** One position for each value that a player can leave, each of which unfolds. */
    private void listMoves(Position position, Player player) {
        Set<Game> seen = new HashSet<>();
        for (Move move : position.moves(player)) {
            String text = move.result().text();
            Game value = working.slice.theory().canonicalForm(move.result());
            if (text.length() <= LONGEST_POSITION && seen.add(value) && !working.isFull()) {
                Evaluation next = working.slice.evaluateInSearch(text);
                String path = fold + OutcomeText.side(player) + seen.size();
                next.input()
                        .ifPresent(shown -> working.add(
                                seen.size() == 1 ? OutcomeText.name(player) + " may leave" : "",
                                Sentence.equation(shown, working.name(value)),
                                "Why",
                                path,
                                () -> new GameSteps(working, next.trace(), path).explain()));
            }
        }
    }

    /** Whether the chain is one of nim sums, or of nim products, or one quotient or power of nimbers. */
    boolean ofNimbers(List<Value> operands, List<Operator> operators) {
        boolean nimbers =
                operands.stream().allMatch(value -> value.asOrdinalNimber().isPresent())
                        && !operands.stream().allMatch(Value::isZero);
        List<Operator> sums =
                nimbers ? List.of(Operator.NIM_PLUS, Operator.PLUS, Operator.MINUS) : List.of(Operator.NIM_PLUS);
        List<Operator> products = nimbers ? List.of(Operator.NIM_TIMES, Operator.TIMES) : List.of(Operator.NIM_TIMES);
        // Small heaps are what the definition of a sum is taught on.
        boolean byDefinition = operands.size() == 2
                && !operators.contains(Operator.NIM_PLUS)
                && operands.stream().allMatch(value -> value.nimberPart().fits(1));
        if (operands.size() > 1 && (sums.containsAll(operators) ? !byDefinition : products.containsAll(operators))) {
            return nimArithmetic(sums.containsAll(operators), operands);
        }
        NimProductSteps steps = new NimProductSteps(working, fold);
        if (nimbers && operators.equals(List.of(Operator.DIVIDED))) {
            steps.check(
                    "A quotient",
                    "Division undoes multiplication. To check the answer, multiply the divisor by it.",
                    NimSteps.size(operands.get(1)),
                    NimSteps.size(result()));
        } else if (operators.equals(List.of(Operator.POWER)) && !operands.get(0).isNumber()) {
            steps.power(
                    operands.get(0).nimberPart(), operands.get(1).asInteger().orElseThrow());
        } else {
            return false;
        }
        starred();
        return true;
    }

    private boolean nimArithmetic(boolean adds, List<Value> operands) {
        List<Ordinal> sizes = operands.stream().map(NimSteps::size).toList();
        if (adds) {
            new NimSteps(working).sum(sizes);
        } else {
            new NimProductSteps(working, fold).product(sizes);
        }
        if (!operands.stream().allMatch(Value::isNumber)) {
            starred();
        }
        return true;
    }

    private void starred() {
        working.equate("As nimbers", Sentence.of("The same holds with the stars put back."), asked(), answer());
    }
}

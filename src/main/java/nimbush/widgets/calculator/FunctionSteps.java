package nimbush.widgets.calculator;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.Relation;
import nimbush.games.heap.Heaps;
import nimbush.games.heap.Nim;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.GameExpr;
import nimbush.language.syntax.Builtin;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.number.ordinal.Ordinal;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.ui.OutcomeText;
import nimbush.value.Value;

/** Chooses the working for each function of the notation, and for the operations on nimbers. */
record FunctionSteps(Working working, Written line, String fold) {
    /** A longer text says less than its value does. */
    private static final int LONGEST_POSITION = 60;

    /** The expression, or only the answer's place where it is too long to be taken apart. */
    private Display asked() {
        return line.syntax().map(line::display).orElse(Display.word("answer"));
    }

    private Display answer() {
        return line.evaluation().display().orElseThrow();
    }

    private Value result() {
        return line.evaluation().value().orElseThrow();
    }

    private Optional<Written> argument() {
        return line.syntax().flatMap(call -> line.part(call.parts().get(0))).map(Written::resolved);
    }

    void explain(Builtin function, List<Value> operands) {
        if (!hasMethod(function, operands)) {
            // A passage is copied into LaTeX as it stands.
            String meaning = function.description()
                    .replace("−", "-")
                    .replace("ω", "omega")
                    .replace("’", "'");
            working.add(
                    "By definition",
                    Sentence.of(meaning),
                    line.evaluation().value().isPresent() ? Sentence.equation(asked(), answer()) : Sentence.of(answer()));
        }
    }

    private boolean hasMethod(Builtin function, List<Value> operands) {
        Evaluation evaluation = line.evaluation();
        NimSteps nim = new NimSteps(working);
        return switch (function) {
            case ORDINAL -> ordinal();
            case NIMBERS, CANONICAL -> {
                // A name in nimbers(…) gets a star that it lacks by itself.
                Optional<Written> inner = argument()
                        .filter(part -> evaluation.value().isPresent()
                                && part.evaluation().value().orElseThrow().compare(result()) == Relation.EQUAL);
                inner.ifPresent(part -> new GameSteps(working, part, fold + "a").explain());
                yield inner.isPresent();
            }
            case SOLVE -> {
                new AlgebraSteps(working).solve(evaluation.numbers().orElseGet(() -> List.of(result().numberPart())));
                yield true;
            }
            case MEX -> {
                nim.mex(asked(), result());
                yield true;
            }
            case NIM_SUM, NIM_PRODUCT -> {
                List<Value> listed = evaluation.term().orElseThrow().arguments();
                yield !listed.isEmpty() && nimArithmetic(function == Builtin.NIM_SUM, listed);
            }
            case PERIOD, PREPERIOD -> {
                Optional<Position> heap = line.syntax()
                        .map(call -> "heap(" + line.display(call.parts().get(0)).unicode() + ", 0)")
                        .flatMap(source -> line.of(source).evaluation().position());
                heap.ifPresent(found -> nim.period(((Heaps) found).rule(), asked(), answer()));
                yield heap.isPresent();
            }
            case HACKENBUSH, STALK, DOMINEERING, RECTANGLE, TOADS_AND_FROGS, GHOST, NIM, HEAP, KAYLES ->
                position(function);
            default -> !operands.isEmpty() && ofGames(function, operands.get(0), operands.get(operands.size() - 1));
        };
    }

    private boolean ofGames(Builtin function, Value g, Value last) {
        CoolingSteps cooling = new CoolingSteps(working, fold);
        switch (function) {
            case OUTCOME -> {
                GameExpr term = line.evaluation().operands().get(0);
                if (term.hasWrittenForm()) {
                    new OutcomeSteps(working, fold + "p").of(term);
                } else {
                    new OutcomeSteps(working, fold + "p").of(g);
                }
            }
            case LEFT_STOP -> new StopSteps(working).of(g, Player.LEFT);
            case RIGHT_STOP -> new StopSteps(working).of(g, Player.RIGHT);
            case MEAN -> cooling.mean(g);
            case TEMPERATURE -> cooling.temperature(g);
            case ATOMIC_WEIGHT -> new WeightSteps(working, fold).of(g);
            case SIGNS -> new BirthdaySteps(working, fold).signs(g.numberPart(), answer());
            case TERMS -> new AlgebraSteps(working).terms(g.numberPart(), result().numberPart(), asked());
            case SQRT -> root(g, BigInteger.TWO);
            case CBRT -> root(g, BigInteger.valueOf(3));
            case ROOT -> root(g, last.asInteger().orElseThrow());
            default -> {
                return switch (function) {
                    case COOL -> cooling.cool(g, last.asDyadic().orElseThrow(), result());
                    case HEAT -> cooling.heat(g, last, result());
                    case BIRTHDAY -> new BirthdaySteps(working, fold).birthday(g);
                    case TINY -> tiny(g, Player.LEFT);
                    case MINY -> tiny(g, Player.RIGHT);
                    default -> false;
                };
            }
        }
        return true;
    }

    private boolean ordinal() {
        Optional<Syntax> inside = line.syntax().map(call -> call.parts().get(0));
        if (inside.isPresent() && new OrdinalSteps(working, line).explain(inside.get())) {
            return true;
        }
        boolean plain =
                inside.isPresent() && line.display(inside.get()).unicode().equals(answer().unicode());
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
        if (threat.isEmpty()) {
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

    private boolean position(Builtin function) {
        GameExpr term = line.evaluation().term().orElseThrow();
        Optional<Position> position = term.position();
        if (position.isPresent() && position.get() instanceof Nim nim) {
            new NimSteps(working).heaps(nim.heaps(), asked());
        } else if (position.isPresent() && position.get() instanceof Heaps heaps) {
            new NimSteps(working).heaps(heaps, asked());
        } else if (function == Builtin.STALK && result().isNumber()) {
            new BirthdaySteps(working, fold).stalk(result().numberPart());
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
                Written next = line.of(text);
                String path = fold + OutcomeText.side(player) + seen.size();
                next.evaluation()
                        .input()
                        .ifPresent(shown -> working.add(
                                seen.size() == 1 ? OutcomeText.name(player) + " may leave" : "",
                                Sentence.equation(shown, working.name(value)),
                                "Why",
                                path,
                                () -> new GameSteps(working, next, path).explain()));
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

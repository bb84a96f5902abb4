package nimbush.language.eval;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import nimbush.canonical.Game;
import nimbush.canonical.Games;
import nimbush.canonical.Relation;
import nimbush.canonical.Thermography;
import nimbush.canonical.Tiny;
import nimbush.language.display.Display;
import nimbush.language.display.SignsText;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.syntax.Builtin;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.ordinal.Ordinal;
import nimbush.number.surreal.Signs;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.value.Measures;
import nimbush.value.Value;

/** What each built-in function does. The parser has counted the arguments. */
final class Functions {
    private static final String SIGNS_KNOWN =
            "Signs and birthdays are found only for a normal form with finitely many terms, and with no coefficient that holds both π and e.";

    private final Tables tables;
    private final Games games;
    private final Arithmetic arithmetic;
    private final Ellipses ranges;
    private final SetEvaluator sets;
    private final HeapFunctions heaps;
    private final Rulesets rulesets;

    Functions(Tables tables, Arithmetic arithmetic, Ellipses ranges, NoteCollector notes) {
        this.sets = new SetEvaluator(notes);
        this.heaps = new HeapFunctions(tables, notes);
        this.tables = tables;
        this.games = tables.games();
        this.arithmetic = arithmetic;
        this.ranges = ranges;
        this.rulesets = new Rulesets(tables, notes);
    }

    Datum apply(Builtin function, List<Operand> arguments) {
        if (function == Builtin.MEX) {
            return term(arithmetic.nim.mex(ranges.fill(sets.ofMex(arguments))));
        }
        Operand g = arguments.get(0);
        Operand last = arguments.get(arguments.size() - 1);
        return switch (function) {
            case OUTCOME -> new Datum.Winner(Comparisons.outcome(g.term()));
            case COMPARE -> compare(g, last);
            case CANONICAL -> term(g.value());
            case BIRTHDAY -> term(Value.of(games, birthday(g)));
            case LEFT_STOP -> term(g.value().stop(Player.LEFT));
            case RIGHT_STOP -> term(g.value().stop(Player.RIGHT));
            case MEAN -> term(Measures.mean(g.value()));
            case TEMPERATURE -> term(temperature(g));
            case COOL -> cool(g, tax(last));
            case HEAT -> shifted(g, game -> games.thermography().heat(game, last.shortGame()));
            case ATOMIC_WEIGHT -> term(atomicWeight(g));
            case TINY -> term(Tiny.tiny(g.shortGame(), games));
            case MINY -> term(Tiny.miny(g.shortGame(), games));
            case SQRT -> root(g, BigInteger.TWO);
            case CBRT -> root(g, BigInteger.valueOf(3));
            case ROOT -> root(g, last.integerFrom(1, "The degree of a root"));
            case SIGNS -> signs(g);
            case TERMS -> term(g.number("What has terms").firstTerms(count(last)));
            case SOLVE -> numbers(Equations.solve(arguments));
            case ORDINAL ->
                g.result() instanceof GameExpr ? term(Value.of(games, g.ordinal("Inside ordinal(…), this"))) : g.result();
            case NIM_SUM, NIM_PRODUCT -> {
                List<Operand> all = list(arguments);
                yield term(function == Builtin.NIM_SUM ? arithmetic.nim.sum(all) : arithmetic.nim.product(all))
                        .madeFrom(all);
            }
            case NIMBERS -> nimbers(g);
            case HACKENBUSH, STALK, DOMINEERING, RECTANGLE, TOADS_AND_FROGS, GHOST ->
                rulesets.position(function, arguments);
            case NIM -> heaps.nim(list(arguments));
            case HEAP -> heaps.heaps(g, list(arguments.subList(1, arguments.size())));
            case PERIOD, PREPERIOD -> heaps.period(function, g);
            case MEX, KAYLES -> throw new IllegalArgumentException(function + " has been dealt with");
        };
    }

    private List<Operand> list(List<Operand> arguments) {
        return ranges.fill(sets.spread(arguments));
    }

    private GameExpr term(Value value) {
        return GameExpr.of(tables, value);
    }

    private GameExpr term(Game game) {
        return term(Value.of(games, game));
    }

    private GameExpr term(Rational number) {
        return term(Value.of(games, number));
    }

    private GameExpr term(Surreal number) {
        return term(Value.of(games, number));
    }

    /** For an operation that leaves a number alone, which therefore need not be dyadic. */
    private GameExpr shifted(Operand g, UnaryOperator<Game> operation) {
        return shifted(
                g,
                g.value().isShort()
                        ? Surreal.of(games.budget(), Rational.ZERO)
                        : g.value().numberPart(),
                operation);
    }

    private GameExpr shifted(Operand g, Surreal shift, UnaryOperator<Game> operation) {
        Value number = Value.of(games, shift);
        return term(
                number.add(Value.of(games, operation.apply(g.shortGame(g.value().subtract(number))))));
    }

    /**
     * Below 0 cooling reaches inside numbers, as far as the integers. A number's infinite terms behave as an integer does,
     * so only they can be set aside.
     */
    private GameExpr cool(Operand g, Dyadic tax) {
        UnaryOperator<Game> cooling = game -> games.thermography().cool(game, tax);
        if (tax.signum() >= 0) {
            return shifted(g, cooling);
        }
        Surreal number = g.value().numberPart();
        Surreal infinite = number.integer(0);
        for (nimbush.number.surreal.Term term : number.asTerms().orElse(List.of())) {
            infinite = term.exponent().signum() > 0 ? infinite.add(Surreal.of(term)) : infinite;
        }
        if (number.subtract(infinite).asRational().flatMap(Rational::asDyadic).isEmpty()) {
            throw g.error(
                    "Cooling by less than 0 needs the options of a number, and this holds one that has endless options.");
        }
        return shifted(g, infinite, cooling);
    }

    private Datum numbers(List<Surreal> all) {
        return all.size() == 1 ? term(all.get(0)) : new Datum.Numbers(all);
    }

    private Datum root(Operand radicand, BigInteger degree) {
        return SequenceArithmetic.isRule(radicand) ? SequenceArithmetic.root(radicand, degree) : term(arithmetic.root(radicand, degree));
    }

    private static int count(Operand count) {
        return count.integerFrom(0, "A number of terms")
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .intValue();
    }

    private Datum signs(Operand x) {
        Signs signs = Signs.of(x.number("What has signs"))
                .orElseThrow(() -> x.error("The signs of this number are not known. " + SIGNS_KNOWN));
        return new Datum.Signs(term(x.value()), SignsText.of(signs), SignsText.isComplete(signs));
    }

    private Datum compare(Operand g, Operand h) {
        Relation relation = Comparisons.compare(g.term(), h.term());
        Display statement = SyntaxDisplay.of(
                new Syntax.Chain(
                        g.syntax().span(), List.of(g.syntax(), h.syntax()), List.of(Operator.relating(relation))),
                games.budget());
        return new Datum.Comparison(statement, relation);
    }

    private static Ordinal birthday(Operand g) {
        return Measures.birthday(g.value())
                .orElseThrow(
                        () -> g.error(
                                g.value().isNumber()
                                        ? "The birthday of this number is not known. " + SIGNS_KNOWN
                                        : "The birthday of this game is infinite, and is not known. It is found for short games, numbers and nimbers."));
    }

    private static Rational temperature(Operand g) {
        return Rational.of(Measures.temperature(g.value())
                .orElseThrow(() -> g.error("Nimbush finds the temperature of a number only if it is dyadic.")));
    }

    private static Dyadic tax(Operand t) {
        return t.value()
                .asDyadic()
                .filter(Thermography::canCoolBy)
                .orElseThrow(() -> t.error("A game is cooled by a dyadic number greater than −1."));
    }

    private static Value atomicWeight(Operand g) {
        return Measures.atomicWeight(g.value())
                .orElseThrow(() ->
                        g.error("Nimbush finds the atomic weight only of an all-small game: one in which, while either"
                                + " player can move, so can the other."));
    }

    /** The parser has starred the numerals. This stars an ordinal that comes from a name or a function, but no form or position. */
    private Datum nimbers(Operand operand) {
        return operand.result() instanceof GameExpr term
                        && !term.hasWrittenForm()
                        && term.value().asOrdinal().isPresent()
                ? term(Value.of(games, operand.nimber("This")))
                : operand.result();
    }
}

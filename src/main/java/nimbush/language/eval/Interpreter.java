package nimbush.language.eval;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import nimbush.canonical.Games;
import nimbush.canonical.Outcome;
import nimbush.canonical.Uptimal;
import nimbush.language.syntax.Builtin;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.Clashes.Edit;
import nimbush.language.syntax.Constant;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Span;
import nimbush.language.syntax.SubtreeCache;
import nimbush.language.syntax.Syntax;
import nimbush.language.syntax.SyntaxWalk;
import nimbush.number.Rational;
import nimbush.number.real.Real;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.theory.Tables;
import nimbush.value.Value;
import org.jspecify.annotations.Nullable;

/** The meaning of each kind of syntax, given the results of its parts, and the names of one question. */
final class Interpreter {
    private static final int MAX_PLACE = 1_000_000_000;
    private static final int MOST_SHARED = 1000;
    private static final Datum DOTS = new Datum.Dots();

    /** How far the current chain has got. A walk that is interrupted asks for the same node again. */
    private record Progress(int steps, Operand result) {}

    final NoteCollector notes = new NoteCollector();
    final OrdinalSums ordinalSums;

    final Tables tables;

    private final Ellipses ranges;
    private final SetEvaluator sets = new SetEvaluator(notes);
    private final NimberIndices indices;
    private final Games games;
    private final Arithmetic arithmetic;
    private final FormEvaluator forms;
    private final Functions functions;
    private final Map<String, Datum> names;

    /** A long input repeats a few numbers very often. */
    private final Map<Rational, GameExpr> numbers = new HashMap<>();

    private final SubtreeCache<Datum> repeats = new SubtreeCache<>();
    private final Map<Constant, GameExpr> constants = new HashMap<>();

    /** The owner of the terms that this evaluates for an ellipsis, and that of the terms that it is now at. */
    private final Optional<Syntax> outer;

    private Optional<Syntax> ownerOfTerms = Optional.empty();

    private @Nullable Progress progress;
    private @Nullable DottedChain dotted;
    private Optional<LongSum> longSum = Optional.empty();

    Interpreter(Tables tables) {
        this(tables, new HashMap<>(), Optional.empty());
    }

    private Interpreter(Tables tables, Map<String, Datum> names, Optional<Syntax> outer) {
        this.tables = tables;
        this.games = tables.games();
        this.names = names;
        this.outer = outer;
        this.arithmetic = new Arithmetic(games);
        this.ranges = new Ellipses(tables, notes, () -> new Interpreter(tables, names, ownerOfTerms));
        this.indices = new NimberIndices(games, notes);
        this.forms = new FormEvaluator(tables);
        this.ordinalSums = new OrdinalSums(tables);

        this.functions = new Functions(tables, arithmetic, ranges, notes);
    }

    /** A term of a list with other counters. */
    Datum evaluate(TermTemplate template, Map<Integer, Datum> counters) {
        progress = null;
        notes.start("", new Clashes());
        List<SyntaxWalk<Datum>> walk = new ArrayList<>(1);
        walk.add(template.walk(
                counters,
                (node, parts) -> evaluate(node, parts, walk.get(0).owner().or(() -> outer))));
        return walk.get(0).finish(games.budget());
    }

    void define(Syntax.Name name, Operand operand) {
        if (operand.result() instanceof Datum.Comparison) {
            throw operand.error("The result of compare cannot be given a name.");
        }
        names.put(name.key(), operand.result());
    }

    /** The owner is the nearest node round this one that is not a chain of operators. */
    Datum evaluate(Syntax node, List<Datum> results, Optional<Syntax> owner) {
        boolean ofTerms = true;
        boolean ofPositions = false;
        for (Datum part : results) {
            ofTerms &= part instanceof GameExpr;
            ofPositions |= part instanceof GameExpr term && term.holdsPositions();
        }
        // Terms are compared by identity, and equal numerals are one term.
        Datum result = ofTerms
                ? repeats.of(node, results, () -> charged(node, results, owner))
                : charged(node, results, owner);
        return ofPositions && result instanceof GameExpr term ? term.fromPositions() : result;
    }

    private Datum charged(Syntax node, List<Datum> results, Optional<Syntax> owner) {

        Datum result = meaning(node, results, owner);
        if (!(node instanceof Syntax.Name || node instanceof Syntax.Numeral)) {
            MemoryCharges.charge(result, games.budget());
        }
        return result;
    }

    private Datum meaning(Syntax node, List<Datum> results, Optional<Syntax> owner) {
        if (node instanceof Syntax.Numeral numeral) {
            return numbers.computeIfAbsent(numeral.value(), x -> {
                MemoryCharges.chargeNumeral(games.budget());
                return GameExpr.of(tables, Value.of(games, x));
            });
        } else if (node instanceof Syntax.Chain chain) {
            ownerOfTerms = owner;
            return withDots(chain, results, owner.orElse(chain));
        }
        ownerOfTerms = Optional.of(node);
        List<Operand> parts = Operand.zip(results, node.parts());
        if (node instanceof Syntax.Form form) {
            return form(form, parts);
        } else if (node instanceof Syntax.NestedZeros zeros) {
            int count = zeros.player() == Player.LEFT ? 0 : parts.size() - 1;
            List<Operand> options =
                    zeros.player() == Player.LEFT ? parts.subList(1, parts.size()) : parts.subList(0, count);
            return forms.nestedZeros(
                    zeros.player(),
                    parts.get(count),
                    side(options, zeros.player().opponent(), false),
                    node.span());
        } else if (node instanceof Syntax.Name name) {
            return name.defined() ? Objects.requireNonNull(names.get(name.key())) : constant(name);
        } else if (node instanceof Syntax.Coefficient) {
            return coefficient(parts.get(0), parts.get(1), node.span());
        } else if (node instanceof Syntax.Text text) {
            return new Datum.Quotation(text.text());
        } else if (node instanceof Syntax.Star) {
            return SequenceArithmetic.isRule(parts.get(0))
                    ? new Datum.Rule(SequenceArithmetic.sequence(parts.get(0)), true)
                    : term(Value.of(games, parts.get(0).nimber("The index of a nimber")));
        } else if (node instanceof Syntax.Unknown) {
            return Equations.unknown(games.budget());
        } else if (node instanceof Syntax.Counter) {
            return SequenceArithmetic.counter(games.budget());
        } else if (node instanceof Syntax.Listing) {
            List<Surreal> all = new ArrayList<>();
            for (Operand part : parts) {
                games.budget().spend();
                all.add(part.number("Each item of a list in square brackets"));
            }
            return new Datum.Numbers(all);
        } else if (node instanceof Syntax.Arrow arrow) {
            return term(Value.of(games, arrows(arrow, parts.get(0)).multiply(BigInteger.valueOf(arrow.sign()))));
        } else if (node instanceof Syntax.Negative) {
            return negative(parts.get(0));
        } else if (node instanceof Syntax.Switch) {
            return forms.plusMinus(ranges.fill(sets.spread(parts)), node.span());
        } else if (node instanceof Syntax.Impartial) {
            return forms.impartial(ranges.fill(sets.spread(parts)));
        } else if (node instanceof Syntax.Call call) {
            return functions.apply(call.function(), parts);
        }
        return DOTS;
    }

    private GameExpr form(Syntax.Form form, List<Operand> parts) {
        int bar = form.left().size();
        if (!parts.isEmpty() && parts.stream().allMatch(SequenceArithmetic::countsByOnes)) {
            notes.clashes().add(Clash.ENDLESS_COUNTER, parts.get(0).syntax().span());
        }
        return forms.form(
                side(parts.subList(0, bar), Player.LEFT, form.paired()),
                side(parts.subList(bar, parts.size()), Player.RIGHT, form.paired()),
                form.span());
    }

    private List<Operand> side(List<Operand> options, Player player, boolean paired) {
        return ranges.fill(sets.ofSide(options, player, paired));
    }

    private GameExpr coefficient(Operand factor, Operand arrow, Span span) {
        if (factor.value().asInteger().isEmpty()) {
            return factor.term().add(arrow.term());
        }
        notes.clashes()
                .add(
                        Clash.ARROW_MULTIPLIES,
                        span,
                        Edit.insert(span.start(), "("),
                        Edit.insert(arrow.syntax().span().start(), " + "),
                        Edit.insert(span.end(), ")"));
        return term(arithmetic.multiply(factor, arrow));
    }

    private GameExpr term(Value value) {
        boolean isShared = numbers.size() < MOST_SHARED
                && value.cost() == 1
                && value.asRational().isPresent();
        return isShared
                ? numbers.computeIfAbsent(value.asRational().orElseThrow(), x -> GameExpr.of(tables, value))
                : GameExpr.of(tables, value);
    }

    private static Datum negative(Operand operand) {
        if (SequenceArithmetic.isRule(operand)) {
            return new Datum.Rule(SequenceArithmetic.sequence(operand).negate(), false);
        }
        return Equations.isEquation(operand)
                ? new Datum.Equation(Equations.polynomial(operand).negate())
                : operand.term().negate();
    }

    private Surreal number(Constant constant) {
        Budget budget = games.budget();
        return switch (constant) {
            case OMEGA -> Surreal.omega(budget);
            case EPSILON -> Surreal.omega(budget).inverse();
            case PI -> Surreal.of(Real.pi(budget));
            case E -> Surreal.of(Real.e(budget));
        };
    }

    /** The parser lets no other undefined name through. */
    private Datum constant(Syntax.Name name) {
        Optional<Constant> constant = Constant.named(name.key());
        if (constant.isPresent()) {
            return constants.computeIfAbsent(constant.get(), named -> term(Value.of(games, number(named))));
        }
        for (Outcome outcome : Outcome.values()) {
            if (outcome.name().equals(name.key())) {
                return new Datum.Winner(outcome);
            }
        }
        if (name.key().length() == 1) {
            return SetEvaluator.ofNumbers(name, games.budget());
        }
        return new Datum.Truth(name.key().equals("true"));
    }

    private static Uptimal arrows(Syntax.Arrow arrow, Operand index) {
        if (arrow.meaning() == Syntax.Arrow.Meaning.COUNT) {
            return Uptimal.up(1).multiply(index.integerFrom(0, "A number of arrows"));
        }
        boolean nth = arrow.meaning() == Syntax.Arrow.Meaning.NTH;
        BigInteger place = index.integerFrom(nth ? 1 : 0, "The superscript of an arrow");
        if (place.compareTo(BigInteger.valueOf(MAX_PLACE)) > 0) {
            throw new LimitException(Limit.SIZE, "The superscript of an arrow is at most 1,000,000,000.");
        }
        return nth ? Uptimal.up(place.intValue()) : Uptimal.upTo(place.intValue());
    }

    private Datum withDots(Syntax.Chain chain, List<Datum> results, Syntax owner) {
        if (dotted == null && progress == null && longSum.isEmpty() && results.contains(DOTS)) {
            dotted = new DottedChain(chain, results, ranges);
        }
        Datum result = dotted == null
                ? chain(chain, results, owner)
                : chain(dotted.chain(chain.span()), dotted.results(), owner);
        dotted = null;
        return result;
    }

    /** Ordinal sums are taken from the right, and everything else from the left. */
    private Datum chain(Syntax.Chain chain, List<Datum> results, Syntax owner) {
        boolean ordinals = owner instanceof Syntax.Call call && call.function() == Builtin.ORDINAL;
        boolean isIndex = NimberIndices.isOwner(owner)
                && !results.stream().allMatch(part -> part instanceof GameExpr term && term.solved.isShort());
        if (longSum.isEmpty() && progress == null && !ordinals && !isIndex) {
            longSum = LongSum.of(chain, results, tables);
        }
        if (longSum.isPresent()) {
            GameExpr total = longSum.get().total();
            longSum = Optional.empty();
            return total;
        }
        int last = results.size() - 1;
        boolean fromRight = chain.level() == Operator.Level.ORDINAL_SUM;
        boolean isEquation =
                last == 1 && (results.get(0) instanceof Datum.Equation || results.get(1) instanceof Datum.Equation);
        boolean compares = chain.level() == Operator.Level.COMPARISON && !isEquation;
        Progress done = progress;
        if (done == null) {
            Operand first = operand(chain, results, fromRight ? last : 0);
            done = new Progress(0, compares ? new Operand(new Datum.Truth(true), chain) : first);
        }
        while (done.steps < last) {
            progress = done;
            games.budget().spend();
            int i = fromRight ? last - done.steps - 1 : done.steps + 1;
            Operand next = operand(chain, results, i);
            Datum result;
            if (fromRight) {
                result = ordinalSums.of(next, done.result);
            } else if (compares) {
                Operand previous = operand(chain, results, i - 1);
                boolean holds = Comparisons.holds(previous, chain.operators().get(i - 1), next);
                if (isNumber(previous) && isNumber(next)) {
                    notes.clashes()
                            .confirm(
                                    Clash.CONFUSED_NUMBERS, next.syntax().span().start());
                }
                result = holds ? done.result.result() : new Datum.Truth(false);
            } else if (ordinals) {
                result = term(
                        arithmetic.onOrdinals(done.result, chain.operators().get(i - 1), next));
            } else if (isIndex) {
                Operand sum = done.result;
                Operator operator = chain.operators().get(i - 1);
                result = indices.apply(sum, operator, next, chain)
                        .<Datum>map(this::term)
                        .orElseGet(() -> apply(sum, operator, next));
            } else if (isOneValue(chain, results)) {
                result = term(done.result.value().add(next.value()));
            } else {
                result = apply(done.result, chain.operators().get(i - 1), next);
            }
            done = new Progress(done.steps + 1, new Operand(result, chain));
        }
        progress = null;
        return done.result.result();
    }

    /** Whether the terms stand together with no sign between them, as in 1↑∗, which is played as one game. */
    private static boolean isOneValue(Syntax.Chain chain, List<Datum> results) {
        for (int i = 0; i < results.size(); i++) {
            if (!(results.get(i) instanceof GameExpr term) || term.hasWrittenForm() || !term.unsolved.isEmpty() || i > 2) {
                return false;
            } else if (i > 0
                    && (chain.operators().get(i - 1) != Operator.PLUS
                            || chain.parts().get(i - 1).span().end()
                                    < chain.parts().get(i).span().start())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNumber(Operand operand) {
        return operand.result() instanceof GameExpr term
                && !term.holdsPositions()
                && term.value().isNumber();
    }

    private static Operand operand(Syntax.Chain chain, List<Datum> results, int index) {
        return new Operand(results.get(index), chain.parts().get(index));
    }

    private Datum apply(Operand first, Operator operator, Operand second) {
        if (Equations.isEquation(first) || Equations.isEquation(second)) {
            return Equations.apply(first, operator, second);
        }
        if (SequenceArithmetic.isRule(first) || SequenceArithmetic.isRule(second)) {
            return SequenceArithmetic.apply(first, operator, second);
        }
        if (operator == Operator.TIMES && !isNumber(first)) {
            notes.clashes()
                    .confirm(Clash.GAME_TIMES_INTEGER, second.syntax().span().start());
        }
        return switch (operator) {
            case PLUS -> first.term().add(second.term());
            case MINUS -> first.term().add(second.term().negate());
            case NIM_PLUS -> term(arithmetic.nim.sum(List.of(first, second)));
            case TIMES -> term(arithmetic.multiply(first, second)).asCopies(first.term(), second.term());
            case DIVIDED -> term(arithmetic.divide(first, second));
            case NIM_TIMES -> term(arithmetic.nim.product(List.of(first, second)));
            case POWER -> term(arithmetic.power(first, second));
            default -> throw new IllegalArgumentException(operator + " is not arithmetic");
        };
    }
}

package nimbush.calc.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nimbush.game.Games;
import nimbush.game.Outcome;
import nimbush.game.Player;
import nimbush.game.Uptimal;
import nimbush.math.Budget;
import nimbush.math.LimitException;
import nimbush.math.LimitException.Limit;
import nimbush.math.Rational;
import nimbush.math.real.Real;
import nimbush.notation.syntax.Builtin;
import nimbush.notation.syntax.Clashes;
import nimbush.notation.syntax.Clashes.Clash;
import nimbush.notation.syntax.Clashes.Edit;
import nimbush.notation.syntax.Constant;
import nimbush.notation.syntax.Operator;
import nimbush.notation.syntax.Repeats;
import nimbush.notation.syntax.Span;
import nimbush.notation.syntax.Syntax;
import nimbush.notation.syntax.Walk;
import nimbush.rules.Tables;
import nimbush.surreal.Surreal;
import nimbush.value.Value;
import org.jspecify.annotations.Nullable;

/** The meaning of each kind of syntax, given the results of its parts, and the names of one question. */
final class Evaluator {
    private static final int MAX_PLACE = 1_000_000_000;
    private static final int MOST_SHARED = 1000;
    private static final Result DOTS = new Result.Dots();

    /** How far the current chain has got. A walk that is interrupted asks for the same node again. */
    private record Progress(int steps, Operand result) {}

    final Notes notes = new Notes();
    final OrdinalSums ordinalSums;

    final Tables tables;

    private final Ranges ranges;
    private final Sets sets = new Sets(notes);
    private final Indices indices;
    private final Games games;
    private final Arithmetic arithmetic;
    private final Forms forms;
    private final Functions functions;
    private final Map<String, Result> names;

    /** A long input repeats a few numbers very often. */
    private final Map<Rational, Term> numbers = new HashMap<>();

    private final Repeats<Result> repeats = new Repeats<>();
    private final Map<Constant, Term> constants = new HashMap<>();

    /** The owner of the terms that this evaluates for an ellipsis, and that of the terms that it is now at. */
    private final Optional<Syntax> outer;

    private Optional<Syntax> ownerOfTerms = Optional.empty();

    private @Nullable Progress progress;
    private @Nullable DottedChain dotted;
    private Optional<LongSum> longSum = Optional.empty();

    Evaluator(Tables tables) {
        this(tables, new HashMap<>(), Optional.empty());
    }

    private Evaluator(Tables tables, Map<String, Result> names, Optional<Syntax> outer) {
        this.tables = tables;
        this.games = tables.games();
        this.names = names;
        this.outer = outer;
        this.arithmetic = new Arithmetic(games);
        this.ranges = new Ranges(tables, notes, () -> new Evaluator(tables, names, ownerOfTerms));
        this.indices = new Indices(games, notes);
        this.forms = new Forms(tables);
        this.ordinalSums = new OrdinalSums(tables);

        this.functions = new Functions(tables, arithmetic, ranges, notes);
    }

    /** A term of a list with other counters. */
    Result evaluate(Template template, Map<Integer, Result> counters) {
        progress = null;
        notes.start("", new Clashes());
        List<Walk<Result>> walk = new ArrayList<>(1);
        walk.add(template.walk(
                counters,
                (node, parts) -> evaluate(node, parts, walk.get(0).owner().or(() -> outer))));
        return walk.get(0).finish(games.budget());
    }

    void define(Syntax.Name name, Operand operand) {
        if (operand.result() instanceof Result.Relation) {
            throw operand.error("The result of compare cannot be given a name.");
        }
        names.put(name.key(), operand.result());
    }

    /** The owner is the nearest node round this one that is not a chain of operators. */
    Result evaluate(Syntax node, List<Result> results, Optional<Syntax> owner) {
        boolean ofTerms = true;
        boolean ofPositions = false;
        for (Result part : results) {
            ofTerms &= part instanceof Term;
            ofPositions |= part instanceof Term term && term.holdsPositions();
        }
        // Terms are compared by identity, and equal numerals are one term.
        Result result = ofTerms
                ? repeats.of(node, results, () -> charged(node, results, owner))
                : charged(node, results, owner);
        return ofPositions && result instanceof Term term ? term.fromPositions() : result;
    }

    private Result charged(Syntax node, List<Result> results, Optional<Syntax> owner) {

        Result result = meaning(node, results, owner);
        if (!(node instanceof Syntax.Name || node instanceof Syntax.Numeral)) {
            Footprint.charge(result, games.budget());
        }
        return result;
    }

    private Result meaning(Syntax node, List<Result> results, Optional<Syntax> owner) {
        if (node instanceof Syntax.Numeral numeral) {
            return numbers.computeIfAbsent(numeral.value(), x -> {
                Footprint.chargeNumeral(games.budget());
                return Term.of(tables, Value.of(games, x));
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
            return new Result.Quotation(text.text());
        } else if (node instanceof Syntax.Star) {
            return Rules.isRule(parts.get(0))
                    ? new Result.Rule(Rules.sequence(parts.get(0)), true)
                    : term(Value.of(games, parts.get(0).nimber("The index of a nimber")));
        } else if (node instanceof Syntax.Unknown) {
            return Equations.unknown(games.budget());
        } else if (node instanceof Syntax.Counter) {
            return Rules.counter(games.budget());
        } else if (node instanceof Syntax.Listing) {
            List<Surreal> all = new ArrayList<>();
            for (Operand part : parts) {
                games.budget().spend();
                all.add(part.number("Each item of a list in square brackets"));
            }
            return new Result.Numbers(all);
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

    private Term form(Syntax.Form form, List<Operand> parts) {
        int bar = form.left().size();
        if (!parts.isEmpty() && parts.stream().allMatch(Rules::countsByOnes)) {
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

    private Term coefficient(Operand factor, Operand arrow, Span span) {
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

    private Term term(Value value) {
        boolean isShared = numbers.size() < MOST_SHARED
                && value.cost() == 1
                && value.asRational().isPresent();
        return isShared
                ? numbers.computeIfAbsent(value.asRational().orElseThrow(), x -> Term.of(tables, value))
                : Term.of(tables, value);
    }

    private static Result negative(Operand operand) {
        if (Rules.isRule(operand)) {
            return new Result.Rule(Rules.sequence(operand).negate(), false);
        }
        return Equations.isEquation(operand)
                ? new Result.Equation(Equations.polynomial(operand).negate())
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
    private Result constant(Syntax.Name name) {
        Optional<Constant> constant = Constant.named(name.key());
        if (constant.isPresent()) {
            return constants.computeIfAbsent(constant.get(), named -> term(Value.of(games, number(named))));
        }
        for (Outcome outcome : Outcome.values()) {
            if (outcome.name().equals(name.key())) {
                return new Result.Winner(outcome);
            }
        }
        if (name.key().length() == 1) {
            return Sets.ofNumbers(name, games.budget());
        }
        return new Result.Truth(name.key().equals("true"));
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

    private Result withDots(Syntax.Chain chain, List<Result> results, Syntax owner) {
        if (dotted == null && progress == null && longSum.isEmpty() && results.contains(DOTS)) {
            dotted = new DottedChain(chain, results, ranges);
        }
        Result result = dotted == null
                ? chain(chain, results, owner)
                : chain(dotted.chain(chain.span()), dotted.results(), owner);
        dotted = null;
        return result;
    }

    /** Ordinal sums are taken from the right, and everything else from the left. */
    private Result chain(Syntax.Chain chain, List<Result> results, Syntax owner) {
        boolean ordinals = owner instanceof Syntax.Call call && call.function() == Builtin.ORDINAL;
        boolean isIndex = Indices.isOwner(owner)
                && !results.stream().allMatch(part -> part instanceof Term term && term.solved.isShort());
        if (longSum.isEmpty() && progress == null && !ordinals && !isIndex) {
            longSum = LongSum.of(chain, results, tables);
        }
        if (longSum.isPresent()) {
            Term total = longSum.get().total();
            longSum = Optional.empty();
            return total;
        }
        int last = results.size() - 1;
        boolean fromRight = chain.level() == Operator.Level.ORDINAL_SUM;
        boolean isEquation =
                last == 1 && (results.get(0) instanceof Result.Equation || results.get(1) instanceof Result.Equation);
        boolean compares = chain.level() == Operator.Level.COMPARISON && !isEquation;
        Progress done = progress;
        if (done == null) {
            Operand first = operand(chain, results, fromRight ? last : 0);
            done = new Progress(0, compares ? new Operand(new Result.Truth(true), chain) : first);
        }
        while (done.steps < last) {
            progress = done;
            games.budget().spend();
            int i = fromRight ? last - done.steps - 1 : done.steps + 1;
            Operand next = operand(chain, results, i);
            Result result;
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
                result = holds ? done.result.result() : new Result.Truth(false);
            } else if (ordinals) {
                result = term(
                        arithmetic.onOrdinals(done.result, chain.operators().get(i - 1), next));
            } else if (isIndex) {
                Operand sum = done.result;
                Operator operator = chain.operators().get(i - 1);
                result = indices.apply(sum, operator, next, chain)
                        .<Result>map(this::term)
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
    private static boolean isOneValue(Syntax.Chain chain, List<Result> results) {
        for (int i = 0; i < results.size(); i++) {
            if (!(results.get(i) instanceof Term term) || term.hasWrittenForm() || !term.unsolved.isEmpty() || i > 2) {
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
        return operand.result() instanceof Term term
                && !term.holdsPositions()
                && term.value().isNumber();
    }

    private static Operand operand(Syntax.Chain chain, List<Result> results, int index) {
        return new Operand(results.get(index), chain.parts().get(index));
    }

    private Result apply(Operand first, Operator operator, Operand second) {
        if (Equations.isEquation(first) || Equations.isEquation(second)) {
            return Equations.apply(first, operator, second);
        }
        if (Rules.isRule(first) || Rules.isRule(second)) {
            return Rules.apply(first, operator, second);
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

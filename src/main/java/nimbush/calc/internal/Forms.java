package nimbush.calc.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nimbush.game.Game;
import nimbush.game.Games;
import nimbush.game.Player;
import nimbush.math.LimitException;
import nimbush.math.LimitException.Limit;
import nimbush.math.Rational;
import nimbush.nimber.OrdinalNimber;
import nimbush.notation.syntax.InputException;
import nimbush.notation.syntax.Span;
import nimbush.rules.Tables;
import nimbush.surreal.Bound;
import nimbush.surreal.Cut;
import nimbush.surreal.Sequence;
import nimbush.surreal.Surreal;
import nimbush.value.Value;

/** Games that are given by their options. */
final class Forms {
    private static final int MAX_ZEROS = 10_000;

    private final Tables tables;
    private final Games games;

    Forms(Tables tables) {
        this.tables = tables;
        this.games = tables.games();
    }

    /** {left | right}. */
    Term form(List<Operand> left, List<Operand> right, Span span) {
        return ofNimbers(left, right).orElseGet(() -> form(side(left), span, side(right)));
    }

    /** ±(options). */
    Term plusMinus(List<Operand> options, Span span) {
        Side left = side(options);
        List<Sequence> negatives = new ArrayList<>();
        for (Sequence rule : left.rules) {
            negatives.add(rule.negate());
        }
        return form(
                left,
                span,
                new Side(
                        Term.negate(left.listed),
                        negatives,
                        () -> left.terms.get().stream().map(Term::negate).toList()));
    }

    /** {0ⁿ | options}, or its mirror image. */
    Term nestedZeros(Player player, Operand count, List<Operand> options, Span span) {
        BigInteger depth = count.integerFrom(1, "A number of zeros");
        if (depth.compareTo(BigInteger.valueOf(MAX_ZEROS)) > 0) {
            throw new LimitException(Limit.SIZE, "At most 10,000 zeros can be nested.");
        }
        List<Operand> zero = List.of(new Operand(Term.of(tables, Value.of(games, Rational.ZERO)), count.syntax()));
        Footprint.chargeListed(depth.intValue(), games.budget());
        List<Operand> inner = options;
        for (int level = 0; level < depth.intValue(); level++) {
            Term form = player == Player.LEFT ? form(zero, inner, span) : form(inner, zero, span);
            inner = List.of(new Operand(form, count.syntax()));
        }
        return inner.get(0).term();
    }

    /** {options}: by the mex rule if they are nimbers, and otherwise only a set. */
    Result impartial(List<Operand> options) {
        if (!options.stream().allMatch(Forms::givesNimbers)) {
            return new Result.Members(options, Optional.empty());
        }
        Value value = Value.of(games, mex(options));
        if (options.stream().anyMatch(Rules::isRule)) {
            return Term.endless(tables, value).withMembers(options);
        }
        Side both = side(options);
        return written(both, value, both).withMembers(options);
    }

    private static boolean givesNimbers(Operand option) {
        return option.result() instanceof Result.Rule rule
                ? rule.starred()
                : option.value().asOrdinalNimber().isPresent();
    }

    private OrdinalNimber mex(List<Operand> options) {
        NimberSet set = new NimberSet(games.budget());
        for (Operand option : options) {
            if (Rules.isRule(option)) {
                set.addRule(option);
            } else {
                set.add(option.value().nimberPart());
            }
        }
        return set.mex();
    }

    /** If both sides are nimbers with one mex, that is the value: a move to any larger nimber can be reversed. */
    private Optional<Term> ofNimbers(List<Operand> left, List<Operand> right) {
        List<Operand> all = new ArrayList<>(left);
        all.addAll(right);
        if (!all.stream().allMatch(Forms::givesNimbers)
                || all.stream()
                        .allMatch(option ->
                                !Rules.isRule(option) && option.value().isShort())) {
            return Optional.empty();
        }
        OrdinalNimber mex = mex(left);
        if (!mex.equals(mex(right))) {
            return Optional.empty();
        }
        Value value = Value.of(games, mex);
        return Optional.of(
                all.stream().anyMatch(Rules::isRule)
                        ? Term.endless(tables, value)
                        : written(side(left), value, side(right)));
    }

    /** One player's options: those that are listed, and those that a rule gives without end. */
    private record Side(List<Value> listed, List<Sequence> rules, Supplier<List<Term>> terms) {}

    private Side side(List<Operand> options) {
        List<Term> terms = new ArrayList<>(options.size());
        Side side = new Side(new ArrayList<>(options.size()), new ArrayList<>(0), () -> terms);
        for (Operand option : options) {
            games.budget().spend();
            if (Rules.isRule(option) && givesNimbers(option)) {
                throw option.error("An endless list of nimbers must make a nimber, as in {*0, *1, *2, ...}.");
            }
            if (!Rules.isRule(option)) {
                side.listed.add(option.value());
                terms.add(option.term());
            } else if (Rules.sequence(option).isConstant()) {
                Value constant = Value.of(games, Rules.sequence(option).head());
                side.listed.add(constant);
                terms.add(Term.of(tables, constant));
            } else {
                side.rules.add(Rules.sequence(option));
            }
        }
        return side;
    }

    private Term form(Side left, Span span, Side right) {
        boolean endless = !left.rules.isEmpty() || !right.rules.isEmpty();
        Optional<Game> game =
                endless ? Optional.empty() : shortGame(left.listed, right.listed, Value.of(games, Rational.ZERO));
        Value value = game.map(found -> Value.of(games, found))
                .or(() -> simplestNumber(left, right))
                .or(() -> best(left, Player.LEFT)
                        .flatMap(l -> best(right, Player.RIGHT).flatMap(r -> translated(l, r))))
                .orElseThrow(() -> new InputException(
                        (endless
                                        ? "As the endless list goes on, some Left option is not less than some Right option."
                                        : "This game has infinitely many positions, and some Left option is not less than some Right option.")
                                + " Nimbush does not have such games yet: past day ω it has numbers, nimbers and their sums with short games.",
                        span));
        if (!endless) {
            return written(left, value, right);
        }
        return left.listed.stream().allMatch(Value::isNumber)
                        && right.listed.stream().allMatch(Value::isNumber)
                ? Term.endless(tables, value, new Cut(sequences(left), sequences(right)))
                : Term.endless(tables, value);
    }

    private static List<Sequence> sequences(Side numbers) {
        List<Sequence> options = new ArrayList<>(numbers.rules);
        numbers.listed.forEach(option -> options.add(Sequence.constant(option.numberPart())));
        return options;
    }

    private Term written(Side left, Value value, Side right) {
        return Term.written(tables, value, player -> player == Player.LEFT ? left.listed : right.listed)
                .playedAs(Components.form(player -> (player == Player.LEFT ? left : right).terms.get(), value));
    }

    /** The options that no other dominates, unless they go on getting better for ever. */
    private Optional<List<Value>> best(Side side, Player player) {
        List<Value> options = new ArrayList<>(side.listed);
        for (Sequence rule : side.rules) {
            options.add(Value.of(games, rule.at(0)));
        }
        List<Value> best = new ArrayList<>();
        for (Value option : options) {
            if (best.stream().allMatch(kept -> option.compare(kept).winsStarting(player))) {
                best.removeIf(kept -> !kept.compare(option).winsStarting(player));
                best.add(option);
            }
        }
        for (Sequence rule : side.rules) {
            Bound beyond = (player == Player.LEFT ? rule : rule.negate()).bound();
            if (rule.rises() == (player == Player.LEFT)
                    && best.stream()
                            .map(kept -> kept.stop(player.opponent()))
                            .noneMatch(stop -> beyond.admits(player == Player.LEFT ? stop : stop.negate()))) {
                return Optional.empty();
            }
        }
        return Optional.of(best);
    }

    /**
     * The simplicity theorem, for options that need not be short: the form is the simplest number that no Left option
     * is at least and no Right option is at most.
     */
    private Optional<Value> simplestNumber(Side left, Side right) {
        return Cut.simplest(
                        bounds(left, Player.LEFT),
                        bounds(right, Player.RIGHT),
                        Surreal.of(games.budget(), Rational.ZERO))
                .map(number -> Value.of(games, number));
    }

    private List<Bound> bounds(Side side, Player player) {
        List<Bound> bounds = new ArrayList<>();
        for (Value option : side.listed) {
            Surreal stop = option.stop(player.opponent());
            boolean included =
                    !option.isNumber() && option.compare(Value.of(games, stop)).winsStarting(player.opponent());
            Surreal end = player == Player.LEFT ? stop : stop.negate();
            bounds.add(included ? Bound.atLeast(end) : Bound.above(end));
        }
        for (Sequence rule : side.rules) {
            bounds.add((player == Player.LEFT ? rule : rule.negate()).bound());
        }
        return bounds;
    }

    /** x + G, where taking one number x from every option leaves a short game G. Requires a form that is no number. */
    private Optional<Value> translated(List<Value> left, List<Value> right) {
        Value shift = Value.of(games, left.get(0).numberPart());
        return shortGame(left, right, shift).map(game -> shift.add(Value.of(games, game)));
    }

    private Optional<Game> shortGame(List<Value> left, List<Value> right, Value shift) {
        return shortGames(left, shift).flatMap(l -> shortGames(right, shift).map(r -> games.of(l, r)));
    }

    private Optional<List<Game>> shortGames(List<Value> values, Value shift) {
        List<Game> shortGames = new ArrayList<>(values.size());
        for (Value value : values) {
            games.budget().spend();
            Optional<Game> game = (shift.isZero() ? value : value.subtract(shift)).asGame();
            if (game.isEmpty()) {
                return Optional.empty();
            }
            shortGames.add(game.get());
        }
        return Optional.of(shortGames);
    }
}

package nimbush.calc.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import nimbush.math.LimitException;
import nimbush.math.LimitException.Limit;
import nimbush.math.Rational;
import nimbush.notation.Display;
import nimbush.notation.Formulas;
import nimbush.notation.NumberDisplay;
import nimbush.notation.syntax.Span;
import nimbush.notation.syntax.Syntax;
import nimbush.rules.Tables;
import nimbush.surreal.Fitting;
import nimbush.surreal.Sequence;
import nimbush.surreal.Surreal;
import nimbush.value.Value;

/**
 * Says what each ellipsis in a list stands for. Between numbers or nimbers it is the terms of a rule that gives those
 * before it and leads exactly to the one after it. Otherwise it is a rule that goes on for ever, which is only a guess,
 * and is recorded so that the reader can be shown it.
 */
final class Ranges {
    private static final int MAX_TERMS = 100_000;
    private static final int MAX_WORDS = 1 << 22;

    private static final int MAX_FITTED_TERMS = 1000;

    /** A list may begin with a stray member or two, as in 0, 1, 2, 4, 8, …, if this many that follow fit one rule. */
    private static final int ENOUGH_TO_CONFIRM = 4;

    private final Tables tables;
    private final Map<Span, Guess> guesses = new LinkedHashMap<>();

    /** The size of the terms made so far for this question, which no table accounts for. */
    private int words;

    private int listed;

    Ranges(Tables tables) {
        this.tables = tables;
    }

    /** How many terms have been written out for ellipses. */
    int listed() {
        return listed;
    }

    List<Operand> fill(List<Operand> items) {
        List<Operand> filled = new ArrayList<>(items.size());
        int from = 0;
        for (int i = 0; i < items.size(); i++) {
            tables.budget().spend();
            Operand item = items.get(i);
            if (!(item.result() instanceof Result.Dots)) {
                filled.add(item);
                continue;
            }
            List<Operand> before = items.subList(from, i);
            Operand after = i + 1 < items.size() ? items.get(i + 1) : item;
            from = i + 1;
            if (Rules.isRule(after) || (i > 0 && Rules.isRule(items.get(i - 1)))) {
                // The rule is written out, as in 0, 1, …, n, ….
                continue;
            }
            if (i == 0) {
                filled.add(endless(backwards(items), item));
            } else if (before.isEmpty() || (i + 1 < items.size() && after.result() instanceof Result.Dots)) {
                throw item.error("Terms are missing between these ellipses.");
            } else if (i + 1 == items.size()) {
                filled.add(endless(before, item));
            } else {
                List<Operand> terms = between(before, item, after);
                listed += terms.size();
                filled.addAll(terms);
            }
        }
        return filled;
    }

    /** The guesses since they were last forgotten. */
    List<Guess> guesses() {
        return new ArrayList<>(guesses.values());
    }

    void forgetGuesses() {
        guesses.clear();
    }

    /** The members after a leading ellipsis, last first. */
    private static List<Operand> backwards(List<Operand> items) {
        List<Operand> members = new ArrayList<>();
        for (int i = 1; i < items.size() && !(items.get(i).result() instanceof Result.Dots); i++) {
            members.add(items.get(i));
        }
        Collections.reverse(members);
        return members;
    }

    private Operand endless(List<Operand> members, Operand dots) {
        if (members.size() < 2) {
            throw dots.error("An endless list needs at least two terms to show its rule, as in {0, 1, 2, ... | }.");
        }
        boolean nimbers =
                members.get(0).isNimber() || members.get(members.size() - 1).isNimber();
        for (int stray = 0; stray == 0 || (stray <= 2 && members.size() - stray >= ENOUGH_TO_CONFIRM); stray++) {
            List<Operand> fitted = members.subList(stray, members.size());
            Optional<Sequence> rule = rule(fitted, nimbers);
            if (rule.isPresent()) {
                return guess(rule.get(), nimbers, fitted.get(0), dots);
            }
        }
        throw dots.error(
                "These terms fit no rule that is tried: a + b·n, a + b·qⁿ, a + b/(n + k), or one of these as an exponent of ω. Write the rule itself, as in {n² | }.");
    }

    private Operand guess(Sequence rule, boolean nimbers, Operand first, Operand dots) {
        Span a = first.syntax().span();
        Span b = dots.syntax().span();
        Span span = new Span(Math.min(a.start(), b.start()), Math.max(a.end(), b.end()));
        Display display = NumberDisplay.rule(rule).orElseThrow();
        guesses.put(span, new Guess(span, nimbers ? Formulas.star(display) : display));
        return new Operand(new Result.Rule(rule, nimbers), dots.syntax());
    }

    private Optional<Sequence> rule(List<Operand> members, boolean nimbers) {
        List<Surreal> numbers = new ArrayList<>();
        for (Operand member : members) {
            numbers.add(number(member, nimbers));
        }
        nextDecimal(members).ifPresent(third -> numbers.add(Surreal.of(tables.budget(), third)));
        return Fitting.rule(numbers);
    }

    /** Two terms usually step evenly, but in 0.9, 0.99 it is the digits that go on. */
    private static Optional<Rational> nextDecimal(List<Operand> members) {
        if (members.size() == 2
                && members.get(0).syntax() instanceof Syntax.Numeral first
                && members.get(1).syntax() instanceof Syntax.Numeral second
                && !first.decimal().isEmpty()
                && second.decimal().startsWith(first.decimal())) {
            String block = second.decimal().substring(first.decimal().length());
            Rational shrink = Rational.of(10).pow(BigInteger.valueOf(block.length()));
            Rational third =
                    second.value().add(second.value().subtract(first.value()).divide(shrink));
            return first.decimal().endsWith(block) ? Optional.of(third) : Optional.empty();
        }
        return Optional.empty();
    }

    private List<Operand> between(List<Operand> before, Operand dots, Operand after) {
        boolean nimbers = after.isNimber() || before.get(0).isNimber();
        List<Rational> given = new ArrayList<>();
        for (Operand operand : before) {
            number(operand, nimbers).asRational().ifPresent(given::add);
        }
        Optional<List<Rational>> terms = number(after, nimbers)
                .asRational()
                .filter(end -> given.size() == before.size())
                .flatMap(end -> byDifference(given, end).or(() -> byRatio(given, end)));
        List<Operand> missing = new ArrayList<>();
        for (Rational term : terms.orElse(List.of())) {
            missing.add(member(Value.of(tables.games(), term), nimbers, dots));
        }
        return terms.isPresent() ? missing : byRule(before, dots, number(after, nimbers), nimbers);
    }

    /** The terms up to the end, or the whole rule if the end lies beyond it, as in 0, 1, 2, …, ω. */
    private List<Operand> byRule(List<Operand> before, Operand dots, Surreal end, boolean nimbers) {
        Optional<Sequence> rule = rule(before, nimbers).filter(found -> !found.isConstant());
        if (rule.isPresent()) {
            boolean rises = rule.get().rises();
            if ((rises ? rule.get() : rule.get().negate()).bound().admits(rises ? end : end.negate())) {
                return List.of(guess(rule.get(), nimbers, before.get(0), dots));
            }
            List<Operand> missing = new ArrayList<>();
            Surreal term = rule.get().at(before.size());
            while (end.compare(term) * (rises ? 1 : -1) > 0 && missing.size() < MAX_FITTED_TERMS) {
                missing.add(member(Value.of(tables.games(), term), nimbers, dots));
                term = rule.get().at(before.size() + missing.size());
            }
            if (term.isEqualTo(end)) {
                return missing;
            }
            if (missing.size() == MAX_FITTED_TERMS && end.compare(term) * (rises ? 1 : -1) > 0) {
                throw dots.error("The term after this ellipsis is not among the next 1,000 of the rule before it.");
            }
        }
        throw dots.error("No rule leads from the terms before this ellipsis to the one after it. Write the terms out.");
    }

    private Operand member(Value number, boolean nimbers, Operand dots) {
        Operand member = new Operand(Term.of(tables, number), dots.syntax());
        return nimbers
                ? new Operand(
                        Term.of(tables, Value.of(tables.games(), member.nimber("Each index that this stands for"))),
                        dots.syntax())
                : member;
    }

    private Surreal number(Operand operand, boolean nimbers) {
        Value value = operand.value();
        return (nimbers
                        ? value.asOrdinalNimber().map(nimber -> Surreal.of(tables.budget(), nimber.ordinal()))
                        : value.asNumber())
                .orElseThrow(() -> operand.error("The terms round an ellipsis must be all numbers or all nimbers."));
    }

    private Optional<List<Rational>> byDifference(List<Rational> given, Rational end) {
        Rational first = given.get(0);
        Rational step = given.size() > 1 ? given.get(1).subtract(first) : Rational.of(end.compareTo(first));
        return follow(given, end, term -> term.add(step, tables.budget()));
    }

    private Optional<List<Rational>> byRatio(List<Rational> given, Rational end) {
        if (given.size() < 2
                || given.get(0).signum() * given.get(1).signum() <= 0
                || end.signum() != given.get(0).signum()) {
            return Optional.empty();
        }
        Rational ratio = given.get(1).divide(given.get(0), tables.budget());
        return follow(given, end, term -> term.multiply(ratio, tables.budget()));
    }

    /** The terms that a monotone rule puts between, if it fits what is given and reaches the end exactly. */
    private Optional<List<Rational>> follow(List<Rational> given, Rational end, UnaryOperator<Rational> rule) {
        for (int i = 1; i < given.size(); i++) {
            if (!rule.apply(given.get(i - 1)).equals(given.get(i))) {
                return Optional.empty();
            }
        }
        Rational last = given.get(given.size() - 1);
        Rational term = rule.apply(last);
        int direction = term.compare(last, tables.budget());
        List<Rational> terms = new ArrayList<>();
        int size = words;
        for (; direction != 0 && end.compare(term, tables.budget()) == direction; term = rule.apply(term)) {
            int cost = Value.of(tables.games(), term).cost();
            tables.budget().spend(cost);
            size += cost + Long.BYTES;
            if (terms.size() == MAX_TERMS || size > MAX_WORDS) {
                throw new LimitException(
                        Limit.SIZE, "An ellipsis may stand for at most 100,000 terms, and fewer if they are large.");
            }
            terms.add(term);
        }
        words = size;
        return direction != 0 && term.equals(end) ? Optional.of(terms) : Optional.empty();
    }
}

package nimbush.language.eval;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import nimbush.base.LimitException;
import nimbush.canonical.Outcome;
import nimbush.canonical.Relation;
import nimbush.language.syntax.Operator;
import nimbush.number.surreal.Surreal;
import nimbush.rules.Player;
import nimbush.theory.normal.Estimate;
import nimbush.theory.normal.NormalPlay;

/** Winners and comparisons. Where what is proved about positions settles one, the answer is exact without their values. */
public final class Comparisons {
    private Comparisons() {}

    public static Outcome outcome(GameExpr game) {
        return game.unsolved.isEmpty() ? game.value().outcome() : settle(game, outcome -> outcome, () -> search(game));
    }

    public static Relation compare(GameExpr first, GameExpr second) {
        return compare(first, second, relation -> relation);
    }

    static boolean holds(Operand first, Operator relation, Operand second) {
        Datum a = first.result();
        Datum b = second.result();
        boolean alike = (a instanceof Datum.Truth && b instanceof Datum.Truth)
                || (a instanceof Datum.Winner && b instanceof Datum.Winner)
                || (a instanceof Datum.Quotation && b instanceof Datum.Quotation);
        if (alike && (relation == Operator.EQUAL || relation == Operator.UNEQUAL)) {
            return a.equals(b) == (relation == Operator.EQUAL);
        }
        if ((relation == Operator.EQUAL || relation == Operator.UNEQUAL)
                && (a instanceof Items || b instanceof Items)) {
            return areEqual(first, second) == (relation == Operator.EQUAL);
        }
        if (relation == Operator.EQUAL || relation == Operator.UNEQUAL) {
            Optional<Surreal> x = number(a);
            Optional<Surreal> y = number(b);
            if (x.isPresent() && y.isPresent()) {
                // Two numbers can be proved unequal where their order is not found.
                return x.get().isEqualTo(y.get()) == (relation == Operator.EQUAL);
            }
        }
        return compare(first.term(), second.term(), found -> admits(relation, found));
    }

    private static Optional<Surreal> number(Datum result) {
        return result instanceof GameExpr term && term.unsolved.isEmpty()
                ? term.value().asNumber()
                : Optional.empty();
    }

    /** Item by item, where what is no list is a list of one. */
    private static boolean areEqual(Operand first, Operand second) {
        List<Operand> these = first.result() instanceof Items ? first.items() : List.of(first);
        List<Operand> those = second.result() instanceof Items ? second.items() : List.of(second);
        boolean equal = these.size() == those.size();
        for (int i = 0; equal && i < these.size(); i++) {
            equal = holds(these.get(i), Operator.EQUAL, those.get(i));
        }
        return equal;
    }

    private static boolean admits(Operator asked, Relation found) {
        return switch (asked) {
            case UNEQUAL -> found != Relation.EQUAL;
            case AT_MOST -> found.isNoBetterFor(Player.LEFT);
            case AT_LEAST -> found.isNoBetterFor(Player.RIGHT);
            case LESS_OR_CONFUSED -> !found.isNoBetterFor(Player.RIGHT);
            case GREATER_OR_CONFUSED -> !found.isNoBetterFor(Player.LEFT);
            case NOT_LESS -> found != Relation.LESS;
            case NOT_GREATER -> found != Relation.GREATER;
            default -> asked == Operator.relating(found);
        };
    }

    private static <T> T compare(GameExpr first, GameExpr second, Function<Relation, T> question) {
        if (first.unsolved.isEmpty() && second.unsolved.isEmpty()) {
            return question.apply(first.value().compare(second.value()));
        }
        GameExpr difference = first.add(second.negate());
        if (difference.unsolved.isEmpty()) {
            return question.apply(Relation.of(difference.value().outcome()));
        }
        return settle(
                difference,
                outcome -> question.apply(Relation.of(outcome)),
                () -> isOnePosition(difference)
                        ? search(difference)
                        : first.value().compare(second.value()).outcome());
    }

    private static boolean isOnePosition(GameExpr game) {
        return game.unsolved.size() == 1 && game.solved.isZero();
    }

    private static Outcome search(GameExpr game) {
        if (!isOnePosition(game)) {
            return game.value().outcome();
        }
        GameExpr.Summand only = game.unsolved.get(0);
        NormalPlay theory = new NormalPlay(game.tables);
        boolean left = theory.winsStarting(only.position(), Player.LEFT);
        boolean right = theory.winsStarting(only.position(), Player.RIGHT);
        return only.negated() ? Outcome.of(right, left) : Outcome.of(left, right);
    }

    /** Asks what is proved both before the search and after one that is cut short. */
    private static <T> T settle(GameExpr game, Function<Outcome, T> question, Supplier<Outcome> search) {
        try {
            return proved(game, question).orElseGet(() -> question.apply(search.get()));
        } catch (LimitException e) {
            return proved(game, question).orElseThrow(() -> e);
        }
    }

    /** The answer, if every outcome that is still possible gives the same one. */
    private static <T> Optional<T> proved(GameExpr game, Function<Outcome, T> question) {
        Estimate known = Estimates.of(game);
        Optional<T> answer = Optional.empty();
        for (Outcome outcome : Outcome.values()) {
            if (Estimates.allows(known, outcome)) {
                Optional<T> next = Optional.of(question.apply(outcome));
                if (answer.isPresent() && !answer.equals(next)) {
                    return Optional.empty();
                }
                answer = next;
            }
        }
        return answer;
    }
}

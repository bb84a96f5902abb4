package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.canonical.Relation;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Syntax;
import nimbush.number.ordinal.Ordinal;
import nimbush.value.Value;

/** The ordinary arithmetic of ordinals, as queues laid end to end, from the innermost operation out. */
final class OrdinalSteps {
    private static final int DEEPEST = 12;

    private final Working working;
    private boolean told;

    OrdinalSteps(Working working) {
        this.working = working;
    }

    /** Whether there was anything to work out. */
    boolean explain(Trace expression) {
        work(expression, 0);
        return told;
    }

    private Optional<Ordinal> work(Trace trace, int depth) {
        Optional<Ordinal> value = trace.value().flatMap(Value::asOrdinal);
        if (!(trace.node() instanceof Syntax.Chain chain)
                || depth > DEEPEST
                || working.isFull()
                || chain.parts().stream().anyMatch(Syntax.Ellipsis.class::isInstance)) {
            return value;
        }
        List<Ordinal> operands = new ArrayList<>();
        for (Trace part : trace.parts()) {
            work(part, depth + 1).ifPresent(operands::add);
        }
        if (operands.size() < chain.parts().size() || chain.level() == Operator.Level.ORDINAL_SUM) {
            return value;
        }
        Ordinal total = operands.get(0);
        for (int i = 1; i < operands.size(); i++) {
            Ordinal next = operands.get(i);
            switch (chain.operators().get(i - 1)) {
                case PLUS -> total = sum(total, next, depth == 0);
                case TIMES -> total = product(total, next);
                case POWER -> total = power(total, next);
                default -> compare(operands.get(i - 1), next);
            }
        }
        return chain.level() == Operator.Level.COMPARISON ? Optional.empty() : Optional.of(total);
    }

    private void tell(String title, Sentence words, Object... sides) {
        told = true;
        working.equate(title, words, sides);
    }

    private static Display name(Ordinal n) {
        return NumberDisplay.of(n);
    }

    private void compare(Ordinal a, Ordinal b) {
        tell(
                "Compare",
                Sentence.of("Of two normal forms, the greater has the greater term where they first differ."),
                Formulas.join(name(a), Operator.relating(Relation.ofSign(a.compareTo(b))), name(b)));
    }

    private Ordinal sum(Ordinal a, Ordinal b, boolean outermost) {
        Ordinal total = a.add(b);
        Ordinal lost = Ordinal.of(a.terms().stream()
                .filter(term -> term.exponent().compareTo(b.degree()) < 0)
                .toList());
        Display asked = Formulas.join(name(a), Operator.PLUS, NimSteps.index(b));
        if (!lost.isZero()) {
            Display head = name(Ordinal.omegaTo(b.degree()));
            tell(
                    "A sum",
                    Sentence.of(
                                    "The queue ",
                                    name(lost),
                                    " stands before ",
                                    head,
                                    ", which is infinitely longer. Count the two")
                            .and(" afresh from the front, and the places are just those of ", head, ". So the ")
                            .and(name(lost), " is lost."),
                    asked,
                    name(total));
        } else if (outermost
                || a.terms().size() + b.terms().size() > total.terms().size()) {
            tell(
                    "A sum",
                    Sentence.of(
                                    "The queue ",
                                    name(b),
                                    " comes after ",
                                    name(a),
                                    ". Nothing stands before an infinitely")
                            .and(" longer queue, so nothing is lost."),
                    asked,
                    name(total));
        }
        return total;
    }

    private Ordinal product(Ordinal a, Ordinal b) {
        Budget budget = working.games.budget();
        Ordinal total = a.multiply(b, budget);
        boolean finite = b.asNatural().isPresent();
        if (finite
                && !a.isZero()
                && a.equals(Ordinal.omegaTo(a.degree()))
                && !a.equals(Ordinal.ONE)
                && b.compareTo(Ordinal.ONE) > 0) {
            // This is how a normal form writes its terms.
            return total;
        }
        Sentence words = Sentence.of(
                "This is ", name(b), b.equals(Ordinal.ONE) ? " copy of " : " copies of ", name(a), ", end to end.");
        List<Display> parts = new ArrayList<>();
        if (!finite && !a.isZero()) {
            words.and(" Endless copies leave no trace of anything but the leading power of each, so ")
                    .and(
                            Sentence.equation(
                                    Formulas.product(name(a), name(Ordinal.OMEGA)),
                                    name(a.multiply(Ordinal.OMEGA, budget))),
                            ".");
            if (b.terms().size() > 1) {
                words.and(" Each term of the second factor is taken in turn.");
                b.terms().forEach(term -> parts.add(Formulas.product(name(a), copies(Ordinal.of(List.of(term))))));
            }
        } else if (a.terms().size() > 1 && b.compareTo(Ordinal.ONE) > 0) {
            words.and(
                            " The tail ",
                            name(Ordinal.of(a.terms().subList(1, a.terms().size()))))
                    .and(" of each copy is lost in the copy after it, and only the last one stays.");
        }
        Display asked = Formulas.product(name(a), copies(b));
        tell("A product", words, asked, parts.isEmpty() ? asked : Formulas.sum(parts), name(total));
        return total;
    }

    private static Display copies(Ordinal count) {
        return count.asNatural().isPresent() || count.equals(Ordinal.omegaTo(count.degree()))
                ? name(count)
                : name(count).inParentheses();
    }

    private Ordinal power(Ordinal a, Ordinal b) {
        Budget budget = working.games.budget();
        Ordinal total = a.pow(b, budget);
        if (a.equals(Ordinal.OMEGA) && b.compareTo(Ordinal.ONE) > 0) {
            return total;
        }
        if (b.equals(Ordinal.of(2))) {
            tell(
                    "A square",
                    Sentence.of("It is a product of two factors."),
                    Formulas.power(name(a), name(b)),
                    Formulas.product(name(a), copies(a)));
            return product(a, a);
        }
        Sentence words =
                Sentence.of("This is a product of ", name(b), b.equals(Ordinal.ONE) ? " factor." : " factors.");
        if (b.asNatural().isEmpty() && a.compareTo(Ordinal.ONE) > 0) {
            words.and(" An endless product is the least ordinal beyond all its beginnings.")
                    .and(
                            a.asNatural().isPresent()
                                    ? " The finite powers are all finite, so "
                                    : " Only the leading power counts, so ")
                    .and(
                            Sentence.equation(
                                    Formulas.power(name(a), name(Ordinal.OMEGA)), name(a.pow(Ordinal.OMEGA, budget))),
                            ".");
        } else if (a.terms().size() > 1 && b.compareTo(Ordinal.ONE) > 0) {
            words.and(" Each one lays copies of the product so far end to end.");
        }
        tell("A power", words, Formulas.power(name(a), name(b)), name(total));
        return total;
    }
}

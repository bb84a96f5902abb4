package nimbush.widgets.calculator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import nimbush.canonical.Games;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.ValueDisplay;
import nimbush.language.syntax.Operator;
import nimbush.number.Rational;
import nimbush.number.surreal.Surreal;
import nimbush.ui.Words;
import nimbush.value.Value;

/** Working that is algebra, with no forms: like terms, multiples, long division, powers, roots and series. */
record AlgebraSteps(Working working) {
    private static final int MOST_TERMS = 6;
    private static final int MOST_DOUBLINGS = 8;

    /** A sum, kind by kind. Subtracted terms are given as their negatives. */
    void collect(List<Value> terms) {
        Games games = working.games;
        List<Display> totals = new ArrayList<>();
        gather("Numbers", "Numbers add as usual.", terms, term -> Value.of(games, term.numberPart()), totals);
        gather(
                "Other games",
                "A move in their sum is a move in one of them.",
                terms,
                term -> Value.of(games, term.rest()),
                totals);
        gather(
                "Ups",
                "Ups add like whole numbers, and a down cancels an up.",
                terms,
                term -> Value.of(games, term.uptimalPart()),
                totals);
        gather(
                "Stars",
                "Equal stars cancel in pairs: nimbers add in binary, with no carrying.",
                terms,
                term -> Value.of(games, term.nimberPart()),
                totals);
        working.equate(
                "The sum",
                Sentence.of("Games may be added in any order, so each kind of term is added apart."),
                Formulas.sum(terms.stream().map(ValueDisplay::of).toList()),
                NimSteps.chain(totals, Operator.PLUS),
                ValueDisplay.of(terms.stream().reduce(Value::add).orElseThrow()));
    }

    private void gather(
            String title, String words, List<Value> terms, UnaryOperator<Value> kind, List<Display> totals) {
        List<Value> parts =
                terms.stream().map(kind).filter(part -> !part.isZero()).toList();
        Optional<Display> total = parts.stream().reduce(Value::add).map(ValueDisplay::of);
        total.ifPresent(totals::add);
        if (parts.size() > 1) {
            working.equate(
                    title,
                    Sentence.of(words),
                    Formulas.sum(parts.stream().map(ValueDisplay::of).toList()),
                    total.orElseThrow());
        }
    }

    void multiple(BigInteger n, Value game) {
        Value copy = n.signum() < 0 ? game.negate() : game;
        BigInteger count = n.abs();
        Sentence words = Sentence.of("A multiple is a sum of copies", n.signum() < 0 ? ", here of the negative." : ".");
        if (game.rest().isZero()) {
            words.and(" Numbers and ups are multiplied as usual, and stars cancel in pairs.");
        } else {
            Value total = copy;
            for (int bit = count.bitLength() - 2; bit >= 0 && count.bitLength() <= MOST_DOUBLINGS; bit--) {
                List<Display> terms = new ArrayList<>(Collections.nCopies(2, ValueDisplay.of(total)));
                if (count.testBit(bit)) {
                    terms.add(ValueDisplay.of(copy));
                }
                total = copy.multiply(count.shiftRight(bit));
                working.equate(
                        count.shiftRight(bit) + " copies",
                        Sentence.of(count.testBit(bit) ? "Double, and add one more." : "Double."),
                        Formulas.sum(terms),
                        ValueDisplay.of(total));
            }
        }
        working.equate(
                "A multiple",
                words,
                Formulas.product(Formulas.number(n), ValueDisplay.of(game)),
                ValueDisplay.of(game.multiply(n)));
    }

    void quotient(Surreal x, Surreal y) {
        Surreal quotient = x.divide(y);
        Display asked = Formulas.join(NumberDisplay.of(x), Operator.DIVIDED, NumberDisplay.of(y));
        Display divisor = NumberDisplay.of(y);
        if (x.isZero() || y.asTerms().filter(terms -> terms.size() == 1).isPresent()) {
            working.equate(
                    "A quotient",
                    Sentence.of(
                            "It is the number that ",
                            divisor,
                            " multiplies to give ",
                            NumberDisplay.of(x),
                            ". To check:"),
                    Formulas.product(divisor, NumberDisplay.of(quotient)),
                    NumberDisplay.of(x));
            return;
        }
        Surreal left = x;
        for (int i = 0; i < MOST_TERMS / 2 && !left.isZero(); i++) {
            Surreal term = Surreal.of(left.lead()).divide(Surreal.of(y.lead()));
            Surreal next = left.subtract(term.multiply(y));
            working.equate(
                    i == 0 ? "Long division" : "",
                    Sentence.of("Divide the leading term ", NumberDisplay.of(Surreal.of(left.lead())), " by ")
                            .and(NumberDisplay.of(Surreal.of(y.lead())), " to get ", NumberDisplay.of(term), ".")
                            .and(" Take away that many of the divisor."),
                    Formulas.join(
                            NumberDisplay.of(left), Operator.MINUS, Formulas.product(NumberDisplay.of(term), divisor)),
                    NumberDisplay.of(next));
            left = next;
        }
        if (left.isZero()) {
            working.equate(
                    "The quotient",
                    Sentence.of("Nothing is left over, so it is the sum of those terms."),
                    asked,
                    NumberDisplay.of(quotient));
        } else {
            working.add(
                    "The quotient",
                    Sentence.of("The division goes on in the same way, term by term."),
                    Sentence.of(NumberDisplay.beginning(quotient, MOST_TERMS)));
        }
    }

    void power(Surreal base, Rational exponent, Surreal result) {
        Display x = NumberDisplay.of(base);
        Display asked = Formulas.power(x, Formulas.number(exponent));
        BigInteger count = exponent.numerator().abs();
        Sentence words = Sentence.of(
                "It is the product of ", Formulas.number(count), count.equals(BigInteger.ONE) ? " factor" : " factors");
        Surreal factor = base;
        if (!exponent.isInteger()) {
            factor = base.pow(Rational.of(BigInteger.ONE, exponent.denominator()));
            root(factor, exponent.denominator(), base);
            words.and(", each of them that root");
        }
        Display each = NumberDisplay.of(exponent.signum() < 0 ? factor.inverse() : factor);
        words.and(
                exponent.signum() < 0
                        ? ", inverted since the exponent is negative."
                        : count.signum() == 0 ? ", which is 1." : ".");
        boolean few = count.compareTo(BigInteger.valueOf(MOST_TERMS)) <= 0 && count.signum() > 0;
        if (exponent.isInteger() || !exponent.numerator().equals(BigInteger.ONE)) {
            working.equate(
                    "A power",
                    words,
                    asked,
                    few ? NimSteps.chain(Collections.nCopies(count.intValue(), each), Operator.TIMES) : asked,
                    NumberDisplay.of(result));
        }
    }

    void root(Surreal root, BigInteger degree, Surreal radicand) {
        int order = degree.bitLength() <= 2 ? degree.intValue() : 0;
        Sentence power = order == 2
                ? Sentence.of("square")
                : order == 3 ? Sentence.of("cube") : Sentence.of("power ", Formulas.number(degree));
        working.equate(
                "A root",
                Sentence.of(
                                "It is the ",
                                degree.testBit(0) || root.isZero() ? "" : "positive ",
                                "number whose ",
                                power,
                                " is ")
                        .and(NumberDisplay.of(radicand), "."),
                Formulas.power(NumberDisplay.of(root), Formulas.number(degree)),
                NumberDisplay.of(radicand));
        if (root.asTerms().isPresent()) {
            if (FigureSubject.isLate(Value.of(working.games, root))) {
                working.numbers().value(Value.of(working.games, root));
            }
            return;
        }
        for (int count = 1; count <= MOST_TERMS / 2; count++) {
            Surreal start = root.firstTerms(count);
            Surreal error = start.pow(Rational.of(degree)).subtract(radicand);
            if (error.isZero()) {
                return;
            }
            working.add(
                    Words.count(count, "term"),
                    Sentence.of("The ", power, " of ", NumberDisplay.of(start), " is out by ")
                            .and(
                                    NumberDisplay.beginning(error, 1),
                                    count == 1 ? ". The next term cancels that." : "."));
        }
    }

    void terms(Surreal x, Surreal start, Display asked) {
        working.add(
                "Normal form",
                Sentence.of("A number is a sum of falling powers of ", NumberDisplay.OMEGA, " in just one way."));
        Surreal left = x;
        for (int i = 1; i <= MOST_TERMS && !x.subtract(left).isEqualTo(start); i++) {
            Surreal term = Surreal.of(left.lead());
            Surreal next = left.subtract(term);
            working.equate(
                    "Term " + i,
                    Sentence.of("The leading term of what is left is ", NumberDisplay.of(term), ". Take it away."),
                    Formulas.join(NumberDisplay.of(left), Operator.MINUS, NumberDisplay.of(term)),
                    NumberDisplay.of(next));
            left = next;
        }
        working.equate(
                "The terms",
                Sentence.of("Add as many as were asked for, or all if there are no more."),
                asked,
                NumberDisplay.of(start));
    }

    void solve(List<Surreal> roots) {
        working.add(
                "The method",
                Sentence.of(
                                "The largest terms of a polynomial must cancel at a root. That fixes the first term of each")
                        .and(
                                " real root, and putting it in fixes the next. The roots are exact, and rise from first to last."));
        if (roots.isEmpty()) {
            working.add("No root", Sentence.of("No real choice of terms makes them all cancel."));
        }
        for (int i = 0; i < roots.size() && !working.isFull(); i++) {
            working.add(
                    roots.size() == 1 ? "The root" : "Root " + (i + 1),
                    Sentence.of("The polynomial is 0 at ", NumberDisplay.beginning(roots.get(i), MOST_TERMS / 2), "."));
        }
    }
}

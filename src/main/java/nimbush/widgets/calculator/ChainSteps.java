package nimbush.widgets.calculator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.value.Value;

/** The working for games that operators of one kind join: a sum, an ordinal sum, a multiple or a remainder. */
record ChainSteps(Working working, Trace trace, String fold) {
    /** Whether the chain mixes kinds of arithmetic, and so must be taken one operation at a time. */
    static boolean isMixed(List<Operator> operators) {
        return operators.size() > 1 && !operators.contains(Operator.COLON) && !isSum(operators);
    }

    void explain(List<Value> operands, List<Operator> operators) {
        boolean formed =
                operands.stream().allMatch(value -> FigureSubject.form(value).isPresent());
        if (operators.equals(List.of(Operator.MOD))) {
            remainder(operands);
        } else if (operators.contains(Operator.COLON)) {
            ordinalSum(operands, formed);
        } else if (isSum(operators)) {
            sum(operands, operators, formed);
        } else if (operators.equals(List.of(Operator.TIMES))) {
            multiple(operands);
        } else {
            OutcomeSteps.byPlay(working, trace, fold);
        }
    }

    private void remainder(List<Value> operands) {
        Display divisor = ValueDisplay.of(operands.get(1));
        Display whole = Formulas.number(operands.get(0)
                .asRational()
                .orElseThrow()
                .divide(operands.get(1).asRational().orElseThrow())
                .floor());
        working.equate(
                "The remainder",
                Sentence.of("Take away whole copies of ", divisor, " until less than one is left."),
                Formulas.join(
                        ValueDisplay.of(operands.get(0)),
                        Operator.MINUS,
                        Formulas.join(whole, Operator.TIMES, divisor)),
                working.result(trace));
    }

    private void ordinalSum(List<Value> operands, boolean formed) {
        if (formed) {
            byDefinition().forms(operands).ifPresent(games -> byDefinition().ordinalSums(trace.operands(), games));
            return;
        }
        boolean stacked = operands.stream().allMatch(Value::isNumber)
                || operands.stream().allMatch(value -> value.asOrdinalNimber().isPresent());
        Sentence rule = stacked
                ? Sentence.of("A move in the base wipes out what stands on it. So one number's signs follow")
                        .and(" another's, and one heap on another is a taller heap.")
                : Sentence.of(
                                "A player moves in the game above, or else in the base, which wipes out what stands on it.")
                        .and(
                                operands.get(0).isNumber()
                                        ? " A move in a number is the worse, so the base only puts its signs before those of each stop."
                                        : "");
        working.equate(
                "An ordinal sum",
                rule,
                NimSteps.chain(operands.stream().map(ValueDisplay::of).toList(), Operator.COLON),
                working.result(trace));
    }

    private void sum(List<Value> operands, List<Operator> operators, boolean formed) {
        boolean likeTerms = operands.size() > 2
                && operands.stream().allMatch(value -> value.isPlain())
                && !operands.stream().allMatch(Value::isNumber);
        if (formed && !likeTerms) {
            byDefinition().forms(operands).ifPresent(games -> byDefinition().sums(games, operators));
        } else if (operands.size() == 1 && operands.get(0).isLong() && operators.get(0) == Operator.MINUS) {
            new LongSteps(working, fold).negative(operands.get(0));
        } else if (operands.size() == 1) {
            OutcomeSteps.byPlay(working, trace, fold);
        } else {
            List<Value> terms = new ArrayList<>(operands);
            for (int i = 1; i < terms.size(); i++) {
                terms.set(
                        i, operators.get(i - 1) == Operator.MINUS ? terms.get(i).negate() : terms.get(i));
            }
            if (terms.stream().noneMatch(Value::isLong)) {
                new AlgebraSteps(working).collect(terms);
            } else {
                longSum(terms);
            }
        }
    }

    private void multiple(List<Value> operands) {
        int count = operands.get(0).asInteger().isPresent() ? 0 : 1;
        BigInteger copies = operands.get(count).asInteger().orElseThrow();
        Value game = operands.get(1 - count);
        if (game.isLong()
                && copies.abs().compareTo(BigInteger.ONE) > 0
                && copies.abs().bitLength() <= 3) {
            longSum(Collections.nCopies(copies.abs().intValue(), copies.signum() < 0 ? game.negate() : game));
        } else if (game.isLong()) {
            working.equate(
                    "Copies",
                    Sentence.of("A multiple is the sum of that many copies, or of their negatives."),
                    working.written(trace),
                    working.result(trace));
        } else {
            new AlgebraSteps(working).multiple(copies, game);
        }
    }

    private void longSum(List<Value> terms) {
        if (terms.stream().allMatch(LongSteps::isListable)) {
            new LongSteps(working, fold).sum(terms);
            return;
        }
        new LongSteps(working, fold)
                .sum(terms.stream()
                        .map(LongSteps::core)
                        .filter(term -> !term.isZero())
                        .toList());
        working.add(
                "Ups and stars",
                Sentence.of("These are added by their own rules, and large ones are kept apart from the form."),
                Sentence.of(working.result(trace)));
    }

    private static boolean isSum(List<Operator> operators) {
        return !operators.isEmpty()
                && operators.get(0).level() == Operator.Level.SUM
                && !operators.contains(Operator.NIM_PLUS);
    }

    private DefinitionSteps byDefinition() {
        return new DefinitionSteps(working, fold);
    }
}

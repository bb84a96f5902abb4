package nimbush.view.nimbers;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import nimbush.calc.Answer;
import nimbush.calc.internal.Evaluation;
import nimbush.math.LimitException;
import nimbush.notation.syntax.Builtin;
import nimbush.rules.heap.Heaps;
import nimbush.rules.heap.Rule;
import nimbush.rules.heap.RuleText;
import nimbush.view.Words;

/**
 * What an expression asks about a heap game, even if the answer is out of reach.
 *
 * @param written the rule as the reader wrote it
 * @param sizes none if the question is the period
 */
record HeapQuestion(Rule rule, String written, List<BigInteger> sizes) {
    static Optional<HeapQuestion> of(Evaluation evaluation) {
        if (NimbersView.position(evaluation).orElse(null) instanceof Heaps heaps) {
            return Optional.of(new HeapQuestion(
                    heaps.rule(), evaluation.quotation().orElse(heaps.rule().text()), heaps.sizes()));
        }
        if (evaluation.answer().status() == Answer.Status.ERROR) {
            return Optional.empty();
        }
        try {
            return evaluation
                    .function()
                    .filter(function -> function == Builtin.PERIOD || function == Builtin.PREPERIOD)
                    .flatMap(function -> evaluation.quotation())
                    .map(text -> new HeapQuestion(RuleText.read(text), text, List.of()));
        } catch (LimitException tooLarge) {
            return Optional.empty();
        }
    }

    /** The expression for what is typed in two fields. With no heap it asks for the period. */
    static String expression(String rule, String sizes) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < rule.length(); i++) {
            if ("\"“”".indexOf(rule.charAt(i)) < 0) {
                quoted.append(rule.charAt(i));
            }
        }
        quoted.append('"');
        return sizes.isBlank()
                ? "period(" + quoted + ")"
                : "heap(" + quoted + ", " + Words.ungrouped(sizes).orElse(sizes.strip()) + ")";
    }

    /** The field takes 250,000 as one heap. Where that could be two, as 1,250 could, the note offers them. */
    static Optional<Answer.Note> noteOn(String rule, String sizes) {
        String typed = sizes.strip();
        return Words.ungrouped(typed)
                .filter(digits -> typed.contains(",") && !typed.contains(",0"))
                .map(digits -> new Answer.Note(
                        typed + " is read as one heap. For several, put a space after each comma.",
                        Optional.of(expression(rule, typed.replace(",", ", ")))));
    }
}

package nimbush.widgets.nimbers;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import nimbush.base.LimitException;
import nimbush.games.heap.HeapGame;
import nimbush.games.heap.HeapRule;
import nimbush.games.heap.HeapRuleText;
import nimbush.games.heap.Heaps;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Status;

/**
 * What an expression asks about a heap game, even if the answer is out of reach.
 *
 * @param written the rule as the reader wrote it
 * @param sizes none if the question is the period
 */
record HeapQuestion(HeapRule rule, String written, List<BigInteger> sizes) {
    static Optional<HeapQuestion> of(Evaluation evaluation) {
        if (NimbersView.position(evaluation).orElse(null) instanceof Heaps heaps) {
            return Optional.of(new HeapQuestion(
                    heaps.rule(),
                    evaluation.trace().quotation().orElse(heaps.rule().text()),
                    heaps.sizes()));
        }
        if (evaluation.answer().status() == Status.ERROR) {
            return Optional.empty();
        }
        try {
            return evaluation
                    .trace()
                    .function()
                    .filter(function -> function == HeapGame.PERIOD || function == HeapGame.PREPERIOD)
                    .flatMap(function -> evaluation.trace().quotation())
                    .map(text -> new HeapQuestion(HeapRuleText.read(text), text, List.of()));
        } catch (LimitException tooLarge) {
            return Optional.empty();
        }
    }

    /** The expression for what is typed in two fields. With no heap it asks for the period. */
    static String expression(String rule, String sizes) {
        String quoted = "\"" + rule.replace("\"", "").replace("“", "").replace("”", "") + "\"";
        List<String> heaps = HeapList.sizes(sizes);
        return heaps.isEmpty() ? "period(" + quoted + ")" : "heap(" + quoted + ", " + String.join(", ", heaps) + ")";
    }
}

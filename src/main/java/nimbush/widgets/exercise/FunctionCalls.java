package nimbush.widgets.exercise;

import java.util.List;
import nimbush.language.eval.Evaluation;
import nimbush.language.syntax.Span;

/** Applies a function to what someone has written. */
final class FunctionCalls {
    private FunctionCalls() {}

    /** The texts to try in turn: a call round the last expression, which leaves definitions outside, and round all. */
    static List<String> around(Evaluation written, String function) {
        String text = written.source();
        Span last = written.syntax().orElseThrow().span();
        return List.of(
                text.substring(0, last.start()) + function + "(" + text.substring(last.start(), last.end()) + ")"
                        + text.substring(last.end()),
                function + "(" + text + ")");
    }
}

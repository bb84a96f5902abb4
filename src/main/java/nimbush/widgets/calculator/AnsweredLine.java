package nimbush.widgets.calculator;

import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.ui.Slice;

/** A statement with its answer, and the definitions that came before it. */
record AnsweredLine(Evaluation evaluation, Definitions definitions, Slice slice) {
    /** Another question, among the same definitions. It belongs inside {@link Slice#attempt}. */
    AnsweredLine of(String source) {
        return new AnsweredLine(slice.evaluateInSearch(source, definitions), definitions, slice);
    }
}

package nimbush.language.eval;

import java.util.Map;
import java.util.Optional;
import nimbush.language.syntax.Clashes;
import nimbush.language.syntax.Syntax;
import nimbush.theory.Tables;

/** Evaluates the terms that an ellipsis stands for, in its scope and its arithmetic. Their notes are dropped. */
record TermEvaluator(NodeEvaluator nodes, Scope scope, Optional<Syntax> owner) {
    Tables tables() {
        return nodes.tables;
    }

    /** The template with these counters in place of its integers. */
    Datum evaluate(TermTemplate template, Map<Integer, Datum> counters) {
        nodes.chains.reset();
        nodes.notes.start("", new Clashes());
        return new Interpreter(template.model, scope, nodes, false, owner, leaf -> counters.get(template.indexOf(leaf)))
                .finish()
                .operand()
                .result();
    }
}

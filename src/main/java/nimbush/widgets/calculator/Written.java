package nimbush.widgets.calculator;

import java.util.List;
import java.util.Optional;
import nimbush.language.display.Display;
import nimbush.language.display.SyntaxDisplay;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.syntax.Syntax;
import nimbush.ui.Slice;

/**
 * A statement with its answer, and the way down to its subexpressions. Each of those is evaluated when it is wanted, so
 * the methods that give them belong inside {@link Slice#attempt}.
 */
record Written(Evaluation evaluation, Definitions definitions, Slice slice) {
    /** A longer statement is not taken apart, since each level of it would be read again. */
    private static final int LONGEST = 20_000;

    Optional<Syntax> syntax() {
        return evaluation
                .syntax()
                .filter(any -> evaluation.isExact()
                        && evaluation.source().length() <= LONGEST
                        && definitions.statementsOf(evaluation.source(), true).size() == 1);
    }

    /** What a name stands for, or else this itself. */
    Written resolved() {
        Written written = this;
        Optional<Syntax> syntax = syntax();
        List<Definitions.Definition> all = definitions.all();
        for (int i = all.size() - 1; i >= 0 && syntax.isPresent() && syntax.get() instanceof Syntax.Name name; i--) {
            if (name.defined() && all.get(i).key().equals(name.key())) {
                written = of(all.get(i).expression(), new Definitions(all.subList(0, i)));
                syntax = written.syntax();
            }
        }
        return written;
    }

    Display display(Syntax part) {
        return SyntaxDisplay.of(part, slice.tables().budget());
    }

    /** A subexpression, if it is a number or a game. */
    Optional<Written> part(Syntax part) {
        return Optional.of(of(display(part).unicode(), definitions))
                .filter(written -> written.evaluation.value().isPresent());
    }

    /** Another expression, among the same definitions. */
    Written of(String source) {
        return of(source, definitions);
    }

    private Written of(String source, Definitions known) {
        return new Written(slice.evaluateInSearch(source, known), known, slice);
    }
}

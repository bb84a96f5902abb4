package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import nimbush.canonical.Difference;
import nimbush.canonical.Game;
import nimbush.functions.GameFunctions;
import nimbush.functions.NimberFunctions;
import nimbush.functions.NumberFunctions;
import nimbush.games.heap.HeapGame;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.language.syntax.Signature;
import nimbush.language.syntax.Syntax;
import nimbush.rules.Player;
import nimbush.ui.Slice;
import nimbush.value.Value;

/** The working for one expression: first its parts, each of which unfolds, and then its outermost operation. */
record GameSteps(Working working, Trace trace, String fold) {
    static Working of(Trace trace, Folds folds, Slice slice) {
        Working working = new Working(folds, slice);
        new GameSteps(working, trace.resolved(), "w").explain();
        return working;
    }

    void explain() {
        Optional<VariantQuestion> variant = VariantQuestion.of(trace, working.slice);
        if (variant.isPresent()) {
            new VariantSteps(working, variant.get(), fold).explain();
            return;
        }
        if (new OwnMethodSteps(working, trace).explains()) {
            return;
        }
        if (FigureSubject.isOutOfReach(trace)) {
            new SearchSteps(working, trace).explain();
            return;
        }
        working.games.budget().descend();
        parts();
        new ListSteps(working, trace).arguments();
        operation(() -> trace.isWhole() ? working.written(trace) : Display.word("answer"));
        working.games.budget().ascend();
    }

    /** @param asked shows the expression */
    private void operation(Supplier<Display> asked) {
        List<Operator> operators = trace.operators();
        List<Value> operands = new ArrayList<>();
        for (GameExpr operand : trace.operands()) {
            operands.add(operand.value());
        }
        FunctionSteps functions = new FunctionSteps(working, trace, fold, asked);
        if (trace.endlessSum().isPresent()) {
            new EndlessSumSteps(working, trace.endlessSum().get()).explain();
        } else if (trace.call().isPresent()) {
            new CallSteps(working, fold)
                    .explain(trace.call().get().unfolded(working.slice.tables(), working.slice.library()));
        } else if (new ListSteps(working, trace).explains()) {
            return;
        } else if (trace.function().isPresent() && !trace.calls(GameFunctions.COMPARE)) {
            functions.explain(trace.function().get(), operands);
        } else if (FigureSubject.compares(trace)) {
            comparison(operands, operators);
        } else if (isMex()) {
            Value value = trace.value().orElseThrow();
            new NimSteps(working).mexRule(asked.get(), trace.options(Player.LEFT), value);
        } else if (operands.isEmpty()) {
            if (!working.numbers().explains(trace, operands)) {
                withoutOperands();
            }
        } else if (!functions.ofNimbers(operands, operators)
                && !working.numbers().explains(trace, operands)) {
            if (ChainSteps.isMixed(operators)) {
                lastOperation(operands.get(operands.size() - 1));
            } else {
                new ChainSteps(working, trace, fold).explain(operands, operators);
            }
        }
    }

    /** Whether it is nimbers in braces with no bar, however many. */
    private boolean isMex() {
        return trace.isWhole()
                && trace.node() instanceof Syntax.Impartial
                && trace.value().flatMap(Value::asOrdinalNimber).isPresent()
                && trace.options(Player.LEFT).stream()
                        .allMatch(option -> option.asOrdinalNimber().isPresent());
    }

    private void withoutOperands() {
        if (trace.isForm()) {
            new FormSteps(working, trace, fold).explain();
        } else if (trace.value().isPresent() && !trace.operators().isEmpty() && trace.isWhole()) {
            working.equate(
                    "In turn",
                    Sentence.of("Fill in any dots by their rule, and take the terms one at a time."),
                    working.written(trace),
                    working.result(trace));
        } else {
            OutcomeSteps.byPlay(working, trace, fold);
        }
    }

    private void comparison(List<Value> operands, List<Operator> operators) {
        if (operands.isEmpty()) {
            sides();
        }
        for (int i = 1; i < operands.size() && !working.isFull(); i++) {
            Optional<Game> g = FigureSubject.form(operands.get(i - 1));
            Optional<Game> h = FigureSubject.form(operands.get(i));
            if (g.isPresent() && h.isPresent()) {
                new ComparisonSteps(working, new Difference(g.get(), h.get()), fold + "p" + i)
                        .compare(operators.isEmpty() ? Operator.EQUAL : operators.get(i - 1));
            } else {
                working.numbers().compare(operands.get(i - 1), operands.get(i));
            }
        }
        trace.truth()
                .ifPresent(holds -> working.add(
                        "The answer", Sentence.of("So the statement that was asked about is " + holds + ".")));
    }

    /** The sides of a comparison that are no games, such as outcomes. */
    private void sides() {
        for (int i = 0; i < trace.parts().size() && !working.isFull(); i++) {
            Trace written = trace.parts().get(i);
            Trace side = written.resolved();
            String path = fold + "c" + i;
            if (side.term().isEmpty() && side.function().isPresent()) {
                working.add(
                        "First",
                        Sentence.of(working.written(written), " is ", working.result(side), "."),
                        "Why",
                        path,
                        () -> new GameSteps(working, side, path).explain());
            }
        }
    }

    /** A chain that mixes kinds of arithmetic: all but its last operation are one step, which unfolds. */
    private void lastOperation(Value last) {
        if (!trace.isWhole()) {
            OutcomeSteps.byPlay(working, trace, fold);
            return;
        }
        Trace pair = working.slice.regrouped(trace);
        Trace start = pair.parts().get(0);
        Display total = ValueDisplay.of(start.value().orElseThrow());
        working.add(
                "So far",
                Sentence.of("All but the last operation come to ", total, "."),
                "Why",
                fold + "s",
                () -> new GameSteps(working, start, fold + "s").explain());
        new GameSteps(working, pair, fold + "l")
                .operation(() -> Formulas.join(total, pair.operators().get(0), ValueDisplay.of(last)));
    }

    /** The parts that are not written as their values already. */
    private void parts() {
        // These have working of their own for their parts, which may be in another arithmetic, or sets.
        boolean otherArithmetic = trace.addsAsOrdinals()
                || trace.calls(
                        NimberFunctions.NIMBERS,
                        NumberFunctions.ORDINAL,
                        GameFunctions.CANONICAL,
                        NumberFunctions.SOLVE,
                        NimberFunctions.MEX,
                        HeapGame.PERIOD,
                        HeapGame.PREPERIOD);
        List<Trace> parts = otherArithmetic ? List.of() : trace.parts();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < Math.min(parts.size(), Working.MOST_OPTIONS); i++) {
            Trace part = parts.get(i);
            Display written = working.written(part);
            if (part.node() instanceof Syntax.Numeral || isSet(part.node()) || !seen.add(written.unicode())) {
                continue;
            }
            Optional<Display> value = part.value().map(ValueDisplay::of);
            if (value.isPresent() && !isWrittenAs(value.get(), written)) {
                String path = fold + "." + i;
                working.add(
                        "First",
                        Sentence.of(written, " = ", value.get(), "."),
                        "Why",
                        path,
                        decidesWinner(part),
                        () -> new GameSteps(working, part.resolved(), path).explain());
            }
        }
    }

    /** Who wins a sum or a position follows from its value, so the way to that value is most of the working. */
    private boolean decidesWinner(Trace part) {
        return trace.calls(GameFunctions.OUTCOME)
                && !part.resolved().isForm()
                && part.value().orElseThrow().isShort();
    }

    private boolean isSet(Syntax part) {
        return part instanceof Syntax.Impartial
                && trace.function().filter(Signature::takesList).isPresent();
    }

    /** An input is shown with every plus, and a value such as 1∗ leaves one out. */
    private static boolean isWrittenAs(Display value, Display written) {
        return value.size() <= written.size()
                && value.unicode().replace("+", "").equals(written.unicode().replace("+", ""));
    }
}

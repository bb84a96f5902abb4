package nimbush.calc.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nimbush.math.Budget;
import nimbush.math.LimitException;
import nimbush.notation.Display;
import nimbush.notation.Formulas;
import nimbush.notation.NumberDisplay;
import nimbush.notation.Style;
import nimbush.notation.SumDisplay;
import nimbush.notation.Symbol;
import nimbush.notation.ValueDisplay;
import nimbush.notation.syntax.Builtin;
import nimbush.notation.syntax.Script;
import nimbush.notation.syntax.Syntax;
import nimbush.surreal.Surreal;
import nimbush.value.Value;

/**
 * How a result is shown, and what is written for it. They differ for a form that is too long or too deep to read back,
 * which is written as the input was read.
 */
record Writing(Display display, Display written, Budget budget) {
    private static final int MAX_FORM_LENGTH = 10_000;

    /** Leaves room for the brackets that LaTeX adds, and for some round the answer when it is used again. */
    private static final int MAX_FORM_NESTING = Script.MAX_NESTING - 10;

    static Writing of(Operand operand, List<Line> lines, Budget budget) {
        Result result = operand.result();
        Display display;
        if (result instanceof Result.Truth truth) {
            display = Display.word(String.valueOf(truth.holds()));
        } else if (result instanceof Result.Winner winner) {
            display = Display.word(winner.outcome().name());
        } else if (result instanceof Result.Signs signs) {
            display = Formulas.call(Builtin.STALK.word(), List.of(Display.quoted(signs.stalk())));
            if (!signs.complete()) {
                Display exact = Formulas.call(
                        Builtin.SIGNS.word(),
                        List.of(ValueDisplay.of(signs.number().value())));
                return readable(display, exact, lines, budget);
            }
        } else if (result instanceof Result.Numbers numbers) {
            List<Display> all = new ArrayList<>();
            for (Surreal number : numbers.all()) {
                all.add(NumberDisplay.of(number));
            }
            return readable(Formulas.list(all), Formulas.list(all), lines, budget);
        } else if (operand.syntax() instanceof Syntax.Call call
                && (call.function() == Builtin.ORDINAL || call.function() == Builtin.BIRTHDAY)
                && result instanceof Term term
                && !term.value().isShort()) {
            display = NumberDisplay.of(term.value().asOrdinal().orElseThrow());
            return readable(display, display, lines, budget);
        } else if (result instanceof Result.Quotation quotation
                && lines.get(lines.size() - 1).name.isPresent()) {
            // Text in quotes is no expression by itself, so it reads back only with its name.
            display = Display.quoted(quotation.text());
            return new Writing(display, lines.get(lines.size() - 1).named(display), budget);
        } else if (result instanceof Result.Members
                && lines.get(lines.size() - 1).name.isPresent()) {
            // Nor is a set.
            Line last = lines.get(lines.size() - 1);
            return new Writing(
                    last.expression(budget), afterDefinitions(lines, last.statement(budget), budget), budget);
        } else if (result instanceof Result.Relation relation) {
            return new Writing(relation.statement(), afterDefinitions(lines, relation.statement(), budget), budget);
        } else {
            return of(operand.term(), lines, budget);
        }
        return new Writing(display, display, budget);
    }

    /** ASCII keeps to the canonical form, so that a program gets one text for one value. */
    private static Writing of(Term term, List<Line> lines, Budget budget) {
        Writing canonical = of(term.value(), lines, budget);
        Optional<Display> sum = term.value().rest().isZero()
                ? Optional.empty()
                : withinLimits(() -> SumDisplay.of(term.value(), term.addends().values()));
        return sum.filter(names -> readsBack(names, budget))
                .map(names -> new Writing(names, Display.choice(names, canonical.written), budget))
                .orElse(canonical);
    }

    private static Writing of(Value value, List<Line> lines, Budget budget) {
        Optional<Display> display = withinLimits(() -> Optional.of(ValueDisplay.of(value)));
        if (display.isPresent() && value.rest().isZero() && value.rationalPart().isPresent()) {
            return new Writing(display.get(), display.get(), budget);
        }
        return display.map(form -> readable(form, form, lines, budget))
                .orElseGet(() -> asInput(lines.get(lines.size() - 1).expression(budget), lines, budget));
    }

    private static Writing readable(Display shown, Display exact, List<Line> lines, Budget budget) {
        return readsBack(exact, budget) ? new Writing(shown, exact, budget) : asInput(shown, lines, budget);
    }

    private static Writing asInput(Display shown, List<Line> lines, Budget budget) {
        return new Writing(
                shown, afterDefinitions(lines, lines.get(lines.size() - 1).expression(budget), budget), budget);
    }

    /** Nothing if the form is so deep that looking for its name passes the limit. The value is exact all the same. */
    private static Optional<Display> withinLimits(Supplier<Optional<Display>> naming) {
        try {
            return naming.get();
        } catch (LimitException e) {
            if (e.limit() == LimitException.Limit.TIME) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static boolean readsBack(Display form, Budget budget) {
        Optional<String> text = Style.ASCII.write(form, MAX_FORM_LENGTH, budget);
        int depth = 0;
        for (int i = 0; text.isPresent() && i < text.get().length() && depth <= MAX_FORM_NESTING; i++) {
            char c = text.get().charAt(i);
            depth += c == '{' || c == '(' ? 1 : c == '}' || c == ')' ? -1 : 0;
        }
        return text.isPresent() && depth == 0;
    }

    private static Display afterDefinitions(List<Line> lines, Display last, Budget budget) {
        List<Display> statements = new ArrayList<>();
        for (Line line : lines.subList(0, lines.size() - 1)) {
            if (line.name.isPresent()) {
                statements.add(line.statement(budget));
            }
        }
        statements.add(last);
        return Display.list(statements, Symbol.SEMICOLON);
    }

    String write(Style style) {
        return style.write(written, budget);
    }
}

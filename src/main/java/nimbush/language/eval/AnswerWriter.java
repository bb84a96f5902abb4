package nimbush.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.language.display.Style;
import nimbush.language.display.SumDisplay;
import nimbush.language.display.Symbol;
import nimbush.language.display.ValueDisplay;
import nimbush.language.syntax.Builtin;
import nimbush.language.syntax.Script;
import nimbush.language.syntax.Syntax;
import nimbush.number.surreal.Surreal;
import nimbush.value.Value;

/**
 * How a result is shown, and what is written for it. They differ for a form that is too long or too deep to read back,
 * which is written as the input was read.
 */
record AnswerWriter(Display display, Display written, Budget budget) {
    private static final int MAX_FORM_LENGTH = 10_000;

    /** Leaves room for the brackets that LaTeX adds, and for some round the answer when it is used again. */
    private static final int MAX_FORM_NESTING = Script.MAX_NESTING - 10;

    static AnswerWriter of(Operand operand, List<ParsedStatement> lines, Budget budget) {
        Datum result = operand.result();
        Display display;
        if (result instanceof Datum.Truth truth) {
            display = Display.word(String.valueOf(truth.holds()));
        } else if (result instanceof Datum.Winner winner) {
            display = Display.word(winner.outcome().name());
        } else if (result instanceof Datum.Signs signs) {
            display = Formulas.call(Builtin.STALK.word(), List.of(Display.quoted(signs.stalk())));
            if (!signs.complete()) {
                Display exact = Formulas.call(
                        Builtin.SIGNS.word(),
                        List.of(ValueDisplay.of(signs.number().value())));
                return readable(display, exact, lines, budget);
            }
        } else if (result instanceof Datum.Numbers numbers) {
            List<Display> all = new ArrayList<>();
            for (Surreal number : numbers.all()) {
                all.add(NumberDisplay.of(number));
            }
            return readable(Formulas.list(all), Formulas.list(all), lines, budget);
        } else if (operand.syntax() instanceof Syntax.Call call
                && (call.function() == Builtin.ORDINAL || call.function() == Builtin.BIRTHDAY)
                && result instanceof GameExpr term
                && !term.value().isShort()) {
            display = NumberDisplay.of(term.value().asOrdinal().orElseThrow());
            return readable(display, display, lines, budget);
        } else if (result instanceof Datum.Quotation quotation
                && lines.get(lines.size() - 1).name.isPresent()) {
            // Text in quotes is no expression by itself, so it reads back only with its name.
            display = Display.quoted(quotation.text());
            return new AnswerWriter(display, lines.get(lines.size() - 1).named(display), budget);
        } else if (result instanceof Datum.Members
                && lines.get(lines.size() - 1).name.isPresent()) {
            // Nor is a set.
            ParsedStatement last = lines.get(lines.size() - 1);
            return new AnswerWriter(
                    last.expression(budget), afterDefinitions(lines, last.statement(budget), budget), budget);
        } else if (result instanceof Datum.Comparison relation) {
            return new AnswerWriter(relation.statement(), afterDefinitions(lines, relation.statement(), budget), budget);
        } else {
            return of(operand.term(), lines, budget);
        }
        return new AnswerWriter(display, display, budget);
    }

    /** ASCII keeps to the canonical form, so that a program gets one text for one value. */
    private static AnswerWriter of(GameExpr term, List<ParsedStatement> lines, Budget budget) {
        AnswerWriter canonical = of(term.value(), lines, budget);
        Optional<Display> sum = term.value().rest().isZero()
                ? Optional.empty()
                : withinLimits(() -> SumDisplay.of(term.value(), term.addends().values()));
        return sum.filter(names -> readsBack(names, budget))
                .map(names -> new AnswerWriter(names, Display.choice(names, canonical.written), budget))
                .orElse(canonical);
    }

    private static AnswerWriter of(Value value, List<ParsedStatement> lines, Budget budget) {
        Optional<Display> display = withinLimits(() -> Optional.of(ValueDisplay.of(value)));
        if (display.isPresent() && value.rest().isZero() && value.rationalPart().isPresent()) {
            return new AnswerWriter(display.get(), display.get(), budget);
        }
        return display.map(form -> readable(form, form, lines, budget))
                .orElseGet(() -> asInput(lines.get(lines.size() - 1).expression(budget), lines, budget));
    }

    private static AnswerWriter readable(Display shown, Display exact, List<ParsedStatement> lines, Budget budget) {
        return readsBack(exact, budget) ? new AnswerWriter(shown, exact, budget) : asInput(shown, lines, budget);
    }

    private static AnswerWriter asInput(Display shown, List<ParsedStatement> lines, Budget budget) {
        return new AnswerWriter(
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

    private static Display afterDefinitions(List<ParsedStatement> lines, Display last, Budget budget) {
        List<Display> statements = new ArrayList<>();
        for (ParsedStatement line : lines.subList(0, lines.size() - 1)) {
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

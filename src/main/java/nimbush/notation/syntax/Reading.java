package nimbush.notation.syntax;

import java.util.HashMap;
import java.util.Map;
import nimbush.math.Budget;
import nimbush.math.LimitException;
import nimbush.math.Rational;

/** What all the parsers of one statement share. */
final class Reading {
    final Clashes clashes;
    final Budget budget;

    /** The first of each spelling. A long input repeats a few very often. */
    private final Map<String, Syntax.Numeral> numerals = new HashMap<>();

    Reading(Clashes clashes, Budget budget) {
        this.clashes = clashes;
        this.budget = budget;
    }

    /** The number that a token of digits, or a vulgar fraction, spells. */
    Syntax.Numeral numeral(Token token) {
        Span span = token.span();
        Syntax.Numeral known = numerals.get(token.text);
        if (known != null) {
            return new Syntax.Numeral(span, known.value(), known.decimal());
        }
        if (token.kind == Kind.VULGAR_FRACTION) {
            return kept(token, new Syntax.Numeral(span, Digits.vulgar(token.text.charAt(0)), ""));
        }
        Digits digits = Digits.scan(token.text, 0).withRepeatFound(span);
        Syntax.Numeral numeral = new Syntax.Numeral(span, value(digits, span), digits.decimal());
        if (!digits.creepsUp()) {
            return kept(token, numeral);
        }
        String form = "{" + digits.truncated(1) + "," + digits.truncated(2) + "," + digits.truncated(3) + ",...|"
                + written(numeral.value()) + "}";
        clashes.add(Clashes.Clash.ENDLESS_NINES, span, new Clashes.Edit(span.start(), span.end(), form));
        return numeral;
    }

    private Syntax.Numeral kept(Token token, Syntax.Numeral numeral) {
        numerals.put(token.text, numeral);
        return numeral;
    }

    private Rational value(Digits digits, Span span) {
        try {
            return digits.value(span, budget);
        } catch (LimitException e) {
            throw e.limit() == LimitException.Limit.SIZE ? InputException.pastLimit(e.limit(), e.reason(), span) : e;
        }
    }

    private String written(Rational x) {
        return Radix.write(x.numerator(), budget) + (x.isInteger() ? "" : "/" + Radix.write(x.denominator(), budget));
    }
}

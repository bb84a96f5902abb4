package nimbush.language.syntax;

import java.util.HashMap;
import java.util.Map;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.Clashes.Edit;
import nimbush.number.Rational;

/** What all the parsers of one statement share. */
final class ParseContext {
    final Signatures functions;
    final Clashes clashes;
    final boolean latex;
    final Budget budget;

    /** The first of each spelling. A long input repeats a few very often. */
    private final Map<String, Syntax.Numeral> numerals = new HashMap<>();

    ParseContext(Signatures functions, Clashes clashes, boolean latex, Budget budget) {
        this.functions = functions;
        this.latex = latex;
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
        if (token.kind == TokenKind.VULGAR_FRACTION) {
            return kept(token, new Syntax.Numeral(span, Digits.vulgar(token.text.charAt(0)), ""));
        }
        Digits written = Digits.scan(token.text, 0);
        Digits digits = written.dotted() ? Repetend.find(written, span, budget) : written;
        Syntax.Numeral numeral = new Syntax.Numeral(span, value(digits, span), digits.decimal());
        if (!digits.creepsUp()) {
            return noteRepeat(token, digits, written.dotted()) ? numeral : kept(token, numeral);
        }
        String form = "{" + digits.truncated(1) + "," + digits.truncated(2) + "," + digits.truncated(3) + ",...|"
                + written(numeral.value()) + "}";
        clashes.add(
                Clash.ENDLESS_NINES,
                span,
                "the real number that its digits approach, with " + digits.repeat() + " repeating",
                new Clashes.Edit(span.start(), span.end(), form));
        return numeral;
    }

    /** Says whether there was a doubt to note. */
    private boolean noteRepeat(Token token, Digits digits, boolean dotted) {
        int bracket = token.text.indexOf('(');
        boolean mayMultiply = bracket > 0 && !digits.fraction().isEmpty() && token.text.endsWith(")");
        if (dotted) {
            clashes.add(
                    Clash.REPEATING_DIGITS,
                    token.span(),
                    "a decimal in which " + Span.shorten(digits.repeat()) + " repeats for ever");
        } else if (mayMultiply) {
            String product = token.text.substring(0, bracket) + "×" + digits.repeat();
            clashes.add(Clash.REPEATING_BRACKET, token.span(), new Edit(token.start, token.end, product));
        }
        return dotted || mayMultiply;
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

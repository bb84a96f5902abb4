package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import nimbush.language.syntax.Binding.Role;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.Clashes.Edit;
import nimbush.number.Rational;

/**
 * Recognises the clashes of notation as the parser passes them, and says how to write the other reading. The arguments
 * are indices of tokens.
 */
final class OtherReadings {
    private static final int MOST_LIKELY_UPS = 8;

    private final TokenCursor cursor;
    private final Clashes clashes;

    OtherReadings(TokenCursor cursor) {
        this.cursor = cursor;
        this.clashes = cursor.reading.clashes;
    }

    /** Whether a numeral or a fraction of two, then this operator, then an integer stand here. Only a star may have a space before it. */
    boolean joinsLiterals(int first, int operator, TokenKind kind) {
        return !cursor.nimbers
                && !cursor.wantsInteger
                && cursor.get(first).kind == TokenKind.NUMERAL
                && (operator == first + 1 || (operator == first + 3 && cursor.get(first + 1).kind == TokenKind.SLASH))
                && cursor.get(operator - 1).kind == TokenKind.NUMERAL
                && cursor.get(operator).kind == kind
                && (kind == TokenKind.ASTERISK || !cursor.get(operator).spaced)
                && isAttachedInteger(operator + 1);
    }

    private boolean isAttachedInteger(int index) {
        return cursor.get(index).isInteger() && !cursor.get(index).spaced;
    }

    /** Such as ω or π. */
    private boolean isAttachedValue(int index) {
        return isAttached(index, TokenKind.NAME) && cursor.get(index).binding.role() == Role.VALUE;
    }

    private boolean isAttached(int index, TokenKind kind) {
        return cursor.get(index).kind == kind && !cursor.get(index).spaced;
    }

    /** 2*3 and 1^3, once the parser has read the number or the power that starts a term. */
    void afterHead(int from, int first) {
        int next = cursor.index();
        if (joinsLiterals(first, next, TokenKind.ASTERISK) && endsProduct(next + 2)) {
            asSum(Clash.STAR_MULTIPLIES, from, next, next + 2);
        } else if (joinsLiterals(first, next - 2, TokenKind.CARET) && !cursor.reading.latex) {
            int end = isAttached(next, TokenKind.ASTERISK) ? next + (isAttachedInteger(next + 1) ? 2 : 1) : next;
            if (endsProduct(end) && (end > next || !isPlainlyPower(next - 2)) && !cursor.holdsDots) {
                asSum(Clash.CARET_RAISES, from, next - 2, end);
            }
        } else if (next == first + 1 && isScientific(first)) {
            Span span = new Span(cursor.get(first).start, cursor.get(first + 3).end);
            Edit ten = new Edit(
                    cursor.get(next).start,
                    cursor.get(next + 1).end,
                    cursor.get(next + 1).kind == TokenKind.MINUS ? "×10^(-" : "×10^(");
            clashes.add(Clash.EULERS_NUMBER, span, before(first, "("), ten, Edit.insert(span.end(), "))"));
        }
    }

    /** As in 2e-5. */
    private boolean isScientific(int first) {
        return cursor.get(first).kind == TokenKind.NUMERAL
                && isAttached(first + 1, TokenKind.NAME)
                && cursor.get(first + 1).binding.is(Constant.E)
                && (isAttached(first + 2, TokenKind.MINUS) || isAttached(first + 2, TokenKind.PLUS))
                && isAttachedInteger(first + 3);
    }

    /** Nobody means ups by 10^12 or 1/2^999. */
    private boolean isPlainlyPower(int caret) {
        Rational base = value(caret - 1);
        return (base.equals(Rational.of(2)) || base.equals(Rational.of(10)))
                && value(caret + 1).compareTo(Rational.of(MOST_LIKELY_UPS)) > 0;
    }

    private Rational value(int integer) {
        return cursor.reading.numeral(cursor.get(integer)).value();
    }

    private boolean endsProduct(int index) {
        TokenKind kind = cursor.get(index).kind;
        return !kind.beginsOperand()
                && kind != TokenKind.RAISED
                && (kind.operator == null || kind.operator.level() != Operator.Level.PRODUCT);
    }

    /** {2*3|0} and {1^3|0}. */
    void wholeOption(int joint) {
        if (cursor.get(joint).kind == TokenKind.ASTERISK) {
            clashes.add(Clash.STAR_ADDS, cursor.since(0), replace(joint, "×"));
        } else {
            clashes.add(Clash.CARET_ADDS, cursor.since(0), before(joint + 1, "("), after(joint + 1, ")"));
        }
    }

    /** 2**3, *2*3, 1*-1, G*2 and *ω·2, when the parser is at an operator. */
    void beforeOperator(Syntax operand) {
        int at = cursor.index();
        if (operand instanceof Syntax.Star star && hasBareInfiniteIndex(star)) {
            afterInfiniteStar(star);
        } else if (!(operand instanceof Syntax.Numeral || operand instanceof Syntax.Star)) {
            afterGame(operand);
        }
        if (operand instanceof Syntax.Star star
                && !hasBareInfiniteIndex(star)
                && !cursor.nimbers
                && cursor.peek(-1).kind == TokenKind.NUMERAL
                && cursor.kind() == TokenKind.ASTERISK
                && cursor.peek(1).isInteger()) {
            clashes.add(
                    Clash.NIMBER_TIMES_INTEGER,
                    new Span(operand.span().start(), cursor.peek(1).end),
                    replace(at, " ⊗ *"));
        }
        boolean ofNames = cursor.peek(-1).holdsName || cursor.peek(2).holdsName;
        if (ofNames
                && isAttached(at, TokenKind.ASTERISK)
                && isAttached(at + 1, TokenKind.ASTERISK)
                && cursor.peek(2).kind.beginsOperand()) {
            Span power = new Span(cursor.peek(-1).start, cursor.peek(2).end);
            clashes.add(Clash.DOUBLE_STAR, power, new Edit(cursor.peek(0).start, cursor.peek(1).end, "^"));
            return;
        }
        if (!isAttached(at, TokenKind.ASTERISK) || cursor.peek(-1).kind != TokenKind.NUMERAL) {
            return;
        }
        Span span = new Span(cursor.peek(-1).start, cursor.peek(2).end);
        if (isAttached(at + 1, TokenKind.ASTERISK) && isAttachedInteger(at + 2)) {
            clashes.add(Clash.DOUBLE_STAR, span, new Edit(cursor.peek(0).start, cursor.peek(1).end, "^"));
        } else if (!cursor.nimbers && operand instanceof Syntax.Numeral && cursor.peek(1).kind == TokenKind.MINUS) {
            clashes.add(Clash.STAR_BEFORE_MINUS, span, replace(at, "∗"));
        }
    }

    private static boolean hasBareInfiniteIndex(Syntax.Star star) {
        Syntax index = star.index();
        Syntax base = index instanceof Syntax.Chain chain && chain.level() == Operator.Level.POWER
                ? chain.parts().get(0)
                : index;
        return index.span().start() > star.span().start()
                && index.span().end() == star.span().end()
                && base instanceof Syntax.Name name
                && !name.defined();
    }

    private void afterInfiniteStar(Syntax.Star star) {
        int at = cursor.index();
        TokenKind kind = cursor.kind();
        if ((kind == TokenKind.TIMES || kind == TokenKind.ASTERISK || isAttached(at, TokenKind.PLUS))
                && !cursor.nimbers
                && cursor.peek(1).isInteger()
                && endsProduct(at + 2)) {
            Span span = new Span(star.span().start(), cursor.peek(1).end);
            clashes.add(Clash.SHORT_INDEX, span, Edit.insert(star.index().span().start(), "("), after(at + 1, ")"));
        }
    }

    /** After a number that is no form, as in ω*2, a star plainly multiplies. */
    private void afterGame(Syntax game) {
        int at = cursor.index();
        // A PDF may put spaces round the star of ↑∗2.
        boolean starred = game instanceof Syntax.Arrow ? cursor.peek(1).isInteger() : isAttachedInteger(at + 1);
        if (cursor.kind() == TokenKind.ASTERISK && !cursor.nimbers && starred && endsProduct(at + 2)) {
            Span span = new Span(Math.min(game.span().start(), cursor.peek(-1).start), cursor.peek(1).end);
            Edit plus = before(at, cursor.peek(0).spaced ? "+ " : " + ");
            if (game instanceof Syntax.Form) {
                clashes.add(Clash.GAME_TIMES_INTEGER, span, plus);
            } else {
                clashes.suspect(cursor.peek(1).start, Clash.GAME_TIMES_INTEGER, span, plus);
            }
        }
    }

    /** 1 <> 2 and π ≈ 3.14, once the parser has read what stands on the right. */
    void afterRelation(int from, int relation, Syntax right) {
        String sign = cursor.get(relation).text;
        if (sign.equals("<>")) {
            clashes.suspect(right.span().start(), Clash.CONFUSED_NUMBERS, cursor.since(from), replace(relation, "!="));
        } else if ((sign.equals("≈") || sign.equals("\\approx"))
                && (cursor.get(relation - 1).isDecimal() || cursor.peek(-1).isDecimal())) {
            clashes.add(Clash.EXACT_EQUALITY, cursor.since(from));
        }
    }

    /** mean(G) where mean is defined, once the parser has taken the name. */
    void afterName() {
        Token name = cursor.peek(-1);
        List<Token> inner = cursor.peek(0).inner;
        if (name.binding.is(Constant.EPSILON)
                && !cursor.peek(0).spaced
                && inner.size() == 1
                && inner.get(0).isInteger()) {
            Span span = new Span(name.start, cursor.peek(0).end);
            clashes.add(Clash.EPSILON_TIMES, span, new Edit(span.start(), span.end(), "ε_" + inner.get(0).text));
        } else if (cursor.peek(0).isGroup()
                && cursor.reading
                        .functions
                        .named(name.binding.key().toLowerCase(Locale.ROOT))
                        .isPresent()) {
            clashes.add(Clash.SHADOWED_FUNCTION, new Span(name.start, cursor.peek(0).end));
        }
    }

    /** birthday 1 + 2, sqrt 9/4 and √2ω, once the parser has read the function and one atom. */
    void bareArgument(int function, int first) {
        Token name = cursor.get(function);
        boolean isRoot = name.calls("sqrt") || name.calls("cbrt");
        int end = cursor.index();
        if (isRoot
                && cursor.get(first).spaced
                && isAttached(end, TokenKind.SLASH)
                && isAttached(end + 1, TokenKind.NUMERAL)) {
            // √3/2 is plain, but the space in sqrt 9/4 sets the fraction apart.
            end += 2;
        } else if (isRoot) {
            end += isAttached(end, TokenKind.NAME) && cursor.peek(0).binding.role() != Role.FUNCTION ? 1 : 0;
        } else if (name.kind == TokenKind.NAME) {
            // A second function would begin a term of its own.
            while (cursor.get(end).kind != TokenKind.END
                    && !cursor.get(end).kind.compares()
                    && cursor.get(end).binding.role() != Role.FUNCTION) {
                end++;
            }
            while (end > cursor.index() && cursor.get(end - 1).kind.awaitsOperand()) {
                end--;
            }
        }
        if (end > cursor.index()) {
            Span span = new Span(name.start, cursor.get(end - 1).end);
            clashes.add(Clash.SHORT_ARGUMENT, span, before(first, "("), after(end - 1, ")"));
        }
    }

    /** k[3]^2, which is in doubt only if k turns out to be a factor. */
    void powerAfterIndex(int from, Syntax base) {
        if (base instanceof Syntax.Phrase phrase && phrase.kind() == Syntax.Phrase.Kind.INDEX) {
            Edit times = Edit.insert(phrase.parts().get(0).span().end(), "×");
            clashes.suspect(phrase.parts().get(1).span().start(), Clash.POWER_OF_PRODUCT, cursor.since(from), times);
        }
    }

    /** n − 1..0, when the parser is past the range. */
    void fallingRange(int from, Syntax first, Syntax second) {
        if (second instanceof Syntax.Numeral last
                && cursor.peek(-2).kind == TokenKind.RANGE
                && (first instanceof Syntax.Numeral start
                        ? start.value().compareTo(last.value().add(Rational.ONE)) > 0
                        : last.value().compareTo(Rational.ONE) <= 0 && !(first instanceof Syntax.Negative))) {
            clashes.add(
                    Clash.FALLING_RANGE,
                    cursor.since(from),
                    Edit.insert(cursor.get(from).start, last.value() + ".."),
                    new Edit(cursor.peek(-3).end, cursor.peek(-1).end, ""));
        }
    }

    /** Σ 2k − 1, when the parser is past the first term. */
    void afterSeries(int from, int term) {
        if (cursor.kind().isSign() && !cursor.peek(1).isSeries()) {
            int end = cursor.index();
            while (cursor.get(end).kind != TokenKind.END
                    && !cursor.get(end).kind.compares()) {
                end++;
            }
            int last = cursor.get(end - 1).end;
            clashes.add(
                    Clash.SHORT_SERIES,
                    new Span(cursor.get(from).start, last),
                    Edit.insert(cursor.get(term).start, "("),
                    Edit.insert(last, ")"));
        }
    }

    /** Programs read a + b mod c as a + (b mod c), and books as (a + b) mod c. */
    void dividend(int sum, int term) {
        for (int at = term + 1; at < cursor.index(); at++) {
            if (cursor.get(at).kind == TokenKind.MOD) {
                clashes.add(
                        Clash.SHORT_DIVIDEND,
                        cursor.since(sum),
                        Edit.insert(cursor.get(sum).start, "("),
                        Edit.insert(cursor.get(at - 1).end, ")"));
            }
        }
    }

    /** ^* in LaTeX, once the parser has taken it. */
    void afterStar() {
        if (cursor.peek(-1).mayBeUpStar) {
            clashes.add(Clash.RAISED_STAR, cursor.peek(-1).span(), replace(cursor.index() - 1, "↑∗"));
        }
    }

    /** ↑2, which is what a PDF makes of ↑², when the parser is at the numeral. */
    void countAfterArrow() {
        Token arrow = cursor.peek(-1);
        if (arrow.text.charAt(0) > '~'
                && arrow.kind != TokenKind.CARET
                && cursor.peek(0).isInteger()) {
            clashes.add(Clash.ARROW_COUNTS, new Span(arrow.start, cursor.peek(0).end), before(cursor.index(), "^"));
        }
    }

    /** (1 + 1)↑, when the parser is past the brackets. */
    void groupBeforeArrow() {
        Token group = cursor.peek(-1);
        if (cursor.kind().isArrow()
                && group.isGroup()
                && group.inner.stream()
                        .allMatch(token -> token.isInteger()
                                || token.kind == TokenKind.PLUS
                                || token.kind == TokenKind.MINUS
                                || token.kind == TokenKind.TIMES)) {
            clashes.add(Clash.ARROW_ADDS, new Span(group.start, cursor.peek(0).end), before(cursor.index(), "·"));
        }
    }

    /** ↑*k, when the parser is at the star. */
    void beforeInfinitesimal() {
        if (cursor.kind() == TokenKind.ASTERISK && cursor.peek(1).holdsName && !cursor.peek(1).isForm) {
            Span span = new Span(cursor.peek(-1).start, cursor.peek(1).end);
            clashes.add(Clash.ARROW_STAR_ADDS, span, replace(cursor.index(), "×"));
        }
    }

    /** 4·↑∗, which books mean as 4·↑ + ∗, once the parser has read the factor that starts here. */
    void afterFactor(int start) {
        int star = cursor.index() - (cursor.peek(-1).isInteger() ? 2 : 1);
        if (star == start + 1
                && cursor.get(start).kind.isArrow()
                && cursor.get(star).kind.isStar()
                && isEven(cursor.get(start - 2))
                && endsProduct(cursor.index())) {
            // The star is its own negative, so it needs no brackets after a minus.
            clashes.add(Clash.MULTIPLE_OF_ARROW_STAR, cursor.since(start - 2), before(star, " + "));
        }
    }

    /** An odd number of stars is one star, and then the readings agree. */
    private static boolean isEven(Token token) {
        return token.isInteger() && token.text.charAt(token.text.length() - 1) % 2 == 0;
    }

    /** 2↑ and 2↑², once the parser has read them and what is added to them. */
    void integerBeforeArrow(int from, int arrow, int afterArrows, boolean multiple) {
        int end = cursor.index();
        if (multiple) {
            asSum(Clash.ARROW_MULTIPLIES, from, arrow, end);
        } else if (afterArrows == end) {
            clashes.add(Clash.ARROW_ADDS, cursor.since(from), before(arrow, "·"));
        } else {
            add(Clash.ARROW_ADDS, from, end, List.of(before(arrow, "·"), before(afterArrows, " + ")));
        }
    }

    /** 1/2g, once the parser has read it. */
    void fractionBeforeFactor(int first) {
        clashes.add(Clash.FRACTION_MULTIPLIES, cursor.since(first), before(first + 2, "("), afterLast(")"));
    }

    /** ω/2ω, once the parser has read it. */
    void productAsDivisor(int slash, int secondFactor) {
        clashes.add(Clash.DIVIDES_BY_PRODUCT, cursor.since(slash - 1), before(secondFactor, "·"));
    }

    /** 3+-1, once the parser has read it. */
    void plusMinus(int sign) {
        if (cursor.get(sign).text.startsWith("+") && cursor.get(sign).text.length() == 2) {
            String plus = cursor.get(sign).spaced ? "+ (-" : " + (-";
            clashes.add(Clash.PLUS_MINUS, cursor.since(sign - 1), replace(sign, plus), afterLast(")"));
        }
    }

    /** *2^4, 2^4 among nimbers, and ω^1/2, once the parser has read the power. */
    void power(int base, int caret) {
        int next = cursor.index();
        Token exponent = cursor.get(caret + 1);
        boolean negative = (exponent.inner.isEmpty() ? exponent : exponent.inner.get(0)).kind == TokenKind.MINUS;
        if (cursor.peek(-1).text.equals("1")
                && cursor.get(caret).kind == TokenKind.CARET
                && next == caret + (negative ? 3 : 2)
                && isAttached(next, TokenKind.SLASH)
                && (isAttachedInteger(next + 1) || isAttachedValue(next + 1))) {
            Span span = new Span(cursor.get(base).start, cursor.peek(1).end);
            clashes.add(Clash.SHORT_EXPONENT, span, before(caret + 1, "("), after(next + 1, ")"));
        } else if (cursor.get(caret).kind == TokenKind.CARET
                && !cursor.reading.latex
                && cursor.peek(-1).isInteger()
                && (cursor.get(base).isInteger() || cursor.get(base).binding.is(Constant.E))
                && isAttachedValue(next)) {
            Span span = new Span(cursor.get(base).start, cursor.peek(0).end);
            clashes.add(
                    Clash.SHORT_EXPONENT,
                    span,
                    "a power that is then multiplied",
                    before(caret + 1, "("),
                    after(next, ")"));
        } else if (negative) {
            return;
        } else if (caret == base + 2 && cursor.get(base).kind.isStar()) {
            clashes.add(Clash.NIM_POWER, cursor.since(base), before(base + 1, "("), afterLast(")"));
        } else if (caret == base + 1 && cursor.nimbers && cursor.get(base).isInteger()) {
            clashes.add(Clash.NIM_POWER, cursor.since(base), before(base, "*("), afterLast(")"));
        }
    }

    /** ω^ω, once the parser has read a power whose base may be ω. */
    void powerOfOmega(int base, int caret, Syntax exponent) {
        Token first = cursor.get(caret + 1);
        int trim = cursor.index() == caret + 2 && first.isArgument && first.isGroup() ? 1 : 0;
        boolean bare = cursor.index() == caret + 2 && trim == 0;
        clashes.suspect(
                exponent.span().start(),
                Clash.CONWAY_POWER,
                cursor.since(base),
                new Edit(cursor.get(base).start, first.start + trim, bare ? "exp(" : "exp(("),
                new Edit(cursor.peek(-1).end - trim, cursor.peek(-1).end, bare ? "·ln(ω))" : ")·ln(ω))"));
    }

    /** log(100), once the parser has read it. */
    void logarithm(int name, Syntax call) {
        if (cursor.get(name).calls("log")
                && call.parts().size() == 1
                && call.parts().get(0) instanceof Syntax.Numeral) {
            clashes.add(
                    Clash.NATURAL_LOGARITHM,
                    call.span(),
                    replace(name, cursor.peek(-1).isGroup() ? "log₁₀" : "log₁₀ "));
        }
    }

    /** ∗2⁴, once the parser has read it. */
    void powerAsIndex(int star) {
        String open = cursor.get(star - 1).kind.beginsOperand() && cursor.get(star - 1).kind != TokenKind.ASTERISK
                ? " + ("
                : "(";
        clashes.add(Clash.POWER_AS_INDEX, cursor.since(star), before(star, open), after(star + 1, ")"));
    }

    private void asSum(Clash clash, int from, int second, int end) {
        add(clash, from, end, List.of(before(second, " + ")));
    }

    /** Adds a clash whose other reading is a sum, which needs brackets unless it is the whole expression. */
    private void add(Clash clash, int from, int end, List<Edit> inner) {
        Span span = new Span(cursor.get(from).start, cursor.get(end - 1).end);
        List<Edit> edits = new ArrayList<>(inner);
        if (from > 0 || cursor.get(end).kind != TokenKind.END) {
            edits.add(before(from, "("));
            edits.add(Edit.insert(span.end(), ")"));
        }
        clashes.add(clash, span, edits.toArray(new Edit[0]));
    }

    private Edit before(int index, String text) {
        return Edit.insert(cursor.get(index).start, text);
    }

    private Edit after(int index, String text) {
        return Edit.insert(cursor.get(index).end, text);
    }

    private Edit afterLast(String text) {
        return Edit.insert(cursor.peek(-1).end, text);
    }

    private Edit replace(int index, String text) {
        return new Edit(cursor.get(index).start, cursor.get(index).end, text);
    }
}

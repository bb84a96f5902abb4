package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.language.syntax.Binding.Role;
import nimbush.language.syntax.Syntax.Arrow.Meaning;
import nimbush.number.Rational;

/** The operands that no operator divides: numerals, names, calls, brackets, and stars and arrows with their indices. */
final class Atoms {
    private final TokenCursor cursor;
    private final OtherReadings others;

    Atoms(TokenCursor cursor, OtherReadings others) {
        this.others = others;
        this.cursor = cursor;
    }

    Syntax atom() {
        boolean isTerm = cursor.kind() == TokenKind.ELLIPSIS
                && cursor.index() > 1
                && (cursor.peek(-1).kind.awaitsOperand() || cursor.peek(-1).kind == TokenKind.ASTERISK);
        if (cursor.kind() == TokenKind.MOD
                && cursor.peek(1).isGroup()
                && cursor.peek(1).items.size() == 2) {
            cursor.take();
            List<Syntax> operands = cursor.take().items;
            return new Syntax.Chain(cursor.since(cursor.index() - 2), operands, List.of(Operator.MOD));
        } else if (!cursor.kind().beginsOperand() && !isTerm) {
            throw cursor.unexpected(true);
        }
        int from = cursor.index();
        cursor.descend();
        Token token = cursor.take();
        return cursor.ascend(
                switch (token.kind) {
                    case NUMERAL, VULGAR_FRACTION -> inField(cursor.reading.numeral(token));
                    case TEXT -> new Syntax.Text(token.span(), token.text);
                    case NAME -> name(from, token);
                    case ASTERISK, STAR -> star(from);
                    case TINY, MINY -> tiny(from, function(token.kind == TokenKind.TINY ? "tiny" : "miny"));
                    case FRAC -> fraction(from);
                    case ELLIPSIS -> new Syntax.Ellipsis(token.span());
                    case INFINITY -> new Syntax.Infinity(token.span());
                    case EMPTY_SET -> new Syntax.Impartial(token.span(), List.of());
                    default -> token.kind.isArrow() ? arrow(from, token) : bracketed(token);
                });
    }

    private Signature function(String name) {
        return cursor.reading.functions.required(name);
    }

    private Syntax inField(Syntax.Numeral number) {
        return cursor.nimbers ? new Syntax.Star(number.span(), number) : number;
    }

    /** An atom in which naturals stay naturals. */
    private Syntax index() {
        boolean nimbers = cursor.nimbers;
        cursor.nimbers = false;
        Syntax index = atom();
        cursor.nimbers = nimbers;
        return index;
    }

    private Syntax bracketed(Token bracket) {
        if (bracket.label != null) {
            List<Syntax> parts = List.of(bracket.label, bracket.items.get(0));
            Token label = cursor.peek(cursor.peek(-2).kind == TokenKind.COLON ? -3 : -2);
            return new Syntax.Phrase(
                    new Span(label.isLabel ? label.start : bracket.start, bracket.end),
                    Syntax.Phrase.Kind.LABEL,
                    parts);
        }
        if (bracket.isSet()) {
            return new Syntax.Impartial(bracket.span(), bracket.items);
        }
        if (bracket.kind == TokenKind.ANGLES && !bracket.isForm) {
            throw bracket.error("Angle brackets make a form, which needs a bar, as in <0|1>.");
        }
        if (bracket.kind == TokenKind.SQUARE_BRACKETS && isList(bracket)) {
            return new Syntax.Listing(bracket.span(), bracket.items);
        }
        if (bracket.items.size() == 2 && bracket.items.stream().allMatch(Atoms::maySet)) {
            return new Syntax.Form(
                    bracket.span(),
                    side(bracket.items.get(0)),
                    side(bracket.items.get(1)),
                    bracket.items.stream().anyMatch(Syntax.Name.class::isInstance));
        }
        if (bracket.items.size() != 1) {
            throw bracket.error(
                    bracket.items.isEmpty()
                            ? "These brackets are empty."
                            : "These brackets hold a list. A form needs a bar, as in (0,1|2).");
        }
        return bracket.items.get(0);
    }

    /** Round one value, square brackets only group, unless they are all that there is. */
    private boolean isList(Token bracket) {
        boolean alone = cursor.index() == 1 && cursor.kind() == TokenKind.END && !cursor.wantsInteger;
        return bracket.items.size() != 1 || (alone && !bracket.isForm) || Syntax.spreads(bracket.items.get(0));
    }

    private static boolean maySet(Syntax item) {
        return item instanceof Syntax.Impartial || item instanceof Syntax.Name;
    }

    /** One half of Knuth's pair of sets. */
    private static List<Syntax> side(Syntax set) {
        return set instanceof Syntax.Impartial ? set.parts() : List.of(set);
    }

    private Syntax name(int from, Token token) {
        if (token.isLabel) {
            cursor.accept(TokenKind.COLON);
            return atom();
        } else if (token.mayBeLabel) {
            cursor.reading.clashes.add(Clashes.Clash.TAKEN_LABEL, new Span(token.start, cursor.peek(0).end));
        }
        Role role = token.binding.role();
        String digits = role == Role.VALUE ? EpsilonNames.digits(token.binding.key()) : "";
        if (!digits.isEmpty()) {
            return epsilon(from, cursor.reading.numeral(new Token(TokenKind.NUMERAL, digits, token.start, token.end)));
        } else if (cursor.kind() == TokenKind.LOWERED && EpsilonNames.isStem(token.text)) {
            cursor.take();
            return epsilon(from, index());
        }
        if (role == Role.COUNTER || role == Role.UNKNOWN) {
            return role == Role.COUNTER ? new Syntax.Counter(token.span()) : new Syntax.Unknown(token.span());
        }
        if (token.binding.kind().isFunction()) {
            if (!cursor.peek(0).isGroup()) {
                throw token.error(
                        token.text + " is a function. Give it its arguments in brackets, as in " + token.text + "(3).");
            }
            List<Syntax> arguments = cursor.take().items;
            Syntax call = new Syntax.Apply(cursor.since(from), token.name(), arguments);
            return cursor.nimbers ? new Syntax.Call(call.span(), function("nimbers"), List.of(call)) : call;
        }
        Optional<Signature> function = token.binding.function();
        if (function.isEmpty()) {
            others.afterName();
            if (cursor.nimbers && token.binding.is(Constant.OMEGA)) {
                return new Syntax.Star(token.span(), token.name());
            }
            return cursor.nimbers
                    ? new Syntax.Call(token.span(), function("nimbers"), List.of(token.name()))
                    : token.name();
        }
        if (token.calls("sqrt")
                && cursor.kind() == TokenKind.SQUARE_BRACKETS
                && cursor.peek(1).kind.beginsOperand()) {
            Syntax degree = atom();
            List<Syntax> arguments = List.of(atom(), degree);
            return new Syntax.Call(cursor.since(from), function("root"), arguments);
        }
        return token.calls("log") || token.calls("ln") || token.calls("exp")
                ? logarithm(from, function.get())
                : call(from, function.get());
    }

    private Syntax epsilon(int from, Syntax index) {
        Syntax epsilon = new Syntax.Call(cursor.since(from), function(EpsilonNames.FUNCTION), List.of(index));
        return cursor.nimbers ? new Syntax.Star(epsilon.span(), epsilon) : epsilon;
    }

    /** A base may follow the name, as in log₂ 8, log_e(x) and log10(x). */
    private Syntax logarithm(int from, Signature function) {
        Token next = cursor.peek(0);
        if (next.kind == TokenKind.RAISED || next.kind == TokenKind.CARET) {
            throw next.error("A raised number here may mean a power or a repetition. Write f(x)^2 or f(f(x))."
                    .replace("f(", function.name() + "("));
        }
        Token after = cursor.peek(1);
        boolean based = function.takes(2)
                && (cursor.accept(TokenKind.LOWERED)
                        || (next.isInteger()
                                && !next.spaced
                                && (after.isGroup() || (after.spaced && after.kind == TokenKind.NUMERAL))));
        Syntax base = based ? atom() : null;
        if (base != null && !cursor.kind().beginsOperand()) {
            throw misused(function, cursor.since(from));
        }
        Syntax call = call(from, function);
        if (base == null) {
            others.logarithm(from, call);
            return call;
        }
        List<Syntax> arguments = new ArrayList<>(call.parts());
        arguments.add(base);
        return call(call.span(), function, arguments);
    }

    private Syntax call(int from, Signature function) {
        List<Syntax> arguments = List.of();
        if (cursor.peek(0).isGroup()) {
            arguments = cursor.take().items;
        } else if (function.takesPosition()
                && !function.takesList()
                && cursor.kind() == TokenKind.NUMERAL
                && cursor.peek(1).kind == TokenKind.TIMES) {
            // The 2 × 3 of a board is no product.
            throw misused(function, cursor.since(from));
        } else if (cursor.kind().beginsOperand() && !function.takes(Param.Type.IN_NIMBERS)) {
            int first = cursor.index();
            arguments = List.of(isAtBareFraction(function) ? slashedFraction() : atom());
            others.bareArgument(from, first);
        }
        if (cursor.index() == from + 1) {
            throw misused(function, cursor.since(from));
        }
        return call(cursor.since(from), function, withEnding(cursor.get(from), arguments));
    }

    /** Whether it is as in birthday 5/8. Books write √3/2 and ln 2/3 for a quotient. */
    private boolean isAtBareFraction(Signature function) {
        return !List.of("sqrt", "cbrt", "ln", "log", "exp").contains(function.name())
                && isAtSlashedFraction()
                && cursor.peek(0).spaced
                && !cursor.peek(1).spaced
                && cursor.peek(3).kind != TokenKind.CARET
                && cursor.peek(3).kind != TokenKind.RAISED;
    }

    private boolean isAtSlashedFraction() {
        return cursor.kind() == TokenKind.NUMERAL
                && cursor.peek(1).kind == TokenKind.SLASH
                && cursor.peek(2).isInteger();
    }

    private Syntax slashedFraction() {
        int start = cursor.index();
        Syntax numerator = atom();
        cursor.take();
        Syntax denominator = atom();
        return Syntax.Chain.of(cursor.since(start), numerator, Operator.DIVIDED, denominator);
    }

    /** o⁻(G) is outcome(misere(G)). */
    private List<Syntax> withEnding(Token name, List<Syntax> arguments) {
        if (arguments.size() != 1 || !MisereNames.isMisere(name)) {
            return arguments;
        }
        cursor.reading.functions.requireWhole();
        return List.of(new Syntax.Call(arguments.get(0).span(), function("misere"), arguments));
    }

    private static Syntax call(Span span, Signature function, List<Syntax> arguments) {
        if (function.takes(Param.Type.TABULATED)
                && !(arguments.size() == 1 && arguments.get(0) instanceof Syntax.Comprehension)) {
            throw new InputException("A table needs a name and its range, as in table(n^2, n in 1..10).", span);
        } else if (!function.takes(arguments.size())) {
            throw misused(function, span);
        } else if (function.longForm().isPresent()) {
            List<Syntax> withRule = new ArrayList<>(arguments);
            withRule.add(0, new Syntax.Text(span, function.name()));
            return new Syntax.Call(span, function.longForm().get(), withRule);
        }
        return new Syntax.Call(span, function, arguments);
    }

    private static InputException misused(Signature function, Span span) {
        return new InputException(function.name() + " is a function. Write it as " + function.usage() + ".", span);
    }

    /** An atom, and what CGSuite's methods make of it, as in G.Cool(1).Mean. */
    Syntax withMethods() {
        int from = cursor.index();
        Syntax subject = atom();
        while (isAtIndex(subject)) {
            List<Syntax> parts = List.of(subject, cursor.take().items.get(0));
            subject = new Syntax.Phrase(cursor.since(from), Syntax.Phrase.Kind.INDEX, parts);
        }
        while (cursor.accept(TokenKind.METHOD)) {
            Token method = cursor.take();
            List<Syntax> arguments = new ArrayList<>(List.of(subject));
            arguments.addAll(cursor.peek(0).isGroup() ? cursor.take().items : List.of());
            subject = call(cursor.since(from), method.binding.function().orElseThrow(), withEnding(method, arguments));
        }
        if (cursor.accept(TokenKind.FACTORIAL)) {
            if (cursor.kind() == TokenKind.FACTORIAL) {
                throw cursor.peek(0)
                        .error("Nimbush does not have double factorials. For the factorial of one, write (3!)!.");
            }
            return new Syntax.Call(cursor.since(from), function("factorial"), List.of(subject));
        }
        return subject;
    }

    /** Whether [i] comes next, straight after what may be a list or text. */
    private boolean isAtIndex(Syntax subject) {
        Token next = cursor.peek(0);
        if (next.kind != TokenKind.SQUARE_BRACKETS || next.spaced || next.isForm || next.items.size() != 1) {
            return false;
        }
        return subject instanceof Syntax.Name name
                ? name.defined()
                : subject instanceof Syntax.Text
                        || subject instanceof Syntax.Listing
                        || subject instanceof Syntax.Call
                        || subject instanceof Syntax.Apply
                        || subject instanceof Syntax.Phrase
                        || subject instanceof Syntax.Comprehension;
    }

    private Syntax tiny(int from, Signature function) {
        cursor.accept(TokenKind.LOWERED);
        if (isAtSlashedFraction()) {
            Syntax fraction = slashedFraction();
            return new Syntax.Call(cursor.since(from), function, List.of(fraction));
        }
        return call(from, function);
    }

    private Syntax fraction(int from) {
        Syntax numerator = atom();
        Syntax denominator = atom();
        return Syntax.Chain.of(cursor.since(from), numerator, Operator.DIVIDED, denominator);
    }

    /** Whether an integer and a proper fraction come next, as in 2 1/2, 2½ or 2\frac{1}{2}. */
    boolean isAtMixedNumber() {
        if (!cursor.peek(0).isInteger() || cursor.nimbers) {
            return false;
        }
        return switch (cursor.peek(1).kind) {
            case VULGAR_FRACTION -> true;
            case NUMERAL ->
                cursor.peek(2).kind == TokenKind.SLASH
                        && isProper(cursor.peek(1), cursor.peek(3))
                        && !(cursor.peek(4).kind == TokenKind.CARET && cursor.peek(5).kind == TokenKind.NUMERAL)
                        && cursor.peek(4).kind != TokenKind.RAISED;
            case FRAC -> isProper(unbraced(cursor.peek(2)), unbraced(cursor.peek(3)));
            default -> false;
        };
    }

    private static Token unbraced(Token token) {
        return token.onlyGroups && token.inner.size() == 1 ? token.inner.get(0) : token;
    }

    private boolean isProper(Token numerator, Token denominator) {
        return numerator.isInteger()
                && denominator.isInteger()
                && value(numerator).compareTo(value(denominator)) < 0;
    }

    private Rational value(Token numeral) {
        return cursor.reading.numeral(numeral).value();
    }

    Syntax mixedNumber() {
        int from = cursor.index();
        Rational whole = value(cursor.take());
        Token first = cursor.take();
        Rational part;
        if (first.kind == TokenKind.VULGAR_FRACTION) {
            part = value(first);
        } else {
            Token second = cursor.take();
            Token numerator = first.kind == TokenKind.FRAC ? unbraced(second) : first;
            part = value(numerator).divide(value(unbraced(cursor.take())));
        }
        return new Syntax.Numeral(cursor.since(from), whole.add(part), "");
    }

    private Syntax star(int from) {
        others.afterStar();
        boolean indexed = cursor.accept(TokenKind.LOWERED)
                || cursor.kind() == TokenKind.NUMERAL
                || cursor.kind() == TokenKind.NAME
                || (cursor.peek(0).isGroup() && !cursor.peek(0).isForm);
        Syntax index = indexed ? index() : count(from, 1);
        return new Syntax.Star(cursor.since(from), index);
    }

    private Syntax count(int from, int count) {
        return new Syntax.Numeral(cursor.since(from), count == 1 ? Rational.ONE : Rational.of(count), "");
    }

    /** Whether ↑², ↑^2 or ↓₂ comes next. */
    boolean isAtRaisedArrow() {
        return (cursor.kind() == TokenKind.UP || cursor.kind() == TokenKind.DOWN) && raisesArrow(1);
    }

    private boolean raisesArrow(int ahead) {
        Token exponent = cursor.peek(ahead + 1);
        return cursor.peek(ahead).kind == TokenKind.RAISED
                || cursor.peek(ahead).kind == TokenKind.LOWERED
                || (cursor.peek(ahead).kind == TokenKind.CARET
                        && (exponent.kind == TokenKind.NUMERAL
                                || exponent.kind == TokenKind.NAME
                                || exponent.kind == TokenKind.SQUARE_BRACKETS
                                || exponent.isGroup()));
    }

    private Syntax arrow(int from, Token arrow) {
        if (arrow.kind == TokenKind.CARET && cursor.reading.latex) {
            throw InputException.misspelt(
                    "In LaTeX a caret raises what follows it. For up, write \\uparrow or ↑.", arrow.span(), "↑");
        }
        int sign = arrow.kind == TokenKind.DOWN || arrow.kind == TokenKind.DOUBLE_DOWN ? -1 : 1;
        Meaning meaning = Meaning.COUNT;
        Syntax index;
        if (arrow.kind == TokenKind.DOUBLE_UP || arrow.kind == TokenKind.DOUBLE_DOWN) {
            index = count(from, 2);
        } else if (cursor.kind() == TokenKind.ARROW_ORDER) {
            meaning = Meaning.NTH;
            Token order = cursor.take();
            index = order.text.equals("on")
                    ? new Syntax.Name(order.span(), order.text, order.text, false)
                    : cursor.reading.numeral(order);
        } else if (raisesArrow(0) || cursor.kind() == TokenKind.SQUARE_BRACKETS) {
            if (cursor.kind() != TokenKind.SQUARE_BRACKETS) {
                cursor.take();
            }
            meaning = unbraced(cursor.peek(0)).kind == TokenKind.SQUARE_BRACKETS ? Meaning.UP_TO_NTH : Meaning.NTH;
            index = index();
        } else if (cursor.kind() == TokenKind.NUMERAL) {
            others.countAfterArrow();
            index = index();
        } else {
            while (cursor.kind() == arrow.kind && !isIndexed()) {
                cursor.take();
            }
            index = count(from, cursor.index() - from);
        }
        return new Syntax.Arrow(cursor.since(from), sign, meaning, index);
    }

    /** Whether the arrow that comes next has an index of its own, and so ends a run such as ^^^. */
    private boolean isIndexed() {
        TokenKind next = cursor.peek(1).kind;
        return next == TokenKind.ARROW_ORDER || next == TokenKind.SQUARE_BRACKETS || raisesArrow(1);
    }
}

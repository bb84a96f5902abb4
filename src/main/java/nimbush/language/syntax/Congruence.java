package nimbush.language.syntax;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.Clashes.Edit;
import nimbush.number.Rational;

/** The books' a ≡ b (mod n), which is read as (a − b) mod n = 0. */
final class Congruence {
    private Congruence() {}

    /** With = and a bare mod, it is one only where b is a numeral, whose remainder nobody asks for. */
    static Optional<Syntax> of(List<Token> tokens, Function<List<Token>, Syntax> parser, Clashes clashes) {
        int mod = Phrases.next(tokens, 0, TokenKind.MOD, TokenKind.MOD);
        if (mod >= tokens.size() - 1) {
            return Optional.empty();
        }
        int sign = -1;
        for (int i = 0; i < tokens.size(); i++) {
            sign = !tokens.get(i).kind.compares() ? sign : sign == -1 ? i : 0;
        }
        Operator relation = sign < 1 || sign >= mod - 1 ? null : tokens.get(sign).kind.operator;
        if (relation != Operator.EQUAL && relation != Operator.UNEQUAL) {
            return Optional.empty();
        }
        List<Token> right = tokens.subList(sign + 1, mod);
        String spelling = tokens.get(sign).text;
        boolean isPlain = spelling.equals("≡")
                || spelling.equals("\\equiv")
                || tokens.get(mod).text.equals("\\pmod")
                || tokens.get(mod).text.equals("(mod");
        boolean isNumeral = right.get(right.size() - 1).isInteger()
                && (right.size() == 1 || (right.size() == 2 && right.get(0).kind == TokenKind.MINUS));
        Span span = Token.group(tokens).span();
        if (!isPlain && !isNumeral) {
            return Optional.empty();
        } else if (!isPlain) {
            clashes.add(Clash.CONGRUENCE, span, Edit.insert(right.get(0).start, "("), Edit.insert(span.end(), ")"));
        }
        Syntax difference =
                Syntax.Chain.of(span, parser.apply(tokens.subList(0, sign)), Operator.MINUS, parser.apply(right));
        Syntax remainder =
                Syntax.Chain.of(span, difference, Operator.MOD, parser.apply(tokens.subList(mod + 1, tokens.size())));
        return Optional.of(Syntax.Chain.of(span, remainder, relation, new Syntax.Numeral(span, Rational.ZERO, "")));
    }
}

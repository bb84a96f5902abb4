package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * Reads a row of tokens as LaTeX would set it. There a bare pair of braces with no bar and no comma is invisible, so it
 * only groups, and a raised star is a star. Doing this twice changes nothing more.
 */
final class LatexLayout {
    private final List<Token> set = new ArrayList<>();

    /** Whether {} came last, but for a caret. It is the base of a raised star that stands first. */
    private boolean afterEmptyGroup;

    private LatexLayout() {}

    /** The brackets among the tokens have had their turn. */
    static List<Token> of(List<Token> tokens) {
        LatexLayout row = new LatexLayout();
        for (int i = 0; i < tokens.size(); i++) {
            TokenKind next = i + 1 < tokens.size() ? tokens.get(i + 1).kind : TokenKind.END;
            row.add(tokens.get(i), next == TokenKind.CARET || next == TokenKind.RAISED);
        }
        return row.set;
    }

    /** The same for what a group holds, where a \over b is a fraction. Its two halves are left as groups. */
    static List<Token> ofGroup(List<Token> tokens) {
        List<Token> row = of(tokens);
        for (int i = 1; i < row.size() - 1; i++) {
            Token over = row.get(i);
            if (over.kind == TokenKind.OVER) {
                Token frac = new Token(TokenKind.FRAC, over.text, row.get(0).start, row.get(0).start);
                return List.of(frac, argument(row.subList(0, i)), argument(row.subList(i + 1, row.size())));
            }
        }
        return row;
    }

    private static Token argument(List<Token> inner) {
        Token group = Token.group(inner);
        group.onlyGroups = true;
        return group;
    }

    static boolean isInvisible(Token token) {
        return token.kind == TokenKind.BRACES
                && token.text.equals("{")
                && !token.isForm
                && (token.inner.size() == 1 || token.inner.stream().noneMatch(inner -> inner.kind == TokenKind.COMMA));
    }

    private void add(Token token, boolean isBase) {
        Token last = set.isEmpty() ? token : set.get(set.size() - 1);
        boolean invisible = isInvisible(token);
        token.onlyGroups |= invisible;
        Token first = invisible && !token.inner.isEmpty() ? token.inner.get(0) : token;
        if (last.kind == TokenKind.CARET && first.kind.isStar()) {
            set.remove(set.size() - 1);
            first.kind = TokenKind.STAR;
            first.mayBeUpStar = !afterEmptyGroup
                    && !invisible
                    && (set.isEmpty() || !set.get(set.size() - 1).kind.beginsOperand());
            splice(invisible ? token.inner : List.of(token), new Span(last.start, token.end), last.spaced);
        } else if (invisible && !token.isArgument && token.function == null && standsBare(token.inner, isBase)) {
            splice(token.inner, token.span(), token.spaced);
        } else if (token.kind != TokenKind.TILDE) {
            // Spaces are not set, so they cannot tell a product from a nimber.
            if (last.kind == TokenKind.ASTERISK && token.kind == TokenKind.NUMERAL) {
                last.spaced = false;
                token.spaced = false;
            }
            BracketMatcher.makeTiny(last, token);
            set.add(token);
        }
        afterEmptyGroup = (invisible && token.inner.isEmpty()) || (afterEmptyGroup && token.kind == TokenKind.CARET);
    }

    /** Whether the tokens mean what their print means only without the braces, as in 1{\ast} and 2{1 \over 2}. */
    private static boolean standsBare(List<Token> tokens, boolean isBase) {
        if (tokens.size() <= 1) {
            return true;
        }
        TokenKind first = tokens.get(0).kind;
        return !isBase
                && ((first == TokenKind.FRAC && tokens.size() == 3)
                        || (first.isInfinitesimal() && tokens.stream().noneMatch(token -> token.kind.awaitsOperand())));
    }

    private void splice(List<Token> tokens, Span span, boolean spaced) {
        if (!tokens.isEmpty()) {
            tokens.get(0).spaced = spaced;
            tokens.get(0).start = span.start();
            tokens.get(tokens.size() - 1).end = span.end();
            set.addAll(tokens);
        }
    }
}

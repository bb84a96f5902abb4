package nimbush.language.syntax;

import java.util.HashMap;
import java.util.Map;
import nimbush.language.syntax.Binding.Role;
import org.jspecify.annotations.Nullable;

/** The lexer's place in the text, and the tokens that it has made up to there. Making a token moves past it. */
final class TokenScanner {
    private static final Binding UNKNOWN = new Binding(Role.UNKNOWN, "x", false);

    final CleanText source;
    final String text;
    final LineTracker lines;
    final BracketMatcher nesting;
    final NameResolver scope;
    final DefinitionTracker definitions;

    int at;

    /** Whether a space has been passed since the last token. */
    boolean spaced;

    /** Whether the text may have names that only {@link LocalNames} or {@link Labels} can bind. */
    boolean hasVariables;

    /** How many tokens are not yet charged to the budget's memory. */
    int unpaidTokens;

    /** How many arguments of a \frac are still to come. Unless it is in braces, each is a single digit. */
    int fracDigits;

    // A long input repeats a few short spellings very often.
    private final Map<String, String> spellings = new HashMap<>();
    private final @Nullable String[] singles = new String[128];

    TokenScanner(CleanText source, boolean nimbers, NameResolver scope) {
        this.source = source;
        this.text = source.text;
        this.lines = new LineTracker(source);
        this.nesting = new BracketMatcher(nimbers);
        this.scope = scope;
        this.definitions = new DefinitionTracker(scope, nesting, nimbers);
    }

    char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\n';
    }

    int skipSpaces(int from) {
        int end = from;
        while (charAt(end) == ' ') {
            end++;
        }
        return end;
    }

    void skipTo(int end) {
        at = end;
        spaced = true;
    }

    String piece(int end) {
        char first = charAt(at);
        if (end != at + 1 || first >= singles.length) {
            String spelling = text.substring(at, end);
            return spelling.length() <= 2 ? spellings.computeIfAbsent(spelling, same -> same) : spelling;
        }
        String known = singles[first];
        if (known == null) {
            known = String.valueOf(first);
            singles[first] = known;
        }
        return known;
    }

    /** A line goes on from the one above if an operator joins them. A sign does so only as a plus and a space. */
    boolean beginsStatement(TokenKind kind) {
        TokenKind last = nesting.last().kind;
        if (last == TokenKind.SEMICOLON || (last == TokenKind.END && nesting.isOutermost())) {
            return true;
        }
        boolean joins =
                kind == TokenKind.PLUS ? charAt(at + 1) == ' ' : kind.operator != null && kind != TokenKind.MINUS;
        joins |= kind.joinsPhrases() && kind != TokenKind.IF && kind != TokenKind.NEGATION;
        return lines.isBroken() && !joins && !last.awaitsOperand();
    }

    void name(String written, int end) {
        Binding binding = scope.find(written);
        if (binding.role() == Role.UNBOUND && charAt(end) != '(') {
            binding = LoopyNames.orElse(binding);
        }
        boolean isUnknown = nesting.isInPolynomial()
                && (written.equals("x") || (written.equals("X") && binding.role() == Role.UNBOUND));
        emit(TokenKind.NAME, written, end).binding = isUnknown ? UNKNOWN : binding;
    }

    /** A function that is not written as a name, so that no definition shadows it. */
    void function(Signature function, int end) {
        emit(TokenKind.NAME, piece(end), end).binding = Binding.of(function, false);
    }

    /** ⌊x⌋ is floor(x), and ⌈x⌉ is ceil(x). */
    void rounding(int index, int end) {
        boolean opens = index < 2;
        if (opens) {
            function(scope.functions.required(index == 0 ? "floor" : "ceil"), at);
        }
        emit(
                opens ? TokenKind.PARENTHESES : TokenKind.CLOSE_PARENTHESIS,
                BracketMatcher.ROUNDING.substring(index, index + 1),
                end);
    }

    void emit(TokenKind kind, int end) {
        emit(kind, piece(end), end);
    }

    Token emit(TokenKind kind, String content, int end) {
        Token token = new Token(kind, content, source.origin(at), source.origin(end));
        token.spaced = spaced;
        token.beginsStatement = beginsStatement(kind);
        definitions.see(token);
        hasVariables |= kind == TokenKind.FOR
                || (kind == TokenKind.BRACES
                        && (nesting.last().isWord()
                                || (nesting.last().kind == TokenKind.COLON && ClauseHead.isUnbound(nesting.back(2)))))
                || nesting.last().isSeries()
                || nesting.last().calls("table");
        lines.place(token);
        nesting.add(token);
        if (kind == TokenKind.SEMICOLON) {
            lines.mark(at, end);
        }
        fracDigits = kind == TokenKind.FRAC ? 2 : kind == TokenKind.NUMERAL ? fracDigits - 1 : 0;
        spaced = false;
        unpaidTokens++;
        at = end;
        return token;
    }
}

package nimbush.language.syntax;

import java.util.List;

/** A place in the tokens of one expression, whose brackets are already parsed. There is at least one token. */
final class TokenCursor {
    final ParseContext reading;

    /** Whether naturals are read as nimbers just here. */
    boolean nimbers;

    /** Whether the expression is an exponent or an index, where no infinitesimal can be meant. */
    final boolean wantsInteger;

    /** Whether it is a sum or a product with dots. */
    final boolean holdsDots;

    private final Token[] tokens;
    private final Token end;
    private Token next;
    private int at;
    private int depth;

    TokenCursor(List<Token> tokens, boolean nimbers, boolean wantsInteger, boolean holdsDots, ParseContext reading) {
        this.holdsDots = holdsDots;
        int last = tokens.get(tokens.size() - 1).end;
        this.tokens = tokens.toArray(new Token[0]);
        this.nimbers = nimbers;
        this.wantsInteger = wantsInteger;
        this.reading = reading;
        this.end = new Token(TokenKind.END, "", last, last);
        this.next = this.tokens[0];
    }

    int index() {
        return at;
    }

    Token get(int index) {
        return index >= 0 && index < tokens.length ? tokens[index] : end;
    }

    /** The token this far ahead; −1 is the one last taken. */
    Token peek(int ahead) {
        return ahead == 0 ? next : get(at + ahead);
    }

    TokenKind kind() {
        return next.kind;
    }

    Token take() {
        reading.budget.spend();
        Token taken = next;
        next = get(++at);
        return taken;
    }

    boolean accept(TokenKind kind) {
        boolean present = kind() == kind;
        if (present) {
            take();
        }
        return present;
    }

    /** From the token at this index to the last one taken. */
    Span since(int index) {
        return new Span(get(index).start, peek(-1).end);
    }

    /** Enters an operand that nests without brackets, as in −−1 or √√2. */
    void descend() {
        if (++depth > Script.MAX_NESTING) {
            throw Script.tooDeep(peek(0));
        }
    }

    <T> T ascend(T result) {
        depth--;
        return result;
    }

    /** Whether a ^ that comes next stands between two operands. Otherwise it is an up. */
    boolean powerFollows() {
        TokenKind next = peek(1).kind;
        return kind() == TokenKind.RAISED
                || (kind() == TokenKind.CARET
                        && operandFollowsOperator()
                        && !next.isInfinitesimal()
                        && next != TokenKind.SQUARE_BRACKETS);
    }

    /**
     * Whether an operand follows the * or ^ that comes next. A sign there is ambiguous: 2*-1 and 2 * - 1 multiply,
     * while 1* - 1 subtracts.
     */
    boolean operandFollowsOperator() {
        TokenKind next = peek(1).kind;
        return next.beginsOperand()
                || (next == TokenKind.ELLIPSIS && kind() == TokenKind.ASTERISK)
                || (next == TokenKind.MINUS && !peek(2).spaced)
                || (next.isSign() && next != TokenKind.PLUS && peek(0).spaced && peek(1).spaced);
    }

    /** The error for a token that cannot come next. */
    InputException unexpected(boolean operandWanted) {
        Token token = peek(0);
        return token.error(
                switch (token.kind) {
                    case END ->
                        holdsOnlySigns()
                                ? "A value is missing at the end. Write a sign expansion as in stalk(\"+--+\")."
                                : "A value is missing at the end.";
                    case BARS -> "A bar belongs inside braces, as in {0|1}.";
                    case DEFINES -> "A definition begins with a name, as in G := {0|1}.";
                    case LET -> "A definition follows let, as in let G = {0|1}.";
                    case NOT -> "\\not belongs before =, <, >, ≤ or ≥.";
                    case OVER -> "\\over needs braces round its fraction, as in {1 \\over 2}.";
                    case TILDE -> "The character ~ has no meaning here. Write = for equal, or <> for confused with.";
                    case COMMA ->
                        "A comma separates options or arguments. Write 0.5 with a point, and 1000 without a comma.";
                    case SEMICOLON -> "A semicolon ends a statement. Inside brackets, separate with commas.";
                    case ELLIPSIS ->
                        "An ellipsis belongs in a list or a sum, as in {*0, *1, ..., *7} or 1 + 2 + ... + 9.";

                    case IF ->
                        "An if begins its expression. Inside a larger one, put it in brackets, as in 1 + (if n < 2 then 0 else 1).";
                    case THEN, ELSE -> "This " + token.text + " has no if, as in if n < 2 then 0 else 1.";
                    case NEGATION -> "not stands before a whole condition. For “is not equal to”, write !=.";
                    case FACTORIAL -> "A factorial follows its number, as in 5!. To negate a statement, write not.";
                    case RANGE -> "Two dots stand between the two ends of a range, as in 1..10.";
                    case LOWERED -> "A subscript belongs to a name, as in G_1, or marks binary, as in 0.101_2.";
                    default ->
                        operandWanted
                                ? "A value is missing before this " + token.text + "."
                                : "An operator or a comma is missing before this.";
                });
    }

    private boolean holdsOnlySigns() {
        int signs = 0;
        while (get(signs).kind.isSign()) {
            signs++;
        }
        return signs > 1 && signs == tokens.length;
    }
}

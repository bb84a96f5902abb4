package nimbush.language.syntax;

import java.util.List;

/** Binds the names of one statement that the lexer cannot: parameters, variables, calls of later functions, and labels. */
final class NameBinder {
    private NameBinder() {}

    /**
     * It must be known by now whether the statement defines or asks.
     *
     * @param hasVariables whether the lexer saw anything that may bring in a variable or a label
     */
    static void bind(StatementHead head, List<Token> body, boolean hasVariables) {
        ClauseHead clause = head.definedClause();
        if (clause != null) {
            Token self = new Token(TokenKind.NAME, clause.name().text, 0, 0);
            LocalNames names = LocalNames.declare(self, NameKind.FUNCTION, null);
            for (Token parameter : clause.parameters()) {
                names = LocalNames.declare(parameter, NameKind.VALUE, names);
            }
            LocalNames.bind(body, false, names);
            ForwardCalls.bind(TokenWalk.find(body, ForwardCalls::isOne));
        } else if (hasVariables) {
            LocalNames.bind(body, false, null);
        }
        if (hasVariables || (head.defines() && clause == null)) {
            Labels.bind(body, head.definesWord() ? head.name() : null);
        }
    }
}

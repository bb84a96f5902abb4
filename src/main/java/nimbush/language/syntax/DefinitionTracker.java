package nimbush.language.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows what each statement defines as its tokens are made, and tells the resolver once that statement ends. */
final class DefinitionTracker {
    private final NameResolver scope;
    private final BracketMatcher nesting;
    private final boolean nimbers;

    /** The name before the = of this statement, which later statements see; or nothing. */
    private String defining = "";

    /** The head of the clause that this statement is, and where its body starts among the outermost tokens. */
    private @Nullable ClauseHead clause;

    private int body;

    /** The same, until the token that it begins is made. */
    private String expected = "";

    DefinitionTracker(NameResolver scope, BracketMatcher nesting, boolean nimbers) {
        this.scope = scope;
        this.nesting = nesting;
        this.nimbers = nimbers;
    }

    boolean isInDefinition() {
        return !defining.isEmpty();
    }

    boolean isInClause() {
        return clause != null;
    }

    /** Whether this statement is a clause of that function for particular arguments. */
    boolean isInCaseOf(String name) {
        return clause != null && !clause.isGeneral() && defining.equals(name);
    }

    /** The next token begins this name, and an = follows it. */
    void expect(String name) {
        expected = name;
    }

    void endStatement() {
        if (isInDefinition() && nesting.isOutermost()) {
            NameKind kind = NameKind.VALUE;
            if (clause != null) {
                List<Token> all = nesting.outermost();
                int end = all.size() - (nesting.last().kind == TokenKind.SEMICOLON ? 1 : 0);
                kind = clause.kind(all.subList(Math.min(body, end), end));
                clause.name().definesAs = kind;
            }
            scope.define(NameResolver.key(defining), kind);
            defining = "";
            clause = null;
            nesting.readNimbers(nimbers);
        }
    }

    /** Takes a token before it is nested. */
    void see(Token token) {
        if (token.beginsStatement) {
            endStatement();
        }
        if ((token.kind == TokenKind.IS || token.kind == TokenKind.DEFINES) && nesting.isOutermost()) {
            markClause(token.kind == TokenKind.DEFINES);
        }
        token.defines = expected;
        defining = expected.isEmpty() || !nesting.isOutermost() ? defining : expected;
        expected = "";
    }

    /** Whether it is the f(1) of {@code f(0) = f(1) = 1}, or the like for another function that is still being defined. */
    private boolean followsCase(ClauseHead head) {
        Token name = head.name();
        return clause != null
                && body == nesting.outermost().size() - 2
                && !clause.isGeneral()
                && !head.isGeneral()
                && (name.text.equals(defining)
                        || ForwardCalls.isOne(name)
                        || name.binding.kind().isIncomplete());
    }

    /** Before an =, marks {@code f(…)} as the head of a clause if it is all of its statement so far, and can be one. */
    private void markClause(boolean insists) {
        Token name = nesting.back(2);
        boolean afterLet = nesting.back(3).kind == TokenKind.LET;
        ClauseHead head = new ClauseHead(name, nesting.last());
        if (nesting.last().kind != TokenKind.PARENTHESES || nesting.last().beginsStatement || !name.isWord()) {
            return;
        }
        boolean isChained = followsCase(head);
        if (isChained) {
            endStatement();
            name.binding = scope.find(name.text);
        }
        if (isChained || ((name.beginsStatement || afterLet) && (insists || afterLet || head.mayDefine()))) {
            name.defines = name.text;
            name.definesAs = head.kind(List.of());
            defining = name.text;
            clause = head;
            body = nesting.outermost().size() + 1;
            nesting.readNimbers(false);
        }
    }
}

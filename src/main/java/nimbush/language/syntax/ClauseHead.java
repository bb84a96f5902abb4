package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import nimbush.language.syntax.Binding.Role;

/** The {@code f(0, n)} before the = of a statement, which may define a clause of a function. */
record ClauseHead(Token name, Token bracket) {
    /** Whether the statement can define at all. Otherwise it asks, as {@code mean(G) = 1/2} does. */
    boolean mayDefine() {
        Binding binding = name.binding;
        boolean isNew = name.kind == TokenKind.NAME
                && binding.role() != Role.FUNCTION
                && (binding.otherCase() || (binding.role() != Role.DEFINED && binding.role() != Role.VALUE));
        return isNew || extendsFunction() || hasNewName();
    }

    /** Whether the reader has given this function a clause already. */
    boolean extendsFunction() {
        return name.binding.kind() != NameKind.VALUE && !name.binding.otherCase();
    }

    boolean hasNewName() {
        for (Token parameter : parameters()) {
            if (isUnbound(parameter)) {
                return true;
            }
        }
        return false;
    }

    static boolean isUnbound(Token token) {
        return token.kind == TokenKind.NAME
                && (token.binding.role() == Role.UNBOUND || token.binding.role() == Role.COUNTER);
    }

    /** What the name is once this clause is added. */
    NameKind kind() {
        boolean isGeneral = 2 * parameters().size() - 1 == bracket.inner.size();
        return isGeneral || (extendsFunction() && name.binding.kind() == NameKind.FUNCTION)
                ? NameKind.FUNCTION
                : NameKind.CASES;
    }

    /** The arguments that are names alone. Of the built-in values, only the letters w, e and v can be taken for one. */
    List<Token> parameters() {
        List<Token> inner = bracket.inner;
        List<Token> parameters = new ArrayList<>();
        for (int i = 0; i < inner.size(); i++) {
            Token token = inner.get(i);
            boolean alone = (i == 0 || inner.get(i - 1).kind == TokenKind.COMMA)
                    && (i == inner.size() - 1 || inner.get(i + 1).kind == TokenKind.COMMA);
            boolean isValue = token.kind != TokenKind.NAME || token.binding.role() == Role.VALUE;
            if (alone && token.isWord() && (!isValue || (token.text.length() == 1 && token.text.charAt(0) <= 'z'))) {
                parameters.add(token);
            }
        }
        return parameters;
    }
}

package nimbush.language.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nimbush.base.Budget;

/** Walks nested tokens on a stack of its own, so that depth costs nothing. */
final class TokenWalk {
    /** Brackets that are being visited, and the tokens that follow them. */
    private record Entered(Token bracket, Iterator<Token> rest) {}

    private TokenWalk() {}

    static List<Token> find(List<Token> tokens, Predicate<Token> wanted) {
        List<Token> found = new ArrayList<>();
        visit(tokens, new Budget(), token -> {
            if (wanted.test(token)) {
                found.add(token);
            }
        });
        return found;
    }

    /** Visits every token from left to right, and each pair of brackets after what it holds. */
    static void visit(List<Token> tokens, Budget budget, Consumer<Token> visitor) {
        Deque<Entered> entered = new ArrayDeque<>();
        Iterator<Token> rest = tokens.iterator();
        while (rest.hasNext() || !entered.isEmpty()) {
            budget.spend();
            if (!rest.hasNext()) {
                Entered last = entered.pop();
                rest = last.rest;
                visitor.accept(last.bracket);
                continue;
            }
            Token token = rest.next();
            if (token.kind.isBracket()) {
                entered.push(new Entered(token, rest));
                rest = token.inner.iterator();
            } else {
                visitor.accept(token);
            }
        }
    }
}

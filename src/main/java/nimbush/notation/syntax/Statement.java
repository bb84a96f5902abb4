package nimbush.notation.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nimbush.math.Budget;
import org.jspecify.annotations.Nullable;

/** An expression, or a definition {@code name = expression}, that is cut into tokens but not yet parsed. */
public final class Statement {
    private final String source;
    private final Span span;
    private final Syntax.@Nullable Name name;
    private final List<Token> body;
    private final boolean nimbers;

    Statement(String source, List<Token> tokens, boolean nimbers) {
        Token first = tokens.get(0);
        boolean defines = tokens.size() > 1
                && first.kind == Kind.NAME
                && tokens.get(1).kind == Kind.IS
                && !Vocabulary.isBuiltIn(Vocabulary.key(first.text));
        this.source = source;
        this.span = new Span(first.start, tokens.get(tokens.size() - 1).end);
        this.name = defines ? new Syntax.Name(first.span(), first.text, Vocabulary.key(first.text)) : null;
        this.body = defines ? tokens.subList(2, tokens.size()) : tokens;
        this.nimbers = nimbers;
    }

    public Span span() {
        return span;
    }

    /** The stretch of the input that it is. */
    public String text() {
        return source.substring(span.start(), span.end());
    }

    /** The name that it defines. */
    public Optional<Syntax.Name> name() {
        return Optional.ofNullable(name);
    }

    /** The keys of the names in its expression. */
    public Set<String> uses() {
        Set<String> keys = new HashSet<>();
        Deque<Token> pending = new ArrayDeque<>(body);
        while (!pending.isEmpty()) {
            Token token = pending.pop();
            pending.addAll(token.inner);
            if (token.kind == Kind.NAME && !token.isUnknown()) {
                keys.add(Vocabulary.key(token.text));
            }
        }
        return keys;
    }

    /**
     * Its expression. Other readings are reported to the clashes.
     *
     * @param defined the keys of the names that are defined before it, in a fixed order
     */
    public Syntax parse(Set<String> defined, Clashes clashes, Budget budget) {
        if (body.isEmpty()) {
            throw new InputException("A value is missing at the end.", new Span(span.end(), span.end()));
        }
        visit(budget, token -> {
            if (token.kind == Kind.INVALID) {
                throw token.error(token.text);
            }
            if (token.holdsPosition && !token.inner.isEmpty() && !givesText(token.inner.get(0), defined)) {
                throw token.error("A position is written in quotes, as in stalk(\"BRB\") or hackenbush(\"0-1:b\").");
            }
        });
        Reading reading = new Reading(clashes, budget);
        visit(budget, token -> {
            if (token.kind == Kind.NAME) {
                token.counts = token.text.equals("n") && !defined.contains("n");
                if (!token.counts && !token.isUnknown()) {
                    Vocabulary.requireKnown(token, defined);
                }
            } else if (token.kind.isBracket()) {
                token.items = new Brackets(token, reading).items();
            }
        });
        return new Parser(new Cursor(body, nimbers, false, reading)).expression();
    }

    private static boolean givesText(Token token, Set<String> defined) {
        return token.kind == Kind.TEXT
                || token.isName(Builtin.SIGNS.word())
                || (token.kind == Kind.NAME && defined.contains(Vocabulary.key(token.text)));
    }

    /** Brackets that are being visited, and the tokens that follow them. */
    private record Entered(Token bracket, Iterator<Token> rest) {}

    /** Visits every token from left to right, and each pair of brackets after what it holds. */
    private void visit(Budget budget, Consumer<Token> visitor) {
        Deque<Entered> entered = new ArrayDeque<>();
        Iterator<Token> rest = body.iterator();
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

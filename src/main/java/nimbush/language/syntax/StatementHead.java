package nimbush.language.syntax;

import java.util.List;
import java.util.Set;
import nimbush.language.syntax.Binding.Role;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.Clashes.Edit;
import org.jspecify.annotations.Nullable;

/** The {@code name =} or {@code f(…) =} that may begin a statement. It decides whether that = defines or asks. */
final class StatementHead {
    /** The index of the first token after any let. */
    final int first;

    /** The index of the = that follows a name there, or else 0. */
    final int sign;

    final @Nullable ClauseHead clause;

    private final List<Token> tokens;

    /** Why {@code name = …} is a question, if it is one. */
    private @Nullable Clash asks;

    /** @param tokens those of the whole statement */
    StatementHead(List<Token> tokens) {
        this.tokens = tokens;
        this.first = tokens.size() > 1 && tokens.get(0).kind == TokenKind.LET ? 1 : 0;
        this.sign = name().defines.isEmpty() ? 0 : firstEquals(first);
        this.clause = name().headsClause() ? new ClauseHead(name(), tokens.get(first + 1)) : null;
    }

    /** The token that begins the name, if there is a name. */
    Token name() {
        return tokens.get(first);
    }

    /** The head of the clause that the statement defines, unless it asks or names a value. */
    @Nullable
    ClauseHead definedClause() {
        return defines() ? clause : null;
    }

    /** Whether it defines a name that is a single token. */
    boolean definesWord() {
        return defines() && sign == first + 1;
    }

    private int firstEquals(int from) {
        for (int i = from; i < tokens.size(); i++) {
            if (tokens.get(i).kind == TokenKind.IS || tokens.get(i).kind == TokenKind.DEFINES) {
                return i;
            }
        }
        return 0;
    }

    /** Last of all, a definition serves nothing, so {@code w = …} and {@code G = H + K} are far likelier to ask. */
    void takeAsLast(boolean isBound) {
        if (sign == 0 || isForced()) {
            return;
        }
        Token word = tokens.get(0);
        Binding name = word.binding;
        if (clause != null) {
            // Once the names are bound none looks new, and this may be asked again.
            if (!isBound && clause.asksIfLast()) {
                asks = Clash.ASKS_OF_FUNCTION;
            }
            return;
        }
        if (name.otherCase()) {
            return;
        }
        if (name.role() == Role.VALUE
                || (name.role() == Role.LETTER && LoopyNames.isGame(name.key()) && isRepeatedOutsideBrackets(word))
                || word.kind.isStar()
                || word.kind.isArrow()
                || (sign > 1 && name.role() != Role.COUNTER)) {
            asks = Clash.ASKS_OF_BUILT_IN;
        } else if (name.role() == Role.DEFINED && holdsOnlyNamesOtherThan(name.key())) {
            asks = Clash.ASKS_OF_DEFINED;
        }
    }

    /** As dud is in {@code dud = dud + on}. */
    private boolean isRepeatedOutsideBrackets(Token name) {
        for (Token token : tokens.subList(sign, tokens.size())) {
            if (token.text.equals(name.text)) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsOnlyNamesOtherThan(String key) {
        List<Token> operands = TokenWalk.find(
                tokens.subList(sign + 1, tokens.size()), token -> token.kind.beginsOperand() && token.inner.isEmpty());
        return !operands.isEmpty()
                && operands.stream()
                        .allMatch(token -> token.binding.role() == Role.DEFINED
                                && !token.binding.key().equals(key));
    }

    /** Whether let or := makes it a definition. */
    boolean isForced() {
        return first > 0 || tokens.get(sign).kind == TokenKind.DEFINES;
    }

    boolean defines() {
        return sign > 0 && asks == null;
    }

    /** Reports the other reading of the =. */
    void noteEquals(Span span, Set<String> known, Clashes clashes) {
        Token equals = tokens.get(sign);
        if (asks != null) {
            clashes.add(asks, span, new Edit(equals.start, equals.end, ":="));
        } else if (defines()
                && (clause == null || !clause.extendsFunction())
                && known.contains(NameResolver.key(name().defines))) {
            clashes.add(
                    Clash.REPLACES,
                    span,
                    isForced() ? new Edit[0] : new Edit[] {new Edit(equals.start, equals.end, "==")});
        }
    }
}

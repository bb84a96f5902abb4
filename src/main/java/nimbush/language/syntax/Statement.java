package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nimbush.base.Budget;
import nimbush.language.syntax.Binding.Role;
import nimbush.language.syntax.Clashes.Clash;
import nimbush.language.syntax.Clashes.Edit;
import org.jspecify.annotations.Nullable;

/** An expression, or a definition {@code name = expression}, that is cut into tokens but not yet parsed. */
public final class Statement {
    /** A name, its brackets and an =. */
    private static final int HEAD_LENGTH = 3;

    private static final int MOST_CHARGED = 1_000_000;

    private final Signatures functions;
    private final String source;
    private final Span span;
    private final List<Token> tokens;
    private final boolean nimbers;
    private final boolean latex;

    /** Where the statement on the line above ends, or −1 if there is none or a semicolon ends it. */
    private final int above;

    private final StatementHead head;
    private final boolean hasVariables;
    private boolean isBound;
    private boolean isLast;

    /** For one of the clauses of {@code f(0) = f(1) = 1}, what stands between its = and its body. Otherwise nothing. */
    private @Nullable Span others;

    /** The form that a {@link LoopSystem} has put in place of the written one, and its text. */
    private @Nullable Token tied;

    private String tiedText = "";

    Statement(
            Signatures functions,
            String source,
            Span span,
            List<Token> tokens,
            int above,
            boolean nimbers,
            boolean hasVariables) {
        this.functions = functions;
        this.source = source;
        this.span = span;
        this.tokens = tokens;
        this.above = above;
        this.nimbers = nimbers;
        this.latex = tokens.stream().anyMatch(token -> token.latex);
        this.head = new StatementHead(tokens);
        this.hasVariables = hasVariables;
    }

    /** Itself, or one statement for each head of {@code f(0) = f(1) = 1}, unless that is last and asks. */
    List<Statement> clauses(boolean last, Budget budget) {
        int body = head.sign + 1;
        while (head.clause != null && body < tokens.size() && tokens.get(body).headsClause()) {
            body += HEAD_LENGTH;
        }
        if (head.clause == null
                || body == head.sign + 1
                || body >= tokens.size()
                || (last && !head.isForced() && head.clause.asksIfLast())) {
            return List.of(this);
        }
        List<Statement> all = new ArrayList<>();
        for (int at = head.first; at < body; at += HEAD_LENGTH) {
            budget.allocate(Script.BYTES_PER_SYMBOL * Math.min(span.end() - tokens.get(body).start, MOST_CHARGED));
            List<Token> own = new ArrayList<>(tokens.subList(at, at + HEAD_LENGTH));
            own.addAll(Token.copies(tokens.subList(body, tokens.size())));
            Span place = new Span(at == head.first ? span.start() : own.get(0).start, span.end());
            Statement one = new Statement(functions, source, place, own, -1, nimbers, hasVariables);
            one.others = new Span(own.get(HEAD_LENGTH - 1).end, tokens.get(body - 1).end);
            all.add(one);
        }
        return all;
    }

    /** The form as it is written, if the statement only gives it a name. */
    @Nullable
    Token definedForm() {
        Token last = tokens.get(tokens.size() - 1);
        return head.definesWord() && tokens.size() == head.sign + 2 && last.isForm ? last : null;
    }

    boolean isTied() {
        return tied != null;
    }

    void tie(Token form, String text) {
        tied = form;
        tiedText = text;
    }

    /** Says that it is the last of all, which alone may ask with {@code name = …}. */
    void takeAsLast() {
        isLast = true;
        if (others == null) {
            head.takeAsLast(isBound);
        }
    }

    public boolean definesFunction() {
        return head.definedClause() != null;
    }

    /** What its {@link #name} then is. */
    public NameKind kind() {
        return head.name().definesAs;
    }

    public Span span() {
        return span;
    }

    /** Text that reads the same by itself. */
    public String text() {
        String text = others == null
                ? source.substring(span.start(), span.end())
                : source.substring(span.start(), others.start()) + source.substring(others.end(), span.end());
        if (tied != null) {
            text = source.substring(span.start(), tied.start) + tiedText + source.substring(tied.end, span.end());
        }
        if (!latex) {
            return text;
        }
        // The dollars or the environment that it stood in may hold other statements too.
        text = text.replace('$', ' ').replace('\n', ' ').replace('\r', ' ');
        text = TokenWalk.find(tokens, token -> token.kind == TokenKind.SIDES).isEmpty()
                ? text.replace('&', ' ')
                : text.replace("&=", " =");
        return text.indexOf('\\') < 0 ? "$" + text + "$" : text;
    }

    /** The name that it defines. */
    public Optional<Syntax.Name> name() {
        if (!head.defines()) {
            return Optional.empty();
        }
        String written = head.name().defines;
        Span place = new Span(head.name().start, tokens.get(head.clause == null ? head.sign - 1 : head.first).end);
        return Optional.of(new Syntax.Name(place, written, NameResolver.key(written), true));
    }

    /** Whether it defines a name with := or let, and so whatever the name is. */
    public boolean insists() {
        return head.defines() && head.isForced();
    }

    /** Whether it is {@code name = a = b}, which gives the name to a and asks whether that equals b. */
    public boolean alsoAsks() {
        return head.defines()
                && head.clause == null
                && body().stream()
                        .map(token -> token.kind)
                        .filter(TokenKind::compares)
                        .findFirst()
                        .equals(Optional.of(TokenKind.IS));
    }

    /** The names in its expression, whatever they stand for. */
    public List<Syntax.Name> names() {
        return TokenWalk.find(body(), token -> token.kind == TokenKind.NAME && token.binding.role() != Role.UNKNOWN)
                .stream()
                .map(Token::name)
                .toList();
    }

    public boolean hasUnboundName() {
        return !TokenWalk.find(body(), token -> token.kind == TokenKind.NAME && token.binding.role() == Role.UNBOUND)
                .isEmpty();
    }

    /** The definitions that it needs, by their keys. A clause needs the clauses before it. */
    public Map<String, NameKind> uses() {
        List<Token> read = new ArrayList<>(body());
        ClauseHead clause = head.definedClause();
        if (clause != null) {
            read.addAll(tokens.subList(clause.extendsFunction() ? head.first : head.first + 1, head.sign));
        }
        Map<String, NameKind> keys = new HashMap<>();
        for (Token name : TokenWalk.find(read, token -> token.binding.role() == Role.DEFINED && !token.isLocal)) {
            keys.put(name.binding.key(), name.binding.kind());
        }
        return keys;
    }

    /** Its names are bound when it is first needed, since only then is it known whether the statement defines or asks. */
    private List<Token> body() {
        List<Token> written =
                tied != null ? List.of(tied) : head.defines() ? tokens.subList(head.sign + 1, tokens.size()) : tokens;
        ClauseHead clause = head.definedClause();
        List<Token> body = clause != null ? Guards.plain(clause, written) : written;
        if (!isBound) {
            NameBinder.bind(head, body, hasVariables);
            isBound = true;
        }
        return body;
    }

    /**
     * Its expression. Other readings are reported to the clashes.
     *
     * @param known the keys of the names that the reader has defined before it, in a fixed order
     */
    public Syntax parse(Set<String> known, Clashes clashes, Budget budget) {
        ParseContext reading = new ParseContext(functions, clashes, latex, budget);
        if (head.defines() && head.clause == null && head.name().defines.contains("_")) {
            Subscripts.checkDefinition(
                    name().orElseThrow(), TokenWalk.find(body(), ClauseHead::isUnbound), isLast, clashes);
        }
        if (!isLast
                && definedForm() != null
                && !TokenWalk.find(
                                body(),
                                token -> token.binding.role() == Role.LETTER
                                        || token.binding.otherCase()
                                        || ClauseHead.isUnbound(token))
                        .isEmpty()) {
            // A later statement may define that name.
            functions.requireWhole();
        }
        Commas.requireOneCall(body(), definesFunction());
        Syntax body = parse(body(), known, reading);
        noteLines(clashes);
        head.noteEquals(span, known, clashes);
        ClauseHead clause = head.definedClause();
        return clause != null ? clause(clause, body, known, reading) : body;
    }

    private Syntax clause(ClauseHead left, Syntax body, Set<String> known, ParseContext reading) {
        List<Token> inner = left.bracket().inner;
        List<Token> unbound = TokenWalk.find(inner, ClauseHead::isUnbound);
        if (inner.isEmpty()) {
            throw left.bracket()
                    .error("A function has at least one argument. To name a value, leave out the brackets.");
        } else if (!unbound.isEmpty()) {
            throw left.bracket()
                    .error(
                            "Each argument on the left is a name or a value. For f(n + 1) = 2f(n), write f(n) = 2f(n − 1).");
        }
        Token list = Token.group(inner);
        list.kind = TokenKind.SQUARE_BRACKETS;
        List<Syntax> parts =
                new ArrayList<>(parse(List.of(list), known, reading).parts());
        List<String> parameters = new ArrayList<>();
        for (Syntax argument : parts) {
            String key = "";
            for (Token token : inner) {
                key = token.isLocal && token.span().equals(argument.span()) ? token.binding.key() : key;
            }
            if (!key.isEmpty() && parameters.contains(key)) {
                throw new InputException(
                        "Two arguments cannot have one name. To compare them, use if.", argument.span());
            }
            parameters.add(key);
        }
        parts.add(body);
        return new Syntax.Clause(
                span, name().orElseThrow(), parts, parameters, left.extendsFunction(), head.isForced());
    }

    private Syntax parse(List<Token> written, Set<String> known, ParseContext reading) {
        Budget budget = reading.budget;
        TokenWalk.visit(written, budget, token -> {
            if (token.kind == TokenKind.INVALID) {
                throw token.error(token.text);
            } else if (latex && token.kind.isBracket()) {
                token.inner =
                        LatexLayout.isInvisible(token) ? LatexLayout.ofGroup(token.inner) : LatexLayout.of(token.inner);
            }
            requireQuotes(token);
        });
        List<Token> body = latex ? LatexLayout.ofGroup(written) : written;
        if (body.isEmpty()) {
            throw new InputException("A value is missing at the end.", new Span(span.end(), span.end()));
        }
        TokenWalk.visit(body, budget, token -> {
            if (token.kind.isBracket()) {
                token.holdsName = token.inner.stream().anyMatch(inner -> inner.holdsName);
                token.items = new Brackets(token, reading).items();
            } else {
                token.holdsName = token.binding.role() == Role.DEFINED;
                requireFor(token, body);
                if (ClauseHead.isUnbound(token)) {
                    Subscripts.checkUse(token, known);
                }
                UnknownNames.check(token, functions, known, reading.clashes);
            }
        });
        Token whole = Token.group(body);
        whole.holdsNimbers = nimbers && head.clause == null;
        return new Brackets(whole, reading).statement();
    }

    /** An undefined letter, in a statement that has an in, is meant to run through a list. */
    private static void requireFor(Token name, List<Token> body) {
        if (name.kind == TokenKind.NAME
                && name.binding.role() == Role.UNBOUND
                && name.text.length() == 1
                && !name.isCalled
                && !TokenWalk.find(body, token -> token.kind == TokenKind.IN).isEmpty()) {
            throw name.error(
                    name.text + " is not defined here. To run it through a list, write for after the item, as in f("
                            + name.text + ") for " + name.text + " in [1, 3, 4].");
        }
    }

    private static void requireQuotes(Token bracket) {
        if (bracket.function != null
                && bracket.function.params().get(0).type() == Param.Type.TEXT
                && !bracket.inner.isEmpty()) {
            Token first = bracket.inner.get(0);
            if (first.kind != TokenKind.TEXT
                    && first.kind != TokenKind.IF
                    && !first.calls("signs")
                    && !first.calls("join")
                    && first.binding.role() != Role.DEFINED) {
                throw bracket.error("A position is written in quotes, as in " + bracket.function.usage() + ".");
            }
        }
    }

    /** A line that begins with a sign may or may not go on from the one above. */
    private void noteLines(Clashes clashes) {
        Token first = tokens.get(0);
        if (above >= 0
                && tokens.size() > 1
                && first.kind.isSign()
                && (!isLast || first.kind == TokenKind.PLUS || tokens.get(1).spaced)) {
            clashes.add(Clash.NEW_LINE, span, new Edit(above, first.start, " "));
        }
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.startsLine
                    && token.kind == TokenKind.PLUS
                    && !tokens.get(i - 1).kind.awaitsOperand()) {
                clashes.add(
                        Clash.CONTINUED_LINE,
                        new Span(token.start, span.end()),
                        Edit.insert(tokens.get(i - 1).end, ";"));
            }
        }
    }
}

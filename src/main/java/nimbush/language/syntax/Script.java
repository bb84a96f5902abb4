package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nimbush.base.Budget;
import nimbush.base.LimitException;
import nimbush.base.LimitException.Limit;
import org.jspecify.annotations.Nullable;

/** A whole input. Its statements end at a semicolon, or at a new line that no bracket, quote or operator bridges. */
public final class Script {
    /** How deep brackets may nest, and likewise signs, powers and functions that have none. */
    public static final int MAX_NESTING = 400;

    /** What a token, and the syntax made of it, is charged to the budget's memory. */
    public static final int BYTES_PER_SYMBOL = 120;

    private static final int MAX_LENGTH = 8_000_000;

    private final Signatures functions;
    private final String text;
    private final boolean nimbers;
    private final Map<String, NameKind> defined;
    private final boolean ends;
    private final List<Statement> statements = new ArrayList<>();
    private @Nullable Lexer lexer;

    /** How many of the outermost tokens have been divided into statements, and where the next of those starts. */
    private int divided;

    private int from;

    /**
     * @param nimbers whether every statement is read as if it stood inside nimbers(…)
     * @param defined the keys of the names that are defined before it
     * @param ends whether its last statement is the last of all, which alone may ask with {@code name = …}
     */
    public Script(Signatures functions, String text, boolean nimbers, Map<String, NameKind> defined, boolean ends) {
        this.functions = functions;
        this.text = text;
        this.nimbers = nimbers;
        this.defined = defined;
        this.ends = ends;
    }

    /** A text that stands alone. */
    public Script(Signatures functions, String text) {
        this(functions, text, false, Map.of(), true);
    }

    /** The statements that are not empty. If the budget interrupts, the next call goes on from there. */
    public List<Statement> statements(Budget budget) {
        if (text.length() > MAX_LENGTH) {
            throw InputException.pastLimit(
                    Limit.SIZE,
                    "The input has more than 8,000,000 characters, which is the limit.",
                    new Span(MAX_LENGTH, text.length()));
        }
        if (lexer == null) {
            lexer = new Lexer(new CleanText(text), nimbers, new NameResolver(functions, defined));
        }
        List<Token> tokens = lexer.finish(budget);
        for (; divided <= tokens.size(); divided++) {
            boolean separator = divided == tokens.size() || tokens.get(divided).kind == TokenKind.SEMICOLON;
            if (separator || tokens.get(divided).beginsStatement) {
                budget.spend();
                if (divided > from) {
                    List<Token> own = tokens.subList(from, divided);
                    Token before = tokens.get(Math.max(from - 1, 0));
                    int above = from == 0 || before.kind == TokenKind.SEMICOLON ? -1 : before.end;
                    Statement statement = new Statement(
                            functions, text, lexer.in.lines.around(own), own, above, nimbers, lexer.in.hasVariables);
                    statements.addAll(statement.clauses(ends && isLast(tokens), budget));
                }
                from = separator ? divided + 1 : divided;
            }
        }
        if (statements.size() > 1 && functions.isWhole()) {
            LoopSystem.tie(statements, text, budget);
        }
        if (ends && !statements.isEmpty()) {
            statements.get(statements.size() - 1).takeAsLast();
        }
        return statements;
    }

    private boolean isLast(List<Token> tokens) {
        int next = divided;
        while (next < tokens.size() && tokens.get(next).kind == TokenKind.SEMICOLON) {
            next++;
        }
        return next == tokens.size();
    }

    /** The statements, however long that takes. There are none if the text is past a limit. */
    public List<Statement> statements() {
        try {
            return statements(new Budget());
        } catch (InputException | LimitException tooLarge) {
            return List.of();
        }
    }

    static InputException tooDeep(Token token) {
        return InputException.pastLimit(
                Limit.DEPTH,
                "The input is nested more than " + MAX_NESTING + " deep, which is the limit.",
                new Span(token.start, Math.min(token.start + 1, token.end)));
    }
}

package nimbush.notation.syntax;

import java.util.ArrayList;
import java.util.List;
import nimbush.math.Budget;
import nimbush.math.LimitException.Limit;
import org.jspecify.annotations.Nullable;

/** A whole input. Its statements end at a semicolon or a new line, except within brackets and quotes. */
public final class Script {
    /** How deep brackets may nest, and likewise signs, powers and functions that have none. */
    public static final int MAX_NESTING = 400;

    private static final int MAX_LENGTH = 8_000_000;

    private final String text;
    private final boolean nimbers;
    private final List<Statement> statements = new ArrayList<>();
    private @Nullable Lexer lexer;

    /** How many of the outermost tokens have been divided into statements, and where the next of those starts. */
    private int divided;

    private int from;

    /** With {@code nimbers}, every statement is read as if it stood inside nimbers(…). */
    public Script(String text, boolean nimbers) {
        this.text = text;
        this.nimbers = nimbers;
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
            Source source = new Source(text);
            Tally.skim(source);
            lexer = new Lexer(source, nimbers);
        }
        List<Token> tokens = lexer.finish(budget);
        for (; divided <= tokens.size(); divided++) {
            boolean separator = divided == tokens.size() || tokens.get(divided).kind == Kind.SEMICOLON;
            if (separator || tokens.get(divided).startsLine) {
                budget.spend();
                if (divided > from) {
                    statements.add(new Statement(text, tokens.subList(from, divided), nimbers));
                }
                from = separator ? divided + 1 : divided;
            }
        }
        return statements;
    }

    /** The statements of a text, however long that takes. There are none if it is past a limit. */
    public static List<Statement> statementsOf(String text) {
        try {
            return new Script(text, false).statements(new Budget());
        } catch (InputException tooLarge) {
            return List.of();
        }
    }

    public int length() {
        return text.length();
    }

    /** How many have been read. */
    public int symbols() {
        return lexer == null ? 0 : lexer.symbols();
    }

    static InputException tooDeep(Token token) {
        return InputException.pastLimit(
                Limit.DEPTH,
                "The input is nested more than " + MAX_NESTING + " deep, which is the limit.",
                new Span(token.start, Math.min(token.start + 1, token.end)));
    }
}

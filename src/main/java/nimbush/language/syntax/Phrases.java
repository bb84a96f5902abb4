package nimbush.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nimbush.base.FullEngineOnly;
import nimbush.language.syntax.Syntax.Phrase.Kind;

/** The parts of an expression that words join. Loosest first: for, if, or, and, not, in. */
final class Phrases {
    private static final int MOST_NESTED = 30;

    private final Function<List<Token>, Syntax> plain;
    private int depth;

    /** @param plain parses tokens that hold none of these words */
    Phrases(Function<List<Token>, Syntax> plain) {
        this.plain = plain;
    }

    static boolean holdsOne(List<Token> tokens) {
        for (Token token : tokens) {
            if (token.kind.joinsPhrases()) {
                return true;
            }
        }
        return false;
    }

    /** The index of the next token of either kind, or else the end. */
    static int next(List<Token> tokens, int from, TokenKind one, TokenKind other) {
        int at = from;
        while (at < tokens.size() && tokens.get(at).kind != one && tokens.get(at).kind != other) {
            at++;
        }
        return at;
    }

    /** What stands between two words, which must be something. */
    private static List<Token> between(List<Token> tokens, int from, int to) {
        if (from < to) {
            return tokens.subList(from, to);
        }
        Token word = tokens.get(from > 0 ? from - 1 : 0);
        throw word.error("A value is missing " + (from > 0 ? "after" : "before") + " this " + word.text + ".");
    }

    private static Syntax phrase(List<Token> tokens, Kind kind, List<Syntax> parts) {
        return new Syntax.Phrase(Token.group(tokens).span(), kind, parts);
    }

    /** Parses a whole item. It tabulates if it is the argument of table(…). */
    @FullEngineOnly
    Syntax comprehension(List<Token> tokens, boolean tabulates) {
        int first = next(tokens, 0, TokenKind.FOR, TokenKind.FOR);
        if (first == tokens.size()
                && next(tokens, 0, TokenKind.THEN, TokenKind.ELSE) == first
                && tokens.get(0).kind != TokenKind.IF) {
            // An item with a condition alone is there or not.
            first = next(tokens, 0, TokenKind.IF, TokenKind.IF);
        }
        Syntax item = conditional(between(tokens, 0, first));
        List<Syntax> parts = new ArrayList<>(List.of(item));
        List<Syntax.Loop> loops = new ArrayList<>();
        for (int at = first; at < tokens.size(); ) {
            Token word = tokens.get(at);
            int end = next(tokens, at + 1, TokenKind.FOR, TokenKind.IF);
            boolean repeats = word.kind == TokenKind.FOR;
            if (tabulates && (!repeats || loops.size() == 2)) {
                throw word.error(
                        "A table has one or two ranges, and no condition. For more, write a list in square brackets.");
            }
            loops.add(
                    repeats
                            ? new Syntax.Loop(
                                    tokens.get(at + 1).text,
                                    tokens.get(at + 1).binding.key())
                            : Syntax.Loop.FILTER);
            parts.add(joined(between(tokens, at + (repeats ? 3 : 1), end), TokenKind.OR));
            at = end;
        }
        return loops.isEmpty()
                ? item
                : new Syntax.Comprehension(Token.group(tokens).span(), parts, loops, tabulates);
    }

    /** A run of else-ifs is one phrase, so that it may be long. */
    private Syntax conditional(List<Token> tokens) {
        if (tokens.get(0).kind != TokenKind.IF) {
            return next(tokens, 0, TokenKind.THEN, TokenKind.THEN) < tokens.size()
                    ? joined(tokens, TokenKind.OR)
                    : choiceFirst(tokens);
        } else if (++depth > MOST_NESTED) {
            throw tokens.get(0)
                    .error("At most " + MOST_NESTED + " conditions may stand inside each other without brackets.");
        }
        List<Syntax> parts = new ArrayList<>();
        int at = 0;
        while (Brackets.kind(tokens, at) == TokenKind.IF) {
            int then = next(tokens, at, TokenKind.THEN, TokenKind.THEN);
            int otherwise = matchingElse(tokens, then + 1);
            if (otherwise >= tokens.size()) {
                throw tokens.get(at)
                        .error("This if needs " + (then < tokens.size() ? "an else" : "a then")
                                + ", as in if n < 2 then 0 else 1.");
            }
            parts.add(joined(between(tokens, at + 1, then), TokenKind.OR));
            parts.add(conditional(between(tokens, then + 1, otherwise)));
            at = otherwise + 1;
        }
        parts.add(joined(between(tokens, at, tokens.size()), TokenKind.OR));
        depth--;
        return phrase(tokens, Kind.IF, parts);
    }

    /** a if c else b, as in Python. With no if, it is only a. */
    private Syntax choiceFirst(List<Token> tokens) {
        List<Syntax> parts = new ArrayList<>();
        int at = 0;
        while (true) {
            int condition = next(tokens, at, TokenKind.IF, TokenKind.IF);
            int otherwise = next(tokens, condition, TokenKind.ELSE, TokenKind.ELSE);
            if (otherwise == tokens.size()) {
                parts.add(joined(between(tokens, at, tokens.size()), TokenKind.OR));
                return parts.size() == 1 ? parts.get(0) : phrase(tokens, Kind.IF, parts);
            }
            parts.add(joined(between(tokens, condition + 1, otherwise), TokenKind.OR));
            parts.add(joined(between(tokens, at, condition), TokenKind.OR));
            at = otherwise + 1;
        }
    }

    private static int matchingElse(List<Token> tokens, int from) {
        int at = next(tokens, from, TokenKind.IF, TokenKind.ELSE);
        for (int open = 0; at < tokens.size(); at = next(tokens, at + 1, TokenKind.IF, TokenKind.ELSE)) {
            open += tokens.get(at).kind == TokenKind.IF ? 1 : -1;
            if (open < 0) {
                break;
            }
        }
        return at;
    }

    private Syntax joined(List<Token> tokens, TokenKind word) {
        List<Syntax> parts = new ArrayList<>();
        for (int from = 0; from <= tokens.size(); ) {
            int end = next(tokens, from, word, word);
            List<Token> part = between(tokens, from, end);
            parts.add(word == TokenKind.OR ? joined(part, TokenKind.AND) : negation(part));
            from = end + 1;
        }
        return parts.size() == 1 ? parts.get(0) : phrase(tokens, word == TokenKind.OR ? Kind.OR : Kind.AND, parts);
    }

    private Syntax negation(List<Token> tokens) {
        int nots = 0;
        while (Brackets.kind(tokens, nots) == TokenKind.NEGATION) {
            nots++;
        }
        Syntax negated = membership(between(tokens, nots, tokens.size()));
        for (int i = nots - 1; i >= 0; i--) {
            negated = phrase(tokens.subList(i, tokens.size()), Kind.NOT, List.of(negated));
        }
        return negated;
    }

    private Syntax membership(List<Token> tokens) {
        int at = next(tokens, 0, TokenKind.IN, TokenKind.NOT_IN);
        if (at == tokens.size()) {
            return plain.apply(tokens);
        }
        Syntax member = plain.apply(between(tokens, 0, at));
        Syntax holds = phrase(tokens, Kind.IN, List.of(member, plain.apply(between(tokens, at + 1, tokens.size()))));
        return tokens.get(at).kind == TokenKind.IN ? holds : phrase(tokens, Kind.NOT, List.of(holds));
    }
}

package nimbush.notation.syntax;

import java.util.ArrayList;
import java.util.List;

/** Gathers tokens into their brackets, and notes what each pair means where that depends on what comes before it. */
final class Nesting {
    private static final Token NOTHING = new Token(Kind.END, "", 0, 0);

    /** Brackets that are still open, and how many braces of font commands are open directly inside them. */
    private static final class Open {
        final Token bracket;
        int fonts;

        /** Whether this is LaTeX that would write a form's braces as \{, so that bare ones only group. */
        boolean latex;

        Open(Token bracket, boolean latex) {
            this.latex = latex;
            this.bracket = bracket;
            bracket.inner = new ArrayList<>(3);
        }
    }

    private final List<Open> open = new ArrayList<>();
    private Open top = new Open(new Token(Kind.END, "", 0, 0), false);
    private int count;
    private int signsInARow;

    Nesting(boolean nimbers) {
        open.add(top);
        top.bracket.holdsNimbers = nimbers;
    }

    int count() {
        return count;
    }

    /** The token before the next one, within the same brackets. */
    Token last() {
        return back(1);
    }

    private Token back(int steps) {
        List<Token> tokens = top.bracket.inner;
        return steps <= tokens.size() ? tokens.get(tokens.size() - steps) : NOTHING;
    }

    boolean expectsOperand(boolean onNewLine) {
        Kind last = last().kind;
        return (onNewLine && open.size() == 1) || !(last.beginsOperand() || last == Kind.ARROW_ORDER);
    }

    boolean isInAngles() {
        return top.bracket.kind == Kind.ANGLES;
    }

    /** Takes note of a style command. Braces that begin with one only group, as in what Wikipedia copies. */
    void style() {
        top.bracket.onlyGroups |= top.bracket.inner.isEmpty() && top.bracket.text.equals("{");
        top.latex = true;
    }

    void openFont() {
        top.fonts++;
    }

    /** Takes a closing brace as the end of a font command, if one is open. */
    boolean closeFont() {
        boolean closes = top.fonts > 0;
        top.fonts -= closes ? 1 : 0;
        return closes;
    }

    /** A token that is past a limit changes nothing, so it is refused again if it comes again. */
    void add(Token token) {
        if (count == Tally.MAX_SYMBOLS) {
            throw Tally.tooMany(token.span());
        }
        // Each sign in a row nests the next, so such a row is refused here, before the rest of a long text is read.
        int signs = token.kind.isSign() ? signsInARow + 1 : 0;
        if ((open.size() > Script.MAX_NESTING && token.kind.isBracket()) || signs > 2 * Script.MAX_NESTING) {
            throw Script.tooDeep(token);
        }
        signsInARow = signs;
        count++;
        token.inPolynomial = top.bracket.inPolynomial;
        if (token.kind.closes() != Kind.INVALID) {
            close(token);
        } else if (token.kind.isBracket()) {
            open(token);
        } else if (token.kind == Kind.BARS || token.kind == Kind.DOUBLE_BAR) {
            addBars(token);
        } else if (token.kind == Kind.LOWERED && (last().kind == Kind.PLUS || last().kind == Kind.MINUS)) {
            // Books write tiny and miny as a sign with a subscript.
            last().kind = last().kind == Kind.PLUS ? Kind.TINY : Kind.MINY;
            top.bracket.inner.add(token);
        } else {
            top.bracket.inner.add(token);
        }
    }

    private void addBars(Token token) {
        Token last = last();
        boolean joins = last.kind == Kind.BARS && (!token.spaced || token.text.startsWith("\\"));
        token.text = token.kind == Kind.BARS ? "|" : "||";
        token.kind = Kind.BARS;
        if (joins && last.text.length() <= Brackets.MAX_BARS) {
            last.text += token.text;
            last.end = token.end;
        } else {
            top.bracket.inner.add(token);
        }
    }

    private void open(Token bracket) {
        Token last = last();
        bracket.followsPlusMinus = last.kind == Kind.PLUS_MINUS;
        bracket.onlyGroups = bracket.text.equals("{") && (top.latex || awaitsArgument());
        bracket.holdsInteger = awaitsInteger();
        bracket.holdsNimbers = top.bracket.holdsNimbers && !bracket.holdsInteger;
        if (last.kind == Kind.NAME) {
            Builtin.named(Vocabulary.key(last.text)).ifPresent(function -> asArguments(bracket, function));
        }
        top.bracket.inner.add(bracket);
        top = new Open(bracket, top.latex || bracket.text.charAt(0) == '\\');
        open.add(top);
    }

    private static void asArguments(Token bracket, Builtin function) {
        switch (function) {
            case NIMBERS -> bracket.holdsNimbers = true;
            // The sizes of heaps and boards stay naturals among nimbers.
            case NIM, HEAP, DOMINEERING, RECTANGLE -> bracket.holdsNimbers = false;
            case HACKENBUSH, STALK, TOADS_AND_FROGS, GHOST -> bracket.holdsPosition = true;
            case SOLVE -> bracket.inPolynomial = true;
            default -> {}
        }
    }

    private boolean awaitsArgument() {
        Token last = last();
        return last.kind == Kind.CARET
                || last.kind == Kind.LOWERED
                || last.kind == Kind.FRAC
                || back(2).kind == Kind.FRAC
                || last.isName(Builtin.SQRT.word())
                || (last.kind == Kind.SQUARE_BRACKETS && back(2).isName(Builtin.SQRT.word()))
                || (last.kind == Kind.STAR && last.text.startsWith("\\"));
    }

    /** Whether an exponent or the index of a star comes next. Those stay integers among nimbers. */
    private boolean awaitsInteger() {
        Kind last = last().kind;
        Kind before = back(2).kind;
        return last == Kind.CARET
                || last == Kind.LOWERED
                || last == Kind.STAR
                || (last == Kind.ASTERISK && (before == Kind.ASTERISK || !before.beginsOperand()))
                || ((last == Kind.MINUS || last == Kind.NAME) && before == Kind.CARET);
    }

    private void close(Token closer) {
        Token bracket = top.bracket;
        if (open.size() == 1) {
            closer.invalidate("This " + closer.text + " closes nothing.");
            bracket.inner.add(closer);
            return;
        }
        if (closer.kind.closes() != bracket.kind) {
            closer.invalidate("This " + closer.text + " does not match the " + bracket.text + " before it.");
            bracket.inner.add(closer);
        }
        open.remove(open.size() - 1);
        top = open.get(open.size() - 1);
        bracket.end = closer.end;
        for (Token token : bracket.inner) {
            // In parentheses, two bars with no single one beside them mean "confused with".
            bracket.isForm |= token.kind == Kind.BARS && (bracket.kind != Kind.PARENTHESES || token.text.length() == 1);
        }
    }

    /** The outermost tokens. A bracket that was never closed gives up what it holds, so later lines can be read. */
    List<Token> finish() {
        List<Token> outermost = open.get(0).bracket.inner;
        for (Open unclosed : open.subList(1, open.size())) {
            outermost.addAll(unclosed.bracket.inner);
            unclosed.bracket.invalidate("This " + unclosed.bracket.text + " is never closed.");
        }
        open.subList(1, open.size()).clear();
        top = open.get(0);
        return outermost;
    }
}

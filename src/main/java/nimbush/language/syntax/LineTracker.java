package nimbush.language.syntax;

import java.util.Arrays;
import java.util.List;

/** Keeps track, for the lexer, of what stands between tokens: the ends of lines, and where LaTeX begins and ends. */
final class LineTracker {
    private final CleanText source;

    /** The characters of the original that the text of no statement begins or ends with. */
    private final boolean[] breaks;

    private boolean broken;
    private boolean inMath;
    private boolean inEnvironment;
    private boolean afterCommand;

    LineTracker(CleanText source) {
        this.source = source;
        this.breaks = new boolean[source.original.length()];
    }

    /** Marks a stretch of the plain text as a break. */
    void mark(int from, int to) {
        Arrays.fill(breaks, source.origin(from), source.origin(to), true);
        afterCommand = false;
    }

    /** In an environment only \\ ends a line. */
    void newLine(int at) {
        mark(at, at + 1);
        broken |= !inEnvironment;
    }

    void endRow(int from, int to) {
        mark(from, to);
        broken = true;
    }

    /** A row of an alignment that has nothing before its sign goes on from the row above. */
    void joinRow() {
        broken = false;
    }

    void dollars(int from, int to) {
        math(!inMath, from, to);
    }

    void math(boolean opens, int from, int to) {
        mark(from, to);
        inMath = opens;
    }

    void environment(boolean opens, int from, int to) {
        mark(from, to);
        inEnvironment = opens;
    }

    void command() {
        afterCommand = true;
    }

    boolean isInEnvironment() {
        return inEnvironment;
    }

    /** Whether a line has ended since the last token. */
    boolean isBroken() {
        return broken;
    }

    /** Gives a new token what is known of its place. */
    void place(Token token) {
        token.latex = inMath || inEnvironment || afterCommand;
        token.startsLine = broken;
        afterCommand = false;
        broken = false;
    }

    /** These tokens with the commands that dress them, such as \left and \mathrm{…}. */
    Span around(List<Token> tokens) {
        int start = tokens.get(0).start;
        int end = tokens.get(tokens.size() - 1).end;
        for (int at = start - 1; at >= 0 && !breaks[at]; at--) {
            start = isInCommand(at) ? at : start;
        }
        for (int at = end; at < breaks.length && !breaks[at]; at++) {
            end = isInCommand(at) ? at + 1 : end;
        }
        return new Span(start, end);
    }

    private boolean isInCommand(int at) {
        char c = source.original.charAt(at);
        return c > ' ' && c <= '~';
    }
}

package nimbush.notation.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import nimbush.math.Budget;
import org.jspecify.annotations.Nullable;

/** Cuts plain text into tokens and hands them to be nested. What is wrong becomes a token too. */
final class Lexer {
    private static final String DOUBLE_QUOTES = "\"“”„«»";
    private static final String SINGLE_QUOTES = "'‘’";
    private static final String ROOTS = "√∛";

    private static final int MOST_WORDS_KEPT = 1000;

    /**
     * What a run of letters is. A long input repeats a few very often.
     *
     * @param kind its own, or that of each letter if they stand apart
     */
    private record Word(String letters, Kind kind, boolean apart, boolean takesBareDigits) {}

    private final Source source;
    private final String text;
    private final Nesting nesting;
    private final Map<String, Word> words = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final @Nullable String[] singles = new String[128];
    private int at;
    private boolean spaced;
    private boolean startsLine;

    /** How many arguments of a \frac are still to come. Unless it is in braces, each is a single digit. */
    private int fracDigits;

    /** Up to here each letter is a symbol of its own, as in vvv and ωx. */
    private int endOfLetters;

    private Kind kindOfLetters = Kind.NAME;

    Lexer(Source source, boolean nimbers) {
        this.source = source;
        this.text = source.text;
        this.nesting = new Nesting(nimbers);
    }

    /** The tokens outside all brackets. If the budget interrupts, the next call goes on from there. */
    List<Token> finish(Budget budget) {
        while (at < text.length()) {
            budget.spend();
            if (at < endOfLetters) {
                emit(kindOfLetters, at + 1);
            } else {
                step(text.charAt(at));
            }
        }
        return nesting.finish();
    }

    int symbols() {
        return nesting.count();
    }

    private void step(char c) {
        if (c == '\n' || c == ' ' || c == '$' || c == '`' || c == '~') {
            startsLine |= c == '\n';
            skipTo(skipSpaces(at + 1));
        } else if (Digits.isDigit(c) || (c == '.' && Digits.isDigit(charAt(at + 1)))) {
            emit(Kind.NUMERAL, fracDigits > 0 && c != '.' ? at + 1 : Digits.end(text, at));
        } else if (c == '\\') {
            command();
        } else if (isLetter(c)) {
            letters();
        } else if (c <= '~' && c != '"' && c != '\'') {
            symbol(c);
        } else if (isQuote(c)) {
            quotation();
        } else if (Radix.SUPERSCRIPTS.indexOf(c) >= 0 || c == '⁻') {
            script(Kind.RAISED, Radix.SUPERSCRIPTS);
        } else if (Radix.SUBSCRIPTS.indexOf(c) >= 0) {
            script(Kind.LOWERED, Radix.SUBSCRIPTS);
        } else if (Digits.VULGAR_FRACTIONS.indexOf(c) >= 0) {
            emit(Kind.VULGAR_FRACTION, at + 1);
        } else if (ROOTS.indexOf(c) >= 0) {
            emit(Kind.NAME, c == '√' ? "sqrt" : "cbrt", at + 1);
        } else {
            symbol(c);
        }
    }

    static boolean isLetter(char c) {
        return c <= '~' ? (c | ' ') >= 'a' && (c | ' ') <= 'z' : Character.isLetter(c) && c != 'Ø' && c != 'ˆ';
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\n';
    }

    private int skipLetters(int from) {
        int end = from;
        while (isLetter(charAt(end))) {
            end++;
        }
        return end;
    }

    private int skipSpaces(int from) {
        int end = from;
        while (charAt(end) == ' ') {
            end++;
        }
        return end;
    }

    private void letters() {
        int end = skipLetters(at);
        Word word = word(piece(end));
        if (word.apart) {
            kindOfLetters = word.kind;
            endOfLetters = end;
        } else if (word.kind == Kind.NAME) {
            name(word, end);
        } else {
            emit(word.kind, word.letters, end);
        }
    }

    private Word word(String letters) {
        Word word = words.get(letters);
        if (word == null) {
            word = classify(letters);
            if (words.size() < MOST_WORDS_KEPT) {
                words.put(letters, word);
            }
        }
        return word;
    }

    private static Word classify(String letters) {
        String lower = letters.toLowerCase(Locale.ROOT);
        if (lower.charAt(0) == 'v' && lower.replace("v", "").isEmpty()) {
            return new Word(letters, Kind.DOWN, true, false);
        }
        Kind kind = Kind.spelt(lower);
        boolean isFunction =
                Builtin.named(lower).filter(Builtin::takesBareDigits).isPresent();
        return new Word(letters, kind == Kind.INVALID ? Kind.NAME : kind, isProduct(lower), isFunction);
    }

    /** Whether the letters are numbers and variables side by side, as in ωx and nw, and hardly meant as a name. */
    private static boolean isProduct(String word) {
        boolean greek = false;
        for (int i = 0; i < word.length(); i++) {
            if ("ωπεwxne".indexOf(word.charAt(i)) < 0) {
                return false;
            }
            greek |= word.charAt(i) > 'z';
        }
        return greek ? word.length() > 1 : List.of("wx", "xw", "wn", "nw").contains(word);
    }

    /** A name goes on through digits and one subscript, which it keeps after an underscore. */
    private void name(Word word, int from) {
        int end = word.takesBareDigits ? from : Digits.skip(text, from);
        String name = end == from ? word.letters : word.letters + text.substring(from, end);
        String subscript = digitsOf(Radix.SUBSCRIPTS, end);
        if (!subscript.isEmpty()) {
            end += subscript.length();
        } else if (charAt(end) == '_') {
            boolean braced = charAt(end + 1) == '{';
            int first = end + (braced ? 2 : 1);
            int last = Digits.skip(text, skipLetters(first));
            if (last > first && (!braced || charAt(last) == '}')) {
                subscript = text.substring(first, last);
                end = last + (braced ? 1 : 0);
            }
        }
        emit(Kind.NAME, subscript.isEmpty() ? name : name + "_" + subscript, end);
    }

    private String digitsOf(String alphabet, int from) {
        if (charAt(from) <= '~') {
            return "";
        }
        StringBuilder digits = new StringBuilder();
        for (int i = from; alphabet.indexOf(charAt(i)) >= 0; i++) {
            digits.append(alphabet.indexOf(charAt(i)));
        }
        return digits.toString();
    }

    private void script(Kind kind, String alphabet) {
        emit(kind, at);
        if (charAt(at) == '⁻') {
            emit(Kind.MINUS, at + 1);
        }
        String digits = digitsOf(alphabet, at);
        if (!digits.isEmpty()) {
            emit(Kind.NUMERAL, digits, at + digits.length());
        }
    }

    /** Where the quotation that opens here is closed, or else the end of the text. */
    static int closingQuote(String text, int opening) {
        String quotes = isAmong(DOUBLE_QUOTES, text.charAt(opening)) ? DOUBLE_QUOTES : SINGLE_QUOTES;
        int end = opening + 1;
        while (end < text.length() && !isAmong(quotes, text.charAt(end))) {
            end++;
        }
        return end;
    }

    private void quotation() {
        int end = closingQuote(text, at);
        if (end == text.length()) {
            emit(Kind.INVALID, "This quote is never closed.", at + 1);
        } else {
            String quoted = source.original.substring(source.origin(at) + 1, source.origin(end));
            emit(Kind.TEXT, Latex.unescape(quoted), end + 1);
        }
    }

    static boolean isQuote(char c) {
        return isAmong(DOUBLE_QUOTES, c) || isAmong(SINGLE_QUOTES, c);
    }

    private static boolean isAmong(String quotes, char c) {
        return (c == '"' || c == '\'' || c > '~') && quotes.indexOf(c) >= 0;
    }

    /** A backslash takes the letters that follow it, or else one character. */
    static int commandEnd(String text, int backslash) {
        int end = backslash + 1;
        while (end < text.length() && isLetter(text.charAt(end))) {
            end++;
        }
        return Math.min(Math.max(end, backslash + 2), text.length());
    }

    private void command() {
        int end = commandEnd(text, at);
        String command = text.substring(at, end);
        String word = command.substring(1);
        int dropped = Latex.droppedArgumentEnd(text, word, end);
        Kind kind = Kind.spelt(command);
        if (kind != Kind.INVALID) {
            emit(kind, command, end);
        } else if (word.equals("\\")) {
            startsLine = true;
            skipTo(end);
        } else if (Latex.STYLES.contains(word)) {
            nesting.style();
            skipTo(end);
        } else if (Latex.LAYOUT.contains(word)) {
            skipTo(isLetter(word.charAt(0)) && charAt(end) == '.' && charAt(end + 1) != '.' ? end + 1 : end);
        } else if (dropped > end) {
            skipTo(dropped);
        } else if (Latex.FONTS.contains(word)) {
            at = skipSpaces(end);
            if (charAt(at) == '{') {
                nesting.openFont();
                at++;
            }
        } else if (Kind.spelt(word) != Kind.INVALID && isLetter(word.charAt(0))) {
            emit(Kind.spelt(word), end);
        } else if (Latex.isName(word)) {
            name(word(Latex.name(word)), end);
        } else {
            emit(Kind.INVALID, "The LaTeX command " + Span.shorten(command) + " is not known here.", end);
        }
    }

    /** The end of digits in angle brackets, which give an arrow's order, or else the place where they would begin. */
    static int orderEnd(String text, int opening) {
        int last = text.charAt(opening) == '<' ? Digits.skip(text, opening + 1) : opening;
        return last > opening + 1 && text.startsWith(">", last) ? last + 1 : opening;
    }

    private void symbol(char c) {
        int order = orderEnd(text, at);
        if (order > at && !spaced && nesting.last().kind.isArrow()) {
            emit(Kind.ARROW_ORDER, text.substring(at + 1, order - 1), order);
            return;
        }
        if (c == '<' && nesting.expectsOperand(startsLine)) {
            emit(Kind.ANGLES, at + 1);
            return;
        }
        if (c == '>' && nesting.isInAngles()) {
            emit(Kind.CLOSE_ANGLE, at + 1);
            return;
        }
        boolean mayJoin = Kind.beginsLigature(c) && !Digits.isDigit(charAt(at + 1)) && !isLetter(charAt(at + 1));
        for (int i = 0; mayJoin && i < Kind.LIGATURES.size(); i++) {
            String ligature = Kind.LIGATURES.get(i);
            if (ligature.charAt(0) == c && text.startsWith(ligature, at)) {
                emit(Kind.spelt(ligature), ligature, at + ligature.length());
                return;
            }
        }
        String symbol = piece(at + 1);
        Kind kind = Kind.spelt(symbol);
        if (c == '.') {
            fullStop();
        } else if (c == '}' && nesting.closeFont()) {
            at++;
        } else if (kind != Kind.INVALID) {
            emit(kind, symbol, at + 1);
        } else {
            emit(Kind.INVALID, unknownCharacter(), at + 1);
        }
    }

    /** It ends a pasted sentence, or multiplies as in the 3.↑ of <i>Winning Ways</i>. */
    private void fullStop() {
        char next = charAt(skipSpaces(at + 1));
        if (next == '\n' || next == '$' || text.startsWith("\\]", skipSpaces(at + 1))) {
            skipTo(at + 1);
        } else if (nesting.last().isInteger() && "↑↓^v\\".indexOf(next) >= 0) {
            emit(Kind.TIMES, at + 1);
        } else {
            emit(Kind.INVALID, "A point belongs before digits, as in 0.5, and an ellipsis has three.", at + 1);
        }
    }

    private String unknownCharacter() {
        int c = source.original.codePointAt(source.origin(at));
        String shown = c < ' ' || c == 0x7F || Character.isSurrogate(charAt(at))
                ? "with code " + c
                : new StringBuilder().appendCodePoint(c).toString();
        return "The character " + shown + " has no meaning here."
                + (c == '∞' ? " The simplest infinite number is ω." : "");
    }

    private void skipTo(int end) {
        at = end;
        spaced = true;
    }

    /** A long input repeats its short spellings very often. */
    private String piece(int end) {
        char first = charAt(at);
        if (end != at + 1 || first >= singles.length) {
            String spelling = text.substring(at, end);
            return spelling.length() <= 2 ? spellings.computeIfAbsent(spelling, same -> same) : spelling;
        }
        String known = singles[first];
        if (known == null) {
            known = String.valueOf(first);
            singles[first] = known;
        }
        return known;
    }

    private void emit(Kind kind, int end) {
        emit(kind, piece(end), end);
    }

    private void emit(Kind kind, String content, int end) {
        Token token = new Token(kind, content, source.origin(at), source.origin(end));
        token.spaced = spaced;
        token.startsLine = startsLine;
        nesting.add(token);
        fracDigits = kind == Kind.FRAC ? 2 : kind == Kind.NUMERAL ? fracDigits - 1 : 0;
        spaced = false;
        startsLine = false;
        at = end;
    }
}

package nimbush.language.syntax;

import java.util.List;
import java.util.Locale;
import nimbush.base.Budget;
import nimbush.base.SmallCache;
import nimbush.language.syntax.Binding.Role;

/**
 * Cuts plain text into tokens and hands them to be nested. What is wrong becomes a token too. Names are looked up here,
 * because a definition can change how later text is cut: vv is two downs until it is given a meaning.
 */
final class Lexer {
    private static final String DOUBLE_QUOTES = "\"“”„«»";
    private static final String SINGLE_QUOTES = "'‘’";
    private static final String ROOTS = "√∛";
    private static final int LONGEST_HEAD = 100;
    private static final int MOST_WORDS_KEPT = 1000;

    final TokenScanner in;

    private final LatexCommands commands;
    private final SpecialSpellings special;

    // A long input repeats a few words very often.
    private final SmallCache<String, Word> words = new SmallCache<>(MOST_WORDS_KEPT);

    /** Up to here each letter is a symbol of its own, as in vvv and ωx. */
    private int endOfLetters;

    private TokenKind kindOfLetters = TokenKind.NAME;

    /** Where the brace stands that closes {\big\{}, which is dropped like the one that opens it. */
    private int droppedBrace = -1;

    Lexer(CleanText source, boolean nimbers, NameResolver scope) {
        this.in = new TokenScanner(source, nimbers, scope);
        this.commands = new LatexCommands(in);
        this.special = new SpecialSpellings(in);
    }

    /** The tokens outside all brackets. If the budget interrupts, the next call goes on from there. */
    List<Token> finish(Budget budget) {
        while (in.at < in.text.length()) {
            budget.spend();
            if (in.at >= endOfLetters) {
                step(in.text.charAt(in.at));
            } else if (kindOfLetters == TokenKind.NAME) {
                in.name(in.piece(in.at + 1), in.at + 1);
            } else {
                sign(kindOfLetters, in.piece(in.at + 1), in.at + 1);
            }
            budget.allocate(Script.BYTES_PER_SYMBOL * in.unpaidTokens);
            in.unpaidTokens = 0;
        }
        in.definitions.endStatement();
        return in.nesting.finish();
    }

    private void step(char c) {
        if (c == '\n') {
            in.lines.newLine(in.at);
            in.skipTo(in.skipSpaces(in.at + 1));
        } else if (c == ' ' || c == '`' || in.at == droppedBrace) {
            in.skipTo(in.skipSpaces(in.at + 1));
        } else if (c == '$') {
            int end = in.at + (in.charAt(in.at + 1) == '$' ? 2 : 1);
            in.lines.dollars(in.at, end);
            in.skipTo(end);
        } else if (Digits.isDigit(c) || (c == '.' && Digits.isDigit(in.charAt(in.at + 1)))) {
            in.emit(TokenKind.NUMERAL, in.fracDigits > 0 && c != '.' ? in.at + 1 : Digits.end(in.text, in.at));
        } else if (c == '\\') {
            command();
        } else if (Identifier.isLetter(c)) {
            int end = Identifier.skipLetters(in.text, in.at);
            word(in.piece(end), end);
        } else if (c <= '~' && c != '"' && c != '\'') {
            symbol(c);
        } else if (DOUBLE_QUOTES.indexOf(c) >= 0 || SINGLE_QUOTES.indexOf(c) >= 0) {
            quotation(DOUBLE_QUOTES.indexOf(c) >= 0 ? DOUBLE_QUOTES : SINGLE_QUOTES);
        } else if (Radix.SUPERSCRIPTS.indexOf(c) >= 0 || c == '⁻') {
            script(TokenKind.RAISED, Radix.SUPERSCRIPTS);
        } else if (c == 'ⁿ') {
            in.emit(TokenKind.RAISED, in.at);
            in.name("n", in.at + 1);
        } else if (Radix.SUBSCRIPTS.indexOf(c) >= 0) {
            script(TokenKind.LOWERED, Radix.SUBSCRIPTS);
        } else if (Digits.VULGAR_FRACTIONS.indexOf(c) >= 0) {
            in.emit(TokenKind.VULGAR_FRACTION, in.at + 1);
        } else if (c == '∑' || c == '∏') {
            in.function(in.scope.functions.required(c == '∑' ? "sum" : "product"), in.at + 1);
        } else if (BracketMatcher.ROUNDING.indexOf(c) >= 0) {
            in.rounding(BracketMatcher.ROUNDING.indexOf(c), in.at + 1);
        } else if (ROOTS.indexOf(c) >= 0) {
            in.function(in.scope.functions.required(c == '√' ? "sqrt" : "cbrt"), in.at + 1);
        } else {
            symbol(c);
        }
    }

    private void word(String letters, int end) {
        Word word = words.get(letters, fresh -> Word.of(fresh, in.scope.functions));
        // After a function, an apostrophe opens a quotation.
        Identifier whole =
                in.charAt(end) == '\'' && in.scope.functions.named(letters).isPresent()
                        ? new Identifier(letters, end)
                        : Identifier.scan(in.text, letters, end);
        boolean mayDefine = in.beginsStatement(TokenKind.NAME) || in.nesting.last().kind == TokenKind.LET;
        if (mayDefine) {
            in.definitions.endStatement();
            if (isAtEquals(whole.end())) {
                in.definitions.expect(whole.written());
            } else if (whole.written().equalsIgnoreCase("let") && !in.scope.shadows(letters)) {
                in.emit(TokenKind.LET, end);
                return;
            }
        }
        if (special.isSigned(letters, end) || special.isPackage(letters, end)) {
            return;
        }
        int next = in.skipSpaces(end);
        if (letters.equals("and")
                && in.nesting.isOutermost()
                && in.definitions.isInCaseOf(in.text.substring(next, Identifier.skipLetters(in.text, next)))
                && partsStatements(end)) {
            in.emit(TokenKind.SEMICOLON, end);
            return;
        }
        boolean isOfV = word.apart() && word.kind() == TokenKind.DOWN;
        if (in.charAt(end) == '_'
                && !(mayDefine && isAtEquals(whole.end()))
                && EpsilonNames.isStem(letters)
                && EpsilonNames.digits(NameResolver.key(whole.written())).isEmpty()
                && !in.scope.shadows(whole.written())) {
            // The subscript is an index of its own, as in ε_ω.
            in.name(letters, end);
        } else if (word.beginsIdentifier()
                || in.scope.shadows(whole.written())
                || (isOfV
                        && (in.scope.shadows(in.piece(in.at + 1))
                                || whole.written().contains("'")))) {
            in.name(whole.written(), whole.end());
        } else if (word.apart()) {
            kindOfLetters = word.kind();
            endOfLetters = end;
        } else if (word.kind() == TokenKind.NAME) {
            in.name(letters, end);
        } else {
            sign(word.kind(), letters, end);
        }
    }

    /** Whether = or := comes next, past what only lays text out. */
    private boolean isAtEquals(int from) {
        int next = Latex.skipLayout(in.text, from);
        boolean compares = "=>".indexOf(in.charAt(next + 1)) >= 0
                || (in.charAt(next + 1) == '<' && !special.opensAngles(next + 1));
        return (in.charAt(next) == '=' && !compares)
                || Digits.skipOneOf(TokenKind.DEFINES.spellings(), in.text, next) > next;
    }

    /** A word such as v or star. */
    private void sign(TokenKind kind, String letters, int end) {
        Token token = in.emit(kind, letters, end);
        if (TokenKind.spelt(letters) != kind) {
            token.binding = new Binding(Role.VALUE, letters.toLowerCase(Locale.ROOT), true);
        }
    }

    private void script(TokenKind kind, String alphabet) {
        in.emit(kind, in.at);
        if (in.charAt(in.at) == '⁻') {
            in.emit(TokenKind.MINUS, in.at + 1);
        }
        String digits = Identifier.digitsOf(alphabet, in.text, in.at);
        if (!digits.isEmpty()) {
            in.emit(TokenKind.NUMERAL, digits, in.at + digits.length());
        } else if (in.charAt(in.at) == 'ⁿ') {
            in.name("n", in.at + 1);
        }
    }

    private void quotation(String quotes) {
        int end = in.at + 1;
        while (end < in.text.length() && quotes.indexOf(in.text.charAt(end)) < 0) {
            end++;
        }
        if (end == in.text.length()) {
            in.emit(TokenKind.INVALID, "This quote is never closed.", in.at + 1);
        } else {
            String quoted = in.source.original.substring(in.source.origin(in.at) + 1, in.source.origin(end));
            in.emit(TokenKind.TEXT, Latex.unescape(quoted), end + 1);
        }
    }

    private void command() {
        int end = Latex.commandEnd(in.text, in.at);
        String word = in.text.substring(in.at + 1, end);
        in.lines.command();
        if (special.isDots() || commands.take(word, end)) {
            return;
        }
        if (Latex.greek(word).isPresent()) {
            word(Latex.greek(word).get(), end);
        } else {
            in.emit(TokenKind.INVALID, UnknownNames.aboutCommand(word), end);
        }
    }

    private void symbol(char c) {
        if (special.isDots() || special.isAngle(c) || special.isLigature(c)) {
            return;
        }
        TokenKind kind = TokenKind.spelt(in.piece(in.at + 1));
        if (in.text.startsWith("..", in.at)) {
            in.emit(TokenKind.RANGE, in.at + 2);
        } else if (c == '.') {
            special.fullStop();
        } else if ((c == ',' || c == '?') && in.nesting.isOutermost() && Latex.isAtEndOfLine(in.text, in.at + 1)) {
            in.lines.mark(in.at, in.at + 1);
            in.skipTo(in.at + 1);
        } else if (c == ',' && in.nesting.isOutermost() && partsStatements(in.at + 1)) {
            in.emit(TokenKind.SEMICOLON, in.at + 1);
        } else if (in.text.startsWith("&&", in.at) && !in.lines.isInEnvironment()) {
            in.emit(TokenKind.INVALID, "Join conditions with the word and.", in.at + 2);
        } else if (c == '&' && (in.lines.isInEnvironment() || in.charAt(in.skipSpaces(in.at + 1)) == '=')) {
            if ("<+-".indexOf(in.charAt(in.skipSpaces(in.at + 1))) >= 0) {
                in.lines.joinRow();
            }
            in.skipTo(in.at + 1);
        } else if (c == '{' && Latex.sizedDelimiterEnd(in.text, in.at + 1) > 0) {
            droppedBrace = Latex.sizedDelimiterEnd(in.text, in.at + 1);
            in.skipTo(in.at + 1);
        } else if (c == '}' && in.nesting.closeFont(in.source.origin(in.at + 1))) {
            in.at++;
        } else if (kind != TokenKind.INVALID) {
            in.emit(kind, in.at + 1);
        } else {
            in.emit(
                    TokenKind.INVALID,
                    UnknownNames.aboutCharacter(in.source.original.codePointAt(in.source.origin(in.at))),
                    in.at + 1);
        }
    }

    /** Whether this comma, or this and, follows a definition and leads to another or to a call, or stands between two formulas of a sentence. */
    private boolean partsStatements(int from) {
        int next = Latex.skipLayout(in.text, from);
        int end = in.charAt(next) == '\\' ? Latex.commandEnd(in.text, next) : Identifier.skipLetters(in.text, next);
        int head = Identifier.scan(in.text, "", end).end();
        boolean isCall = in.charAt(head) == '(';
        if (isCall) {
            while (in.charAt(head) != ')' && in.charAt(head) != '\n' && head < end + LONGEST_HEAD) {
                head++;
            }
            head++;
        }
        return (in.charAt(next) == '$' && in.at > 0 && in.text.charAt(in.at - 1) == '$')
                || (end > next
                        && in.definitions.isInDefinition()
                        && (isAtEquals(head) || (isCall && in.charAt(in.at) == ',' && in.definitions.isInClause())));
    }
}

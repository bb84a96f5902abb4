package nimbush.language.syntax;

import java.util.List;
import java.util.Optional;
import nimbush.language.syntax.Binding.Role;

/**
 * Reads for the {@link Lexer} the spellings whose meaning depends on what stands round them: o⁻ and 𝒢⁻, CGSuite's packages,
 * dots, angle brackets, ligatures and full stops.
 */
final class SpecialSpellings {
    private final TokenScanner in;

    SpecialSpellings(TokenScanner in) {
        this.in = in;
    }

    /** Takes the o⁻ of an outcome, or the 𝒢⁻ of a Grundy value, and says whether it was one. A plain G is a game. */
    boolean isSigned(String letters, int end) {
        boolean isScript = letters.equals("G")
                && (in.source.original.charAt(in.source.origin(in.at)) != 'G'
                        || (in.at >= 4
                                && (in.text.startsWith("cal{G}", in.at - 4)
                                        || in.text.startsWith("scr{G}", in.at - 4))));
        if (!isScript && (!letters.equals("o") || in.scope.shadows(letters))) {
            return false;
        }
        int brace = isScript && in.charAt(end) == '}' ? 1 : 0;
        Identifier signed = MisereNames.signed(isScript ? "g" : "o", in.text, end + brace);
        if (signed.end() == end + brace) {
            return false;
        }
        in.name(signed.written(), signed.end());
        if (brace > 0) {
            in.nesting.closeFont(in.source.origin(in.at));
        }
        return true;
    }

    /** Skips the package that CGSuite writes before a game, as in game.grid.Name, and says whether it was one. */
    boolean isPackage(String letters, int end) {
        int last = letters.equals("game") && in.charAt(end) == '.' ? Identifier.skipLetters(in.text, end + 1) : end;
        if (last == end
                || in.charAt(last) != '.'
                || !List.of("grid", "heap", "strip", "graph").contains(in.text.substring(end + 1, last))) {
            return false;
        }
        in.at = last + 1;
        return true;
    }

    boolean isDots() {
        int end = Dots.end(in.text, in.at);
        if (end > in.at) {
            in.emit(TokenKind.ELLIPSIS, "...", end);
        }
        return end >= 0;
    }

    /** Takes a &lt; or &gt; that does not compare, and says whether it was one. */
    boolean isAngle(char c) {
        int order =
                c != '<' ? in.at : in.text.startsWith("on", in.at + 1) ? in.at + 3 : Digits.skip(in.text, in.at + 1);
        if (order > in.at + 1
                && in.charAt(order) == '>'
                && !in.spaced
                && in.nesting.last().kind.isArrow()) {
            in.emit(TokenKind.ARROW_ORDER, in.text.substring(in.at + 1, order), order + 1);
        } else if (c == '<' && in.nesting.expectsOperand(in.lines.isBroken())) {
            in.emit(TokenKind.ANGLES, in.at + 1);
        } else if (c == '>' && in.nesting.isInAngles()) {
            in.emit(TokenKind.CLOSE_ANGLE, in.at + 1);
        } else {
            return false;
        }
        return true;
    }

    boolean isLigature(char c) {
        boolean mayJoin = TokenKind.beginsLigature(c)
                && !Digits.isDigit(in.charAt(in.at + 1))
                && !Identifier.isLetter(in.charAt(in.at + 1));
        for (int i = 0; mayJoin && i < TokenKind.LIGATURES.size(); i++) {
            String ligature = TokenKind.LIGATURES.get(i);
            if (in.text.startsWith(ligature, in.at)
                    && !(ligature.equals("=<") && opensAngles(in.at + 1))
                    && !(c == '|' && in.nesting.isInAngles())) {
                in.emit(TokenKind.spelt(ligature), ligature, in.at + ligature.length());
                return true;
            }
        }
        return false;
    }

    /** Whether a bar and then a &gt; follow this &lt;, outside other brackets and before the next = or statement. */
    boolean opensAngles(int opening) {
        boolean barred = false;
        int depth = 0;
        for (int i = opening; i < in.text.length() && depth >= 0 && "=;".indexOf(in.text.charAt(i)) < 0; i++) {
            char c = in.text.charAt(i);
            depth += c == '{' || c == '(' ? 1 : c == '}' || c == ')' ? -1 : 0;
            barred |= depth == 0 && (c == '|' || c == '∣' || in.text.startsWith("\\mid", i));
            if (barred && depth == 0 && c == '>') {
                return true;
            }
        }
        return false;
    }

    /** It ends a pasted sentence, multiplies as in the 3.↑ of <i>Winning Ways</i>, or asks as in CGSuite's G.Mean. */
    void fullStop() {
        char next = in.charAt(in.skipSpaces(in.at + 1));
        int end = Identifier.skipLetters(in.text, in.at + 1);
        Optional<Signature> method = in.scope.method(in.text.substring(in.at + 1, end));
        if (Latex.isAtEndOfLine(in.text, in.at + 1)) {
            in.lines.mark(in.at, in.at + 1);
            in.skipTo(in.at + 1);
        } else if (method.isPresent()) {
            in.emit(TokenKind.METHOD, in.at + 1);
            in.function(method.get(), end);
        } else if (in.nesting.last().isInteger()
                ? "↑↓^v\\".indexOf(next) >= 0 || LoopyNames.isGame(in.text.substring(in.at + 1, end))
                : in.nesting.last().binding.role() == Role.DEFINED && "↑↓\\".indexOf(in.charAt(in.at + 1)) >= 0) {
            in.emit(TokenKind.TIMES, in.at + 1);
        } else if (in.nesting.isOutermost()
                && in.charAt(in.at + 1) == ' '
                && in.definitions.isInDefinition()
                && !Digits.isDigit(next)) {
            in.emit(TokenKind.SEMICOLON, in.at + 1);
        } else if (end > in.at + 2) {
            in.scope.functions.requireWhole();
            in.emit(TokenKind.INVALID, UnknownNames.aboutMethod(in.text.substring(in.at + 1, end)), end);
        } else {
            in.emit(
                    TokenKind.INVALID,
                    "A point belongs before digits, as in 0.5, and an ellipsis has three.",
                    in.at + 1);
        }
    }
}

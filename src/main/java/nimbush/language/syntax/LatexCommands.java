package nimbush.language.syntax;

/** Reads LaTeX's commands for the {@link Lexer}: makes tokens of those that mean something, and skips those that lay text out. */
final class LatexCommands {
    private final TokenScanner in;

    LatexCommands(TokenScanner in) {
        this.in = in;
    }

    /** Takes the command whose name is this word, and says whether it is known. A Greek letter is left to be read as a word. */
    boolean take(String word, int end) {
        if (isStructure(word, end)) {
            return true;
        }
        String command = in.text.substring(in.at, end);
        int dropped = Latex.droppedArgumentEnd(in.text, word, end);
        TokenKind kind = TokenKind.spelt(command);
        if (kind != TokenKind.INVALID) {
            in.emit(kind, command, end);
        } else if (Latex.STYLES.contains(word)) {
            in.nesting.style();
            in.skipTo(end);
        } else if (Latex.isLayout(word)) {
            boolean sizesNothing = Latex.SIZES.contains(word) && in.charAt(end) == '.' && in.charAt(end + 1) != '.';
            in.skipTo(sizesNothing ? end + 1 : end);
        } else if (dropped > end) {
            in.skipTo(dropped);
        } else if (Latex.FONTS.contains(word)) {
            font(in.skipSpaces(end));
        } else if (word.equals("mathbb")
                && Latex.numberSet(in.text, in.skipSpaces(end)).isPresent()) {
            Identifier set = Latex.numberSet(in.text, in.skipSpaces(end)).get();
            in.name(set.written(), set.end());
        } else if (Latex.ROUNDING.contains(word)) {
            in.rounding(Latex.ROUNDING.indexOf(word), end);
        } else if (word.equals("prod")) {
            in.function(in.scope.functions.required("product"), end);
        } else if (in.scope.functions.named(word).isPresent() && TokenKind.spelt(word) == TokenKind.INVALID) {
            in.function(in.scope.functions.named(word).get(), end);
        } else if (!word.isEmpty()
                && Identifier.isLetter(word.charAt(0))
                && TokenKind.spelt(word) != TokenKind.INVALID) {
            in.emit(TokenKind.spelt(word), end);
        } else {
            return false;
        }
        return true;
    }

    /** Takes a command that begins or ends mathematics or one of its rows, and says whether it was one. */
    private boolean isStructure(String word, int from) {
        int end = from;
        switch (word) {
            case "\\" -> {
                end = Latex.rowEnd(in.text, from);
                in.lines.endRow(in.at, end);
            }
            case "(", "[", ")", "]" -> in.lines.math("([".contains(word), in.at, end);
            case "begin", "end" -> {
                end = Latex.environmentEnd(in.text, from, word.equals("begin"));
                if (end == from) {
                    in.emit(
                            TokenKind.INVALID,
                            "Only environments that lay out lines, such as align, can be read.",
                            from);
                    return true;
                }
                in.lines.environment(word.equals("begin"), in.at, end);
            }
            default -> {
                return false;
            }
        }
        in.skipTo(end);
        return true;
    }

    private void font(int argument) {
        if (in.charAt(argument) == '{') {
            in.nesting.openFont(in.source.origin(in.at));
        }
        in.at = argument + (in.charAt(argument) == '{' ? 1 : 0);
    }
}

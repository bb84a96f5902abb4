package nimbush.notation.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses what one pair of brackets holds: a form, in which more bars bind looser, or a list. */
final class Brackets {
    static final int MAX_BARS = 16;

    private final Token bracket;
    private final Reading reading;

    Brackets(Token bracket, Reading reading) {
        this.bracket = bracket;
        this.reading = reading;
    }

    List<Syntax> items() {
        if (bracket.isForm) {
            return List.of(form(bracket.inner, loosestBars(bracket.inner), bracket.span()));
        }
        return list(bracket.inner, bracket.isSet() || bracket.followsPlusMinus);
    }

    /** The index of the longest run of bars, or −1. */
    private int loosestBars(List<Token> tokens) {
        int loosest = -1;
        int most = 0;
        int rival = -1;
        reading.budget.spend(tokens.size());
        for (int i = 0; i < tokens.size(); i++) {
            int bars = tokens.get(i).kind == Kind.BARS ? tokens.get(i).text.length() : 0;
            if (bars > most) {
                most = bars;
                loosest = i;
                rival = -1;
            } else if (bars == most && bars > 0 && rival < 0) {
                rival = i;
            }
        }
        if (most > MAX_BARS) {
            throw tokens.get(loosest).error("At most " + MAX_BARS + " bars may stand together. Use braces instead.");
        }
        if (rival >= 0) {
            throw tokens.get(rival)
                    .error("It is not clear which bar divides this form. Double the main one, as in {3||2|1}.");
        }
        return loosest;
    }

    private Syntax form(List<Token> tokens, int bars, Span span) {
        return new Syntax.Form(span, side(tokens.subList(0, bars)), side(tokens.subList(bars + 1, tokens.size())));
    }

    private List<Syntax> side(List<Token> tokens) {
        int bars = loosestBars(tokens);
        if (bars >= 0) {
            return List.of(form(tokens, bars, new Span(tokens.get(0).start, tokens.get(tokens.size() - 1).end)));
        }
        if (tokens.size() == 1
                && (tokens.get(0).kind == Kind.EMPTY_SET || tokens.get(0).isSet())) {
            return tokens.get(0).items;
        }
        return list(tokens, true);
    }

    private List<Syntax> list(List<Token> tokens, boolean areOptions) {
        List<Syntax> items = new ArrayList<>(1);
        int from = 0;
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).kind == Kind.COMMA) {
                if (i == from || i == tokens.size() - 1) {
                    throw tokens.get(i)
                            .error("A value is missing " + (i == from ? "before" : "after") + " this comma.");
                }
                if (marksThousands(tokens.get(i - 1), tokens.get(i + 1))) {
                    throw tokens.get(i)
                            .error(
                                    "A comma separates options or arguments, so write a large number without any, as in 250000.");
                }
                add(items, tokens.subList(from, i), areOptions);
                from = i + 1;
            }
        }
        add(items, tokens.subList(from, tokens.size()), areOptions);
        return items;
    }

    /** 250,000 would otherwise pass for 250 and 0. */
    private static boolean marksThousands(Token before, Token after) {
        return after.text.length() == 3
                && after.text.charAt(0) == '0'
                && !after.spaced
                && after.isInteger()
                && before.isInteger();
    }

    /** Adds what stands between two commas. Those round an ellipsis are often left out, as in 1, 2 ... 9. */
    private void add(List<Syntax> items, List<Token> tokens, boolean areOptions) {
        int from = 0;
        for (int i = 0; i <= tokens.size(); i++) {
            if (i < tokens.size() && tokens.get(i).kind != Kind.ELLIPSIS) {
                continue;
            }
            if (i > from) {
                Parser parser = new Parser(
                        new Cursor(tokens.subList(from, i), bracket.holdsNimbers, bracket.holdsInteger, reading));
                items.add(areOptions ? parser.option() : parser.expression());
            }
            if (i < tokens.size()) {
                items.add(new Syntax.Ellipsis(tokens.get(i).span()));
            }
            from = i + 1;
        }
    }
}

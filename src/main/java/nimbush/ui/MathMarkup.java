package nimbush.ui;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static j2html.TagCreator.wbr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import nimbush.base.LimitException;
import nimbush.canonical.Game;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.Symbol;
import nimbush.language.display.ValueDisplay;

/** Formulas cut to the room that a widget has for them. */
public final class MathMarkup {
    private static final int SIGNS_IN_A_LABEL = 12;
    private static final int SIGNS_IN_A_ROW = 16;
    private static final int SIGNS_IN_A_SENTENCE = 30;
    private static final int SIGNS_IN_A_PANEL = 150;
    private static final int MOST_TERMS = 8;

    private MathMarkup() {}

    public static Display of(Game game, Slice slice) {
        try {
            return ValueDisplay.of(game, slice.tables().games());
        } catch (LimitException e) {
            if (e.limit() == LimitException.Limit.TIME) {
                throw e;
            }
            Display dots = Display.of(Symbol.ELLIPSIS);
            return Formulas.form(List.of(dots), List.of(dots));
        }
    }

    public static Display folded(Game game, Slice slice) {
        return of(game, slice).folded(SIGNS_IN_A_ROW);
    }

    /** Plain text, short enough to write on a figure. */
    public static String brief(Game game, Slice slice) {
        return of(game, slice).folded(SIGNS_IN_A_LABEL).unicode();
    }

    private static List<Display> terms(List<Game> games, Slice slice) {
        List<Display> terms = new ArrayList<>();
        for (Game game : games.subList(0, Math.min(games.size(), MOST_TERMS))) {
            terms.add(of(game, slice).folded(SIGNS_IN_A_SENTENCE));
        }
        if (games.size() > MOST_TERMS) {
            terms.add(Display.of(Symbol.ELLIPSIS));
        }
        return terms;
    }

    public static Display sum(List<Game> games, Slice slice) {
        return Formulas.sum(terms(games, slice));
    }

    public static Display list(List<Game> games, Slice slice) {
        return Display.list(terms(games, slice), Symbol.COMMA);
    }

    public static Display form(List<Game> left, List<Game> right, Slice slice) {
        return Formulas.form(terms(left, slice), terms(right, slice));
    }

    public static Display ordinalSum(Game base, Game above, Slice slice) {
        return Formulas.ordinalSum(of(base, slice), of(above, slice).folded(SIGNS_IN_A_SENTENCE));
    }

    public static Display equation(Display left, Display right) {
        return Display.row(left, Display.of(Symbol.EQUAL), right);
    }

    public static DomContent inline(Display display) {
        return each(pieces(display, SIGNS_IN_A_SENTENCE, SIGNS_IN_A_ROW).toArray(new DomContent[0]));
    }

    /** With the punctuation that follows it, which must not wrap to a line of its own. */
    public static DomContent inline(Display display, String punctuation) {
        DomContent[] pieces =
                pieces(display, SIGNS_IN_A_SENTENCE, SIGNS_IN_A_ROW).toArray(new DomContent[0]);
        int last = pieces.length - 1;
        pieces[last] = span(pieces[last], text(punctuation)).withClass("whole");
        return each(pieces);
    }

    /** On one line, as 5/8, for a sentence that holds many numbers. */
    public static DomContent flat(Display display) {
        return span(display.folded(SIGNS_IN_A_SENTENCE).unicode()).withClass("flat");
    }

    /** As text, for a formula too long to set. A line breaks between terms and options, and within one only if it must. */
    public static DomContent spelt(String formula) {
        List<DomContent> parts = new ArrayList<>();
        int start = 0;
        for (int i = 1; i < formula.length(); i++) {
            boolean beginsTerm = "+−".indexOf(formula.charAt(i)) >= 0 && "({|,".indexOf(formula.charAt(i - 1)) < 0;
            if (beginsTerm || formula.charAt(i - 1) == ',') {
                parts.addAll(List.of(text(formula.substring(start, i)), wbr()));
                start = i;
            }
        }
        parts.add(text(formula.substring(start)));
        return each(parts.toArray(new DomContent[0]));
    }

    public static DomContent displayed(Display display) {
        return scrolling(display, "formula", SIGNS_IN_A_ROW);
    }

    /** The answer, in the largest type that its length allows. */
    public static DomContent large(Display display) {
        int size = display.size();
        return scrolling(display, size <= 12 ? "large" : size <= 22 ? "large long" : "large longer", 12);
    }

    private static List<DomContent> pieces(Display display, int maxSize, int signsThatFit) {
        return display.size() <= signsThatFit ? List.of(display.mathml(maxSize)) : display.breakableMathml(maxSize);
    }

    /** A long formula wraps. A long numeral or fraction cannot, so it scrolls, and the keyboard must be able to reach it. */
    private static DomContent scrolling(Display display, String kind, int signsThatFit) {
        return div().with(pieces(display, SIGNS_IN_A_PANEL, signsThatFit))
                .withClass(kind)
                .condAttr(display.size() > signsThatFit, "tabindex", "0");
    }
}

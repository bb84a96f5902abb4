package nimbush.widgets.nimbers;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.tfoot;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import j2html.tags.specialized.TbodyTag;
import j2html.tags.specialized.TrTag;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import nimbush.draw.Svg;
import nimbush.games.heap.Nim;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.NumberDisplay;
import nimbush.number.nimber.OrdinalNimber;
import nimbush.number.ordinal.Ordinal;
import nimbush.ui.MathMarkup;
import nimbush.widgets.nimbers.figure.PileFigure;

/** Nimbers in binary, one above another, over their sum. Each power of ω has binary columns of its own. */
record BinaryColumns(List<Ordinal> terms, Ordinal sum, List<Place> places) {
    private static final int MOST_ROWS = 40;
    private static final int MOST_COLUMNS = 256;
    private static final int MOST_PILED = 5;
    private static final int MOST_HEADED = 10;
    private static final int SIGNS_IN_A_HEADING = 12;

    /** The column of ω^exponent·2^bit. */
    record Place(Ordinal exponent, int bit) {
        boolean isIn(Ordinal ordinal) {
            return ordinal.count(exponent).testBit(bit);
        }
    }

    /** Nothing if there are too many rows or columns to read. */
    static Optional<BinaryColumns> of(List<Ordinal> terms) {
        if (terms.size() > MOST_ROWS) {
            return Optional.empty();
        }
        Map<Ordinal, Integer> widths = new TreeMap<>((a, b) -> b.compareTo(a));

        for (Ordinal ordinal : terms) {

            ordinal.terms()
                    .forEach(term -> widths.merge(term.exponent(), term.count().bitLength(), Math::max));
        }
        widths.putIfAbsent(Ordinal.ZERO, 1);
        List<Place> places = new ArrayList<>();
        for (Map.Entry<Ordinal, Integer> width : widths.entrySet()) {
            if (places.size() + width.getValue() > MOST_COLUMNS) {
                return Optional.empty();
            }
            for (int bit = width.getValue() - 1; bit >= 0; bit--) {
                places.add(new Place(width.getKey(), bit));
            }
        }
        return Optional.of(new BinaryColumns(terms, new Nim(terms).sum().ordinal(), places));
    }

    /** As the working of a sum of nimbers. */
    DomContent ofNimbers() {
        return markup(
                false,
                row -> label(Formulas.nimber(new OrdinalNimber(terms.get(row)))),
                label(Formulas.nimber(new OrdinalNimber(sum))));
    }

    /** As heaps of Nim, which are shown as piles of counters while they are small. */
    DomContent ofHeaps(IntFunction<DomContent> heading) {
        boolean piled = places.size() <= MOST_PILED && places.get(0).exponent.isZero();
        return markup(piled, heading, each(span("Nim sum ").withClass("words"), label(NumberDisplay.of(sum))));
    }

    static DomContent label(Display display) {
        return MathMarkup.inline(display.folded(SIGNS_IN_A_HEADING));
    }

    private DomContent markup(boolean piled, IntFunction<DomContent> heading, DomContent total) {
        boolean headed = places.size() <= MOST_HEADED;
        TrTag heads = tr(td());
        for (Place place : headed ? places : List.<Place>of()) {
            Ordinal worth = Ordinal.term(place.exponent, BigInteger.ONE.shiftLeft(place.bit));
            heads.with(th(label(NumberDisplay.of(worth))).attr("scope", "col"));
        }
        TbodyTag body = tbody();
        for (int row = 0; row < terms.size(); row++) {
            body.with(digits(heading.apply(row), terms.get(row), piled));
        }
        DomContent columns = table(headed ? thead(heads) : each(), body, tfoot(digits(total, sum, false)))
                .withClass(headed ? "columns" : "columns wide");
        return div(columns)
                .withClass("scrolls")
                .withTabindex(0)
                .attr("role", "group")
                .attr("aria-label", "Binary columns");
    }

    private TrTag digits(DomContent heading, Ordinal ordinal, boolean piled) {
        TrTag row = tr(th(heading).attr("scope", "row"));
        for (Place place : places) {
            boolean one = place.isIn(ordinal);
            String kind = (one ? "one" : "quiet") + (place.isIn(sum) ? " odd" : "") + (place.bit == 0 ? " last" : "");
            row.with(td(one && piled ? Svg.inline(PileFigure.of(place.bit)) : each(), span(text(one ? "1" : "0")))
                    .withClass(kind));
        }
        return row;
    }
}

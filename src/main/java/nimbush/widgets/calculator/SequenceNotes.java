package nimbush.widgets.calculator;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.display.Style;
import nimbush.language.eval.Datum;
import nimbush.language.eval.ItemDisplay;
import nimbush.language.eval.ObservedPattern;
import nimbush.language.eval.Table;
import nimbush.number.Rational;
import nimbush.ui.Ui;

/** What is observed in a whole table of one variable: a period, a period plus a constant, and the P-positions. */
record SequenceNotes(TableCells cells, Budget budget) {
    private static final int MOST_LISTED = 20;

    private Table.Axis axis() {
        return cells.table().axes().get(0);
    }

    private Display argument(int index) {
        return ItemDisplay.of(axis().values().get(index), budget);
    }

    DomContent markup() {
        List<Sentence> seen = new ArrayList<>();
        if (countsByOnes()) {
            pattern().ifPresent(pattern -> seen.add(describe(pattern)));
        }
        if (cells.holdsGames()) {
            seen.add(losers());
            List<Display> drawn = places(CellOutcome.D);
            if (!drawn.isEmpty()) {
                seen.add(listed("Whoever starts, it is drawn at ", drawn));
            }
        }
        return seen.isEmpty()
                ? each()
                : Ui.panel(
                        "Observed",
                        each(seen, sentence -> p(sentence.markup())),
                        p("This is observed in the table alone, and may fail further on.")
                                .withClass("quiet small"));
    }

    private boolean countsByOnes() {
        List<Rational> arguments = cells.arguments().orElse(List.of());
        boolean counts = !arguments.isEmpty();
        for (int i = 1; counts && i < arguments.size(); i++) {
            counts = arguments.get(i).equals(arguments.get(i - 1).add(Rational.ONE));
        }
        return counts;
    }

    private Optional<ObservedPattern> pattern() {
        // Equal values have one text in ASCII.
        List<String> texts = new ArrayList<>();
        for (Datum cell : cells.table().cells()) {
            texts.add(Style.ASCII.write(ItemDisplay.of(cell, budget), budget));
        }
        return ObservedPattern.period(texts)
                .or(() -> cells.numbers()
                        .flatMap(ObservedPattern::arithmetic)
                        .filter(found -> found.saltus().signum() != 0));
    }

    private Sentence describe(ObservedPattern pattern) {
        Sentence from = Sentence.of("From ", Display.name(axis().name()), " = ", argument(pattern.start()), ", ");
        String preperiod = pattern.start() == 0 ? "" : " The preperiod is " + pattern.start() + ".";
        if (pattern.saltus().signum() == 0) {
            return from.and(
                    pattern.period() == 1
                            ? "the value stays the same."
                            : "the values repeat with period " + pattern.period() + ".",
                    preperiod);
        }
        return from.and(
                (cells.holdsNimbers() ? "the sizes of the nimbers" : "the values") + " have period " + pattern.period()
                        + " plus the constant ",
                Formulas.number(pattern.saltus()),
                ": each is that much more than the one " + (pattern.period() == 1 ? "" : pattern.period() + " places ")
                        + "before it.",
                preperiod);
    }

    private Sentence losers() {
        List<Display> lost = places(CellOutcome.P);
        String kind = cells.isMisere() ? "misère P-position" : "P-position";
        return lost.isEmpty()
                ? Sentence.of("None of these is a " + kind + ".")
                : listed("The " + kind + "s, which the player to move loses, are at ", lost);
    }

    private List<Display> places(CellOutcome outcome) {
        List<Display> places = new ArrayList<>();
        for (int i = 0; i < cells.table().cells().size(); i++) {
            if (cells.outcome(i).equals(Optional.of(outcome))) {
                places.add(argument(i));
            }
        }
        return places;
    }

    private Sentence listed(String opening, List<Display> places) {
        Sentence listed = Sentence.of(opening, Display.name(axis().name()), " = ");
        for (int i = 0; i < Math.min(places.size(), MOST_LISTED); i++) {
            listed.and(i == 0 ? "" : ", ", places.get(i));
        }
        return listed.and(places.size() > MOST_LISTED ? " and " + (places.size() - MOST_LISTED) + " more." : ".");
    }
}

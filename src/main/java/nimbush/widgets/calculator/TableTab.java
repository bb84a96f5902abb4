package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;

import j2html.TagCreator;
import j2html.tags.DomContent;
import j2html.tags.specialized.ButtonTag;
import j2html.tags.specialized.DivTag;
import j2html.tags.specialized.TableTag;
import j2html.tags.specialized.TrTag;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.base.Budget;
import nimbush.draw.Svg;
import nimbush.draw.game.SequencePlot;
import nimbush.element.WidgetKind;
import nimbush.language.display.Symbol;
import nimbush.language.display.TableFormat;
import nimbush.language.eval.Datum;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.ItemDisplay;
import nimbush.language.eval.Table;
import nimbush.ui.Links;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.TableExport;
import nimbush.ui.Ui;
import nimbush.ui.Words;

/** A table as far as it is filled, with the cell that the reader has opened, and what is observed in it. */
final class TableTab {
    private static final int MOST_IN_A_SEQUENCE = 300;
    private static final int MOST_ON_A_SIDE = 64;
    private static final int MOST_COLUMNS_WRITTEN = 16;
    private static final int SIGNS_IN_A_CELL = 24;
    private static final int WIDEST_PLOT = 640;

    private final AnsweredLine line;
    private final Table table;
    private final TableCells cells;
    private final State state;
    private final Slice slice;
    private final boolean coloured;

    /** What is shown is bounded, and must be drawn even when the question has taken all the time. */
    private final Budget budget = new Budget();

    TableTab(AnsweredLine line, Table table, State state) {
        this.line = line;
        this.table = table;
        this.cells = new TableCells(table);
        this.state = state;
        this.slice = line.slice();
        this.coloured = Tab.OUTCOMES.isAsked(state) && cells.holdsGames();
    }

    DomContent markup() {
        boolean whole = line.evaluation().isExact();
        boolean isSequence = table.axes().size() == 1;
        DivTag shown = div().withClass("tabulation").with(isSequence ? sequence() : grid());
        if (coloured) {
            shown.with(div(
                            cells.isMisere() ? span("In misère play:") : each(),
                            each(
                                    outcomes(),
                                    outcome -> span(span().withClass("swatch " + outcome.role), text(outcome.meaning))))
                    .withClass("legend quiet small"));
        }
        if (!whole) {
            shown.with(p(Words.count(table.cells().size(), "value") + " found so far.")
                    .withClass("quiet small"));
        } else if (!state.isCompact()) {
            shown.with(opened());
        }
        if (whole && isSequence && !table.cells().isEmpty()) {
            shown.with(slice.attempt(() ->
                            each(plot(), new SequenceNotes(cells, slice.tables().budget()).markup()))
                    .orElse(each()));
        }
        return shown.condWith(
                whole && !state.isCompact(),
                TableExport.controls(
                        state,
                        slice,
                        () -> table.displayed(
                                state.is(TableExport.FORMAT, TableFormat.LATEX.extension),
                                slice.tables().budget())));
    }

    private List<CellOutcome> outcomes() {
        Set<CellOutcome> found = EnumSet.noneOf(CellOutcome.class);
        for (int i = 0; i < table.cells().size(); i++) {
            cells.outcome(i).ifPresent(found::add);
        }
        return List.copyOf(found);
    }

    private String written(Datum datum) {
        return Symbol.spellOutTinies(
                ItemDisplay.shown(datum, budget).folded(SIGNS_IN_A_CELL).unicode());
    }

    private DomContent cell(int index, String place, boolean isWritten) {
        if (index >= table.cells().size()) {
            return span(isWritten ? "·" : "").withClass("cell quiet");
        }
        String value = written(table.cells().get(index));
        Optional<CellOutcome> outcome = coloured ? cells.outcome(index) : Optional.empty();
        boolean chosen = state.get(CalculatorKeys.CELL).equals(Optional.of(index));
        ButtonTag button = Ui.toggle(isWritten ? value : "", CalculatorKeys.CELL.to(index), chosen)
                .withClass("cell" + outcome.map(winner -> " " + winner.role).orElse(""))
                .withTitle(place + ": " + value
                        + outcome.map(winner -> ". " + winner.meaning).orElse(""));
        // One stop for the Tab key would leave the rest out of reach, and thousands would trap the reader.
        return isWritten || index == 0 ? button : button.withTabindex(-1);
    }

    private DomContent sequence() {
        Table.Axis axis = table.axes().get(0);
        int count = Math.min(axis.values().size(), MOST_IN_A_SEQUENCE);
        DivTag all = div().withClass("sequence")
                .attr("role", "group")
                .attr("aria-label", "The value for each " + axis.name());
        for (int i = 0; i < count; i++) {
            String argument = written(axis.values().get(i));
            all.with(div(
                    span(i == 0 ? axis.name() + " = " + argument : argument),
                    cell(i, axis.name() + " = " + argument, true)));
        }
        return each(all, leftOut(count < axis.values().size(), "the first " + count + " values"));
    }

    private DomContent grid() {
        Table.Axis rows = table.axes().get(0);
        Table.Axis columns = table.axes().get(1);
        int height = Math.min(rows.values().size(), MOST_ON_A_SIDE);
        int width = Math.min(columns.values().size(), MOST_ON_A_SIDE);
        // Among many colours, the pattern shows best without the values.
        boolean isWritten = !coloured || width <= MOST_COLUMNS_WRITTEN;
        TrTag head = tr(th(rows.name() + " \\ " + columns.name()).withScope("col"));
        String[] names = new String[width];
        for (int column = 0; column < width; column++) {
            names[column] = written(columns.values().get(column));
            head.with(th(heading(names[column], column, isWritten)).withScope("col"));
        }
        TableTag grid = TagCreator.table(head).withClass(isWritten ? "values" : "values squares");
        for (int row = 0; row < height; row++) {
            String name = written(rows.values().get(row));
            TrTag across = tr(th(heading(name, row, isWritten)).withScope("row"));
            for (int column = 0; column < width; column++) {
                String place = rows.name() + " = " + name + ", " + columns.name() + " = " + names[column];
                across.with(td(cell(row * columns.values().size() + column, place, isWritten)));
            }
            grid.with(across);
        }
        return each(
                div(grid)
                        .withClass("scrolling")
                        .withTabindex(0)
                        .attr("role", "group")
                        .attr("aria-label", "The table"),
                leftOut(
                        height < rows.values().size()
                                || width < columns.values().size(),
                        height + " rows and " + width + " columns"));
    }

    private static DomContent heading(String name, int index, boolean isWritten) {
        return span(name).withCondClass(!isWritten && index % 5 != 0, "unseen");
    }

    private static DomContent leftOut(boolean some, String shown) {
        return some ? p("Only " + shown + " are shown. A copy has them all.").withClass("quiet small") : each();
    }

    private DomContent plot() {
        int width = Math.min(WIDEST_PLOT, state.size().width());
        return cells.arguments()
                .flatMap(arguments -> cells.numbers()
                        .<DomContent>map(values -> div(Svg.of(SequencePlot.of(
                                        table.axes().get(0).name(),
                                        arguments,
                                        values,
                                        cells.holdsNimbers() ? "∗" : "",
                                        width)))
                                .withClass("plot")))
                .orElse(each());
    }

    /** The chosen cell as a question of its own. The table stays, and links lead on. */
    private DomContent opened() {
        DivTag box = div().withClass("opened").withData("key", "opened").attr("aria-live", "polite");
        Optional<Integer> index = state.get(CalculatorKeys.CELL)
                .filter(at -> at >= 0 && at < table.cells().size());
        if (index.isEmpty()) {
            return box.with(span("Choose a cell to open it.").withClass("quiet small"));
        }
        String source = line.definitions()
                .selfContained(table.question(index.get(), budget).text());
        Evaluation cell = slice.evaluate(source);
        return box.with(
                Sentence.of(
                                table.question(index.get(), budget),
                                cell.value().isPresent()
                                                || cell.trace().variant().isPresent()
                                        ? " = "
                                        : " is ",
                                ItemDisplay.shown(table.cells().get(index.get()), budget))
                        .markup(),
                Ui.group(
                                "This cell",
                                Ui.link("Its working", Links.to(WidgetKind.CALCULATOR, source, Tab.WORKING.open())))
                        .with(
                                cells.holdsGames()
                                        ? AnswerPanel.playLinks(cell, Definitions.none(slice.library()), slice)
                                        : List.of()));
    }
}

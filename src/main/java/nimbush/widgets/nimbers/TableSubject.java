package nimbush.widgets.nimbers;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.base.Budget;
import nimbush.draw.Scene;
import nimbush.draw.Spot;
import nimbush.language.eval.Evaluation;
import nimbush.number.nimber.Nimber;
import nimbush.ui.Action;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.value.Value;
import nimbush.widgets.calculator.Tab;
import nimbush.widgets.nimbers.figure.TableFigure;
import nimbush.widgets.nimbers.figure.TableGrid;

/** Arithmetic: the table of sums or of products, in which the expression is a cell if it can be. */
final class TableSubject implements NimbersSubject {
    static final List<Integer> SIZES = List.of(4, 8, 16, 32, 64, 128, Cell.LARGEST_TABLE);
    private static final String KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown"
            + " Shift+ArrowLeft Shift+ArrowRight Shift+ArrowUp Shift+ArrowDown";

    private final Evaluation evaluation;
    private final State state;
    private final Slice slice;
    private final Optional<Calculation> calculation;
    private final Optional<Cell> cell;
    private final Optional<MexDefinition> definition;
    private final Operation operation;
    private final int size;

    TableSubject(Evaluation evaluation, State state, Slice slice) {
        this.evaluation = evaluation;
        this.state = state;
        this.slice = slice;
        this.calculation = Calculation.of(evaluation);
        this.cell = calculation.flatMap(Calculation::cell);
        this.definition = calculation
                .filter(unused -> !state.isCompact() || state.is("view", "mex"))
                .flatMap(MexDefinition::of);
        this.operation = cell.map(Cell::operation).orElse(Operation.named(state.get("_table")));
        int least = state.number("size").filter(SIZES::contains).orElse(usualSize());
        while (cell.isPresent() && Math.max(cell.get().row(), cell.get().column()) >= least) {
            least *= 2;
        }
        this.size = least;
    }

    private int usualSize() {
        return state.isCompact() ? 8 : 16;
    }

    @Override
    public Tab tab() {
        return Tab.ARITHMETIC;
    }

    /** The table scrolls to a newly chosen cell, and is otherwise left where the reader put it. */
    private TableGrid grid() {
        TableGrid grid = TableGrid.of(state.size(), size, state.is("view", "map"))
                .scrolledTo(new Action("", state.get("_scroll")).spot(0));
        String sight = cell.map(Cell::expression).orElse("") + " " + state.get("_size");
        if (grid.scrolls() && cell.isPresent() && !state.is("_followed", sight)) {
            state.set("_followed", sight);
            return remembered(grid.revealing(cell.get().place()));
        }
        return grid;
    }

    private TableGrid remembered(TableGrid grid) {
        state.set("_scroll", (int) grid.scroll().x() + " " + (int) grid.scroll().y());
        return grid;
    }

    @Override
    public void act(Action action) {
        TableGrid grid = grid();
        switch (action.verb()) {
            case "tap" ->
                grid.placeAt(action.spot(0)).ifPresent(at -> choose(new Cell(operation, at.row(), at.column()), size));
            case "key" ->
                choose(cell.map(from -> from.moved(action.rest(), size)).orElse(new Cell(operation, 0, 0)), size);
            case "pan" -> remembered(grid.scrolledTo(grid.scroll().minus(action.spot(0))));
            case "zoom" -> remembered(grid.scrolledTo(grid.scroll().minus(new Spot(0, action.number(0) * 0.3))));
            case "table" -> {
                Operation other = Operation.named(action.rest());
                if (other != operation) {
                    state.set("_table", other.title);
                    cell.ifPresent(at -> choose(new Cell(other, at.row(), at.column()), size));
                }
            }
            case "size" -> resize(action.number(0));
            default -> {}
        }
    }

    private void resize(int wanted) {
        if (SIZES.contains(wanted) && wanted != size) {
            keep(wanted);
            cell.filter(at -> Math.max(at.row(), at.column()) >= wanted)
                    .ifPresent(at -> choose(new Cell(operation, at.row() % wanted, at.column() % wanted), wanted));
        }
    }

    private void choose(Cell chosen, int tableSize) {
        if (!cell.equals(Optional.of(chosen)) || !state.is(NimbersView.ANSWERED, state.get("expr"))) {
            NimbersView.ask(state, chosen.expression());
        }
        keep(tableSize);
    }

    private void keep(int tableSize) {
        state.assign(new Action("set", tableSize == usualSize() ? "size" : "size " + tableSize));
    }

    @Override
    public Optional<DomContent> mex() {
        return definition.map(known -> known.strip(state));
    }

    @Override
    public Optional<String> game() {
        return Optional.empty();
    }

    @Override
    public DomContent figure() {
        TableGrid grid = grid();
        TableFigure.Lights lights = new TableFigure.Lights(
                cell.map(Cell::place),
                definition.isPresent() && calculation.orElseThrow().kind() == Calculation.Kind.PRODUCT,
                definition
                        .flatMap(known -> known.mex().shown(state))
                        .map(MexDefinition.Option::cells)
                        .orElse(List.of()));
        int bound = operation == Operation.SUM ? size : 1 << Nimber.of(size - 1).subfieldBits();
        String title = operation.title + " of the nimbers below " + size;
        Scene scene = TableFigure.of(grid, operation.sign, operation::apply, bound, lights, title);
        return Ui.stage(scene, title + ". The arrow keys choose a cell.", KEYS)
                .withData("wheel", (grid.canScroll(-1) ? "up " : "") + (grid.canScroll(1) ? "down" : ""))
                .withClass("stage table" + (grid.scrolls() ? "" : " still")
                        + (grid.coloured() || size > 16 ? " tall" : ""));
    }

    @Override
    public List<DomContent> work() {
        boolean map = state.is("view", "map");
        DomContent controls = NimbersView.controls(
                Ui.group("Table", tableButton(Operation.SUM), tableButton(Operation.PRODUCT)),
                Ui.choice("Size", "size", SIZES.stream().map(n -> n + " × " + n).toList(), size + " × " + size),
                Ui.group(
                        "Shown as", Ui.toggle("Numbers", "set view", !map), Ui.toggle("Colours", "set view map", map)));
        String subfields = size >= 256 ? "2, 4, 16 and 256" : size >= 16 ? "2, 4 and 16" : "2 and 4";
        DomContent key = div(p(
                        "The outlines are the subfields of " + subfields + " nimbers: no sum or product leads out"
                                + " of one. " + (grid().scrolls() ? "Drag the table to see more, and choose" : "Choose")
                                + " a cell to have it explained."))
                .withClass("hint quiet small")
                .withData("key", "hint");
        List<DomContent> work = new ArrayList<>(List.of(controls, figure(), key));
        mex().ifPresent(work::add);
        return work;
    }

    private DomContent tableButton(Operation table) {
        return Ui.toggle(table.title, "table " + table.title, table == operation);
    }

    @Override
    public List<DomContent> reasons() {
        Budget budget = slice.tables().budget();
        List<DomContent> panels = new ArrayList<>();
        calculation
                .flatMap(step -> slice.attempt(() -> NimberWorking.of(step, budget)))
                .flatMap(why -> why)
                .ifPresent(why -> panels.add(
                        Ui.panel("Why", NimberWorking.parts(evaluation, calculation.orElseThrow(), budget), why)));
        evaluation
                .value()
                .flatMap(Value::asNimber)
                .ifPresent(nimber -> panels.add(Ui.panel("In its field", NimberWorking.facts(nimber, budget))));
        return panels;
    }
}

package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Census;
import nimbush.games.GameList;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.syntax.Script;
import nimbush.language.syntax.Statement;
import nimbush.ui.Action;
import nimbush.ui.Links;
import nimbush.ui.Notices;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;
import nimbush.ui.number.NormalFormTerms;
import nimbush.ui.number.ReadingNotes;
import nimbush.value.Value;

/** Any expression, with its answer beside its working or one of its figures, and the lines that were kept before it. */
public final class CalculatorView implements View {
    @Override
    public void act(Action action, MutableState state, Slice slice) {
        History history = new History(state, slice);
        adopt(state, history);
        int index = action.number(0);
        boolean listed = index >= 0 && index < history.entries.size();
        if (ReadingNotes.isChange(action)) {
            changeRule(action, state, history.definitions(), slice);
            return;
        }
        switch (action.verb().equals("field-key") ? action.rest() : action.verb()) {
            case "set" -> set(action, state, history);
            case "advance" -> advance(index, state);
            case "flip" -> new Folds(state).flip(action.rest());
            case "node" -> {
                state.set(GameTreeTab.CHOSEN, action.rest());
                new Folds(state).flip(action.rest());
            }
            case "key" -> GameTreeTab.key(action.rest(), state);
            case "line" -> {
                forgetFigures(state);
                state.remove(ThermographTab.TAX);
                state.set(StatementList.LINE, index + 1);
            }
            case "Enter" -> {
                StatementList sheet = new StatementList(state, history.definitions(), slice);
                sheet.mistake().ifPresent(caret -> state.set(InputField.MISTAKE, caret));
                history.keep(sheet.entries());
                history.store(state);
                state.remove("_recalled", InputField.CARET);
            }
            case "ArrowUp" -> step(-1, state, history);
            case "ArrowDown" -> step(1, state, history);
            case "recall" -> {
                if (listed) {
                    recall(index, state, history);
                }
            }
            case "forget" -> {
                if (listed) {
                    new HistoryUndo(state).remove(history, index, index + 1);
                    reread(state, slice);
                }
            }
            case "clear" -> {
                new HistoryUndo(state).remove(history, 0, history.entries.size());
                reread(state, slice);
            }
            case "restore" -> {
                new HistoryUndo(state).restore(history);
                reread(state, slice);
            }
            default -> {}
        }
    }

    /** The text in the field borrows from the history as it now is. */
    private static void reread(State state, Slice slice) {
        String expr = new History(state, slice).definitions().selfContained(state.get(StatementList.TYPED));
        state.remove("_recalled");
        if (!state.is("expr", expr)) {
            state.set("expr", expr);
            state.remove(StatementList.LINE, ThermographTab.TAX);
            forgetFigures(state);
        }
    }

    private static void changeRule(Action action, State state, Definitions definitions, Slice slice) {
        StatementList sheet = new StatementList(state, definitions, slice);
        new ReadingNotes(sheet.chosen(slice).evaluation(), definitions, state, slice)
                .changed(action)
                .ifPresent(statement -> enter(sheet.replacing(statement), state, definitions));
    }

    /** Puts an expression that came from outside into the field, less the definitions that the history has already. */
    private static void adopt(State state, History history) {
        if (state.has(StatementList.TYPED)) {
            return;
        }
        String expr = state.get("expr");
        Definitions definitions = history.definitions();
        List<Statement> statements =
                definitions.all().isEmpty() ? List.of() : new Script(GameList.LIBRARY, expr).statements();
        String last = statements.isEmpty()
                ? expr
                : statements.get(statements.size() - 1).text();
        if (definitions.selfContained(last).equals(expr)) {
            fill(last, state, definitions);
        } else {
            // A link means the same to every reader, whatever names their histories shadow.
            fill(
                    expr,
                    state,
                    statements.stream().anyMatch(Statement::hasUnboundName)
                            ? definitions
                            : Definitions.none(GameList.LIBRARY));
        }
    }

    private static void set(Action action, State state, History history) {
        Action entry = Action.read(action.rest());
        if (entry.verb().equals("expr")) {
            int caret = InputField.caret(state.get(StatementList.TYPED), entry.rest());
            enter(entry.rest(), state, history.definitions());
            state.set(InputField.CARET, caret);
            state.remove(Working.STEP);
            state.remove(NormalFormTerms.TERMS, ProductSteps.ROUNDS);
        } else {
            state.assign(action);
            if (entry.verb().equals(ThermographTab.TAX)) {
                state.remove(ThermographTab.STEP);
            }
        }
    }

    private static void fill(String typed, State state, Definitions definitions) {
        state.set(StatementList.TYPED, typed);
        state.set("expr", definitions.selfContained(typed));
    }

    /** Another expression, which has none of the choices that were made for the last. */
    private static void enter(String typed, State state, Definitions definitions) {
        fill(typed, state, definitions);
        state.remove(
                StatementList.LINE,
                ThermographTab.TAX,
                ThermographTab.STEP,
                "_recalled",
                InputField.CARET,
                InputField.MISTAKE);
        if (!state.is("view", Tab.DAYS.view)) {
            forgetFigures(state);
        }
    }

    private static void forgetFigures(State state) {
        state.remove(Folds.KEY, GameTreeTab.CHOSEN, ThermographTab.STEP);
        ReadingNotes.forget(state);
    }

    /** Takes a lecture one step on or back, in the figure if that has steps and otherwise in the working. */
    private static void advance(int direction, State state) {
        if (state.is("view", "days")) {
            int day = state.number("day").orElse(Census.LAST_DIAGRAM_DAY) + direction;
            state.set("day", Math.max(0, Math.min(Census.LAST_DAY, day)));
        } else if (state.is("view", "thermograph")) {
            state.set(ThermographTab.STEP, state.number(ThermographTab.STEP).orElse(0) + direction);
        } else {
            state.set("view", "working");
            state.set(Working.STEP, state.number(Working.STEP).orElse(0) + direction);
        }
    }

    /** Goes to an older or a newer line. Past the newest lies what was being typed. */
    private static void step(int direction, State state, History history) {
        int count = history.entries.size();
        int at = Math.min(count, state.number("_recalled").orElse(count));
        if (at == count
                && count > 0
                && state.is(StatementList.TYPED, history.entries.get(count - 1).source())) {
            // The line that was just kept is still in the field.
            at--;
            state.set("_draft", "");
        }
        int next = at + direction;
        if (next == count) {
            enter(state.get("_draft"), state, history.definitions());
        } else if (next >= 0 && next < count) {
            if (at == count) {
                state.set("_draft", state.get(StatementList.TYPED));
            }
            recall(next, state, history);
        }
    }

    private static void recall(int index, State state, History history) {
        enter(history.entries.get(index).source(), state, history.definitions());
        state.set("_recalled", index);
    }

    @Override
    public Shown show(State state, Slice slice) {
        History history = new History(state, slice);
        adopt(state, history);
        Definitions definitions = history.definitions();
        StatementList sheet = new StatementList(state, definitions, slice);
        if (history.awaitsAnswer() && history.fill(sheet.entries())) {
            history.store(state);
        }
        AnsweredLine line = sheet.chosen(slice);
        Tab.Row row = Tab.row(line.evaluation(), state);
        Tab open = row.open();
        AnswerPanel panel = new AnswerPanel(line, new Folds(state), slice, open == Tab.SERIES);
        List<DomContent> answer = state.isCompact() ? List.of() : panel.markup(sheet::replacing);
        DomContent figure = slice.attempt(() -> figure(open, line, state)).orElseGet(() -> Notices.unreached(slice));
        // The widget measures the stage, and so tells the figures how wide they may be.
        DomContent shown =
                each(div().withClass("stage"), div(figure).withClass("tab").withData("key", open.view));
        if (state.isCompact()) {
            List<String> kept = new ArrayList<>(List.of("view", open.view));
            for (String name : List.of(
                    "day",
                    NormalFormTerms.TERMS,
                    ProductSteps.ROUNDS,
                    ThermographTab.TAX,
                    StatementList.LINE,
                    EarlyDaysTab.SEARCH)) {
                kept.addAll(state.has(name) ? List.of(name, state.get(name)) : List.of());
            }
            String link = Links.to("calculator", state.get("expr"), kept.toArray(new String[0]));
            return new Shown(
                    line.evaluation().answer(),
                    Ui.compact("calculator", shown, panel.caption(sheet::replacing), "Try your own →", link));
        }
        DivTag tabs = Ui.group("What to show").withClass("tabs");
        for (Tab tab : row.tabs()) {
            tabs.with(ChoiceButtons.toggle(tab.title, "set view " + tab.view, tab == open));
        }
        DomContent panes = div(
                        InputField.markup(state, definitions),
                        sheet.markup(),
                        div().with(answer).withClass("side").withData("key", "side"),
                        history.markup(state),
                        div(tabs, shown).withClass("work").withData("key", "work"))
                .withClass("panes");
        return Shown.withNotesTold(line.evaluation().answer(), div(panes).withClass("nb calculator"));
    }

    private static DomContent figure(Tab tab, AnsweredLine line, State state) {
        Evaluation evaluation = line.evaluation();
        if (tab == Tab.DAYS) {
            return EarlyDaysTab.of(evaluation.value(), state, line.slice());
        }
        if (tab == Tab.ORDINALS) {
            return TwoArithmetics.of(line)
                    .map(both -> both.figure(state.size().width()))
                    .orElse(
                            p("Type a sum, a product or a power of ordinals, such as 1 + ω, to see it in both arithmetics.")
                                    .withClass("quiet"));
        }
        if (!evaluation.isExact()) {
            return p("This appears once there is an exact answer.").withClass("quiet");
        }
        if (tab == Tab.SERIES && evaluation.numbers().isPresent()) {
            return new NumberFigures(state)
                    .series(
                            evaluation.numbers().get(),
                            evaluation.trace().function().isPresent() ? "Root" : "Number");
        }
        if (tab == Tab.WORKING) {
            return GameSteps.of(evaluation.trace(), new Folds(state), line.slice());
        }
        Optional<FigureSubject> subject =
                FigureSubject.of(line.evaluation(), line.slice().tables());
        if (subject.isEmpty()) {
            return p("This answer is not about one game, so it has no figure.").withClass("quiet");
        }
        Value value = subject.get().value();
        String caption = subject.get().caption();
        boolean ofNumber = tab == Tab.SERIES || tab == Tab.FORM || tab == Tab.STALK;
        if (!ofNumber && tab != Tab.TREE && value.rationalPart().isEmpty()) {
            value = value.subtract(Value.of(value.games(), value.numberPart()));
            caption = "A number only shifts this figure, so it is drawn for what is left without that number, ";
        }
        return each(
                caption.isEmpty()
                        ? each()
                        : p(Sentence.of(caption, ValueDisplay.of(value), ".").markup()),
                switch (tab) {
                    case SERIES -> new NumberFigures(state).series(value.numberPart());
                    case FORM -> new NumberFigures(state).form(value.numberPart());
                    case STALK -> new NumberFigures(state).stalk(value.numberPart());
                    case TREE -> GameTreeTab.of(subject.get(), state);
                    case LINE -> NumberLineTab.of(value, state);
                    default -> ThermographTab.of(value, state, line.slice());
                });
    }
}

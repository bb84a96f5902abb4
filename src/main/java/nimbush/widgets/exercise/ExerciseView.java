package nimbush.widgets.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.Optional;
import java.util.function.Function;
import nimbush.canonical.Outcome;
import nimbush.element.WidgetKind;
import nimbush.ui.Action;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;

/** Any widget that has the attribute {@code exercise}. The reader's reply is no attribute, so a link never gives it away. */
public record ExerciseView(WidgetKind widget, Function<WidgetKind, View> catalogue) implements View {

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        ExerciseKind demand = ExerciseKind.named(state.get(Keys.EXERCISE)).orElse(ExerciseKind.VALUE);
        TrialMoves trial = new TrialMoves(state);
        String tried = trial.moves();
        switch (action.input()) {
            case SET -> draft(action.value(), state);
            case FOLLOW -> follow(action, demand, state);
            case FIELD_KEY -> state.set(ExerciseKeys.REPLY, state.get(ExerciseKeys.DRAFT));
            default -> {}
        }
        switch (action.among(ExerciseCommand.values())) {
            case CHECK -> state.set(ExerciseKeys.REPLY, state.get(ExerciseKeys.DRAFT));
            case REPLY -> state.set(ExerciseKeys.REPLY, action.rest());
            case AGAIN -> {
                if (demand == ExerciseKind.DRAW) {
                    draft("", state);
                }
                trial.clear(state);
            }
            case TAKE_BACK -> trial.undo(state);
            case SWAP -> trial.swapStarter(state);
            case WORKING -> state.turn(ExerciseKeys.WORKING, !state.has(ExerciseKeys.WORKING));
            case NONE -> {}
        }
        if (action.isAny(ExerciseCommand.AGAIN, ExerciseCommand.TAKE_BACK, ExerciseCommand.SWAP)) {
            state.set(ExerciseKeys.ATTEMPT, state.get(ExerciseKeys.ATTEMPT).orElse(0) + 1);
        }
        if (demand == ExerciseKind.MOVE && !trial.moves().equals(tried)) {
            state.assign(ExerciseKeys.REPLY, trial.moves());
        }
    }

    private static void follow(Action report, ExerciseKind demand, MutableState state) {

        if (demand == ExerciseKind.DRAW && report.names(Keys.EXPR) && !state.is(ExerciseKeys.DRAFT, report.value())) {
            draft(report.value(), state);
        } else if (demand != ExerciseKind.DRAW && report.names(Keys.MOVES)) {
            new TrialMoves(state).follow(report.value(), state);
        }
    }

    private static void draft(String text, MutableState state) {
        state.set(ExerciseKeys.DRAFT, text);
        state.remove(ExerciseKeys.REPLY);
    }

    @Override
    public Shown show(State state, Slice slice) {
        Optional<ExerciseKind> demand = ExerciseKind.named(state.get(Keys.EXERCISE));
        Exercise task = Exercise.of(demand.orElse(ExerciseKind.VALUE), widget, state, slice);
        Optional<String> refusal = demand.isEmpty()
                ? Optional.of("An exercise asks for one of: value, winner, move or draw.")
                : task.refusal();
        Optional<DomContent> fault = refusal.<DomContent>map(Ui::notice).or(task::fault);
        DomContent body = fault.map(notice -> each(notice, task.conventions(), NoteMarkup.block(task.notes(), false)))
                .orElseGet(() -> question(task, state));
        return Shown.withNotesTold(task.answer(refusal), div(body).withClass("nb exercise"));
    }

    private DomContent question(Exercise task, State state) {
        boolean working = state.has(ExerciseKeys.WORKING);
        DomContent verdict = div(state.has(ExerciseKeys.REPLY)
                        ? new Marking(task).of(state.get(ExerciseKeys.REPLY))
                        : each())
                .withData("key", "verdict")
                .attr("role", "status");
        // A verdict stands beneath whatever took the reply, so that a phone shows them together.
        boolean onBoard = task.demand == ExerciseKind.MOVE && !state.is(ExerciseKeys.REPLY, Marking.NO_MOVE);
        return each(
                p(task.prompt(!new TrialMoves(state).moves().isEmpty())).withClass("prompt"),
                Exercise.markup(task.rules()),
                figure(task, state, onBoard ? verdict : each()),
                task.conventions(),
                NoteMarkup.folded(task.notes(), false),
                controls(task, state)
                        .with(Ui.button(working ? "Hide the working" : "Show the working", ExerciseCommand.WORKING)
                                .withClass("aside")
                                .attr("aria-expanded", working)),
                onBoard ? each() : verdict,
                working ? working(task, state) : each());
    }

    private DomContent figure(Exercise task, State state, DomContent verdict) {
        int attempt = state.get(ExerciseKeys.ATTEMPT).orElse(0);
        if (task.demand == ExerciseKind.DRAW) {
            return InnerWidget.of(WidgetKind.HACKENBUSH, state.get(ExerciseKeys.DRAFT), InnerWidget.HIDE_ALL)
                    .markup("easel", attempt, state, task.slice, catalogue);
        }
        Optional<InnerWidget> board = task.board();
        if (board.isEmpty()) {
            return each(task.formula(), verdict);
        }
        TrialMoves trial = new TrialMoves(state);
        // The question comes back beneath the board, so that nothing moves under the reader's finger.
        DomContent asked = trial.moves().isEmpty()
                ? each()
                : div(
                                p("The question is about the position before your moves:"),
                                board.get().still("still", state, task.slice, catalogue))
                        .withClass("asked")
                        .withData("key", "asked");
        return each(
                trial.on(board.get(), task).markup("board", attempt, state, task.slice, catalogue),
                verdict,
                trial.controls(task),
                asked);
    }

    private DomContent working(Exercise task, State state) {
        return each(
                p(AnswerKey.of(task)).withClass("solution"),
                task.demand == ExerciseKind.WINNER
                        ? new WinningLines(task, board -> board.still("still", state, task.slice, catalogue)).markup()
                        : each(),
                Explanation.of(task).markup("working", 0, state, task.slice, catalogue));
    }

    private static DivTag controls(Exercise task, State state) {
        DivTag controls = div().withClass("reply").withData("key", "reply");
        DomContent check = Ui.button("Check", ExerciseCommand.CHECK).withClass("primary");
        return switch (task.demand) {
            case VALUE ->
                controls.with(
                        Ui.field(state, ExerciseKeys.DRAFT, "Your answer", "Your answer")
                                .withData("keys", "Enter"),
                        check);
            case WINNER ->
                task.mayRepeat()
                        ? controls.with(VariantExercise.choices(state.get(ExerciseKeys.REPLY)))
                        : controls.with(
                                winner("Left", Outcome.L, state),
                                winner("Right", Outcome.R, state),
                                winner("The first player", Outcome.N, state),
                                winner("The second player", Outcome.P, state));
            case MOVE ->
                controls.with(Ui.toggle(
                        "There is none",
                        ExerciseCommand.REPLY.with(Marking.NO_MOVE),
                        state.is(ExerciseKeys.REPLY, Marking.NO_MOVE)));
            case DRAW -> controls.with(check, Ui.button("Start again", ExerciseCommand.AGAIN));
        };
    }

    private static DomContent winner(String name, Outcome outcome, State state) {
        return Ui.toggle(
                name, ExerciseCommand.REPLY.with(outcome.name()), state.is(ExerciseKeys.REPLY, outcome.name()));
    }
}

package nimbush.widgets.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nimbush.canonical.Outcome;
import nimbush.ui.Action;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;

/** Any widget that has the attribute {@code exercise}. The reader's reply is no attribute, so a link never gives it away. */
public record ExerciseView(String widget, Function<String, View> catalogue) implements View {
    /** What the reader is typing or drawing, and what they have handed in. */
    private static final String DRAFT = "_draft";

    private static final String REPLY = "_reply";
    private static final String WORKING = "_working";

    /** Counts the changes that this view has made to its board or its easel. */
    private static final String ATTEMPT = "_attempt";

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        Action entry = Action.read(action.rest());
        ExerciseKind demand = ExerciseKind.named(state.get("exercise")).orElse(ExerciseKind.VALUE);
        TrialMoves trial = new TrialMoves(state);
        String tried = trial.moves();
        switch (action.verb()) {
            case "set" -> draft(entry.rest(), state);
            case "follow" -> follow(entry, demand, state);
            case "check", "field-key" -> state.set(REPLY, state.get(DRAFT));
            case "reply" -> state.set(REPLY, action.rest());
            case "again" -> {
                if (demand == ExerciseKind.DRAW) {
                    draft("", state);
                }
                trial.clear();
            }
            case "take-back" -> trial.undo();
            case "swap" -> trial.swapStarter();
            case "working" -> state.set(WORKING, state.is(WORKING, "shown") ? "" : "shown");
            default -> {}
        }
        if (List.of("again", "take-back", "swap").contains(action.verb())) {
            state.set(ATTEMPT, state.number(ATTEMPT).orElse(0) + 1);
        }
        if (demand == ExerciseKind.MOVE && !trial.moves().equals(tried)) {
            state.assign(REPLY, trial.moves());
        }
    }

    private static void follow(Action report, ExerciseKind demand, State state) {

        if (demand == ExerciseKind.DRAW && report.verb().equals("expr") && !state.is(DRAFT, report.rest())) {
            draft(report.rest(), state);
        } else if (demand != ExerciseKind.DRAW && report.verb().equals("moves")) {
            new TrialMoves(state).follow(report.rest());
        }
    }

    private static void draft(String text, State state) {
        state.set(DRAFT, text);
        state.remove(REPLY);
    }

    @Override
    public Shown show(State state, Slice slice) {
        Optional<ExerciseKind> demand = ExerciseKind.named(state.get("exercise"));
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
        boolean working = state.is(WORKING, "shown");
        DomContent verdict = div(state.has(REPLY) ? new Marking(task).of(state.get(REPLY)) : each())
                .withData("key", "verdict")
                .attr("role", "status");
        // A verdict stands beneath whatever took the reply, so that a phone shows them together.
        boolean onBoard = task.demand == ExerciseKind.MOVE && !state.is(REPLY, Marking.NO_MOVE);
        return each(
                p(task.prompt(!new TrialMoves(state).moves().isEmpty())).withClass("prompt"),
                figure(task, state, onBoard ? verdict : each()),
                task.conventions(),
                NoteMarkup.folded(task.notes(), false),
                controls(task, state)
                        .with(Ui.button(working ? "Hide the working" : "Show the working", "working")
                                .withClass("aside")
                                .attr("aria-expanded", working)),
                onBoard ? each() : verdict,
                working ? working(task, state) : each());
    }

    private DomContent figure(Exercise task, State state, DomContent verdict) {
        int attempt = state.number(ATTEMPT).orElse(0);
        if (task.demand == ExerciseKind.DRAW) {
            return InnerWidget.of("hackenbush", state.get(DRAFT), "hide", "answer branches")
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
        DomContent check = Ui.button("Check", "check").withClass("primary");
        return switch (task.demand) {
            case VALUE ->
                controls.with(
                        Ui.field(state, DRAFT, "Your answer", "Your answer").withData("keys", "Enter"), check);
            case WINNER ->
                controls.with(
                        winner("Left", Outcome.L, state),
                        winner("Right", Outcome.R, state),
                        winner("The first player", Outcome.N, state),
                        winner("The second player", Outcome.P, state));
            case MOVE ->
                controls.with(Ui.toggle("There is none", "reply " + Marking.NO_MOVE, state.is(REPLY, Marking.NO_MOVE)));
            case DRAW -> controls.with(check, Ui.button("Start again", "again"));
        };
    }

    private static DomContent winner(String name, Outcome outcome, State state) {
        return Ui.toggle(name, "reply " + outcome.name(), state.is(REPLY, outcome.name()));
    }
}

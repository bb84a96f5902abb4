package nimbush.view.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.Optional;
import java.util.function.Function;
import nimbush.game.Outcome;
import nimbush.view.Action;
import nimbush.view.Notes;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.Ui;
import nimbush.view.View;

/** Any widget that has the attribute {@code exercise}. The reader's reply is no attribute, so a link never gives it away. */
public record ExerciseView(String widget, Function<String, View> catalogue) implements View {
    /** What the reader is typing or drawing, and what they have handed in. */
    private static final String DRAFT = "_draft";

    private static final String REPLY = "_reply";
    private static final String ATTEMPT = "_attempt";
    private static final String WORKING = "_working";

    @Override
    public void act(Action action, State state, Slice slice) {
        Action entry = Action.read(action.rest());
        Demand demand = Demand.named(state.get("exercise")).orElse(Demand.VALUE);
        switch (action.verb()) {
            case "set" -> draft(entry.rest(), state);
            case "follow" -> {
                if (demand == Demand.DRAW && entry.verb().equals("expr") && !state.is(DRAFT, entry.rest())) {
                    draft(entry.rest(), state);
                } else if (demand == Demand.MOVE && entry.verb().equals("moves")) {
                    state.assign(REPLY, entry.rest());
                }
            }
            case "check", "field-key" -> state.set(REPLY, state.get(DRAFT));
            case "reply" -> state.set(REPLY, action.rest());
            case "again" -> {
                state.set(ATTEMPT, state.number(ATTEMPT).orElse(0) + 1);
                state.remove(REPLY, DRAFT);
            }
            case "working" -> state.set(WORKING, state.is(WORKING, "shown") ? "" : "shown");
            default -> {}
        }
    }

    private static void draft(String text, State state) {
        state.set(DRAFT, text);
        state.remove(REPLY);
    }

    @Override
    public Shown show(State state, Slice slice) {
        Optional<Demand> demand = Demand.named(state.get("exercise"));
        Task task = new Task(demand.orElse(Demand.VALUE), widget, state.get("expr"), state.starter(), slice);
        Optional<String> refusal = demand.isEmpty()
                ? Optional.of("An exercise asks for one of: value, winner, move or draw.")
                : task.refusal();
        Optional<DomContent> fault = refusal.<DomContent>map(Ui::notice).or(task::fault);
        DomContent body = fault.map(notice -> each(notice, task.conventions(), Notes.block(task.notes(), false)))
                .orElseGet(() -> question(task, state));
        return Shown.withNotesTold(task.answer(refusal), div(body).withClass("nb exercise"));
    }

    private DomContent question(Task task, State state) {
        int attempt = state.number(ATTEMPT).orElse(0);
        boolean working = state.is(WORKING, "shown");
        Optional<Inset> board = task.demand == Demand.DRAW
                ? Optional.of(Inset.of("hackenbush", "", "hide", "answer branches"))
                : task.board();
        return each(
                p(task.prompt()).withClass("prompt"),
                board.map(inset -> inset.markup(
                                task.demand == Demand.DRAW ? "easel" : "board", attempt, state, task.slice, catalogue))
                        .orElseGet(task::formula),
                task.conventions(),
                Notes.folded(task.notes(), false),
                controls(task, state)
                        .with(Ui.button(working ? "Hide the working" : "Show the working", "working")
                                .withClass("aside")
                                .attr("aria-expanded", working)),
                div(state.has(REPLY) ? new Marking(task).of(state.get(REPLY)) : each())
                        .withData("key", "verdict")
                        .attr("role", "status"),
                working
                        ? each(
                                p(Key.of(task)).withClass("solution"),
                                task.working().markup("working", 0, state, task.slice, catalogue))
                        : each());
    }

    private static DivTag controls(Task task, State state) {
        DivTag controls = div().withClass("reply").withData("key", "reply");
        DomContent check = Ui.button("Check", "check").withClass("primary");
        DomContent again = Ui.button("Start again", "again");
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
                controls.with(
                        Ui.toggle("There is none", "reply " + Marking.NO_MOVE, state.is(REPLY, Marking.NO_MOVE)),
                        again);
            case DRAW -> controls.with(check, again);
        };
    }

    private static DomContent winner(String name, Outcome outcome, State state) {
        return Ui.toggle(name, "reply " + outcome.name(), state.is(REPLY, outcome.name()));
    }
}

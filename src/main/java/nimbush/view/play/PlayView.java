package nimbush.view.play;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.calc.internal.Evaluation;
import nimbush.game.Player;
import nimbush.play.Match;
import nimbush.rules.Sum;
import nimbush.view.Action;
import nimbush.view.Notes;
import nimbush.view.Notices;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.Turns;
import nimbush.view.Ui;
import nimbush.view.View;
import nimbush.view.play.kit.Controls;

/** Any sum of games: typed, set up in the {@link Editor}, or played in a {@link Contest}. */
public final class PlayView implements View {
    /** The last expression that could be played, which stays in sight while the reader types another. */
    private static final String READABLE = "_readable";

    private static final int LONGEST_FIELD = 20_000;

    private static Optional<Sum> sum(State state, Slice slice) {
        return state.get("expr").isBlank()
                ? Optional.of(new Sum(List.of()))
                : Setup.of(state.get("expr"), slice).sum();
    }

    private static boolean isEditing(State state) {
        return state.get("expr").isBlank() || (state.is("view", "edit") && !state.isReadOnly());
    }

    @Override
    public void act(Action action, State state, Slice slice) {
        Action entry = Action.read(action.rest());
        // The opponent replies at once, which must not take away what the reader has just been told.
        if (!action.verb().equals("point") && !action.verb().equals("reply")) {
            state.remove(Card.FAULT);
        }
        if (action.verb().equals("set")) {
            set(entry.verb(), entry.rest(), state, slice);
        } else if (action.verb().equals("show")) {
            state.toggle("show", action.rest());
        } else if (isEditing(state)) {
            boolean wasEmpty = state.get("expr").isBlank();
            sum(state, slice).ifPresent(sum -> new Editor(sum, state, slice).act(action));
            if (wasEmpty && !state.get("expr").isBlank()) {
                state.set("view", "edit");
            }
        } else {
            sum(state, slice).ifPresent(sum -> new Contest(new Turns(sum, state, slice), state, slice).act(action));
        }
    }

    private static void set(String key, String value, State state, Slice slice) {
        if (key.equals("expr")) {
            if (!state.get("expr").isBlank() && sum(state, slice).isPresent()) {
                state.set(READABLE, state.get("expr"));
            }
            Editor.replace(state, value);
        } else if (key.startsWith(Controls.DRAFT)) {
            state.set(key, value);
        } else {
            if (key.equals("hide") && !state.has("show")) {
                state.set("show", "values");
            }
            state.assign(key, value);
        }
    }

    static boolean shows(String what, State state) {
        return !state.hidesAnswer() && state.words("show").contains(what);
    }

    @Override
    public Shown show(State state, Slice slice) {
        Optional<Sum> sum = sum(state, slice);
        if (sum.isEmpty()) {
            return fault(state, slice);
        }
        if (!state.get("expr").isBlank()) {
            state.remove(READABLE);
        }
        if (!isEditing(state)) {
            return new Contest(new Turns(sum.get(), state, slice), state, slice).show();
        }
        boolean values = shows("values", state);
        DomContent boards = new Editor(sum.get(), state, slice).boards(values);
        Evaluation evaluation = slice.evaluate(state.get("expr").isBlank() ? "0" : state.get("expr"));
        List<DomContent> side = List.of(
                Editor.palette(),
                Ui.answer(
                        "Value",
                        state.hidesAnswer() ? Ui.reveal() : Ui.checkbox("Show the values", "show values", values),
                        values ? Values.total(new Match(sum.get(), Player.LEFT), slice) : each(),
                        Notices.notes(Notes.on(evaluation.answer(), sum.get()), input -> input)),
                Ui.actions(List.of(Ui.share(state))));
        return Shown.withNotesTold(evaluation.answer(), frame(state, List.of(Ui.history()), List.of(boards), side));
    }

    private static Shown fault(State state, Slice slice) {
        String refusal = Setup.of(state.get("expr"), slice).refusal();
        Evaluation evaluation = slice.evaluate(state.get("expr"));
        List<String> instead = Invitations.expressions(evaluation);
        DomContent reason = !refusal.isEmpty()
                ? Ui.notice(refusal)
                : !evaluation.isExact()
                        ? Notices.fault(evaluation, slice)
                        : Ui.notice("This is not a game. To see how G and H compare, play G − H.")
                                .with(each(instead, game -> Ui.button("Play that game", "set expr " + game)));
        DomContent earlier = Optional.of(state.get(READABLE))
                .filter(expr -> !expr.isEmpty())
                .flatMap(expr -> Setup.of(expr, slice).sum())
                .map(sum -> new Boards(new Match(sum, Player.LEFT), state, slice).markup(Boards.Look.STILL))
                .orElse(div().withClass("boards"));
        DomContent notice = div(reason, Notices.notes(evaluation))
                .withClass("fault")
                .withData("key", "fault")
                .attr("role", "status");
        return Shown.withNotesTold(
                evaluation.answer(),
                frame(state, List.of(), List.of(notice, earlier), List.of(Ui.actions(List.of(Ui.share(state))))));
    }

    static DivTag frame(State state, List<DomContent> tools, List<DomContent> table, List<DomContent> side) {
        List<DomContent> work = new ArrayList<>();
        if (!state.isReadOnly()) {
            work.add(Ui.toolbar(
                    state.get("expr").length() > LONGEST_FIELD
                            ? Ui.group(
                                    "The sum",
                                    span("This sum is too long to show as text.")
                                            .withClass("quiet"),
                                    Ui.button("Clear", "set expr "))
                            : Ui.field(
                                    state, "expr", "The sum to play", "A sum, such as domineering(2, 3) + nim(3, 4)")));
        }
        DomContent modes = state.isReadOnly()
                ? each()
                : Ui.group(
                        "Mode",
                        Ui.toggle("Play", "set view", !isEditing(state)),
                        Ui.toggle("Edit", "set view edit", isEditing(state)));
        work.add(div(modes).with(tools).withClass("toolbar").withData("key", "tools"));
        work.addAll(table);
        return Ui.frame("sum", work, side);
    }
}

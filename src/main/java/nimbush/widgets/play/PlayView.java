package nimbush.widgets.play;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.games.GameList;
import nimbush.language.eval.Evaluation;
import nimbush.play.Match;
import nimbush.rules.Player;
import nimbush.rules.Sum;
import nimbush.ui.Action;
import nimbush.ui.GameHistory;
import nimbush.ui.Links;
import nimbush.ui.MatchControls;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Notices;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;
import nimbush.ui.board.Drafts;

/** Any sum of games: typed, set up in the {@link SumEditor}, or played in a {@link MatchPanel}. */
public final class PlayView implements View {
    /** The last expression that could be played, which stays in sight while the reader types another. */
    private static final String READABLE = "_readable";

    /** Set while the reader types the sum, so that one Undo takes back all the keystrokes. */
    private static final String TYPING = "_typing";

    private static final int LONGEST_FIELD = 20_000;

    private static Optional<Sum> sum(State state, Slice slice) {
        return state.get("expr").isBlank()
                ? Optional.of(new Sum(List.of()))
                : ParsedSum.of(state.get("expr"), slice).sum();
    }

    private static boolean isEditing(State state) {
        return state.get("expr").isBlank() || (state.is("view", "edit") && !state.isReadOnly());
    }

    /** Whether this presses a control that is shown as selected, or one that can change nothing. */
    private static boolean isSelected(Action action, State state) {
        boolean setsView =
                action.verb().equals("set") && Action.read(action.rest()).verb().equals("view");
        return setsView
                ? state.get("expr").isBlank() || (action.rest().equals("view edit") == isEditing(state))
                : MatchControls.isSelected(action, state);
    }

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        if (isSelected(action, state)) {
            return;
        }
        Action entry = Action.read(action.rest());
        boolean wasTyping = state.has(TYPING);
        // The opponent replies at once, which must not take away what the reader has just been told.
        if (!action.verb().equals("point") && !action.verb().equals("reply")) {
            state.remove(GameCard.FAULT, SavedGame.NOTICE, TYPING);
        }
        switch (action.verb()) {
            case "set" -> {
                if (entry.verb().equals("expr")) {
                    retype(entry.rest(), wasTyping, state, slice);
                } else {
                    set(entry.verb(), entry.rest(), state, slice);
                }
            }
            case "show" -> state.toggle("show", action.rest());
            case "open" -> state.set(SavedGame.UNREAD, action.rest());
            case "open-too-large" -> new SavedGame(state, slice).refuse(SavedGame.TOO_LARGE, "");
            default -> {
                if (isEditing(state)) {
                    boolean wasEmpty = state.get("expr").isBlank();
                    sum(state, slice).ifPresent(sum -> new SumEditor(sum, state, slice).act(action));
                    if (wasEmpty && !state.get("expr").isBlank()) {
                        state.set("view", "edit");
                    }
                } else {
                    sum(state, slice)
                            .ifPresent(sum ->
                                    new MatchPanel(new MatchControls(sum, state, slice), state, slice).act(action));
                }
            }
        }
    }

    private static void retype(String expr, boolean wasTyping, State state, Slice slice) {
        String before = state.get("expr");
        if (!before.isBlank() && sum(state, slice).isPresent()) {
            state.set(READABLE, before);
        }
        // The editor's Undo is the widget's own, which keeps every expression.
        SumEditor.replace(state, expr, !isEditing(state) && !(wasTyping && isKeystroke(before, expr)));
        state.set(TYPING, "");
    }

    /** Whether one text is the other with something put in at one place. */
    private static boolean isKeystroke(String before, String after) {
        String shorter = before.length() < after.length() ? before : after;
        String longer = before.length() < after.length() ? after : before;
        int same = 0;
        while (same < shorter.length() && shorter.charAt(same) == longer.charAt(same)) {
            same++;
        }
        return longer.endsWith(shorter.substring(same));
    }

    private static void set(String key, String value, State state, Slice slice) {
        if (key.startsWith(Drafts.TEXT)) {
            sum(state, slice)
                    .ifPresent(
                            sum -> new SumEditor(sum, state, slice).type(key.substring(Drafts.TEXT.length()), value));
            return;
        }
        if (key.equals("view")) {
            SumEditor.useHeld(state, slice);
        } else if (key.equals("hide") && !state.has("show")) {
            state.set("show", "values");
        }
        state.assign(key, value);
    }

    static boolean shows(String what, State state) {
        return !state.hidesAnswer() && state.words("show").contains(what);
    }

    @Override
    public Shown show(State state, Slice slice) {
        if (!state.isReadOnly()) {
            new SavedGame(state, slice).open();
        }
        GameHistory.follow(state);
        Optional<Sum> sum = sum(state, slice);
        if (sum.isEmpty()) {
            return fault(state, slice);
        }
        if (!state.get("expr").isBlank()) {
            state.remove(READABLE);
        }
        if (!isEditing(state)) {
            return new MatchPanel(new MatchControls(sum.get(), state, slice), state, slice).show();
        }
        boolean values = shows("values", state);
        DomContent boards = new SumEditor(sum.get(), state, slice).boards(values);
        Evaluation evaluation = slice.evaluate(state.get("expr").isBlank() ? "0" : state.get("expr"));
        List<DomContent> side = List.of(
                SumEditor.palette(),
                Ui.answer(
                        "Value",
                        state.hidesAnswer() ? Ui.reveal() : Ui.checkbox("Show the values", "show values", values),
                        values ? ValuesPanel.total(new Match(sum.get(), Player.LEFT), slice) : each(),
                        Notices.notes(NoteMarkup.on(evaluation.answer(), sum.get()), input -> input)),
                actions(state));
        return Shown.withNotesTold(evaluation.answer(), frame(state, List.of(Ui.history()), List.of(boards), side));
    }

    private static Shown fault(State state, Slice slice) {
        String refusal = ParsedSum.of(state.get("expr"), slice).refusal();
        Evaluation evaluation = slice.evaluate(state.get("expr"));
        List<String> instead = PlayLinks.expressions(evaluation);
        DomContent reason = !refusal.isEmpty()
                ? Ui.notice(refusal)
                : !evaluation.isExact()
                        ? Notices.fault(evaluation, slice)
                        : Ui.notice("This is not a game. To see how G and H compare, play G − H.")
                                .with(each(instead, game -> Ui.button("Play that game", "set expr " + game)));
        DomContent earlier = Optional.of(state.get(READABLE))
                .filter(expr -> !expr.isEmpty())
                .flatMap(expr -> ParsedSum.of(expr, slice).sum())
                .map(sum -> new BoardRow(new Match(sum, Player.LEFT), state, slice).markup(BoardRow.Look.STILL))
                .orElse(div().withClass("boards"));
        DomContent notice = div(reason, Notices.notes(evaluation))
                .withClass("fault")
                .withData("key", "fault")
                .attr("role", "status");
        return Shown.withNotesTold(
                evaluation.answer(),
                frame(
                        state,
                        state.isReadOnly() ? List.of() : List.of(Ui.history()),
                        List.of(notice, earlier),
                        List.of(actions(state))));
    }

    /** The ways to take the game elsewhere, and to bring one here. */
    static DomContent actions(State state) {
        String expr = state.get("expr");
        // Beyond a link's length, sharing offers the file itself.
        boolean saves = !expr.isBlank() && expr.length() <= Links.LONGEST_EXPRESSION;
        DivTag buttons = Ui.actions(List.of(
                        Ui.share(state),
                        saves ? Ui.save("Save", "game.txt") : each(),
                        state.isReadOnly() ? each() : Ui.open("Open")))
                .withData("preface", SavedGame.preface(state));
        String words = state.has(SavedGame.UNREAD) ? "Reading the file…" : state.get(SavedGame.NOTICE);
        return each(
                buttons,
                words.isEmpty()
                        ? each()
                        : Ui.notice(words).withData("key", "file").attr("role", "alert"));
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
                            : Ui.field(state, "expr", "The sum to play", "A sum, such as " + GameList.EXAMPLE_SUM),
                    Ui.group(
                            "Mode",
                            Ui.enabledIf(
                                    !state.get("expr").isBlank(), Ui.toggle("Play", "set view", !isEditing(state))),
                            Ui.toggle("Edit", "set view edit", isEditing(state)))));
        }
        work.add(div().with(tools).withClass("toolbar").withData("key", "tools"));
        work.addAll(table);
        return Ui.frame("sum", work, side);
    }
}

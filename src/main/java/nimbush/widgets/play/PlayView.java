package nimbush.widgets.play;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.games.CoreGames;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.Status;
import nimbush.language.syntax.InputException;
import nimbush.play.Match;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.rules.Sum;
import nimbush.theory.Ending;
import nimbush.ui.Action;
import nimbush.ui.EndingSwitch;
import nimbush.ui.GameHistory;
import nimbush.ui.Input;
import nimbush.ui.Keys;
import nimbush.ui.Links;
import nimbush.ui.MatchActions;
import nimbush.ui.MatchCommand;
import nimbush.ui.MatchControls;
import nimbush.ui.MutableState;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Notices;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View;
import nimbush.ui.board.Drafts;

/** Any sum of games: typed, set up in the {@link SumEditor}, or played in a {@link MatchPanel}. */
public final class PlayView implements View {

    private static final int LONGEST_FIELD = 20_000;

    private static Optional<Sum> sum(State state, Slice slice) {
        return state.expr().isBlank()
                ? Optional.of(new Sum(List.of()))
                : ParsedSum.of(state, slice).sum();
    }

    private static boolean isEditing(State state) {
        return state.expr().isBlank() || asksForEditor(state);
    }

    public static boolean asksForEditor(State state) {
        return state.is(PlayKeys.VIEW, PlayKeys.Mode.EDIT) && !state.isReadOnly();
    }

    /** Whether this presses a control that is shown as selected, or one that can change nothing. */
    private static boolean isSelected(Action action, State state) {

        return action.sets(PlayKeys.VIEW)
                ? state.expr().isBlank() || (action.equals(PlayKeys.VIEW.to(PlayKeys.Mode.EDIT)) == isEditing(state))
                : action.equals(state.isMisere() ? Keys.ENDING.to(Ending.MISERE) : Keys.ENDING.reset())
                        || MatchActions.isSelected(action, state);
    }

    @Override
    public void act(Action action, MutableState state, Slice slice) {
        if (isSelected(action, state)) {
            return;
        }
        boolean wasTyping = state.has(PlayKeys.TYPING);
        // The opponent replies at once, which must not take away what the reader has just been told.
        if (!action.isAny(Input.POINT, MatchCommand.REPLY)) {
            state.end(PlayKeys.PRESS);
        }
        if (!action.isAny(Input.POINT, Input.KEY, PlayCommand.MOVE, PlayCommand.SHOW, MatchCommand.HINT)) {
            state.remove(PlayKeys.TAPS);
        }
        switch (action.input()) {
            case SET -> {
                if (action.names(Keys.EXPR)) {
                    retype(action.value(), wasTyping, state, slice);
                } else if (action.names(Keys.ENDING)) {
                    switchEnding(action, state, slice);
                } else {
                    set(action, state, slice);
                }
            }

            case OPEN -> state.set(PlayKeys.UNREAD, action.rest());
            case OPEN_TOO_LARGE -> new SavedGame(state, slice).refuse(SavedGame.TOO_LARGE, "");
            default -> {
                if (action.is(PlayCommand.SHOW)) {
                    state.toggle(PlayKeys.SHOW, action.rest());
                } else if (isEditing(state)) {
                    boolean wasEmpty = state.expr().isBlank();
                    sum(state, slice).ifPresent(sum -> new SumEditor(sum, state, slice).act(action));
                    if (wasEmpty && !state.expr().isBlank()) {
                        state.set(PlayKeys.VIEW, PlayKeys.Mode.EDIT);
                    }
                } else {
                    sum(state, slice).ifPresent(sum -> play(action, sum, state, slice));
                }
            }
        }
    }

    private static void play(Action action, Sum sum, MutableState state, Slice slice) {
        MatchActions match = new MatchActions(sum, state, slice);
        Optional<Move> move = match.controls().isPersonsTurn()
                ? new MoveInput(match.controls().match(), state, slice).chosen(action)
                : Optional.empty();
        move.ifPresentOrElse(match::play, () -> match.act(action));
    }

    /** The game goes on, unless it is laid out differently under the other ending. Undo then brings it back. */
    private static void switchEnding(Action action, MutableState state, Slice slice) {
        GameHistory history = GameHistory.follow(state);
        ParsedSum before = ParsedSum.of(state, slice);
        state.assign(action);
        state.remove(Keys.HINT);
        if (before.saysMisere() && !state.isMisere()) {
            state.set(Keys.EXPR, unwrapped(before.sum().orElseThrow(), state.expr(), slice));
        }
        Optional<Sum> after = ParsedSum.of(state, slice).sum();
        if (state.has(Keys.MOVES)
                && before.sum().isPresent()
                && after.isPresent()
                && !isSame(before.sum().get(), after.get(), slice)) {
            state.end(Keys.GAME);
            history.append(state);
        }
    }

    private static boolean isSame(Sum one, Sum other, Slice slice) {
        return slice.attempt(() -> one.text().equals(other.text())).orElse(true);
    }

    /** The game without the misere(…) round it: as the reader typed it where that is the same game. */
    private static String unwrapped(Sum sum, String expr, Slice slice) {
        String typed = expr.strip();
        int call = Math.max(typed.lastIndexOf("misere("), typed.lastIndexOf("misère("));
        String inner = call < 0 || !typed.endsWith(")")
                ? ""
                : typed.substring(0, call) + typed.substring(typed.indexOf('(', call) + 1, typed.length() - 1);
        ParsedSum read = ParsedSum.of(inner, Ending.MISERE, slice);
        return !read.saysMisere()
                        && read.sum().filter(game -> isSame(game, sum, slice)).isPresent()
                ? inner
                : slice.withRules(expr, sum.text());
    }

    private static void retype(String expr, boolean wasTyping, MutableState state, Slice slice) {
        String before = state.expr();
        if (!before.isBlank() && sum(state, slice).isPresent()) {
            state.set(PlayKeys.READABLE, before);
        }
        // The editor's Undo is the widget's own, which keeps every expression.
        SumEditor.replace(state, expr, !isEditing(state) && !(wasTyping && isKeystroke(before, expr)));
        state.turn(PlayKeys.TYPING, true);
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

    private static void set(Action action, MutableState state, Slice slice) {
        String key = action.firstWord();
        if (key.startsWith(Drafts.TEXT.name())) {
            sum(state, slice)
                    .ifPresent(sum -> new SumEditor(sum, state, slice)
                            .type(key.substring(Drafts.TEXT.name().length()), action.value()));
            return;
        }
        if (action.names(PlayKeys.VIEW)) {
            SumEditor.useHeld(state, slice);
        } else if (action.names(Keys.HIDE) && !state.has(PlayKeys.SHOW)) {
            state.setText(PlayKeys.SHOW, "values");
        }
        state.assign(action);
    }

    static boolean shows(String what, State state) {
        return !state.hidesAnswer() && state.get(PlayKeys.SHOW).contains(what);
    }

    @Override
    public void settle(MutableState state, Slice slice) {
        if (!state.isReadOnly()) {
            new SavedGame(state, slice).open();
        }
        if (!state.isMisere()
                && !state.expr().isBlank()
                && ParsedSum.of(state, slice).saysMisere()) {
            state.set(Keys.ENDING, Ending.MISERE);
        }
        GameHistory.follow(state);
        if (state.has(PlayKeys.READABLE)
                && !state.expr().isBlank()
                && sum(state, slice).isPresent()) {
            state.remove(PlayKeys.READABLE);
        }
    }

    @Override
    public Shown show(State state, Slice slice) {
        Optional<Sum> sum = sum(state, slice);
        if (sum.isEmpty()) {
            return fault(ParsedSum.of(state, slice).refusal(), state, slice);
        }
        try {
            return table(sum.get(), state, slice);
        } catch (InputException e) {
            // The options of a game are worked out only as play or the search reaches them.
            return fault(e.reason(), state, slice);
        }
    }

    private static Shown table(Sum sum, State state, Slice slice) {
        if (!isEditing(state)) {
            return new MatchPanel(new MatchControls(sum, state, slice), state, slice).show();
        }
        Match start = new Match(sum, state.starter(), state.ending());
        boolean values = shows("values", state);
        DomContent boards = SumEditor.boards(sum, values, state, slice);
        AnswerText answer = MatchPanel.answer(start, values, state, slice);
        List<DomContent> side = List.of(
                GamePalette.of(slice),
                Ui.answer(
                        state.isMisere() ? "Who wins" : "Value",
                        state.hidesAnswer() ? Ui.reveal() : ValuesPanel.toggle(values, state),
                        values ? ValuesPanel.total(start, slice) : each(),
                        Notices.notes(NoteMarkup.on(answer, sum), input -> input)),
                actions(state));
        return Shown.withNotesTold(
                answer, frame(state, List.of(endingSwitch(state, slice), Ui.history()), List.of(boards), side));
    }

    private static Shown fault(String refusal, State state, Slice slice) {
        Evaluation evaluation = slice.evaluate(state.expr());
        List<String> instead = PlayLinks.expressions(evaluation, Definitions.none(slice.library()));
        DomContent reason = !refusal.isEmpty()
                ? Ui.notice(refusal)
                : !evaluation.isExact()
                        ? Notices.fault(evaluation, slice)
                        : Ui.notice(
                                        evaluation.definedName().isPresent()
                                                        || evaluation
                                                                .trace()
                                                                .items()
                                                                .isPresent()
                                                ? "This is not one game. End with a position, as in f(n) = {f(k) for k in 0..n-1}; f(5)."
                                                : "This is not a game. To see how G and H compare, play G − H.")
                                .with(each(instead, game -> Ui.button("Play that game", Keys.EXPR.to(game))));
        DomContent earlier = Optional.of(state.get(PlayKeys.READABLE))
                .filter(expr -> !expr.isEmpty())
                .flatMap(expr -> ParsedSum.of(expr, state.ending(), slice).sum())
                .map(sum -> new BoardRow(new Match(sum, Player.LEFT, state.ending()), state, slice)
                        .markup(BoardRow.Look.STILL))
                .orElse(div().withClass("boards"));
        DomContent notice = div(reason, Notices.notes(evaluation))
                .withClass("fault")
                .withData("key", "fault")
                .attr("role", "status");
        return Shown.withNotesTold(
                state.isMisere() && !refusal.isEmpty()
                        ? AnswerText.refusal(Status.ERROR, refusal)
                        : evaluation.answer(),
                frame(
                        state,
                        !state.isReadOnly()
                                ? List.of(endingSwitch(state, slice), Ui.history())
                                : state.isMisere() ? List.of(endingSwitch(state, slice)) : List.of(),
                        List.of(notice, earlier),
                        List.of(actions(state))));
    }

    /** There is none where the game is written as misere(…) and the reader may not rewrite it. */
    static DomContent endingSwitch(State state, Slice slice) {
        return state.isReadOnly() && ParsedSum.of(state, slice).saysMisere() ? each() : EndingSwitch.of(state);
    }

    /** The ways to take the game elsewhere, and to bring one here. */
    static DomContent actions(State state) {
        String expr = state.expr();
        // Beyond a link's length, sharing offers the file itself.
        boolean saves = !expr.isBlank() && expr.length() <= Links.LONGEST_EXPRESSION;
        DivTag buttons = Ui.actions(List.of(
                        Ui.share(state),
                        saves ? Ui.save("Save", "game.txt") : each(),
                        state.isReadOnly() ? each() : Ui.open("Open")))
                .withData("preface", SavedGame.preface(state));
        String words = state.has(PlayKeys.UNREAD) ? "Reading the file…" : state.get(PlayKeys.NOTICE);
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
                    state.expr().length() > LONGEST_FIELD
                            ? Ui.group(
                                    "The sum",
                                    span("This sum is too long to show as text.")
                                            .withClass("quiet"),
                                    Ui.button("Clear", Keys.EXPR.to("")))
                            : Ui.field(state, Keys.EXPR, "The sum to play", "A sum, such as " + CoreGames.EXAMPLE_SUM),
                    Ui.group(
                            "Mode",
                            Ui.enabledIf(
                                    !state.expr().isBlank(),
                                    Ui.toggle("Play", PlayKeys.VIEW.reset(), !isEditing(state))),
                            Ui.toggle("Edit", PlayKeys.VIEW.to(PlayKeys.Mode.EDIT), isEditing(state)))));
        }
        work.add(div().with(tools).withClass("toolbar").withData("key", "tools"));
        work.addAll(table);
        return Ui.frame("sum", work, side);
    }
}

package nimbush.widgets.play;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nimbush.element.WidgetKind;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Status;
import nimbush.play.Match;
import nimbush.play.Theories;
import nimbush.rules.Move;
import nimbush.theory.Choice;
import nimbush.theory.normal.ValueReach;
import nimbush.ui.Keys;
import nimbush.ui.Links;
import nimbush.ui.MatchCommand;
import nimbush.ui.MatchControls;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.View.Shown;

/** A sum being played. {@link MatchControls} keeps the match, and {@link BoardRow} shows it. */
record MatchPanel(MatchControls turns, State state, Slice slice) {
    /** The reply is told in words and its board is lit, so it need only wait for the reader's own move to be drawn. */
    private static final int PAUSE_BEFORE_REPLY = 30;

    Shown show() {
        Match match = turns.match();
        boolean offers = turns.isPersonsTurn() && !match.isOver();
        // The game must go on even where its value is out of reach, so it has the first use of the time.
        DomContent reply = turns.reply(PAUSE_BEFORE_REPLY);
        Optional<Choice> hint = turns.hint();
        Commentary commentary = new Commentary(match, state, slice);
        boolean showsMoves = PlayView.shows("moves", state);
        Optional<List<Move>> winning = showsMoves && offers ? slice.attempt(commentary::goodMoves) : Optional.empty();
        Set<String> marked = new HashSet<>();
        winning.orElse(List.of()).forEach(move -> marked.add(move.name()));
        hint.ifPresent(choice -> marked.add(choice.move().name()));
        boolean values = PlayView.shows("values", state);
        DomContent boards = new BoardRow(match, state, slice).markup(new BoardRow.Look(offers, marked, values));

        DomContent status = div(
                        div(
                                        offers && match.history().isEmpty()
                                                ? p("Tap a piece or a marked place to move.")
                                                        .withClass("quiet")
                                                : commentary.lastMove(),
                                        p(turns.status()).withClass("turn"))
                                .withClass("standing")
                                .attr("aria-live", "polite"),
                        div(
                                        commentary.endlessness(/* tellsDraw= */ !(values && state.isCompact())),
                                        turns.remarks(hint),
                                        hint.map(choice -> commentary.hint(choice.move()))
                                                .orElse(each()),
                                        turns.hasPersonLost() && !state.hidesAnswer()
                                                ? commentary.postMortem()
                                                : each())
                                .withClass("remarks")
                                .attr("aria-live", "polite"),
                        reply)
                .withClass("commentary")
                .withData("key", "commentary");
        DomContent total = values ? ValuesPanel.total(match, slice) : each();
        AnswerText answer = answer(match, values, state, slice);
        if (state.isCompact()) {
            String link = state.isMisere()
                    ? Links.to(
                            WidgetKind.PLAY,
                            state.expr(),
                            state.setting(Keys.SIDE),
                            state.setting(Keys.FIRST),
                            state.setting(Keys.ENDING))
                    : Links.to(WidgetKind.PLAY, state.expr(), state.setting(Keys.SIDE), state.setting(Keys.FIRST));
            DomContent ending =
                    state.get(PlayKeys.SHOW).contains("ending") ? PlayView.endingSwitch(state, slice) : each();
            return new Shown(
                    answer,
                    Ui.compact("sum", boards, div(status, total), "Open in Play →", link, ending, turns.restarts()),
                    NoteMarkup.on(answer, match.start()));
        }
        List<DomContent> side = List.of(
                Ui.panel("Players", div().with(turns.settings()).with(level()).withClass("settings")),
                state.hidesAnswer()
                        ? Ui.answer(state.isMisere() ? "Who wins" : "Value", Ui.reveal())
                        : Ui.answer(
                                "Look inside",
                                ValuesPanel.toggle(values, state),
                                total,
                                Ui.checkbox("Show the winning moves", PlayCommand.SHOW.with("moves"), showsMoves),
                                showsMoves && offers ? commentary.winning(winning) : each()),
                commentary.moveList(),
                PlayView.actions(state));
        DomContent notes = NoteMarkup.block(NoteMarkup.on(answer, match.start()), !state.isReadOnly());
        return Shown.withNotesTold(
                answer,
                PlayView.frame(
                        state,
                        List.of(PlayView.endingSwitch(state, slice), turns.buttons()),
                        List.of(status, boards, notes),
                        side));
    }

    /** The value as the game stands. One that nobody has asked to see is not sought for long. */
    static AnswerText answer(Match match, boolean asked, State state, Slice slice) {
        // The table never shows a misère game's simplest form, which can be vast.
        if ((!asked || state.isMisere())
                && !slice.attempt(() -> isWithinReach(match, slice)).orElse(true)) {
            return AnswerText.refusal(
                            Status.LIMIT,
                            state.isMisere()
                                    ? "The simplest form of this position takes long to find. The calculator searches for it."
                                    : "The value of this position takes long to find. Show the values to search for it.")
                    .withNotes(slice.notesOn(state.expr()));
        }
        return match.history().isEmpty() && !state.isMisere()
                ? slice.evaluate(state.expr().isBlank() ? "0" : state.expr()).answer()
                : slice.evaluate(ParsedSum.write(match.position(), match.ending(), state.expr(), slice))
                        .answer()
                        .withNotes(slice.notesOn(state.expr()));
    }

    private static boolean isWithinReach(Match match, Slice slice) {
        return Theories.isNormal(match.position(), match.ending())
                ? ValueReach.covers(match.position(), ValueReach.SECOND, slice.tables())
                : new VariantValues(match.position(), match.ending(), slice).isWithinReach();
    }

    private DomContent level() {
        boolean easy = state.is(Keys.LEVEL, Keys.Level.EASY);
        return state.is(Keys.SIDE, Keys.Side.BOTH)
                ? each()
                : Ui.group(
                        "Opponent",
                        span("Opponent").withClass("quiet"),
                        Ui.toggle("Perfect", MatchCommand.GO_ON_WITH.withSetting(Keys.LEVEL.reset()), !easy),
                        Ui.toggle("Easy", MatchCommand.GO_ON_WITH.withSetting(Keys.LEVEL.to(Keys.Level.EASY)), easy));
    }
}

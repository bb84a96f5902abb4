package nimbush.widgets.exercise;

import static j2html.TagCreator.code;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.canonical.Outcome;
import nimbush.element.WidgetKind;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.language.display.Display;
import nimbush.language.display.ValueDisplay;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Definitions;
import nimbush.language.eval.Definitions.Definition;
import nimbush.language.eval.Evaluation;
import nimbush.language.eval.GameExpr;
import nimbush.language.eval.Note;
import nimbush.language.eval.Status;
import nimbush.play.Match;
import nimbush.rules.Player;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.rules.Sum;
import nimbush.theory.Ending;
import nimbush.theory.Theory;
import nimbush.ui.Keys;
import nimbush.ui.MathMarkup;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Notices;
import nimbush.ui.OutcomeText;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.value.Value;
import nimbush.widgets.hackenbush.HackenbushKeys;
import nimbush.widgets.hackenbush.HackenbushKeys.Task;
import nimbush.widgets.hackenbush.HackenbushView;
import nimbush.widgets.play.ParsedSum;

/** One question, as its writer set it on a widget. */
final class Exercise {
    final ExerciseKind demand;
    final Player mover;
    final Evaluation evaluation;
    final Slice slice;
    final WidgetKind widget;
    final String expr;
    final Ending ending;
    private final boolean picture;

    /** The game, if its last move loses or it need not end. */
    private final Optional<Sum> variant;

    /** Why such a game cannot be played. */
    private final String unplayable;

    /** How the start of a game in progress was read. */
    private List<Note> earlierNotes = List.of();

    private Optional<String> damage = Optional.empty();

    Exercise(ExerciseKind demand, WidgetKind widget, String written, Player mover, Ending asked, Slice slice) {
        this.demand = demand;
        this.widget = widget;
        this.mover = mover;
        this.slice = slice;
        String text = written.strip();
        this.picture = widget == WidgetKind.HACKENBUSH
                ? HackenbushView.picture(text, slice).isPresent()
                : HackenbushView.isPicture(text, slice);
        this.expr = picture ? HackenbushView.expression(text) : text;
        boolean varies = asked == Ending.MISERE || slice.readVariant(playable()).isPresent();
        ParsedSum game = varies ? ParsedSum.of(playable(), asked, slice) : new ParsedSum(Optional.empty(), "", false);
        this.ending = game.ending(asked);
        this.variant = game.sum();
        this.unplayable = game.refusal();
        // Who wins is found in games that have no value to show, so only a question of value asks for one.
        this.evaluation = variant.map(
                        sum -> slice.evaluate(demand == ExerciseKind.VALUE ? written(sum) : outcomeOf(sum)))
                .orElseGet(() -> read(expr));
    }

    private String written(Sum sum) {
        return ending == Ending.MISERE ? ParsedSum.write(sum, ending, playable(), slice) : playable();
    }

    private String outcomeOf(Sum sum) {
        String game = ending == Ending.MISERE ? "misere(" + sum.text() + ")" : sum.text();
        return slice.withRules(playable(), "outcome(" + game + ")");
    }

    /** The question is about the position that the widget would show, with the player whose turn it is there. */
    static Exercise of(ExerciseKind demand, WidgetKind widget, State state, Slice slice) {
        String start = state.expr();
        Optional<String> damage = Optional.empty();
        try {
            Optional<GameInProgress> game = GameInProgress.of(widget, state, slice);
            if (game.isPresent()) {
                Exercise task = new Exercise(
                        demand,
                        widget,
                        game.get().expr(),
                        game.get().turn(),
                        game.get().ending(),
                        slice);
                task.earlierNotes = slice.notesOn(widget == WidgetKind.PLAY ? start : HackenbushView.expression(start));
                return task;
            }
        } catch (PositionException e) {
            damage = Optional.of("The list of moves is damaged, so there is no position to ask about. " + e.reason());
        }
        Exercise task = new Exercise(demand, widget, start, state.starter(), state.ending(), slice);
        task.damage = damage;
        return task;
    }

    boolean isPicture() {
        return picture;
    }

    /** Whether the last move loses or play need not end. It then has no {@link #value}. */
    boolean isVariant() {
        return variant.isPresent();
    }

    boolean mayRepeat() {
        return variant.filter(Sum::mayRepeat).isPresent();
    }

    Theory theory() {
        return slice.opponent(match()).theory();
    }

    /** On the nimber calculator, stars are optional in the reply as they are in the question. */
    boolean readsNimbers() {
        return widget.readsNimbers();
    }

    Evaluation read(String text) {
        return readsNimbers() ? slice.evaluateNimbers(text) : slice.evaluate(text);
    }

    /** Why an expression that is sound in itself makes no exercise of this kind. */
    Optional<String> refusal() {
        return damage.or(() -> Optional.of(unplayable).filter(reason -> !reason.isEmpty()))
                .or(() -> isVariant() ? new VariantExercise(this).refusal() : ExerciseFault.of(this));
    }

    /** Whether the question is written just as its answer is. */
    boolean isOwnAnswer() {
        return evaluation
                .answer()
                .readAs()
                .equals(slice.evaluate(simplest().text()).answer().readAs());
    }

    AnswerText answer(Optional<String> refusal) {
        return refusal.map(message -> AnswerText.refusal(Status.ERROR, message))
                .orElseGet(() -> evaluation.answer().withNotes(notes()));
    }

    /** What stands in place of a question that cannot be asked. */
    Optional<DomContent> fault() {
        Optional<String> refusal = isVariant() || evaluation.isExact() ? refusal() : Optional.empty();
        if (refusal.isPresent()) {
            return refusal.map(Ui::notice);
        } else if (!evaluation.isExact()) {
            return Optional.of(Notices.fault(evaluation, slice));
        }
        boolean decided = slice.attempt(() -> demand == ExerciseKind.MOVE
                        ? canWin()
                        : demand == ExerciseKind.DRAW
                                ? model()
                                : isVariant() ? new VariantExercise(this).verdicts() : value().outcome())
                .isPresent();
        return decided ? Optional.empty() : Optional.of(Notices.unreached(slice));
    }

    Value value() {
        return evaluation.value().orElseThrow();
    }

    /** The answer in simplest form, which for a sum such as ±1 + ↑ is its canonical form and not its terms again. */
    Display simplest() {
        Display shown = evaluation.display().orElseThrow();
        return isVariant() || value().isPlain()
                ? shown
                : slice.attempt(() -> ValueDisplay.of(value())).orElse(shown);
    }

    Outcome outcome() {
        return value().outcome();
    }

    boolean canWin() {
        return theory().winsStarting(match().position(), mover);
    }

    /** The game, with the names for its moves that {@link #board} uses. */
    Match match() {
        Position position = picture
                ? HackenbushView.picture(expr, slice).orElseThrow()
                : variant.orElseGet(
                        () -> slice.evaluate(playable()).term().orElseThrow().playable(slice.library()));
        return new Match(position, mover, ending);
    }

    String playable() {
        return readsNimbers() ? "nimbers(" + expr + ")" : expr;
    }

    /** Once the reader has moved on the board, “this” would no longer be the position that is meant. */
    DomContent prompt(boolean moved) {
        return each(text(ending == Ending.MISERE ? "The last move loses. " : ""), request(moved));
    }

    private DomContent request(boolean moved) {
        if (demand == ExerciseKind.VALUE && ending == Ending.MISERE) {
            return text(moved ? "What was its simplest form at first?" : "What is this game in simplest form?");
        }
        return switch (demand) {
            case VALUE ->
                text(
                        board().isPresent()
                                ? moved
                                        ? "What was it worth at first, in simplest form?"
                                        : "What is this position worth, in simplest form?"
                                : "What is this, in simplest form?");
            case WINNER -> text(moved ? "Who wins from the start?" : "Who wins this with best play?");
            case MOVE ->
                each(OutcomeText.player(mover, ""), text(" is to move. Find a winning move, if there is one."));
            case DRAW ->
                each(
                        text("Draw a Hackenbush picture worth "),
                        MathMarkup.inline(evaluation.display().orElseThrow(), "."));
        };
    }

    /** The position to look at and try moves on, unless the question is only a formula. */
    Optional<InnerWidget> board() {
        boolean played = demand == ExerciseKind.MOVE
                || widget == WidgetKind.PLAY
                || isVariant()
                || evaluation.term().filter(GameExpr::holdsPositions).isPresent();
        if (demand == ExerciseKind.DRAW
                || !(picture
                        || (played
                                && ParsedSum.of(playable(), ending, slice).sum().isPresent()))) {
            return Optional.empty();
        }
        // A table says when a loopy game is drawn, unless its answer is hidden.
        InnerWidget board = picture
                ? forTwo(InnerWidget.of(
                        WidgetKind.HACKENBUSH, expr, HackenbushKeys.VIEW.to(Task.PLAY), InnerWidget.HIDE_ALL))
                : mayRepeat() ? table().with(Keys.HIDE.toText(Keys.ANSWER)) : table();
        return Optional.of(board.with(Keys.COMPACT.toText("")));
    }

    InnerWidget table() {
        return forTwo(InnerWidget.of(WidgetKind.PLAY, playable()));
    }

    private InnerWidget forTwo(InnerWidget game) {
        InnerWidget shared = game.with(Keys.SIDE.to(Keys.Side.BOTH), Keys.FIRST.to(mover));
        return ending == Ending.MISERE ? shared.with(Keys.ENDING.to(ending)) : shared;
    }

    /** The conventions that the question needs, and that its board does not say. */
    DomContent conventions() {
        AnswerText answer = evaluation.answer();
        boolean hasTable = (isVariant() || evaluation.value().isPresent()) && !picture && board().isPresent();
        Optional<Sum> table = hasTable ? ParsedSum.of(playable(), ending, slice).sum() : Optional.empty();
        List<Note> all = table.map(start -> NoteMarkup.on(answer, start)).orElseGet(() -> NoteMarkup.on(answer));
        return NoteMarkup.block(all.subList(answer.notes().size(), all.size()), false);
    }

    /** How the question was read, which the reader cannot change. */
    List<Note> notes() {
        return !earlierNotes.isEmpty()
                ? earlierNotes
                : isVariant() ? slice.notesOn(playable()) : evaluation.answer().notes();
    }

    /** The rules of the writer's own game, of which a board shows only the first moves. A formula holds its own. */
    List<String> rules() {
        if (!expr.contains("=") || board().isEmpty()) {
            return List.of();
        }
        List<Definition> all = Definitions.none(slice.library()).with(expr).all();
        return all.stream().anyMatch(definition -> definition.kind().isFunction())
                ? all.stream().map(Definition::text).toList()
                : List.of();
    }

    static DomContent markup(List<String> rules) {
        return each(rules, rule -> p(code(rule)).withClass("definition"));
    }

    DomContent formula() {
        return demand == ExerciseKind.DRAW
                ? each()
                : MathMarkup.large(evaluation.input().orElseThrow());
    }

    /** A picture that answers a request to draw: the writer's own, or else one that is built for it. */
    Optional<String> model() {
        return picture
                ? Optional.of(expr)
                : ModelPicture.of(evaluation.term().orElseThrow(), slice).map(Picture::text);
    }
}

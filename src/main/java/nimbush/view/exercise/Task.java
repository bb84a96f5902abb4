package nimbush.view.exercise;

import static j2html.TagCreator.each;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import nimbush.calc.Answer;
import nimbush.calc.internal.Evaluation;
import nimbush.calc.internal.Term;
import nimbush.game.Outcome;
import nimbush.game.Player;
import nimbush.notation.Display;
import nimbush.notation.ValueDisplay;
import nimbush.play.Match;
import nimbush.rules.Position;
import nimbush.rules.PositionException;
import nimbush.rules.Sum;
import nimbush.rules.hackenbush.Picture;
import nimbush.value.Value;
import nimbush.view.Maths;
import nimbush.view.Notes;
import nimbush.view.Notices;
import nimbush.view.Slice;
import nimbush.view.State;
import nimbush.view.Ui;
import nimbush.view.Verdicts;
import nimbush.view.hackenbush.HackenbushView;
import nimbush.view.play.Setup;

/** One question, as its writer set it on a widget. */
final class Task {
    final Demand demand;
    final Player mover;
    final Evaluation evaluation;
    final Slice slice;
    final String widget;
    final String expr;
    private final boolean picture;

    /** How the start of a game in progress was read. */
    private List<Answer.Note> earlierNotes = List.of();

    private Optional<String> damage = Optional.empty();

    Task(Demand demand, String widget, String written, Player mover, Slice slice) {
        this.demand = demand;
        this.widget = widget;
        this.mover = mover;
        this.slice = slice;
        String text = written.strip();
        this.picture = widget.equals("hackenbush")
                ? HackenbushView.picture(text, slice).isPresent()
                : HackenbushView.isPicture(text, slice);
        this.expr = picture ? HackenbushView.expression(text) : text;
        this.evaluation = read(expr);
    }

    /** The question is about the position that the widget would show, with the player whose turn it is there. */
    static Task of(Demand demand, String widget, State state, Slice slice) {
        String start = state.get("expr");
        Optional<String> damage = Optional.empty();
        try {
            Optional<GameInProgress> game = GameInProgress.of(widget, state, slice);
            if (game.isPresent()) {
                Task task =
                        new Task(demand, widget, game.get().expr(), game.get().turn(), slice);
                task.earlierNotes = slice.notesOn(widget.equals("play") ? start : HackenbushView.expression(start));
                return task;
            }
        } catch (PositionException e) {
            damage = Optional.of("The list of moves is damaged, so there is no position to ask about. " + e.reason());
        }
        Task task = new Task(demand, widget, start, state.starter(), slice);
        task.damage = damage;
        return task;
    }

    boolean isPicture() {
        return picture;
    }

    /** On the nimber calculator, stars are optional in the reply as they are in the question. */
    boolean readsNimbers() {
        return widget.equals("nimbers");
    }

    Evaluation read(String text) {
        return readsNimbers() ? slice.evaluateNimbers(text) : slice.evaluate(text);
    }

    /** Why an expression that is sound in itself makes no exercise of this kind. */
    Optional<String> refusal() {
        return damage.or(() -> Refusal.of(this));
    }

    /** Whether the question is written just as its answer is. */
    boolean isOwnAnswer() {
        return evaluation
                .answer()
                .readAs()
                .equals(slice.evaluate(simplest().text()).answer().readAs());
    }

    Answer answer(Optional<String> refusal) {
        return refusal.map(message ->
                        new Answer(Answer.Status.ERROR, "", "", "", "", List.of(), message, OptionalInt.of(0)))
                .orElseGet(() -> Notes.carried(notes(), evaluation.answer()));
    }

    /** What stands in place of a question that cannot be asked. */
    Optional<DomContent> fault() {
        if (!evaluation.isExact()) {
            return Optional.of(Notices.fault(evaluation, slice));
        }
        if (refusal().isPresent()) {
            return refusal().map(Ui::notice);
        }
        boolean decided = slice.attempt(
                        () -> demand == Demand.MOVE ? canWin() : demand == Demand.DRAW ? model() : value().outcome())
                .isPresent();
        return decided ? Optional.empty() : Optional.of(Notices.unreached(slice));
    }

    Value value() {
        return evaluation.value().orElseThrow();
    }

    /** The answer in simplest form, which for a sum such as ±1 + ↑ is its canonical form and not its terms again. */
    Display simplest() {
        Display shown = evaluation.display().orElseThrow();
        return value().rest().isZero()
                ? shown
                : slice.attempt(() -> ValueDisplay.of(value())).orElse(shown);
    }

    Outcome outcome() {
        return value().outcome();
    }

    boolean canWin() {
        return match().position().winsStarting(mover, slice.tables());
    }

    /** The game, with the names for its moves that {@link #board} uses. */
    Match match() {
        Position position = picture
                ? HackenbushView.picture(expr, slice).orElseThrow()
                : slice.evaluate(playable()).term().orElseThrow().playable();
        return new Match(position, mover);
    }

    String playable() {
        return readsNimbers() ? "nimbers(" + expr + ")" : expr;
    }

    /** Once the reader has moved on the board, “this” would no longer be the position that is meant. */
    DomContent prompt(boolean moved) {
        return switch (demand) {
            case VALUE ->
                text(
                        board().isPresent()
                                ? moved
                                        ? "What was it worth at first, in simplest form?"
                                        : "What is this position worth, in simplest form?"
                                : "What is this, in simplest form?");
            case WINNER -> text(moved ? "Who wins from the start?" : "Who wins this with best play?");
            case MOVE -> each(Verdicts.player(mover, ""), text(" is to move. Find a winning move, if there is one."));
            case DRAW ->
                each(
                        text("Draw a Hackenbush picture worth "),
                        Maths.inline(evaluation.display().orElseThrow(), "."));
        };
    }

    /** The position to look at and try moves on, unless the question is only a formula. */
    Optional<Inset> board() {
        boolean played = demand == Demand.MOVE
                || widget.equals("play")
                || evaluation.term().filter(Term::holdsPositions).isPresent();
        if (demand == Demand.DRAW
                || !(picture || (played && Setup.of(playable(), slice).sum().isPresent()))) {
            return Optional.empty();
        }
        Inset board =
                picture ? forTwo(Inset.of("hackenbush", expr, "view", "play", "hide", "answer branches")) : table();
        return Optional.of(board.with("compact", ""));
    }

    Inset table() {
        return forTwo(Inset.of("play", playable()));
    }

    private Inset forTwo(Inset game) {
        return game.with("side", "both").with("first", Verdicts.side(mover));
    }

    /** The conventions that the question needs, and that its board does not say. */
    DomContent conventions() {
        Answer answer = evaluation.answer();
        boolean hasTable = evaluation.value().isPresent() && !picture && board().isPresent();
        Optional<Sum> table = hasTable ? Setup.of(playable(), slice).sum() : Optional.empty();
        List<Answer.Note> all = table.map(start -> Notes.on(answer, start)).orElseGet(() -> Notes.on(answer));
        return Notes.block(all.subList(answer.notes().size(), all.size()), false);
    }

    /** How the question was read, which the reader cannot change. */
    List<Answer.Note> notes() {
        return earlierNotes.isEmpty() ? evaluation.answer().notes() : earlierNotes;
    }

    DomContent formula() {
        return demand == Demand.DRAW ? each() : Maths.large(evaluation.input().orElseThrow());
    }

    /** A picture that answers a request to draw: the writer's own, or else one that is built for it. */
    Optional<String> model() {
        return picture
                ? Optional.of(expr)
                : ModelPicture.of(evaluation.term().orElseThrow(), slice).map(Picture::text);
    }
}

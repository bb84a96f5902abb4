package nimbush.view.exercise;

import static j2html.TagCreator.each;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import nimbush.calc.Answer;
import nimbush.calc.internal.Evaluation;
import nimbush.calc.internal.Term;
import nimbush.game.Outcome;
import nimbush.game.Player;
import nimbush.nimber.Nimber;
import nimbush.notation.Display;
import nimbush.notation.ValueDisplay;
import nimbush.play.Match;
import nimbush.rules.Position;
import nimbush.rules.Sum;
import nimbush.value.Value;
import nimbush.view.Maths;
import nimbush.view.Notes;
import nimbush.view.Notices;
import nimbush.view.Slice;
import nimbush.view.Ui;
import nimbush.view.Verdicts;
import nimbush.view.hackenbush.HackenbushView;
import nimbush.view.play.Setup;

/** One question, as its writer set it on a widget. */
final class Task {
    private static final Nimber TALLEST_MODEL = Nimber.of(100);

    final Demand demand;
    final Player mover;
    final Evaluation evaluation;
    final Slice slice;
    private final String widget;
    private final String expr;
    private final boolean picture;

    Task(Demand demand, String widget, String written, Player mover, Slice slice) {
        this.demand = demand;
        this.widget = widget;
        this.mover = mover;
        this.slice = slice;
        this.picture = widget.equals("hackenbush")
                ? HackenbushView.picture(written, slice).isPresent()
                : HackenbushView.isPicture(written, slice);
        this.expr = picture ? HackenbushView.expression(written) : written;
        this.evaluation = read(expr);
    }

    /** On the nimber calculator, stars are optional in the reply as they are in the question. */
    Evaluation read(String text) {
        return widget.equals("nimbers") ? slice.evaluateNimbers(text) : slice.evaluate(text);
    }

    /** Why an expression that is sound in itself makes no exercise of this kind. */
    Optional<String> refusal() {
        if (evaluation.value().isEmpty()) {
            return Optional.of("An exercise needs a number or a game, and this is neither.")
                    .filter(unused -> evaluation.isExact());
        }
        return Optional.of("No finite picture has this value.")
                .filter(unused -> demand == Demand.DRAW && !value().isShort());
    }

    Answer answer(Optional<String> refusal) {
        return refusal.map(message ->
                        new Answer(Answer.Status.ERROR, "", "", "", "", List.of(), message, OptionalInt.of(0)))
                .orElse(evaluation.answer());
    }

    /** What stands in place of a question that cannot be asked. */
    Optional<DomContent> fault() {
        if (!evaluation.isExact()) {
            return Optional.of(Notices.fault(evaluation, slice));
        }
        if (refusal().isPresent()) {
            return refusal().map(Ui::notice);
        }
        boolean decided = slice.attempt(() -> demand == Demand.MOVE ? canWin() : value().outcome())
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

    private String playable() {
        return widget.equals("nimbers") ? "nimbers(" + expr + ")" : expr;
    }

    DomContent prompt() {
        return switch (demand) {
            case VALUE ->
                text(
                        board().isPresent()
                                ? "What is this position worth, in simplest form?"
                                : "What is this, in simplest form?");
            case WINNER -> text("Who wins this with best play?");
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
        if (demand == Demand.DRAW || !(picture || played)) {
            return Optional.empty();
        }
        Inset board =
                picture ? forTwo(Inset.of("hackenbush", expr, "view", "play", "hide", "answer branches")) : table();
        return Optional.of(board.with("compact", ""));
    }

    private Inset table() {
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
        return evaluation.answer().notes();
    }

    DomContent formula() {
        return demand == Demand.DRAW ? each() : Maths.large(evaluation.input().orElseThrow());
    }

    /** A picture that answers a request to draw: the writer's own, or else a stalk. */
    Optional<String> model() {
        if (picture || value().asDyadic().isPresent()) {
            return Optional.of(picture ? expr : evaluation.answer().text());
        }
        return value().asNimber()
                .filter(heap -> heap.compareTo(TALLEST_MODEL) <= 0)
                .map(Nimber::value)
                .map(BigInteger::intValue)
                .map(height -> "stalk(\"" + "G".repeat(height) + "\")");
    }

    /** The widget that shows why the answer is what it is. */
    Inset working() {
        if (demand == Demand.MOVE && picture) {
            return Inset.of("hackenbush", expr, "mark", Verdicts.side(mover), "readonly", "");
        }
        Optional<String> drawing =
                demand == Demand.DRAW ? model() : Optional.of(expr).filter(unused -> picture);
        if (drawing.isPresent()) {
            return Inset.of("hackenbush", drawing.get(), "view", "why", "readonly", "");
        }
        if (board().isPresent()) {
            return table().with("show", "values moves").with("readonly", "");
        }
        if (widget.equals("tree")) {
            return Inset.of(widget, expr, "readonly", "");
        }
        String calculator = widget.equals("nimbers") ? widget : "calculator";
        return Inset.of(calculator, expr, "view", "working", "readonly", "", "compact", "");
    }
}

package nimbush.widgets.exercise;

import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.Optional;
import java.util.function.Supplier;
import nimbush.canonical.Outcome;
import nimbush.canonical.Relation;
import nimbush.functions.NumberFunctions;
import nimbush.language.eval.Evaluation;
import nimbush.rules.Move;
import nimbush.rules.Player;
import nimbush.theory.Verdict;
import nimbush.ui.MathMarkup;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Notices;
import nimbush.ui.OutcomeText;
import nimbush.ui.Ui;
import nimbush.ui.Words;
import nimbush.value.Value;
import nimbush.widgets.hackenbush.HackenbushView;

/** Tells a reader whether a reply is right and, without giving the answer away, in which way it is wrong. */
record Marking(Exercise task) {
    /** The reply to a request for a winning move which says that there is none. No move has this name. */
    static final String NO_MOVE = "none";

    DomContent of(String reply) {
        if (task.demand == ExerciseKind.VALUE) {
            if (reply.isBlank()) {
                return Ui.notice("Type your answer first.");
            }
            if (task.isVariant()) {
                return new VariantMarking(task).of(reply);
            }
            Evaluation given = task.read(reply);
            if (!given.isExact() && !task.slice.withRules(task.expr, reply).equals(reply)) {
                return Ui.notice("Give the value itself, such as 1/2 or ↑, and not a position of this game.");
            } else if (!given.isExact()) {
                return each(Notices.fault(given, task.slice), Notices.notes(given));
            }
            return given.value().isEmpty()
                    ? Ui.notice(
                            given.trace().variant().isPresent()
                                    ? "In this question play always ends and the last move wins, so the answer is a number or an ordinary game."
                                    : "The answer is a number or a game.")
                    : each(judged(() -> value(given)), Notices.notes(given));
        }
        return judged(() -> switch (task.demand) {
            case WINNER -> task.mayRepeat() ? new VariantExercise(task).markChoices(reply) : winner(reply);
            case MOVE -> move(reply);
            default -> drawing(reply);
        });
    }

    private DomContent judged(Supplier<DomContent> verdict) {
        return task.slice.attempt(verdict).orElseGet(() -> Notices.unreached(task.slice));
    }

    static DomContent right(DomContent... reason) {
        return div(p(strong("✓ Correct. "), each(reason))).withClass("verdict correct");
    }

    static DomContent wrong(String verdict, DomContent... reason) {
        return div(p(strong(verdict + " "), each(reason))).withClass("verdict");
    }

    private DomContent value(Evaluation given) {
        DomContent shown = MathMarkup.inline(given.input().orElseThrow());
        if (repeatsQuestion(given)) {
            return wrong("That is the question again.", text("What does it come to?"));
        }
        return asOrdinal(given)
                .or(() -> asNimber(given, shown))
                .or(() -> compared(given.value().orElseThrow(), shown))
                .orElseGet(() -> new SimplestForm(task, given).holds()
                        ? right(text("It is "), MathMarkup.inline(task.simplest(), "."))
                        : wrong(
                                "Equal, but not yet simplest.",
                                shown,
                                text(" has the right value. Can you write it more simply?")));
    }

    /** A picture shows no formula to copy, and a board may hold a game that is simplest already. */
    private boolean repeatsQuestion(Evaluation given) {
        return !task.isPicture()
                && given.answer().readAs().equals(task.evaluation.answer().readAs())
                && !task.isOwnAnswer();
    }

    /** A reply is read in the arithmetic of its question. Nothing if that makes no difference to it. */
    private Optional<DomContent> asOrdinal(Evaluation given) {
        if (!task.evaluation.trace().calls(NumberFunctions.ORDINAL)) {
            return Optional.empty();
        }
        return FunctionCalls.around(given, "ordinal").stream()
                .map(text -> task.slice.evaluateInSearch(text))
                .filter(ordinal -> ordinal.value().isPresent())
                .findFirst()
                .filter(ordinal ->
                        ordinal.value().orElseThrow().compare(given.value().orElseThrow()) != Relation.EQUAL)
                .map(ordinal -> misordered(given, ordinal));
    }

    private DomContent misordered(Evaluation given, Evaluation ordinal) {
        Relation relation = ordinal.value().orElseThrow().compare(task.value());
        DomContent lead = each(
                text("In ordinal arithmetic the order matters, and "),
                MathMarkup.inline(given.input().orElseThrow()));
        return relation == Relation.EQUAL
                ? wrong("Equal, but not yet simplest.", lead, text(" has a part that is lost."))
                : wrong(
                        relation == Relation.GREATER ? "Too large." : "Too small.",
                        lead,
                        text(" is "),
                        MathMarkup.inline(ordinal.display().orElseThrow(), "."));
    }

    /** Larger and smaller are no help in finding a nimber. A missing star is told alike for every heap. */
    private Optional<DomContent> asNimber(Evaluation given, DomContent shown) {
        Value value = given.value().orElseThrow();
        if (task.value().asOrdinalNimber().isEmpty() || task.value().isZero()) {
            return Optional.empty();
        }
        if (value.asOrdinal().isPresent() && !value.isZero()) {
            String size = given.answer().text();
            return Optional.of(wrong(
                    "A star is missing.",
                    shown,
                    text(" is a number, and the value here is a nimber. For a heap of that size, type "),
                    code(value.asInteger().isPresent() ? "*" + size : "*(" + size + ")"),
                    text(".")));
        }
        return value.asOrdinalNimber().isPresent() && !value.isZero() && value.compare(task.value()) != Relation.EQUAL
                ? Optional.of(wrong("Not that nimber.", text("The value is a nimber, but not "), shown, text(".")))
                : Optional.empty();
    }

    /** Nothing if the two are equal. */
    private Optional<DomContent> compared(Value given, DomContent shown) {
        return switch (given.compare(task.value())) {
            case GREATER -> Optional.of(wrong("Too large.", text("The value is less than "), shown, text(".")));
            case LESS -> Optional.of(wrong("Too small.", text("The value is greater than "), shown, text(".")));
            case CONFUSED ->
                Optional.of(wrong(
                        "Confused with the right value.",
                        shown,
                        text(" is not greater, less or equal: whoever starts wins the difference.")));
            case EQUAL -> Optional.empty();
        };
    }

    static DomContent lookAgain(Player starter) {
        return wrong(
                "Not so.", text("Look again at what happens when "), OutcomeText.player(starter, ""), text(" starts."));
    }

    private DomContent winner(String reply) {
        Outcome outcome = task.isVariant()
                ? new VariantExercise(task).verdicts().outcome().orElseThrow()
                : task.outcome();
        for (Outcome claimed : Outcome.values()) {
            for (Player player : Player.values()) {
                if (claimed.name().equals(reply) && claimed.winsStarting(player) != outcome.winsStarting(player)) {
                    return lookAgain(player);
                }
            }
        }
        return outcome.name().equals(reply) ? right(OutcomeText.winner(outcome)) : each();
    }

    private DomContent move(String reply) {
        DomContent other = OutcomeText.player(task.mover.opponent(), "");
        if (reply.equals(NO_MOVE)) {
            return task.canWin()
                    ? wrong("Not so.", text("There is a move that wins."))
                    : right(
                            text("Moving first, "),
                            OutcomeText.player(task.mover, ""),
                            text(
                                    task.slice.opponent(task.match()).isDrawn(task.match())
                                            ? " can only draw against best play."
                                            : " loses against best play."));
        }
        Optional<Move> move = Words.of(reply).stream().findFirst().flatMap(task.match()::move);
        return move.<DomContent>map(made -> switch (after(made)) {
                    case WIN -> right(text("After that move, "), other, text(" loses against best play."));
                    case DRAW -> wrong("That move only draws.", other, text(" can keep the game going for ever."));
                    case LOSS ->
                        wrong(
                                "That move loses.",
                                other,
                                text(
                                        task.match().play(made).isOver()
                                                ? " has no move left, and so wins."
                                                : " has a reply that wins."));
                })
                .orElse(each());
    }

    /** How the game ends for the player who makes this move. */
    private Verdict after(Move move) {
        return task.isVariant()
                ? task.theory().verdict(move.result(), task.mover.opponent()).opposite()
                : Verdict.of(task.slice.theory().wins(move));
    }

    private DomContent drawing(String reply) {
        Evaluation drawn = task.slice.evaluateInSearch(HackenbushView.expression(reply));
        if (drawn.value().isEmpty()) {
            return Ui.notice(drawn.answer().message());
        }
        DomContent worth = each(
                text("Your picture is worth "),
                MathMarkup.inline(drawn.display().orElseThrow(), "."),
                text(
                        drawn.answer().notes().isEmpty()
                                ? ""
                                : " " + NoteMarkup.words(drawn.answer().notes())));
        return switch (drawn.value().get().compare(task.value())) {
            case GREATER -> wrong("Too large.", worth);
            case LESS -> wrong("Too small.", worth);
            case CONFUSED -> wrong("Confused with the right value.", worth);
            case EQUAL -> right(worth);
        };
    }
}

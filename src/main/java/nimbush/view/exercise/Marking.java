package nimbush.view.exercise;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nimbush.calc.internal.Definitions;
import nimbush.calc.internal.Evaluation;
import nimbush.calc.internal.Term;
import nimbush.game.Game;
import nimbush.game.Outcome;
import nimbush.game.Player;
import nimbush.game.Switch;
import nimbush.notation.Display;
import nimbush.notation.Formulas;
import nimbush.notation.syntax.Operator;
import nimbush.rules.Move;
import nimbush.value.Value;
import nimbush.view.Maths;
import nimbush.view.Notes;
import nimbush.view.Notices;
import nimbush.view.Ui;
import nimbush.view.Verdicts;
import nimbush.view.Words;
import nimbush.view.hackenbush.HackenbushView;

/** Tells a reader whether a reply is right and, without giving the answer away, in which way it is wrong. */
record Marking(Task task) {
    /** The reply to a request for a winning move which says that there is none. No move has this name. */
    static final String NO_MOVE = "none";

    private static final int LONGEST_REPLY = 600;

    DomContent of(String reply) {
        if (task.demand == Demand.VALUE) {
            Evaluation given = task.read(reply);
            if (!given.isExact()) {
                return each(Notices.fault(given, task.slice), Notices.notes(given));
            }
            return given.value().isEmpty()
                    ? Ui.notice("The answer is a number or a game.")
                    : each(judged(() -> value(given)), Notices.notes(given));
        }
        return judged(() -> switch (task.demand) {
            case WINNER -> winner(reply);
            case MOVE -> move(reply);
            default -> drawing(reply);
        });
    }

    private DomContent judged(Supplier<DomContent> verdict) {
        return task.slice.attempt(verdict).orElseGet(() -> Notices.unreached(task.slice));
    }

    private static DomContent right(DomContent... reason) {
        return div(p(strong("✓ Correct. "), each(reason))).withClass("verdict correct");
    }

    private static DomContent wrong(String verdict, DomContent... reason) {
        return div(p(strong(verdict + " "), each(reason))).withClass("verdict");
    }

    private DomContent value(Evaluation given) {
        DomContent shown = Maths.inline(given.input().orElseThrow());
        return compared(given.value().orElseThrow(), shown)
                .orElseGet(() -> isSimplest(given)
                        ? right(text("It is "), Maths.inline(task.simplest(), "."))
                        : wrong(
                                "Equal, but not yet simplest.",
                                shown,
                                text(" has the right value. Can you write it more simply?")));
    }

    /** Nothing if the two are equal. */
    private Optional<DomContent> compared(Value given, DomContent shown) {
        return switch (given.compare(task.value())) {
            case L -> Optional.of(wrong("Too large.", text("The value is less than "), shown, text(".")));
            case R -> Optional.of(wrong("Too small.", text("The value is greater than "), shown, text(".")));
            case N ->
                Optional.of(wrong(
                        "Confused with the right value.",
                        shown,
                        text(" is not greater, less or equal: whoever starts wins the difference.")));
            case P -> Optional.empty();
        };
    }

    /** An equal value is simplest if it is a plain numeral, or is written with just the signs of the answer. */
    private boolean isSimplest(Evaluation given) {
        Display answer = task.simplest();
        String signs = signs(given.input().orElseThrow());
        boolean decimal = given.source().contains(".")
                && given.source().strip().chars().allMatch(c -> "0123456789.-−".indexOf(c) >= 0);
        return decimal
                || hasOtherUsualName(given)
                || signs.equals(signs(answer))
                || task.slice
                        .evaluate(task.evaluation.answer().text())
                        .input()
                        .filter(typed -> signs.equals(signs(typed)))
                        .isPresent()
                || meanAndStake().filter(sum -> signs.equals(signs(sum))).isPresent()
                || canonicalForm().filter(form -> signs.equals(signs(form))).isPresent();
    }

    /** Books also write ∗0 for 0, 2·↑ for ⇑, and ω^½ for √ω. */
    private boolean hasOtherUsualName(Evaluation given) {
        String written = given.input().orElseThrow().folded(LONGEST_REPLY).unicode();
        List<Term> operands = given.operands();
        if (operands.size() != 2
                || given.answer().readAs().equals(task.evaluation.answer().readAs())) {
            return written.equals("∗0");
        }
        return given.operators().equals(List.of(Operator.POWER))
                ? written.startsWith("ω")
                : given.operators().equals(List.of(Operator.TIMES))
                        && operands.get(0).value().asInteger().isPresent()
                        && (written.endsWith("↑") || written.endsWith("↓"));
    }

    /** A switch or a tiny may be spelt out. A value that is known by a name with no options in it may not. */
    private Optional<Display> canonicalForm() {
        boolean hasOptions = task.slice
                .tables()
                .games()
                .uptimals()
                .partOf(task.value().rest())
                .isEmpty();
        return task.value()
                .asGame()
                .filter(unused -> hasOptions)
                .map(game -> Maths.form(options(game, Player.LEFT), options(game, Player.RIGHT), task.slice));
    }

    /** Books also write {3|1} as 2 ± 1. */
    private Optional<Display> meanAndStake() {
        return task.value()
                .asGame()
                .flatMap(Switch::recognise)
                .map(game -> Formulas.sum(List.of(
                        Formulas.number(game.mean()), Formulas.plusMinus(List.of(Formulas.number(game.stake()))))));
    }

    private List<Game> options(Game game, Player player) {
        return task.slice.tables().games().options(game, player);
    }

    /** The signs in order of their codes, so that the order of terms and options does not matter. */
    private static String signs(Display display) {
        char[] signs = display.folded(LONGEST_REPLY).unicode().toCharArray();
        Arrays.sort(signs);
        StringBuilder kept = new StringBuilder();
        for (char sign : signs) {
            kept.append(sign == '+' || Character.isSpaceChar(sign) ? "" : String.valueOf(sign));
        }
        return kept.toString();
    }

    private DomContent winner(String reply) {
        Outcome outcome = task.outcome();
        for (Outcome claimed : Outcome.values()) {
            for (Player player : Player.values()) {
                if (claimed.name().equals(reply) && claimed.winsStarting(player) != outcome.winsStarting(player)) {
                    return wrong(
                            "Not so.",
                            text("Look again at what happens when "),
                            Verdicts.player(player, ""),
                            text(" starts."));
                }
            }
        }
        return outcome.name().equals(reply) ? right(Verdicts.winner(outcome)) : each();
    }

    private DomContent move(String reply) {
        DomContent other = Verdicts.player(task.mover.opponent(), "");
        if (reply.equals(NO_MOVE)) {
            return task.canWin()
                    ? wrong("Not so.", text("There is a move that wins."))
                    : right(text("Moving first, "), Verdicts.player(task.mover, ""), text(" loses against best play."));
        }
        Optional<Move> move = Words.of(reply).stream().findFirst().flatMap(task.match()::move);
        return move.<DomContent>map(made -> made.wins(task.slice.tables())
                        ? right(text("After that move, "), other, text(" loses against best play."))
                        : wrong("That move loses.", other, text(" has a reply that wins.")))
                .orElse(each());
    }

    private DomContent drawing(String reply) {
        Evaluation drawn = task.slice.evaluateInSearch(HackenbushView.expression(reply), Definitions.NONE);
        if (drawn.value().isEmpty()) {
            return Ui.notice(drawn.answer().message());
        }
        DomContent worth = each(
                text("Your picture is worth "),
                Maths.inline(drawn.display().orElseThrow(), "."),
                text(
                        drawn.answer().notes().isEmpty()
                                ? ""
                                : " " + Notes.words(drawn.answer().notes())));
        return switch (drawn.value().get().compare(task.value())) {
            case L -> wrong("Too large.", worth);
            case R -> wrong("Too small.", worth);
            case N -> wrong("Confused with the right value.", worth);
            case P -> right(worth);
        };
    }
}

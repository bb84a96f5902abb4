package nimbush.widgets.tree;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.math.BigInteger;
import java.util.Optional;
import nimbush.draw.tree.Relatives;
import nimbush.element.WidgetKind;
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.SignExpansion;
import nimbush.ui.Action;
import nimbush.ui.Input;
import nimbush.ui.MutableState;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.Words;

/** The numbers appearing day by day. The attribute {@code day} is the last that has dawned. */
final class DayAnimation {
    private static final int LAST_DAY = WidgetKind.LAST_DAY_OF_TREE;
    private static final int LAST_DAY_WALKED = 200;
    private static final int LAST_DAY_PLAYED = 6;
    private static final int MILLIS_A_DAY = 1300;
    private static final int LAST_DAY_COUNTED_IN_DIGITS = 29;

    private DayAnimation() {}

    static Optional<BigInteger> shown(State state) {
        return state.get(TreeKeys.DAY).map(day -> BigInteger.valueOf(Math.max(0, Math.min(LAST_DAY, day))));
    }

    /** Where the camera goes on a day: down the chosen number's path, or else down one that has no end. */
    static Dyadic guide(ChosenNumber choice, BigInteger day) {
        if (choice.rational().isEmpty() && choice.goal().isPresent() && day.intValue() <= LAST_DAY_WALKED) {
            Dyadic at = Dyadic.ZERO;
            for (int step = 0; step < day.intValue(); step++) {
                at = Relatives.child(at, choice.goal().get().side(at));
            }
            return at;
        }
        return choice.rational()
                .map(SignExpansion::new)
                .filter(path ->
                        path.length().map(length -> length.compareTo(day) >= 0).orElse(true))
                .orElse(new SignExpansion(Rational.of(BigInteger.ONE, BigInteger.valueOf(3))))
                .ancestor(day);
    }

    static void act(Action action, MutableState state) {
        int day = shown(state).map(BigInteger::intValue).orElse(-1);
        switch (action.among(TreeCommand.values())) {
            case DAWN -> go(state, 0, true);
            case TICK -> {
                if (state.has(TreeKeys.PLAYING)) {
                    go(state, day + 1, day + 1 != LAST_DAY_PLAYED);
                }
            }
            case RESUME -> go(state, day + 1, true);
            case PAUSE -> state.remove(TreeKeys.PLAYING);
            case NEXT_DAY -> go(state, day + 1, false);
            case PREVIOUS_DAY -> go(state, day - 1, false);

            case ALL_DAYS -> {
                state.end(TreeKeys.DAYS);
                state.remove(TreeKeys.CAMERA);
            }
            default -> {
                if (action.is(Input.ADVANCE)) {
                    go(state, day + action.number(0), false);
                }
            }
        }
    }

    private static void go(MutableState state, int day, boolean playing) {
        state.set(TreeKeys.DAY, Math.max(0, Math.min(LAST_DAY, day)));
        state.remove(TreeKeys.CAMERA);
        state.turn(TreeKeys.PLAYING, playing);
    }

    static DomContent bar(BigInteger shown, State state) {
        int day = shown.intValue();
        boolean playing = state.has(TreeKeys.PLAYING);
        String news;
        if (day == 0) {
            news = "With no numbers yet to choose from, 0 = { | } is born.";
        } else if (day <= LAST_DAY_COUNTED_IN_DIGITS) {
            news = Words.count(1 << day, "number") + " are born, one at each end"
                    + (day > 1 ? " and one in each gap" : "") + ": "
                    + Words.grouped(Integer.toString((2 << day) - 1)) + " so far.";
        } else {
            news = "Twice as many are born as the day before.";
        }
        return div(
                        Ui.group(
                                "Days",
                                Ui.enabledIf(
                                        day > 0, Ui.symbol("‹", "The day before", TreeCommand.PREVIOUS_DAY.action())),
                                Ui.button(
                                        playing ? "Pause" : "Play",
                                        playing ? TreeCommand.PAUSE.action() : TreeCommand.RESUME.action()),
                                Ui.symbol("›", "The next day", TreeCommand.NEXT_DAY.action())),
                        span(strong("Day " + Words.grouped(Integer.toString(day)) + ". "), text(news))
                                .attr("role", "status"),
                        playing ? Ui.next(TreeCommand.TICK.action(), MILLIS_A_DAY) : each())
                .withClass("toolbar dawn")
                .withData("key", "days");
    }
}

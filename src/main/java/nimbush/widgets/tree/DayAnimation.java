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
import nimbush.number.Dyadic;
import nimbush.number.Rational;
import nimbush.number.SignExpansion;
import nimbush.ui.Action;
import nimbush.ui.Attributes;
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
        return state.number("day").map(day -> BigInteger.valueOf(Math.max(0, Math.min(LAST_DAY, day))));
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

    static void act(Action action, State state) {
        int day = shown(state).map(BigInteger::intValue).orElse(-1);
        switch (action.name()) {
            case "dawn" -> go(state, 0, true);
            case "tick" -> {
                if (state.has("_playing")) {
                    go(state, day + 1, day + 1 != LAST_DAY_PLAYED);
                }
            }
            case "resume" -> go(state, day + 1, true);
            case "pause" -> state.remove("_playing");
            case "next-day", "PageDown" -> go(state, day + 1, false);
            case "previous-day", "PageUp" -> go(state, day - 1, false);
            case "advance" -> go(state, day + action.number(0), false);
            case "all-days" -> state.remove("day", "_playing", "_camera");
            default -> {}
        }
    }

    private static void go(State state, int day, boolean playing) {
        state.set("day", Math.max(0, Math.min(LAST_DAY, day)));
        state.remove("_camera", "_playing");
        if (playing) {
            state.set("_playing", "on");
        }
    }

    static DomContent bar(BigInteger shown, State state) {
        int day = shown.intValue();
        boolean playing = state.has("_playing");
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
                                Ui.enabledIf(day > 0, Ui.symbol("‹", "The day before", "previous-day")),
                                Ui.button(playing ? "Pause" : "Play", playing ? "pause" : "resume"),
                                Ui.symbol("›", "The next day", "next-day")),
                        span(strong("Day " + Words.grouped(Integer.toString(day)) + ". "), text(news))
                                .attr("role", "status"),
                        playing ? Ui.next("tick", MILLIS_A_DAY) : each())
                .withClass("toolbar dawn")
                .withData("key", "days");
    }
}

package nimbush.widgets.calculator;

import java.util.ArrayList;
import java.util.List;
import nimbush.canonical.Game;
import nimbush.canonical.NumberUpStar;
import nimbush.language.display.Display;
import nimbush.language.display.Formulas;
import nimbush.language.eval.Trace;
import nimbush.language.syntax.Operator;
import nimbush.number.Dyadic;
import nimbush.rules.Player;
import nimbush.value.Value;

/** The working for a form {L | R}: what it means, how it simplifies, and where its name comes from. */
record FormSteps(Working working, Trace trace, String fold) {
    private static final Display G = Display.name("G");

    void explain() {
        List<Value> options = new ArrayList<>(trace.options(Player.LEFT));
        int bar = options.size();
        options.addAll(trace.options(Player.RIGHT));
        boolean late = !options.stream().allMatch(Value::isShort);
        if (late
                && options.size() <= Working.MOST_OPTIONS
                && options.stream().allMatch(LongSteps::isListable)
                && !trace.value().orElseThrow().isNumber()) {
            working.add(
                    "The form",
                    sides().and(
                                    " Nobody moves in a number while there is anything else to play, so play stops there."));
            new LongSteps(working, fold).simplify(trace::options, trace.value().orElseThrow());
        } else if (late && !trace.value().orElseThrow().isNumber()) {
            OutcomeSteps.byPlay(working, trace, fold);
        } else if (late) {
            working.add(
                    "Simplicity rule",
                    Sentence.of("The value is the earliest-born number that no option reaches."),
                    Sentence.of(working.result(trace)));
        } else if (byDefinition().hasRoomFor(options.size())) {
            byDefinition().forms(options).ifPresent(games -> {
                List<Game> left = games.subList(0, bar);
                List<Game> right = games.subList(bar, games.size());
                working.add(
                        "The form",
                        sides(),
                        Sentence.of(G, " = ", new Sentence.Form(working.names(left), working.names(right))));
                working.simplify(left, right);
                name(working.games.of(left, right));
            });
        }
    }

    /** A name such as ⇑∗ stands for a sum, whose own working ends in the same form. */
    private void name(Game game) {
        game.asNumberUpStar().filter(triple -> triple.ups() != 0).ifPresent(triple -> {
            Game arrow = working.games.of(new NumberUpStar(Dyadic.ZERO, Integer.signum(triple.ups()), 0));
            Game others = working.games.subtract(game, arrow);
            if (!others.isZero()) {
                Display sum = Formulas.join(working.name(arrow), Operator.PLUS, working.name(others));
                working.add(
                        "Its name",
                        Sentence.of("The name stands for a sum. Write out the options of ", sum, " and simplify them,")
                                .and(" and the same form is left."),
                        "Why",
                        fold + "u",
                        () -> new DefinitionSteps(working, fold + "u")
                                .sums(List.of(arrow, others), List.of(Operator.PLUS)));
            }
        });
    }

    private static Sentence sides() {
        return Sentence.of(Player.LEFT, " may move to a game before the bar, and ", Player.RIGHT, " to one after it.");
    }

    private DefinitionSteps byDefinition() {
        return new DefinitionSteps(working, fold);
    }
}

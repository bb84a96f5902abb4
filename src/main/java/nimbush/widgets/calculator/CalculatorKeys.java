package nimbush.widgets.calculator;

import java.util.Optional;
import nimbush.element.Protocol;
import nimbush.ui.Key;
import nimbush.ui.Keys;
import nimbush.ui.Lifetime;
import nimbush.ui.number.NormalFormTerms;

/** The state keys of the calculator. */
final class CalculatorKeys {

    /** Until another expression is entered. */
    static final Lifetime INPUT = new Lifetime();

    /** Until the reader types. These outlast a line that is recalled. */
    static final Lifetime KEYSTROKE = new Lifetime();

    /** Until the figures are about another statement. */
    static final Lifetime FIGURE = new Lifetime();

    static final Key<String> VIEW = Key.text("view");
    static final Key<String> SEARCH = Key.text("search");

    /** Chooses a statement of the expression, counting from 1. */
    static final Key<Optional<Integer>> LINE = Key.number("line").during(INPUT);

    /** The temperature itself, so that a link does not depend on where the slider rests. */
    static final Key<String> TAX = Key.text("tax").during(INPUT);

    /** Stops the working after so many steps. */
    static final Key<Optional<Integer>> STEP = Keys.STEP.during(KEYSTROKE);

    static final Key<Optional<Integer>> TERMS = NormalFormTerms.TERMS.during(KEYSTROKE);
    static final Key<Optional<Integer>> ROUNDS = Key.number("rounds").during(KEYSTROKE);
    static final Key<String> HISTORY = Key.text(Protocol.HISTORY);
    static final Key<String> TYPED = Key.text("_typed");

    /** What was being typed before a line was recalled. */
    static final Key<String> DRAFT = Key.text("_draft");

    static final Key<Optional<Integer>> RECALLED = Key.number("_recalled").during(INPUT);
    static final Key<Optional<Integer>> CARET = Key.number("_caret").during(INPUT);

    /** Where the caret belongs after Enter on a mistake. */
    static final Key<Optional<Integer>> MISTAKE = Key.number("_mistake").during(INPUT);

    /** The place of the thermograph's slider. */
    static final Key<Optional<Integer>> COOLING =
            Key.number("_cooling").during(INPUT).during(FIGURE);

    /** The cell of a table that is opened, counting row by row. */
    static final Key<Optional<Integer>> CELL = Key.number("_cell").during(FIGURE);

    static final Key<String> FOLDS = Key.text("_folds").during(FIGURE);

    /** The path of the chosen position in the game tree. */
    static final Key<String> NODE = Key.text("_node").during(FIGURE);

    private CalculatorKeys() {}
}

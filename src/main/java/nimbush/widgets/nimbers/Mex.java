package nimbush.widgets.nimbers;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import nimbush.ui.Input;
import nimbush.ui.State;
import nimbush.ui.Ui;

/**
 * The values that some options reach, each with the first option that reaches it, and the least value that none does.
 *
 * @param <T> an option
 */
final class Mex<T> {

    private static final int MOST_BELOW = 24;
    private static final int MOST_ABOVE = 15;

    private final Map<Integer, T> options = new HashMap<>();
    private int least;
    private int largest;

    /** Says whether the value is new. */
    boolean add(int value, T option) {
        largest = Math.max(largest, value);
        boolean added = options.putIfAbsent(value, option) == null;
        while (options.containsKey(least)) {
            least++;
        }
        return added;
    }

    int value() {
        return least;
    }

    Optional<T> reaching(int value) {
        return Optional.ofNullable(options.get(value));
    }

    /** The value that the reader has picked, or else one of those below the mex. */
    private int shownValue(State state) {
        return state.get(NimbersKeys.OPTION).filter(options::containsKey).orElse(least > 0 ? least - 1 : largest);
    }

    Optional<T> shown(State state) {
        return reaching(shownValue(state));
    }

    /** The values in a row with the first gap marked. Choosing one says how it is reached. */
    DomContent strip(State state, DomContent definition, Function<T, DomContent> how) {
        int first = Math.max(0, least - MOST_BELOW);
        int last = Math.min(Math.max(largest, least), least + MOST_ABOVE);
        DivTag row = Ui.group("The values of the options").withClass("group chips");
        if (first > 0) {
            row.with(span("0, 1, …"));
        }
        for (int value = first; value <= last; value++) {
            String face = Integer.toString(value);
            if (options.containsKey(value)) {
                boolean selected = value == shownValue(state);
                row.with(Ui.toggle(face, selected ? Input.STAY.action() : NimbersKeys.OPTION.to(value), selected));
            } else if (value == least) {
                row.with(span(text(face), span(" is missing")).withClass("missing"));
            }
        }
        if (last < largest) {
            row.with(span("…"));
        }
        DomContent example = shown(state).map(how).orElse(text("There are no options, so the mex is 0."));
        return section(
                        h2("The least value missing: the mex"),
                        p(definition),
                        row,
                        div(example).attr("aria-live", "polite"))
                .withClass("mex")
                .withData("key", "mex");
    }
}

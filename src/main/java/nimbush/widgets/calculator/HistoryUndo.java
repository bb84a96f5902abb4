package nimbush.widgets.calculator;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.List;
import nimbush.language.syntax.Span;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.Words;

/**
 * What Clear and Forget have taken from the history, newest last, so that each can be undone in turn. It lasts as long as
 * the page does, and is never stored: a reader who clears the history expects storage to be cleared.
 */
record HistoryUndo(State state) {

    /** Before each removal, which is the place of its first line, a space, and its lines as a history has them. */
    static final char SEPARATOR = '\u001d';

    static void remove(History history, int from, int to, MutableState state) {
        List<History.Entry> lines = history.entries.subList(from, to);
        if (!lines.isEmpty()) {
            state.set(Keys.KEPT, state.get(Keys.KEPT) + SEPARATOR + from + " " + History.write(lines));
            lines.clear();
            history.store(state);
        }
    }

    /** The lines go back before any that were kept since, so that a newer definition still holds. */
    static void restore(History history, MutableState state) {
        String all = state.get(Keys.KEPT);
        int start = all.lastIndexOf(SEPARATOR);
        if (start >= 0) {
            int place = Words.integer(all.substring(start + 1, all.indexOf(' ', start)))
                    .orElse(0);
            history.entries.addAll(Math.min(place, history.entries.size()), new HistoryUndo(state).latest());
            history.store(state);
            state.assign(Keys.KEPT, all.substring(0, start));
        }
    }

    boolean isEmpty() {
        return state.get(Keys.KEPT).indexOf(SEPARATOR) < 0;
    }

    private List<History.Entry> latest() {
        String all = state.get(Keys.KEPT);
        return History.read(all.substring(all.indexOf(' ', all.lastIndexOf(SEPARATOR)) + 1));
    }

    DomContent markup() {
        if (isEmpty()) {
            return each();
        }
        List<History.Entry> lines = latest();
        String source = lines.get(0).source();
        String what =
                lines.size() == 1 ? new Span(0, source.length()).excerpt(source) : Words.count(lines.size(), "line");
        return div(span("Removed " + what), Ui.button("Bring it back", CalculatorCommand.RESTORE))
                .withClass("removed quiet");
    }
}

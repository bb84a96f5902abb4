package nimbush.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import nimbush.games.GameList;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Status;
import nimbush.language.eval.Workspace;
import nimbush.ui.Session;
import nimbush.ui.ViewRunner;
import nimbush.widgets.Catalogue;
import org.jsoup.Jsoup;

/** An engine that checks, on each input, what is promised of all input. */
final class Promises {
    private static final Pattern JAVA =
            Pattern.compile("java\\.[a-z]+\\.|nimbush\\.[a-z]+\\.[A-Z]|[a-z]Exception|Optional\\[");

    private final ViewRunner views;
    private final ViewRunner.Allowance allowance;

    Promises(LongSupplier nanoClock, int millis) {
        this.views = new ViewRunner(new Workspace(GameList.LIBRARY, nanoClock));
        this.allowance = new ViewRunner.Allowance(millis, false, true);
    }

    /** On a clock that counts the engine's steps, so that the same work is done on every machine. */
    static Promises inSteps(int thousands) {
        long[] now = {0};
        return new Promises(() -> now[0] += 1_000_000, thousands);
    }

    AnswerText ask(String text) {
        return views.evaluate(text, allowance).answer();
    }

    boolean needsMoreTime(String text) {
        return views.evaluate(text, allowance).unfinished();
    }

    /** The answer, which says what is wrong and where, or else reads back in each of its styles. */
    AnswerText evaluate(String text) {
        AnswerText answer = ask(text);
        assertPlain(answer, text);
        if (answer.status() != Status.EXACT) {
            assertFalse(answer.message().isBlank(), text);
            assertTrue(answer.position().orElseThrow() <= text.length(), text);
            return answer;
        }
        for (String written : List.of(answer.text(), answer.unicode(), answer.latex())) {
            AnswerText again = ask(written);
            assertNotEquals(Status.ERROR, again.status(), () -> again.message() + " in " + written + " from " + text);
            if (again.status() == Status.EXACT && !again.text().equals(answer.text())) {
                // One number may have several formulas.
                // A caret is no up beside LaTeX.
                String other = written.equals(answer.latex()) ? answer.unicode() : answer.text();
                AnswerText same = ask("(" + written + ") == (" + other + ")");
                assertNotEquals("false", same.text(), () -> written + " from " + text);
                assertEquals(
                        false, same.status() == Status.ERROR && text.indexOf('=') < 0, () -> written + " from " + text);
            }
        }
        return answer;
    }

    /** The reply of a widget, which draws something or says why it cannot. */
    ViewRunner.Reply show(String widget, Map<String, String> state, List<String> actions) {
        ViewRunner.Reply reply = views.reply(Catalogue.view(widget), state, actions, allowance);
        String asked = widget + " " + state + " " + actions;
        assertPlain(reply.answer(), asked);
        assertFalse(reply.markup().isEmpty() && reply.answer().message().isBlank(), asked);
        assertNull(Jsoup.parseBodyFragment(reply.markup()).selectFirst("marquee, " + Session.NOWHERE), asked);
        return reply;
    }

    private static void assertPlain(AnswerText answer, String asked) {
        assertFalse(
                JAVA.matcher(answer.message()).find() && !JAVA.matcher(asked).find(), asked);
    }
}

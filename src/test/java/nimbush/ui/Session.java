package nimbush.ui;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import nimbush.games.GameList;
import nimbush.language.eval.Workspace;
import nimbush.widgets.calculator.CalculatorView;

/** A reader at a view, by default the calculator's, with no browser between them. */
public final class Session {
    private final View view;
    private final Workspace workspace;
    private final ViewRunner views;
    private Map<String, String> state = new HashMap<>();
    private ViewRunner.Reply reply = ViewRunner.refusal("");

    /** The attributes are names and values in turn. */
    public Session(String... attributes) {
        this(new Workspace(GameList.LIBRARY), attributes);
    }

    public Session(Workspace workspace, String... attributes) {
        this(new CalculatorView(), workspace, attributes);
    }

    public Session(View view, String... attributes) {
        this(view, new Workspace(GameList.LIBRARY), attributes);
    }

    private Session(View view, Workspace workspace, String... attributes) {
        this.view = view;
        this.workspace = workspace;
        views = new ViewRunner(workspace);
        for (int i = 0; i < attributes.length; i += 2) {
            state.put(attributes[i], attributes[i + 1]);
        }
        act();
    }

    public Session act(String... actions) {
        assertFalse(
                slice(new ViewRunner.Allowance(60_000, false, true), actions).unfinished());
        return this;
    }

    public ViewRunner.Reply slice(ViewRunner.Allowance allowance, String... actions) {
        reply = views.reply(view, state, List.of(actions), allowance);
        assertFalse(reply.markup().isEmpty(), reply.answer().message());
        state = reply.state();
        return reply;
    }

    public Session type(String text) {
        return act("set expr " + text);
    }

    public Session keep(String... lines) {
        for (String line : lines) {
            type(line).act("field-key Enter");
        }
        return this;
    }

    /** Presses the first button whose face begins with these words. */
    public Session press(String words) {
        List<String> actions = all("<button[^>]* data-action=\"([^\"]*)\"[^>]*>" + Pattern.quote(words));
        assertFalse(actions.isEmpty(), () -> words + " in " + text());
        return act(actions.get(0));
    }

    /** Another reader, who has come to the same state. */
    public Session fork() {
        Session other = new Session(view, workspace);
        other.state = new HashMap<>(state);
        return other.act();
    }

    public Map<String, String> state() {
        return Map.copyOf(state);
    }

    public String get(String key) {
        return state.getOrDefault(key, "");
    }

    public String answer() {
        return reply.answer().text();
    }

    public String markup() {
        return reply.markup();
    }

    /** All that is said, with mathematics run together. */
    public String text() {
        return plain(markup());
    }

    public void reads(String words) {
        assertTrue(text().contains(words), () -> words + " in " + text());
    }

    /** The first group of each match in the markup, as plain text. */
    public List<String> all(String pattern) {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(markup())
                .results()
                .map(match -> plain(match.group(1)))
                .toList();
    }

    public String copied(String button) {
        return all("data-copy=\"([^\"]*)\"[^>]*>" + button + "<").get(0);
    }

    /** The names in a tree or an order, each before those below it. */
    public List<String> nodes() {
        return all("<g class=\"pill[^>]*>(.*?)</g>");
    }

    private static String plain(String markup) {
        return markup.replaceAll("<[^>]*>", "")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&#x27;", "'")
                .replace("&amp;", "&");
    }
}

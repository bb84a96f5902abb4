package nimbush.ui;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nimbush.games.GameList;
import nimbush.language.eval.Status;
import nimbush.language.eval.Workspace;
import nimbush.widgets.calculator.CalculatorView;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/**
 * A reader at a view, by default the calculator's, with no browser between them. The view is queried by CSS selectors, and
 * a query for elements fails if it finds none.
 */
public final class Session {
    /** Selects the marks of a figure whose place or size is not a number. */
    public static final String NOWHERE = Stream.of(
                    "x", "y", "d", "r", "cx", "cy", "width", "height", "viewBox", "transform")
            .map(name -> "[" + name + "~=NaN|Infinity]")
            .collect(Collectors.joining(", "));

    private static final int MILLIS_IN_A_HURRY = 300;

    private final View view;
    private final Workspace workspace;
    private final ViewRunner views;
    private Map<String, String> state = new HashMap<>();
    private ViewRunner.Reply reply = ViewRunner.refusal("");
    private @Nullable Element page;
    private boolean hurried;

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

    public Session(View view, Workspace workspace, String... attributes) {
        this.view = view;
        this.workspace = workspace;
        views = new ViewRunner(workspace);
        for (int i = 0; i < attributes.length; i += 2) {
            state.put(attributes[i], attributes[i + 1]);
        }
        act();
    }

    /** A reader who does not wait for long searches. Their clock counts steps, so every run is the same. */
    public static Session hurried(View view, String... attributes) {
        AtomicLong nanos = new AtomicLong();
        Session session =
                new Session(view, new Workspace(GameList.LIBRARY, () -> nanos.addAndGet(1_000_000)), attributes);
        session.hurried = true;
        return session;
    }

    public Session act(String... actions) {
        slice(new ViewRunner.Allowance(hurried ? MILLIS_IN_A_HURRY : 60_000, false, true), actions);
        assertTrue(hurried || isFinished());
        return this;
    }

    public ViewRunner.Reply slice(ViewRunner.Allowance allowance, String... actions) {
        reply = views.reply(view, state, List.of(actions), allowance);
        assertFalse(
                reply.markup().isEmpty(),
                () -> reply.answer().message() + " after " + List.of(actions) + " in " + state);
        state = reply.state();
        page = null;
        return reply;
    }

    public boolean isFinished() {
        return !reply.unfinished();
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
        return press("body", words);
    }

    public Session press(String within, String words) {
        return act(button(within + " button[data-action]", words).attr("data-action"));
    }

    private Element button(String selector, String words) {
        return all(selector).stream()
                .filter(button -> button.wholeText().startsWith(words))
                .findFirst()
                .orElseThrow(() -> new AssertionError(words + " in " + text()));
    }

    /** Does what the view has asked its timer for, if anything. */
    public Session goOn() {
        page().select("[data-next]").eachAttr("data-next").forEach(this::act);
        return this;
    }

    /** Another reader, who has come to the same state. */
    public Session fork() {
        Session other = new Session(view, workspace);
        other.hurried = hurried;
        other.state = new HashMap<>(state);
        return other.act();
    }

    public Map<String, String> state() {
        return Map.copyOf(state);
    }

    public String get(String key) {
        return state.getOrDefault(key, "");
    }

    public Status status() {
        return reply.answer().status();
    }

    public String answer() {
        return reply.answer().text();
    }

    public String markup() {
        return reply.markup();
    }

    /** The markup as a browser would parse it. */
    public Element page() {
        if (page == null) {
            page = Jsoup.parseBodyFragment(markup()).body();
        }
        return page;
    }

    public int count(String selector) {
        return page().select(selector).size();
    }

    public boolean has(String selector) {
        return count(selector) > 0;
    }

    public Elements all(String selector) {
        Elements found = page().select(selector);
        assertFalse(found.isEmpty(), () -> selector + " in " + markup());
        return found;
    }

    public Element find(String selector) {
        return all(selector).get(0);
    }

    /** All that is said, with mathematics run together. */
    public String text() {
        return page().wholeText();
    }

    public String text(String selector) {
        return find(selector).wholeText();
    }

    public List<String> texts(String selector) {
        return all(selector).stream().map(Element::wholeText).toList();
    }

    public void reads(String words) {
        assertTrue(text().contains(words), () -> words + " in " + text());
    }

    /** How often these words are said. */
    public int times(String words) {
        return text().split(Pattern.quote(words), -1).length - 1;
    }

    public List<String> values(String selector, String attribute) {
        return all(":is(" + selector + ")[" + attribute + "]").eachAttr(attribute);
    }

    public List<String> values(String attribute) {
        return values("*", attribute);
    }

    public String value(String attribute) {
        return values(attribute).get(0);
    }

    public List<String> actions(String selector) {
        return values(selector, "data-action");
    }

    public String copied(String button) {
        return find("[data-copy]:matchesOwn(^" + button + "$)").attr("data-copy");
    }

    /** The names in a tree or an order, each before those below it. */
    public List<String> nodes() {
        return texts("g.pill");
    }

    /** What an input or a text area holds. */
    public static String typed(Element field) {
        return field.is("textarea") ? field.wholeText() : field.val();
    }
}

package nimbush.browser.widget;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import nimbush.ui.Session;
import nimbush.widgets.Catalogue;
import nimbush.widgets.hackenbush.HackenbushView;
import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Presses random controls in every view. A selected control must change nothing, and whatever replaces typed text, a
 * drawing or a game must be undone by Undo.
 */
class RandomPressTest {
    private static final int PRESSES = Integer.getInteger("presses", 70);
    private static final String CONTROL = "[data-action]";
    private static final String SELECTED = CONTROL + "[aria-pressed=true]";
    private static final String FIELD = "input[type=text][data-field], textarea[data-field]";

    /** The attributes are names and values in turn. */
    record Start(String widget, List<String> texts, List<String> attributes) {}

    static Stream<Start> starts() {
        List<String> numbers = List.of("5/8", "w - 1", "1/3", "-7/4", "{0|");
        List<String> pictures = List.of("0-1:b 1-2:r 0-3:g 3-4:g 4-0:b", "stalk(\"BRRB\")", "w/2", "0-1:x");
        List<String> nimbers = List.of("3 × 6", "nim(3, 5, 7)", "heap(\"0.77\", 9)", "*w + *3", "1 +");
        List<String> games = List.of("{2|-1}", "g = {1|0}", "domineering(2,3)", "w + 1", "^ + *", "1/2 × 3/4", "{1|");
        List<String> sums = List.of(
                "nim(2, 3) + domineering(2, 3)",
                "stalk(\"BRB\") + toadsandfrogs(\"T..F\")",
                "nim(w, 2)",
                "ghost(\"cat dog cart\")",
                "nim(");
        List<Start> starts = new ArrayList<>();
        for (List<String> more : List.of(List.<String>of(), List.of("compact", ""), List.of("hide", "answer"))) {
            starts.add(new Start("tree", numbers, more));
            starts.add(new Start("hackenbush", pictures, more));
            starts.add(new Start("nimbers", nimbers, more));
            starts.add(new Start("calculator", games, more));
            starts.add(new Start("play", sums, more));
        }
        starts.add(new Start("hackenbush", pictures, List.of("view", "play", "side", "both")));
        starts.add(new Start("hackenbush", pictures, List.of("view", "play", "compact", "")));
        starts.add(new Start("play", sums, List.of("view", "edit")));
        starts.add(new Start("value", List.of("2*3"), List.of()));
        starts.add(new Start("embed", sums, List.of("widget", "play")));
        for (String demand : List.of("value", "winner", "move")) {
            starts.add(new Start("play", List.of("nim(1, 3)", "*2"), List.of("exercise", demand)));
        }
        starts.add(new Start("tree", numbers, List.of("exercise", "draw")));
        return starts.stream();
    }

    private static String action(Element control) {
        return control.attr("data-action");
    }

    /** A view with the widget's own part in Undo, and its timer. */
    private static final class Tool {
        final Session session;
        final List<String> held = new ArrayList<>();

        Tool(Session session) {
            this.session = session;
        }

        Tool fork() {
            Tool other = new Tool(session.fork());
            other.held.addAll(held);
            return other;
        }

        /** Widgets within the view have their own controls, which are pressed under their own starts. */
        List<Element> find(String selector) {
            return session.page().select(selector).stream()
                    .filter(found -> found.parents().stream()
                            .noneMatch(outer -> outer.tagName().startsWith("cgt-")))
                    .toList();
        }

        void act(String action) {
            held.add(session.get("expr"));
            if (action.equals("undo")) {
                UndoStack edits = new UndoStack();
                held.forEach(expr -> edits.record(expr, false));
                if (edits.reaches(-1)) {
                    session.act("set expr " + edits.move(-1));
                }
                return;
            }
            session.act(action);
            for (int step = 0; step < 20 && session.has("[data-next^=reply]"); step++) {
                session.goOn();
            }
        }

        /** The expression, the game, and what each field in sight holds. */
        Map<String, String> work() {
            // A compact tree or table has no field, so its expression is only the reader's place in it.
            boolean typed =
                    !session.state().containsKey("compact") || !find(FIELD).isEmpty();
            String expr = typed ? HackenbushView.expression(session.get("expr")) : "";
            // An opponent's opening move is none of the reader's work.
            String side = session.get("side");
            boolean opens = !side.equals("both")
                    && side.equals("right") != session.get("first").equals("right");
            String moves = opens && !session.get("moves").contains(" ") ? "" : session.get("moves");
            Map<String, String> work = new HashMap<>(Map.of("expr", expr, "moves", moves));
            for (Element field : find(FIELD)) {
                work.putIfAbsent(field.attr("data-field"), Session.typed(field));
            }
            return work;
        }
    }

    /** Whether all the earlier work is still there. A game that has only gone on has lost nothing. */
    private static boolean keeps(Map<String, String> before, Map<String, String> after) {
        return before.entrySet().stream().allMatch(entry -> {
            String now = after.getOrDefault(entry.getKey(), entry.getValue());
            return entry.getValue().isEmpty()
                    || now.equals(entry.getValue())
                    || (entry.getKey().equals("moves") && now.startsWith(entry.getValue() + " "));
        });
    }

    /** By Undo, by Redo after a step back through a game, or by choosing again what was selected. */
    private static boolean canBeUndone(Tool tool, Map<String, String> before, List<Element> selected) {
        // The other fields of an editor show parts of the expression, and follow it.
        boolean moved = !before.get("expr").equals(tool.work().get("expr"));
        Map<String, String> wanted = moved ? Map.of("expr", before.get("expr"), "moves", before.get("moves")) : before;
        for (Element control : tool.find(CONTROL)) {
            String undoes = control.attr("data-undoes");
            if (!undoes.isEmpty()
                    || selected.stream().anyMatch(earlier -> action(earlier).equals(action(control)))) {
                Tool undone = tool.fork();
                for (int press = 0; press < (undoes.equals("redo") ? PRESSES : 1); press++) {
                    undone.act(action(control));
                    if (keeps(wanted, undone.work())) {
                        return true;
                    }
                    if (undone.session.get("moves").length()
                            >= before.get("moves").length()) {
                        break;
                    }
                }
            }
        }
        return false;
    }

    private static boolean isSelected(Tool tool, Element like) {
        return tool.find(SELECTED).stream()
                .anyMatch(control -> control.ownText().equals(like.ownText())
                        && action(control).equals(action(like)));
    }

    @ParameterizedTest
    @MethodSource("starts")
    void noPressLosesWork(Start start) {
        Random random = new Random(Long.getLong("seed", 15) + start.toString().hashCode());
        String[] attributes = Stream.concat(Stream.of("expr", start.texts.get(0)), start.attributes.stream())
                .toArray(String[]::new);
        Tool tool = new Tool(Session.hurried(Catalogue.view(start.widget), attributes));
        List<String> story = new ArrayList<>();
        for (int press = 0; press < PRESSES; press++) {
            List<Element> fields = tool.find(FIELD);
            List<Element> controls = tool.find(CONTROL + ":not([aria-disabled=true])");
            if (!fields.isEmpty() && random.nextInt(7) == 0) {
                String key = fields.get(random.nextInt(fields.size())).attr("data-field");
                story.add("set " + key + " "
                        + (key.equals("expr")
                                ? start.texts.get(random.nextInt(start.texts.size()))
                                : key.endsWith("words") ? "ghost goat" : "" + (1 + random.nextInt(4))));
                tool.act(story.get(story.size() - 1));
            } else if (tool.session.has("[data-pans]") && random.nextInt(4) == 0) {
                check(tool, new Element("g").attr("data-action", gesture(random)), story);
            } else if (!controls.isEmpty()) {
                // Boards have many places, which would crowd out the few buttons.
                List<Element> buttons =
                        controls.stream().filter(control -> !control.is("g")).toList();
                List<Element> among = buttons.isEmpty() || random.nextInt(3) == 0 ? controls : buttons;
                check(tool, among.get(random.nextInt(among.size())), story);
            }
        }
        assertFalse(story.isEmpty(), "nothing could be pressed");
    }

    private static String gesture(Random random) {
        String place = (300 + random.nextInt(250)) + " " + (100 + random.nextInt(300));
        return switch (random.nextInt(4)) {
            case 0 -> "drag 434 400 " + place;
            case 1 -> "key " + List.of("ArrowLeft", "ArrowRight", "Enter").get(random.nextInt(3));
            default -> "tap " + place;
        };
    }

    private static void check(Tool tool, Element control, List<String> story) {
        story.add(action(control));
        String recent = String.join("; ", story.subList(Math.max(0, story.size() - 6), story.size()));
        Map<String, String> before = tool.work();
        String shown = tool.session.markup();
        boolean finished = tool.session.isFinished();
        List<Element> selected = tool.find(SELECTED);
        tool.act(action(control));
        // A switch goes off when it is pressed again, and one choice among several stays selected.
        if (control.is(SELECTED) && isSelected(tool, control)) {
            assertEquals(before, tool.work(), recent);
            if (finished) {
                assertEquals(shown, tool.session.markup(), recent);
            }
        }
        if (!control.hasAttr("data-undoes")) {
            assertTrue(
                    keeps(before, tool.work()) || canBeUndone(tool, before, selected),
                    () -> recent + " made " + before + " into " + tool.work());
        }
    }
}

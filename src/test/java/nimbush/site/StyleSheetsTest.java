package nimbush.site;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every shadow root gets all the sheets, so only its selectors keep a widget's rules from restyling another. */
class StyleSheetsTest {
    private static final Path SHARED = Path.of("web/css/shared");
    private static final Path WIDGETS = Path.of("web/css/widget");

    /** The class on the root of a view is the name of its widget, except for these. */
    private static final Map<String, String> ROOT_CLASSES = Map.of("play", "sum", "value", "inline");

    static List<String> widgets() throws IOException {
        return Assets.list(WIDGETS).stream()
                .map(folder -> folder.getFileName().toString())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("widgets")
    void aWidgetsSelectorsMatchOnlyWithinIt(String widget) throws IOException {
        List<String> selectors = selectors(read(WIDGETS.resolve(widget)));
        assertFalse(selectors.isEmpty());
        assertEquals(
                List.of(),
                selectors.stream().filter(each -> !isScoped(each, widget)).toList());
    }

    @ParameterizedTest
    @MethodSource("widgets")
    void noOtherSheetNamesAWidget(String widget) throws IOException {
        List<String> others = new ArrayList<>(selectors(read(SHARED)));
        for (String other : widgets()) {
            if (!other.equals(widget)) {
                others.addAll(selectors(read(WIDGETS.resolve(other))));
            }
        }
        Pattern name = Pattern.compile("(" + root(widget) + "|cgt-" + widget + ")(?![\\w-])");
        assertEquals(List.of(), others.stream().filter(name.asPredicate()).toList());
    }

    /** The name of an animation cannot be scoped, and a light post has only some widgets' sheets. */
    @ParameterizedTest
    @MethodSource("widgets")
    void anAnimationIsTheWidgetsOwnOrShared(String widget) throws IOException {
        String css = read(SHARED) + read(WIDGETS.resolve(widget));
        List<String> all = found("@keyframes ([\\w-]+)", read(SHARED) + read(WIDGETS));
        assertEquals(all.stream().distinct().toList(), all);
        List<String> used = new ArrayList<>(found("animation:(?!none)([\\w-]+)", css));
        used.removeAll(found("@keyframes ([\\w-]+)", css));
        assertEquals(List.of(), used);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".node",
                ".tree .node, .ring",
                "@media print { .node",
                ".tree-top .node",
                ".tree + .node",
                ".tree ~ p .node",
                ":not(.tree) .node",
                ".frame:has(.tree) .node",
                ":is(.tree, .nimbers) .node",
                ":where(.tree, .nimbers) .node",
                "[title='.tree'] .node",
                ":host(cgt-play) .node"
            })
    void aLeakIsFound(String rule) {
        assertTrue(selectors(StyleSheets.minified(rule + " { color: red; }")).stream()
                .anyMatch(each -> !isScoped(each, "tree")));
    }

    @Test
    void minifyingKeepsWhatHasAMeaning() {
        assertEquals(".a :is(b,c)>d{content:\"x, y: z\";width:calc(1px + 2%)}e{--on: ;}", StyleSheets.minified("""
                        /* A comment. */
                        .a :is(b, c) > d {
                          content: "x, y: z";
                          width: calc(1px + 2%);
                        }

                        e {
                          --on: ;
                        }
                        """));
    }

    /** Whether it picks the widget's element, the root of its view, or something inside one of them. */
    private static boolean isScoped(String selector, String widget) {
        String plain = withoutArguments(selector.replaceAll(":where\\((" + root(widget) + ")\\)", "$1"));
        return selector.matches(":host\\(cgt-" + widget + "[:)].*")
                || plain.matches(".*" + root(widget) + "(?![\\w-])[^ >+~]*([ >](?![+~]).*)?");
    }

    private static String root(String widget) {
        return "\\." + ROOT_CLASSES.getOrDefault(widget, widget);
    }

    /** Blanks whatever is in brackets, and keeps the length. */
    private static String withoutArguments(String selector) {
        StringBuilder plain = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < selector.length(); i++) {
            char c = selector.charAt(i);
            depth += c == '(' || c == '[' ? 1 : 0;
            plain.append(depth > 0 ? '?' : c);
            depth -= c == ')' || c == ']' ? 1 : 0;
        }
        return plain.toString();
    }

    private static List<String> selectors(String minified) {
        List<String> selectors = new ArrayList<>();
        for (String list : found("([^{}]+)\\{", minified.replaceAll("@keyframes.*?}}", ""))) {
            if (!list.startsWith("@")) {
                Pattern.compile("[^,]+")
                        .matcher(withoutArguments(list))
                        .results()
                        .forEach(one -> selectors.add(list.substring(one.start(), one.end())));
            }
        }
        return selectors;
    }

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String read(Path folder) throws IOException {
        StringBuilder css = new StringBuilder();
        for (Path sheet : StyleSheets.sheetsIn(folder)) {
            css.append(Files.readString(sheet));
        }
        return StyleSheets.minified(css.toString());
    }
}

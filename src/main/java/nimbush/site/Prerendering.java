package nimbush.site;

import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nimbush.games.GameList;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Status;
import nimbush.language.eval.Workspace;
import nimbush.render.ColumnWidth;
import nimbush.render.Renderer;
import nimbush.ui.ViewRunner;
import nimbush.widgets.Catalogue;

/** A custom element with its first view drawn inside it, by the code that will draw the rest. */
record Prerendering(ContainerTag<?> element, AnswerText answer) {
    private static final int MILLIS = 60_000;

    /** In a shadow root, where it needs no engine until it is touched. The page must be in a subfolder of the site. */
    static Prerendering asleep(String name, Map<String, String> attributes) {
        Renderer.Rendering rendering =
                new Renderer().render(name, attributes, "../", List.of(ColumnWidth.values()), MILLIS);
        if (rendering.answer().status() != Status.EXACT || rendering.template().isEmpty()) {
            throw new IllegalStateException(
                    attributes + ": " + rendering.answer().message());
        }
        ContainerTag<?> element = tag("cgt-" + name);
        rendering.attributes().forEach(element::attr);
        element.with(rawHtml(rendering.template())).withText(rendering.caption());
        return new Prerendering(element, rendering.answer());
    }

    /** For a page that starts its engine at once. State whose key begins with an underscore, such as the figure's size, goes to the view but not the element. */
    static Prerendering of(String name, Map<String, String> state) {
        ViewRunner.Reply reply = new ViewRunner(new Workspace(GameList.LIBRARY))
                .reply(Catalogue.view(name), state, List.of(), new ViewRunner.Allowance(MILLIS, false, true));
        if (reply.answer().status() != Status.EXACT || reply.unfinished()) {
            throw new IllegalStateException(state + ": " + reply.answer().message());
        }
        ContainerTag<?> element = tag("cgt-" + name);
        Map<String, String> attributes = new TreeMap<>(state);
        attributes.keySet().removeIf(key -> key.startsWith("_"));
        attributes.forEach(element::attr);
        element.with(rawHtml(reply.markup()));
        return new Prerendering(element, reply.answer());
    }

    /** What a fenced block asks for: the attributes, and the name of the {@code widget}. */
    static Map<String, String> read(String block) {
        return new Renderer().readBlock(block, MILLIS);
    }
}

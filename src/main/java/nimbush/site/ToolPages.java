package nimbush.site;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nimbush.ui.Links;

/** The pages that are one widget at full size, with examples to try and a short guide beneath. */
record ToolPages(Content content) {
    static List<Page> of(Content content) throws IOException {
        ToolPages pages = new ToolPages(content);
        Gallery gallery = new Gallery(content);
        List<DomContent> pictures = new ArrayList<>();
        // This one is named after its value, which is that of normal play.
        pictures.add(Examples.link("Half a move", fragment(gallery.expression("Half a move")), false));
        for (String name : List.of("A forest", "A horse", "Flower garden", "Green bridge", "Redwood bed")) {
            pictures.add(Examples.link(name, fragment(gallery.expression(name)), true));
        }
        return List.of(
                pages.tool(
                        "tree",
                        "The tree of numbers",
                        "Each number is born on some day, as the simplest between two older ones.",
                        Map.of("expr", "{1/2 | 3/4}"),
                        pages.examples("tree")),
                pages.tool(
                        "hackenbush",
                        "Hackenbush",
                        "Draw a picture. Left cuts blue, Right cuts red, either cuts green. Choose whether the last cut wins or loses.",
                        Map.of("expr", gallery.expression("Tree, house and flower")),
                        new Examples(pictures).markup(),
                        gallery.cards()),
                pages.tool(
                        "nimbers",
                        "Nimbers",
                        "Nim heaps add and multiply by rules of their own. Stars are optional here: 6 means ∗6.",
                        Map.of("expr", "6 × 13"),
                        pages.examples("nimbers")),
                pages.tool(
                        "calculator",
                        "Calculator",
                        "Any game, in any book’s notation: its exact value, what that means, and the steps that lead to it.",
                        Map.of("expr", "{0, 2, {5 | -3} | -1, *}", "view", "working"),
                        pages.examples("calculator")),
                pages.tool(
                        "play",
                        "Play",
                        "Play several games at once: on your turn, move in any one of them. You can set the last move to win or to lose.",
                        Map.of("expr", content.opening("play")),
                        pages.examples("play")),
                pages.tool(
                        "embed",
                        "Embed",
                        "Put a live figure, a value or an exercise in your own post. It runs in your reader’s browser.",
                        Map.of("expr", "5/8", "widget", "tree")));
    }

    static String fragment(String expr, String... attributes) {
        String link = Links.to("", expr, attributes);
        return link.substring(link.indexOf('#'));
    }

    private DomContent examples(String page) throws IOException {
        return Examples.of(page, content).markup();
    }

    private Page tool(String name, String title, String lede, Map<String, String> opening, DomContent... below)
            throws IOException {
        List<DomContent> parts = new ArrayList<>(List.of(
                h1(title),
                p(lede).withClass("lede"),
                Prerendering.of(name, opening).element().attr("data-nimbush-tool", "")));
        parts.addAll(List.of(below));
        DivTag guide = div().withClass("guide");
        for (String topic : List.of(content.text("guides/" + name + ".md").split("(?m)^(?=## )"))) {
            guide.with(div(Prose.plain(topic)).withClass("prose"));
        }
        parts.add(guide);
        return new Page(name + ".html", title + " · Nimbush", lede, parts);
    }
}

package nimbush.site;

import static j2html.TagCreator.base;
import static j2html.TagCreator.body;
import static j2html.TagCreator.document;
import static j2html.TagCreator.head;
import static j2html.TagCreator.link;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.noscript;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.title;
import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.TagCreator;

/** widget.html, for an iframe: the one widget that its address names. It is a guest, so it loads as a post does. */
final class FramePage {
    /** The page takes its widget's theme. A frame cannot grow, so it scrolls to a new verdict that falls below its edge. */
    private static final String SCRIPT = """
            const main = document.querySelector("main");
            new MutationObserver(() => {
              document.documentElement.dataset.theme = main.firstElementChild?.getAttribute("theme") ?? "";
            }).observe(main, { childList: true });
            let told;
            new ResizeObserver(() => {
              const verdict = main.firstElementChild?.shadowRoot?.querySelector(".verdict");
              if (verdict && verdict.textContent !== told) {
                scrollBy(0, Math.max(0, verdict.getBoundingClientRect().bottom + 16 - innerHeight));
              }
              told = verdict?.textContent;
            }).observe(main);
            """;

    private FramePage() {}

    static byte[] html() {
        return document(TagCreator.html(
                                head(
                                        meta().withCharset("utf-8"),
                                        meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                        title("A Nimbush widget"),
                                        meta().withName("description")
                                                .withContent("One live figure, for a frame in another page."),
                                        base().withTarget("_blank"),
                                        link().withRel("icon").withHref("icon.svg"),
                                        link().withRel("stylesheet").withHref("widget.css")),
                                body(
                                        main(noscript("This figure needs JavaScript."))
                                                .withData("nimbush-frame", ""),
                                        script(rawHtml(SCRIPT)),
                                        script().withSrc("nimbush.js")))
                        .withLang("en"))
                .getBytes(UTF_8);
    }
}

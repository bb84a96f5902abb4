package nimbush.widgets.embed;

import static j2html.TagCreator.a;
import static j2html.TagCreator.br;
import static j2html.TagCreator.div;
import static j2html.TagCreator.iframe;
import static j2html.TagCreator.img;
import static j2html.TagCreator.script;
import static j2html.TagCreator.span;
import static j2html.TagCreator.tag;
import static j2html.TagCreator.text;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import j2html.tags.specialized.ImgTag;
import java.util.Optional;
import nimbush.ui.Links;

/**
 * The text that a writer pastes into a post. Each snippet is the same after passing through Markdown, MDX or a
 * template language as it is in plain HTML.
 *
 * @param site the address of the site's folder
 * @param caption the widget in plain words, for feed readers and for readers who cannot see it
 */
record Snippets(Embedding embedding, String site, String caption) {
    /** What Markdown and its extensions act on within a paragraph. */
    private static final String MARKDOWN = "*_`[]\\|~^$";

    private boolean isInline() {
        return embedding.widget().equals("value") && !embedding.attributes().containsKey("exercise");
    }

    String element() {
        ContainerTag<?> element = filled(tag("cgt-" + embedding.widget()), "");
        // At the start of a line, kramdown takes an unknown tag for a block, and ends the paragraph after it.
        return loading() + (isInline() ? inline(span(element)) : block(div(element)));
    }

    String dataAttributes() {
        ContainerTag<?> holder = tag(isInline() ? "span" : "div");
        holder.withData("cgt", embedding.widget());
        filled(holder, "data-");
        return loading() + (isInline() ? inline(holder) : block(holder));
    }

    /** Jekyll and Hugo read their tags even in a code block, which has no escapes. A div can carry what a block cannot. */
    String fenced() {
        String block = new Embedding(embedding.widget(), spaced(embedding.expr()), embedding.attributes()).block();
        if (block.contains("{{") || block.contains("{%")) {
            return dataAttributes();
        }
        String fence = "```";
        while (block.contains(fence)) {
            fence += "`";
        }
        return loading() + fence + "cgt\n" + block + "\n" + fence;
    }

    /** Outside quotes, a space after a brace changes nothing. */
    private static String spaced(String expr) {
        StringBuilder spaced = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < expr.length(); i++) {
            char c = expr.charAt(i);
            quoted = c == '"' ? !quoted : quoted && c != '\n';
            spaced.append(c).append(!quoted && expr.startsWith("{{", i) ? " " : "");
        }
        return spaced.toString();
    }

    String frame(int width, int height) {
        return block(div(
                iframe().withSrc(site + embedding.frameLink())
                        .attr("width", width)
                        .attr("height", height)
                        .withTitle(caption)
                        .attr("allow", "clipboard-write; fullscreen")
                        .withStyle("max-width:100%;border:0"),
                br(),
                fallback()));
    }

    /** The file has two pixels to each of the page's, so without its width it is shown twice too large. */
    String image(String address, Optional<Integer> width) {
        ImgTag image = img().withSrc(address).withAlt(caption);
        width.ifPresent(pixels -> image.attr("width", pixels));
        return block(div(a(image.withStyle("max-width:100%;height:auto")).withHref(site + embedding.link())));
    }

    private String loading() {
        return block(script().withSrc(site + "nimbush.js").isAsync()) + "\n\n";
    }

    private ContainerTag<?> filled(ContainerTag<?> element, String prefix) {
        element.attr(prefix + "expr", embedding.expr());
        embedding.attributes().forEach((name, value) -> element.attr(prefix + name, value.isEmpty() ? null : value));
        element.with(isInline() ? text(caption) : fallback());
        return element;
    }

    private DomContent fallback() {
        return embedding.expr().length() > Links.LONGEST_EXPRESSION
                ? text(caption)
                : a(caption).withHref(site + embedding.link());
    }

    /**
     * A blank line would end a block of HTML, and {{ or {% would begin a template's tag. MDX wants every tag closed,
     * and reads the text between tags as Markdown, with braces for code.
     */
    private static String block(DomContent markup) {
        String html = markup.render();
        StringBuilder safe = new StringBuilder();
        // Text and attributes are escaped already, so each angle bracket belongs to a tag.
        for (int at = 0; at < html.length(); ) {
            int open = html.indexOf('<', at);
            int close = html.indexOf('>', open);
            boolean isVoid = html.startsWith("<br", open) || html.startsWith("<img", open);
            safe.append(escaped(html.substring(at, open), MARKDOWN + "{}"))
                    .append(html.substring(open, close))
                    .append(isVoid ? " />" : ">");
            at = close + 1;
        }
        return escaped(safe.toString(), "\r\n").replace("{{", "{&#123;").replace("{%", "&#123;%");
    }

    private static String inline(DomContent markup) {
        return escaped(block(markup), MARKDOWN);
    }

    private static String escaped(String html, String signs) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < html.length(); i++) {
            char c = html.charAt(i);
            escaped.append(signs.indexOf(c) < 0 ? String.valueOf(c) : "&#" + (int) c + ";");
        }
        return escaped.toString();
    }
}

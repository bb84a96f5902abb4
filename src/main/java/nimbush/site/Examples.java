package nimbush.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;

import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The links to try beneath a tool, of which a page's first few in {@code examples.tsv} are seen at first sight. One whose
 * ending is {@code either} keeps the reader's choice of whether the last move wins, and any other is of normal play.
 */
record Examples(List<DomContent> links) {
    private static final int AT_FIRST = 5;

    static Examples of(String page, Content content) throws IOException {
        List<DomContent> links = new ArrayList<>();
        for (List<String> row : content.rows("examples.tsv")) {
            if (row.get(0).equals(page)) {
                String view = row.size() > 3 ? row.get(3) : "";
                String address =
                        view.isEmpty() ? ToolPages.fragment(row.get(2)) : ToolPages.fragment(row.get(2), "view", view);
                links.add(link(row.get(1), address, row.size() > 4 && row.get(4).equals("either")));
            }
        }
        return new Examples(links);
    }

    static DomContent link(String label, String address, boolean keepsEnding) {
        return a(label).withHref(address).withClass("button").condAttr(keepsEnding, "data-keeps-ending", "");
    }

    DomContent markup() {
        // Folding one link away would save no room.
        int shown = links.size() > AT_FIRST + 1 ? AT_FIRST : links.size();
        List<DomContent> rest = links.subList(shown, links.size());
        return div(span("Try"))
                .with(links.subList(0, shown))
                .with(rest.isEmpty() ? each() : details(summary("More examples"), div().with(rest)))
                .withClass("examples");
    }
}

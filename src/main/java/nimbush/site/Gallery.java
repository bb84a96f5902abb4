package nimbush.site;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.io.IOException;
import java.util.List;
import nimbush.draw.Size;
import nimbush.draw.Svg;
import nimbush.games.hackenbush.figure.PictureFigure;
import nimbush.games.hackenbush.figure.Viewport;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.games.hackenbush.rules.PictureText;

/** The pictures of {@code gallery.tsv}, whose columns are a name, a sentence, the value and the picture. */
final class Gallery {
    private static final Size THUMBNAIL = new Size(260, 150);

    private final List<List<String>> rows;

    Gallery(Content content) throws IOException {
        rows = content.rows("gallery.tsv");
    }

    String expression(String name) {
        List<String> row = rows.stream()
                .filter(candidate -> candidate.get(0).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the gallery has no picture named " + name));
        return PictureText.read(row.get(3)).text();
    }

    DomContent cards() {
        DivTag cards = div().withClass("gallery");
        for (List<String> row : rows) {
            Picture picture = PictureText.read(row.get(3));
            PictureFigure figure = new PictureFigure(picture, Viewport.fitting(picture, THUMBNAIL));
            DomContent drawing = Svg.of(figure.still(row.get(0))).attr("aria-hidden", "true");
            cards.with(a(drawing, strong(row.get(0)), span(row.get(1))).withHref(ToolPages.fragment(picture.text())));
        }
        return section(h2("Gallery"), cards).withId("gallery");
    }
}

package nimbush.browser.export;

import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;

import j2html.tags.specialized.ButtonTag;
import j2html.tags.specialized.DivTag;
import java.util.List;
import java.util.Objects;
import nimbush.draw.FlatScene;
import nimbush.draw.SvgFile;
import nimbush.draw.Tikz;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;

/** The entry to nimbush-export.js: a dialog that offers each figure of a widget as a file, and its answer as LaTeX. */
public final class Export {
    private static final int LONGEST_TITLE = 90;
    private static String font = "";
    private static @Nullable Parser parser;

    private Export() {}

    /** Makes nodes of markup, in the way that the page's Trusted Types allow. */
    @JSFunctor
    public interface Parser extends JSObject {
        JSObject parse(String markup);
    }

    /** Takes the font of the labels, as WOFF2 in base64, and the loader's parser. */
    @JSExport
    public static void start(String base64, Parser pageParser) {
        font = base64;
        parser = pageParser;
    }

    /** The LaTeX may be empty. The widget's own controls copy it. */
    @JSExport
    public static void offer(JSObject widget, String name, String link, String latex) {
        SourceNode frame = (SourceNode) widget;
        List<ExportedFigure> figures = ExportedFigure.allIn(frame);
        DivTag offers = div(h2("Export"));
        for (int i = 0; i < figures.size(); i++) {
            String title = figures.get(i).title();
            DivTag formats = div(file("SVG", "svg", i), file("PNG", "png", i), file("TikZ", "tex", i));
            offers.with(
                    p(title.length() > LONGEST_TITLE ? title.substring(0, LONGEST_TITLE) + "…" : title),
                    formats.withClass("group"));
        }
        if (!latex.isEmpty()) {
            offers.with(
                    p("The answer, as text"),
                    div(button("Copy as LaTeX").withData("copy", latex)).withClass("group"));
        }
        SourceNode dialog = create("dialog");
        dialog.setAttribute("class", "nb export");
        dialog.setAttribute("aria-label", "Export");
        dialog.append((SourceNode) Objects.requireNonNull(parser)
                .parse(offers.with(button("Close").withClass("close")).render()));
        dialog.addEventListener("close", event -> dialog.remove());
        dialog.addEventListener("click", event -> {
            SourceNode target = target(event);
            String format = target.getAttribute("data-format");
            if (format != null) {
                int index = Integer.parseInt(Objects.requireNonNull(target.getAttribute("data-figure")));
                // The view may have been drawn again since the dialog opened.
                List<ExportedFigure> now = ExportedFigure.allIn(frame);
                if (index < now.size()) {
                    save(now.get(index).print(link), name + (index == 0 ? "" : "-" + (index + 1)) + "." + format);
                }
            } else if (target.getLocalName().equals("dialog") || target.closest(".close") != null) {
                dialog.close();
            }
        });
        frame.append(dialog);
        dialog.showModal();
    }

    /** Saves the whole figure, and types its width into the view's field for that, if it has one. */
    @JSExport
    public static void saveImage(JSObject widget, String file) {
        SourceNode frame = (SourceNode) widget;
        FlatScene print = ExportedFigure.allIn(frame).get(0).print("");
        save(print, file);
        frame.all("[data-field=_width]")
                .forEach(field -> field.type(Integer.toString(print.size().width())));
    }

    private static ButtonTag file(String title, String format, int figure) {
        return button(title).withData("format", format).withData("figure", Integer.toString(figure));
    }

    private static void save(FlatScene print, String file) {
        if (file.endsWith(".png")) {
            download(Png.paint(print), file);
        } else if (file.endsWith(".svg")) {
            download(blob(SvgFile.of(print, font), "image/svg+xml"), file);
        } else {
            download(blob(Tikz.of(print), "application/x-tex"), file);
        }
    }

    @JSBody(params = "tag", script = "return document.createElement(tag);")
    static native SourceNode create(String tag);

    @JSBody(params = "event", script = "return event.target;")
    private static native SourceNode target(Event event);

    @JSBody(
            params = {"text", "type"},
            script = "return new Blob([text], {type: type});")
    private static native JSObject blob(String text, String type);

    /** Takes a Blob or a canvas. */
    @JSBody(
            params = {"source", "file"},
            script = "var save = function(blob) {"
                    + "  var link = document.createElement('a');"
                    + "  link.href = URL.createObjectURL(blob); link.download = file; link.click();"
                    + "};"
                    + "if (source.toBlob) source.toBlob(save); else save(source);")
    private static native void download(JSObject source, String file);
}

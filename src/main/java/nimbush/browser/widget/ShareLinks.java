package nimbush.browser.widget;

import nimbush.element.WidgetKind;
import org.teavm.jso.JSObject;

/** The addresses by which a widget's position goes elsewhere. */
final class ShareLinks {
    private final Dom element;
    private final WidgetKind kind;
    private final Loader loader;

    ShareLinks(Dom element, WidgetKind kind, Loader loader) {
        this.element = element;
        this.kind = kind;
        this.loader = loader;
    }

    /** The folder that the site is served from. On disk, a public address from the build stands in for it. */
    String site() {
        String folder = Platform.resolve(".", loader.getBase());
        return isLocal(folder) && !loader.getAddress().isEmpty() ? loader.getAddress() : folder;
    }

    static boolean isLocal(String address) {
        return address.startsWith("file:");
    }

    /** For other people, if there is an address that they can reach. A host's storage is never read. */
    String link() {
        String site = site();
        if (isLocal(site) && Platform.find("script[data-nimbush-site]") != null) {
            String typed = KeptState.read(KeptState.storageKey(WidgetKind.EMBED));
            site = typed.isEmpty() ? site : typed;
        }
        WidgetKind page = kind == WidgetKind.VALUE ? WidgetKind.CALCULATOR : kind;
        return site + page.label + ".html#" + QueryString.of(element, kind);
    }

    /** A link of the view's, which is relative to the site's folder. */
    String resolve(Dom link) {
        return link.hasAttribute("data-embed")
                ? embedPage()
                : Platform.resolve(link.getAttribute("href"), loader.getBase());
    }

    String embedPage() {
        return Platform.resolve("embed.html", loader.getBase()) + "#widget=" + kind.label + "&"
                + QueryString.of(element, kind);
    }

    /**
     * Offers the figures and the answer to be saved, or with a file's name saves the whole figure as that image.
     * The code for this is loaded when it is first wanted.
     */
    void export(Dom frame, String file, String latex) {
        loader.exporter().then(exporter -> {
            if (file.isEmpty()) {
                exporter.offer(frame, "nimbush-" + kind.label, link(), latex);
            } else {
                exporter.saveImage(frame, file);
            }
            return exporter;
        });
    }

    /** What nimbush-export.js exports. */
    interface Exporter extends JSObject {
        void offer(Dom frame, String name, String link, String latex);

        void saveImage(Dom frame, String file);
    }
}

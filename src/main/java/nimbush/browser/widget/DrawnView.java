package nimbush.browser.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nimbush.browser.wire.StringMap;
import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The view that {@code nimbush.render} put in an element's shadow root. It stands until the reader touches it. */
final class DrawnView {
    /** A widget within another has none of these. */
    interface Facts extends JSObject {
        /** The attributes for which it was drawn. */
        @JSProperty
        @Nullable
        StringMap getGiven();

        /** The attributes as the view left them, if it changed any. */
        @JSProperty
        @Nullable
        StringMap getDrawn();

        @JSProperty
        @Nullable
        StringMap getAnswer();
    }

    private static final String FITS = "data-fits";

    final Dom frame;
    final Facts facts;

    /** The view as drawn for each width of column. */
    private final List<Dom> versions;

    private final List<String> widths = new ArrayList<>();
    private Dom content;
    private int fittedWidth;

    private DrawnView(Dom frame) {
        this.frame = frame;
        this.facts = parse(frame.getAttribute("data-drawn"));
        this.versions = frame.all(".frame > div");
        this.content = versions.get(0);
        versions.forEach(version -> widths.add(version.getAttribute(FITS)));
    }

    static @Nullable DrawnView of(Dom element) {
        Dom frame = frameOf(element);
        return frame == null ? null : new DrawnView(frame);
    }

    /** Whether it shows these attributes. A script may have changed them since the build. */
    boolean suits(Dom element, WidgetKind kind) {
        StringMap given = facts.getGiven();
        for (String name : kind.attributes()) {
            if (given != null && !Objects.equals(given.get(name), element.getAttribute(name))) {
                return false;
            }
        }
        return true;
    }

    /** The version that the style sheet shows at this width. The others leave the page until the width changes. */
    Dom fit() {
        if (versions.size() > 1 && frame.getClientWidth() != fittedWidth && frame.getClientWidth() > 0) {
            fittedWidth = frame.getClientWidth();
            for (int i = 0; i < versions.size(); i++) {
                versions.get(i).setAttribute(FITS, widths.get(i));
                if (!versions.get(i).isConnected()) {
                    frame.insertBefore(versions.get(i), frame.getFirstChild());
                }
            }
            for (Dom version : versions) {
                content = version.isDisplayed() ? version : content;
            }
            keepOnlyContent();
        }
        return content;
    }

    private void keepOnlyContent() {
        for (Dom version : versions) {
            if (version != content) {
                version.remove();
            }
        }
        // Paper has another width, and must not hide the one version that is left.
        content.removeAttribute(FITS);
    }

    /** Leaves the shadow root as a live widget's is. */
    void giveWay(JSObject sheet) {
        keepOnlyContent();
        frame.removeAttribute("data-drawn");
        frame.removeAttribute("data-columns");
        frame.removeAttribute("hidden");
        restyle(frame, sheet);
    }

    @JSBody(
            params = "json",
            script = "return Object.assign({given: null, drawn: null, answer: null}, JSON.parse(json));")
    private static native Facts parse(String json);

    /** An older browser, or markup that a script has put in, leaves the template as it is. */
    @JSBody(
            params = "element",
            script = "var template = element.querySelector(':scope > template[shadowrootmode]');"
                    + "if (template && !element.shadowRoot) {"
                    + "  element.attachShadow({mode: 'open'}).append(template.content); template.remove();"
                    + "}"
                    + "return element.shadowRoot && element.shadowRoot.querySelector('[data-drawn]');")
    private static native @Nullable Dom frameOf(Dom element);

    @JSBody(
            params = {"frame", "sheet"},
            script = "var root = frame.parentNode; root.adoptedStyleSheets = [sheet];"
                    + "root.querySelectorAll('link, slot').forEach(function(old) { old.remove(); });")
    private static native void restyle(Dom frame, JSObject sheet);
}

package nimbush.browser.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.dom.events.EventTarget;

/** An element of HTML, MathML or SVG, or the text in one. */
interface SourceNode extends EventTarget {
    interface Style extends JSObject {
        String getPropertyValue(String name);

        default double number(String name) {
            return ComputedStyle.numbers(getPropertyValue(name) + " 0")[0];
        }

        default boolean is(String name, String value) {
            return getPropertyValue(name).equals(value);
        }
    }

    /** A rectangle in the window. */
    interface Rect extends JSObject {
        @JSProperty
        double getLeft();

        @JSProperty
        double getTop();

        @JSProperty
        double getRight();

        @JSProperty
        double getBottom();

        @JSProperty
        double getWidth();

        @JSProperty
        double getHeight();
    }

    @JSProperty
    String getLocalName();

    @JSProperty
    String getTextContent();

    @JSProperty
    void setTextContent(String text);

    @JSProperty
    @Nullable
    SourceNode getFirstElementChild();

    @JSProperty
    @Nullable
    SourceNode getNextElementSibling();

    @JSProperty
    @Nullable
    SourceNode getShadowRoot();

    @Nullable
    String getAttribute(String name);

    void setAttribute(String name, String value);

    void removeAttribute(String name);

    @Nullable
    SourceNode closest(String selector);

    JSArrayReader<SourceNode> querySelectorAll(String selector);

    default List<SourceNode> all(String selector) {
        JSArrayReader<SourceNode> found = querySelectorAll(selector);
        List<SourceNode> all = new ArrayList<>();
        for (int i = 0; i < found.getLength(); i++) {
            all.add(found.get(i));
        }
        return all;
    }

    default String attribute(String name) {
        return Objects.requireNonNullElse(getAttribute(name), "");
    }

    @JSProperty
    @Nullable
    SourceNode getFirstChild();

    @JSProperty
    @Nullable
    SourceNode getNextSibling();

    @JSProperty
    SourceNode getParentNode();

    @JSProperty
    String getValue();

    @JSBody(script = "return this.nodeType === 3;")
    boolean isText();

    boolean matches(String selector);

    boolean contains(SourceNode other);

    SourceNode cloneNode(boolean deep);

    Rect getBoundingClientRect();

    /** The box of some characters of a text node. */
    @JSBody(
            params = {"from", "to"},
            script = "var range = document.createRange(); range.setStart(this, from); range.setEnd(this, to);"
                    + "var boxes = range.getClientRects();"
                    + "return boxes[boxes.length - 1] || range.getBoundingClientRect();")
    Rect rectOf(int from, int to);

    /** How much of its width has to be scrolled to. */
    @JSBody(script = "return getComputedStyle(this).overflowX === 'visible' ? 0 : this.scrollWidth - this.clientWidth;")
    int overflow();

    /** A strict page allows this, though it refuses the attribute. */
    @JSBody(
            params = {"name", "value"},
            script = "this.style.setProperty(name, value, 'important');")
    void restyle(String name, String value);

    /** Puts an element in place of a sign that a style sheet has set beside this one, since only that can be measured. */
    @JSBody(
            params = "pseudo",
            script = "var style = getComputedStyle(this, pseudo), text = /^\"([^\"]+)\"/.exec(style.content);"
                    + "if (!text || style.position !== 'absolute') return;"
                    + "var sign = document.createElement('span'); sign.textContent = text[1];"
                    + "Array.from(style).forEach(function(name) {"
                    + "  if (name !== 'content') sign.style.setProperty(name, style.getPropertyValue(name));"
                    + "});"
                    + "this.append(sign);")
    void materialise(String pseudo);

    /** Puts an empty box before this part of a formula, on its baseline. */
    @JSBody(
            script = "var row = document.createElementNS(this.namespaceURI, 'mrow');"
                    + "this.replaceWith(row); row.append(document.createElementNS(this.namespaceURI, 'mspace'), this);")
    void markBaseline();

    @JSBody(params = "text", script = "this.value = text; this.dispatchEvent(new Event('input', {bubbles: true}));")
    void type(String text);

    void append(SourceNode child);

    void remove();

    void showModal();

    void close();

    @JSBody(script = "return getComputedStyle(this);")
    Style style();

    @JSBody(script = "return this.getClientRects().length > 0;")
    boolean isLaidOut();

    /** Whatever is on its way to a place is put there. */
    @JSBody(
            script =
                    "this.getAnimations({subtree: true}).forEach(function(a) { try { a.finish(); } catch (endless) {} });")
    void settle();

    /** For a shape in a figure: a, b, c, d, e and f of the map from its coordinates to the figure's. */
    @JSBody(
            script = "var m = this.ownerSVGElement.getScreenCTM().inverse().multiply(this.getScreenCTM());"
                    + "return [m.a, m.b, m.c, m.d, m.e, m.f];")
    double[] placing();

    @JSBody(script = "var box = this.getBBox(); return [box.x, box.y, box.x + box.width, box.y + box.height];")
    double[] bounds();
}

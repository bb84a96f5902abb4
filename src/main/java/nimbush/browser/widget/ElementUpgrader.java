package nimbush.browser.widget;

import java.util.Objects;
import nimbush.browser.wire.Request;
import nimbush.browser.wire.StringMap;
import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSObjects;

/** Puts elements where a page has asked for them in some other way: by a fenced block, by data-cgt, or by its address. */
final class ElementUpgrader {
    private static final String WANTED = "[data-cgt], code.language-cgt, pre.cgt, .language-cgt pre, pre.language-cgt";
    private static final String WRAPPER =
            ".highlight, .highlight *, .highlighter-rouge, .sourceCode, .code-toolbar, div.language-cgt";
    private static final String GUTTER = ".lineno, .linenos, .lntd:first-child";
    private static final String SEEN = "data-cgt-seen";

    private final Scheduler scheduler;

    ElementUpgrader(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    void listen() {
        Dom frame = Platform.find("[data-nimbush-frame]");
        if (frame != null) {
            fill(frame);
            Platform.on(Window.current(), "hashchange", event -> fill(frame));
        }
        Platform.watch(WANTED, new String[] {"data-cgt", "data-expr"}, found -> {
            // In an editor, the writer's own text must stay as it is.
            if (!found.isContentEditable()) {
                if (found.hasAttribute("data-cgt")) {
                    inhabit(found);
                } else if (!isInWidget(found) && found.closest(GUTTER) == null) {
                    Dom pre = found.closest("pre");
                    replace(pre == null ? found : pre, pre == null);
                }
            }
        });
    }

    /** A block that a build has drawn stays inside its element. */
    private static boolean isInWidget(Dom block) {
        for (WidgetKind kind : WidgetKind.values()) {
            if (block.closest(kind.tag()) != null) {
                return true;
            }
        }
        return false;
    }

    /** The body of widget.html shows what its address names. */
    private void fill(Dom frame) {
        LinkFragment link = LinkFragment.read(QueryString.fragment());
        QueryString query = new QueryString(link.query());
        WidgetKind named = WidgetKind.named(query.get(Protocol.WIDGET));
        if (named != null) {
            show(frame, link, named, query::get);
        } else {
            read(
                    Objects.requireNonNullElse(query.get(Protocol.EXPR), "0"),
                    false,
                    (kind, state) -> show(
                            frame, link, kind, name -> name.equals(Protocol.EXPR) ? state.get(name) : query.get(name)));
        }
    }

    private static void show(Dom frame, LinkFragment link, WidgetKind kind, AttributeSource attributes) {
        frame.setTextContent("");
        Dom element = create(kind, attributes);
        element.setAttribute(
                ShadowView.DAMAGE,
                link.damage().isEmpty()
                        ? misnaming(new QueryString(link.query()).get(Protocol.WIDGET))
                        : link.damage());
        frame.appendChild(element);
    }

    /** What to say if a widget was asked for by a name that none has, and otherwise nothing. */
    private static String misnaming(@Nullable String name) {
        return name == null || name.trim().isEmpty() || WidgetKind.named(name) != null
                ? ""
                : "No widget is named “" + name + "”, so the expression chose this one.";
    }

    private static Dom create(WidgetKind kind, AttributeSource attributes) {
        Dom element = Platform.create(kind.tag());
        AttributeSource.dress(kind, element, attributes);
        return element;
    }

    private void inhabit(Dom holder) {
        // A holder that has been drawn by a build, or only moved, keeps its element.
        Dom tenant = holder.querySelector("[" + SEEN + "]");
        if (tenant != null && tenant.getAttribute(SEEN).equals(request(holder))) {
            return;
        }
        WidgetKind named = WidgetKind.named(holder.getAttribute("data-cgt"));
        if (named != null) {
            inhabit(holder, named);
        } else if (holder.hasAttribute("data-expr")) {
            read(holder.getAttribute("data-expr"), false, (kind, state) -> inhabit(holder, kind));
        }
    }

    private static String request(Dom holder) {
        return holder.getAttribute("data-cgt") + " " + Objects.requireNonNullElse(holder.getAttribute("data-expr"), "");
    }

    private static void inhabit(Dom holder, WidgetKind kind) {
        Dom element = create(kind, name -> holder.getAttribute("data-" + name));
        element.setAttribute(SEEN, request(holder));
        String damage = misnaming(holder.getAttribute("data-cgt"));
        if (!damage.isEmpty()) {
            element.setAttribute(ShadowView.DAMAGE, damage);
        }
        for (Dom child = holder.getFirstChild(); child != null; child = holder.getFirstChild()) {
            if (child.getNodeName().startsWith("CGT-")) {
                child.remove();
            } else {
                element.appendChild(child);
            }
        }
        holder.appendChild(element);
    }

    /** The block stays inside its element, and is seen until the first view is ready. */
    private void replace(Dom source, boolean inSentence) {
        Dom block = inSentence ? source : wrapped(source);
        if (block.hasAttribute(SEEN)) {
            return;
        }
        block.setAttribute(SEEN, "");
        Dom code = source.querySelector("code");
        read((code == null ? source : code).writtenText(), inSentence, (kind, state) -> {
            Dom element = create(kind, state::get);
            String damage = state.get(Protocol.DAMAGE);
            if (damage != null) {
                element.setAttribute(ShadowView.DAMAGE, damage);
            }
            block.replaceWith(element);
            element.appendChild(block);
        });
    }

    /** The block with the boxes that a highlighter has put round it, which would otherwise frame the widget. */
    private static Dom wrapped(Dom block) {
        Dom outer = block.getParentElement();
        Dom box = outer != null
                        && outer.matches(WRAPPER)
                        && outer.writtenText().trim().equals(block.writtenText().trim())
                ? wrapped(outer)
                : block;
        // A part of a table cannot be taken out of it.
        return box.matches("td, tr, tbody") ? block : box;
    }

    private interface Reading {
        void gives(WidgetKind kind, StringMap state);
    }

    private void read(String block, boolean inSentence, Reading reading) {
        WidgetKind light = inSentence ? WidgetKind.VALUE : LightBlocks.lightKind(block);
        Job.Need need = light == null ? Job.Need.FULL_IF_FIRST : Job.Need.LIGHT;
        StringMap state = JSObjects.create();
        state.set(Protocol.EXPR, block);
        Request question = JSObjects.create();
        question.setWidget("block");
        question.setState(state);
        question.setActions(new String[0]);
        scheduler.submit(new Job(question, Job.FIRST_SLICE, need, response -> {
            WidgetKind kind = response.getMarkup().isEmpty()
                    ? null
                    : WidgetKind.named(response.getState().get(Protocol.WIDGET));
            if (kind != null) {
                reading.gives(light == null ? kind : light, response.getState());
            }
        }));
    }
}

package nimbush.browser.widget;

import java.util.Objects;
import nimbush.browser.wire.Question;
import nimbush.browser.wire.Strings;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSObjects;

/** Puts elements where a page has asked for them in some other way: by a fenced block, by data-cgt, or by its address. */
final class StandIns {
    private static final String WANTED = "[data-cgt], code.language-cgt, pre.cgt, .language-cgt pre, pre.language-cgt";
    private static final String SEEN = "data-cgt-seen";

    private final Scheduler scheduler;

    StandIns(Scheduler scheduler) {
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
                } else {
                    Dom pre = found.closest("pre");
                    replace(pre == null ? found : pre, pre == null);
                }
            }
        });
    }

    /** The body of widget.html shows what its address names. */
    private void fill(Dom frame) {
        Link link = Link.read(Query.fragment());
        Query query = new Query(link.query());
        Kind named = Kind.named(query.get("widget"));
        if (named != null) {
            show(frame, link, named, query::get);
        } else {
            read(
                    Objects.requireNonNullElse(query.get("expr"), "0"),
                    (kind, state) ->
                            show(frame, link, kind, name -> name.equals("expr") ? state.get(name) : query.get(name)));
        }
    }

    private static void show(Dom frame, Link link, Kind kind, Kind.Source attributes) {
        frame.setTextContent("");
        Dom element = create(kind, attributes);
        element.setAttribute(
                Screen.DAMAGE,
                link.damage().isEmpty() ? misnaming(new Query(link.query()).get("widget")) : link.damage());
        frame.appendChild(element);
    }

    /** What to say if a widget was asked for by a name that none has, and otherwise nothing. */
    private static String misnaming(@Nullable String name) {
        return name == null || name.isBlank() || Kind.named(name) != null
                ? ""
                : "No widget is named “" + name + "”, so the expression chose this one.";
    }

    private static Dom create(Kind kind, Kind.Source attributes) {
        Dom element = Platform.create(kind.tag());
        kind.dress(element, attributes);
        return element;
    }

    private void inhabit(Dom holder) {
        Kind named = Kind.named(holder.getAttribute("data-cgt"));
        if (named != null) {
            inhabit(holder, named);
        } else if (holder.hasAttribute("data-expr")) {
            read(holder.getAttribute("data-expr"), (kind, state) -> inhabit(holder, kind));
        }
    }

    private static void inhabit(Dom holder, Kind kind) {
        Kind.Source attributes = name -> holder.getAttribute("data-" + name);
        // A holder that has only been moved keeps what the reader has done in it.
        String asked = kind.label + " " + holder.getAttribute("data-expr");
        if (asked.equals(holder.getAttribute(SEEN)) && holder.querySelector(kind.tag()) != null) {
            return;
        }
        holder.setAttribute(SEEN, asked);
        Dom element = create(kind, attributes);
        String damage = misnaming(holder.getAttribute("data-cgt"));
        if (!damage.isEmpty()) {
            element.setAttribute(Screen.DAMAGE, damage);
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
    private void replace(Dom block, boolean inSentence) {
        if (block.hasAttribute(SEEN)) {
            return;
        }
        block.setAttribute(SEEN, "");
        read(block.writtenText(), (kind, state) -> {
            Dom element = create(inSentence ? Kind.VALUE : kind, state::get);
            String damage = state.get("_damage");
            if (damage != null) {
                element.setAttribute(Screen.DAMAGE, damage);
            }
            block.replaceWith(element);
            element.appendChild(block);
        });
    }

    private interface Reading {
        void gives(Kind kind, Strings state);
    }

    private void read(String block, Reading reading) {
        Strings state = JSObjects.create();
        state.set("expr", block);
        Question question = JSObjects.create();
        question.setWidget("block");
        question.setState(state);
        question.setActions(new String[0]);
        scheduler.submit(new Job(question, Job.FIRST_SLICE, true, response -> {
            Kind kind = response.getMarkup().isEmpty()
                    ? null
                    : Kind.named(response.getState().get("widget"));
            if (kind != null) {
                reading.gives(kind, response.getState());
            }
        }));
    }
}

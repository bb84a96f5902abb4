package nimbush.browser.widget;

import nimbush.browser.wire.StringMap;
import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import org.jspecify.annotations.Nullable;

/** What one element shows. Its ordinary children stand in until the first live view is ready. */
final class ShadowView {
    /** Holds what is wrong with the link that an element came from, until the reader changes something. */
    static final String DAMAGE = "data-damage";

    final ProgressBar progress = new ProgressBar();

    /** Holds the view and the progress bar, and hears all their events. */
    final Dom frame;

    final ShareLinks sharing;

    private Dom content;
    private final Dom damage = Platform.create("p");
    private final Dom element;
    private final Loader loader;
    private boolean attached;

    /** Whether a pointer is down on the figure, which must keep its size until the gesture ends. */
    boolean held;

    /** What the build drew, until the first live view. */
    private @Nullable DrawnView drawn;

    /** The field whose text is newer than any view. */
    private @Nullable Dom typing;

    /** The field whose text a view has replaced since it was last typed in. */
    private @Nullable Dom replaced;

    ShadowView(Dom element, Loader loader, ShareLinks sharing, @Nullable DrawnView drawn) {
        this.element = element;
        this.loader = loader;
        this.sharing = sharing;
        this.drawn = drawn;
        if (drawn == null) {
            frame = Platform.create("div");
            frame.setAttribute("class", "frame");
            content = Platform.create("div");
            frame.appendChild(content);
        } else {
            frame = drawn.frame;
            content = drawn.fit();
            attached = true;
        }
        damage.setAttribute("class", "notice damage");
        damage.setAttribute("role", "status");
        Platform.on(element, PageAddress.CHANGE, event -> {
            if (!PageAddress.continues(event)) {
                element.removeAttribute(DAMAGE);
            }
        });
        frame.appendChild(progress.bar);
    }

    /** Shows the drawing that suits the present width, and mends what only a browser knows. */
    void fitDrawing() {
        if (drawn != null) {
            content = drawn.fit();
            for (Dom link : content.all("a[data-embed]")) {
                link.setAttribute("href", sharing.embedPage());
            }
            hideWhatCannotWork(content);
        }
    }

    private static void hideWhatCannotWork(Dom view) {
        for (Dom button : view.all("[data-present]")) {
            button.toggleAttribute("hidden", !Platform.hasFullscreen());
        }
    }

    /** Sends whatever a quick reader typed into the drawing before the script had come. */
    void sendEarlyTyping() {
        for (Dom field : content.all(".notation[data-field]")) {
            if (!field.getValue().equals(defaultValue(field))) {
                field.fire("input", field);
            }
        }
    }

    @Nullable
    Dom find(String selector) {
        return content.querySelector(selector);
    }

    void startTyping(Dom field) {
        typing = field;
        replaced = null;
    }

    /** Whether the browser's own undo has lost this field's earlier text. */
    boolean hasReplaced(Dom field) {
        return field == replaced;
    }

    void stopTyping() {
        typing = null;
    }

    /** @param glides whether what has moved should be seen to travel, which it should not while following a hand */
    void show(String markup, UndoStack edits, boolean glides) {
        frame.toggleAttribute("data-glides", glides);
        frame.toggleAttribute("data-guest", !element.matches(PageAddress.TOOL));
        // The builder only holds these attributes, for the widget that it builds.
        boolean obeys = !element.matches(WidgetKind.EMBED.tag());
        frame.toggleAttribute("readonly", obeys && element.hasAttribute("readonly"));
        frame.setAttribute("theme", obeys && element.hasAttribute("theme") ? element.getAttribute("theme") : "");
        showDamage();
        Dom view = loader.parse(markup);
        for (Dom link : view.all("a[href]")) {
            link.setAttribute("href", sharing.resolve(link));
        }
        for (Dom button : view.all("[data-action=undo], [data-action=redo]")) {
            boolean possible = edits.reaches(button.matches("[data-action=undo]") ? -1 : 1);
            button.setAttribute("aria-disabled", possible ? "false" : "true");
        }
        hideWhatCannotWork(view);
        if (drawn != null) {
            drawn.giveWay(loader.getSheet());
            drawn = null;
        }
        if (frame.hasAttribute("readonly")) {
            for (Dom field : view.all("[data-field=expr]")) {
                field.setAttribute("readonly", "");
            }
        }
        DomPatcher.children(content, view);
        for (Dom field : content.all("[data-mistake]")) {
            field.unselect(field.number("data-mistake"));
        }
        attach();
    }

    /** Puts what the view says into its fields and boxes. A view that has yet to hear some actions would undo them. */
    void fillFields() {
        for (Dom field : content.all("[data-field]")) {
            String value = defaultValue(field);
            if (field != typing && !value.equals(field.getValue())) {
                field.setValue(value);
                replaced = field.matches(".notation") ? field : replaced;
            }
        }
        for (Dom box : content.all("input[type=checkbox]")) {
            box.setChecked(box.hasAttribute("checked"));
        }
    }

    private void showDamage() {
        String words = element.hasAttribute(DAMAGE) ? element.getAttribute(DAMAGE) : "";
        if (words.isEmpty()) {
            damage.remove();
        } else if (!damage.isConnected() || !words.equals(damage.getTextContent())) {
            damage.setTextContent(words);
            frame.insertBefore(damage, content);
        }
    }

    private static String defaultValue(Dom field) {
        Dom chosen = field.querySelector("option[selected]");
        String value = (chosen == null ? field : chosen).getAttribute("value");
        return value == null ? field.getTextContent() : value;
    }

    void showFailure(String message) {
        if (!attached) {
            // Whatever stood in for the view is all that there will be, so it stays.
            content.appendChild(Platform.create("slot"));
            attached = true;
            element.attachShadow(loader.getSheet()).appendChild(frame);
        }
        progress.stopped(message);
    }

    private void attach() {
        if (!attached) {
            attached = true;
            Dom early = element.querySelector(".nb .notation:focus");
            element.attachShadow(loader.getSheet()).appendChild(frame);
            for (Dom drawnByTheBuild : element.all(".nb")) {
                drawnByTheBuild.remove();
            }
            if (early != null) {
                takeOver(early);
            }
        }
    }

    /** A quick reader has begun to type in the field that the build drew. */
    private void takeOver(Dom drawn) {
        Dom live = find(".notation[data-field='" + drawn.getAttribute("data-field") + "']");
        if (live != null) {
            live.focus();
            if (!drawn.getValue().equals(defaultValue(drawn))) {
                startTyping(live);
                live.setValue(drawn.getValue());
                Platform.soon(() -> live.fire("input", live));
            }
        }
    }

    /** Tells the view how large its figure is, so that it draws in the screen's own pixels. */
    void measure(StringMap state) {
        Dom stage = stage();
        if (stage != null) {
            state.set(Protocol.SIZE, size(stage));
        }
    }

    /** The places of the reader's first gesture are in the drawing that the build made, at its own size. */
    void measureDrawing(StringMap state) {
        Dom picture = find(".stage[data-pans] > svg");
        if (picture != null) {
            state.set(Protocol.SIZE, picture.viewBox("width") + " " + picture.viewBox("height"));
        }
    }

    boolean needsNewSize(StringMap state) {
        Dom stage = stage();
        return !held && stage != null && !size(stage).equals(state.get(Protocol.SIZE));
    }

    private @Nullable Dom stage() {
        Dom stage = (attached ? content : element).querySelector(".stage");
        return stage == null || stage.getClientWidth() == 0 ? null : stage;
    }

    private static String size(Dom stage) {
        return stage.getClientWidth() + " " + stage.getClientHeight();
    }
}

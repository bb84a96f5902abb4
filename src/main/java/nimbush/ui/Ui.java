package nimbush.ui;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.option;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.select;
import static j2html.TagCreator.span;

import j2html.TagCreator;
import j2html.tags.DomContent;
import j2html.tags.Tag;
import j2html.tags.specialized.ButtonTag;
import j2html.tags.specialized.DivTag;
import j2html.tags.specialized.InputTag;
import j2html.tags.specialized.LabelTag;
import j2html.tags.specialized.SectionTag;
import j2html.tags.specialized.SelectTag;
import java.util.List;
import java.util.Locale;
import nimbush.draw.Scene;
import nimbush.draw.Svg;

/**
 * The controls and panels that all widgets share. Their {@code data-} attributes are the whole contract with {@code
 * nimbush.browser.widget}, and the architecture page lists them.
 */
public final class Ui {
    private Ui() {}

    /** The working area, with the answer beside it, or below it where the widget is narrow. */
    public static DivTag frame(String name, List<DomContent> work, List<DomContent> answer) {
        return div().withClass("nb " + name)
                .with(div().withClass("panes")
                        .with(
                                div().withClass("work").with(work),
                                div().withClass("side").with(answer)));
    }

    /** A figure over one line of answer, and then any buttons and the way to the full tool. */
    public static DivTag compact(
            String name,
            DomContent figure,
            DomContent caption,
            String invitation,
            String address,
            DomContent... buttons) {
        DomContent onward = div(buttons).with(link(invitation, address)).withClass("group");
        return div(figure, div(div(caption).attr("aria-live", "polite"), onward).withClass("caption"))
                .withClass("nb compact " + name);
    }

    public static DivTag toolbar(DomContent... controls) {
        return div(controls).withClass("toolbar").withData("key", "toolbar");
    }

    public static DivTag group(String name, DomContent... controls) {
        return div(controls).withClass("group").attr("role", "group").attr("aria-label", name);
    }

    /** A figure that is drawn at the size of its place, takes these keys, and reports taps, pans and zooms. */
    public static DivTag stage(Scene scene, String name, String keys) {
        return div(Svg.of(scene))
                .withClass("stage")
                .withData("key", "stage")
                .withData("pans", "")
                .withData("keys", keys)
                .withTabindex(0)
                .attr("role", "application")
                .attr("aria-label", name);
    }

    public static ButtonTag button(String text, Action action) {
        return TagCreator.button(text).withType("button").withData("action", action.text());
    }

    public static ButtonTag button(String text, Command command) {
        return button(text, command.action());
    }

    /** A button whose face is a symbol, with its name for a tooltip and a screen reader. */
    public static ButtonTag symbol(String face, String name, Action action) {
        return button(face, action).withClass("symbol").withTitle(name).attr("aria-label", name);
    }

    public static ButtonTag toggle(String text, Action action, boolean pressed) {
        return button(text, action).attr("aria-pressed", Boolean.toString(pressed));
    }

    /** Unlike {@code disabled}, this lets a button keep the focus when its last use has greyed it. */
    public static ButtonTag enabledIf(boolean enabled, ButtonTag button) {
        return button.attr("aria-disabled", Boolean.toString(!enabled));
    }

    public static DomContent checkbox(String text, Action action, boolean checked) {
        return label(
                        input().withType("checkbox")
                                .withData("action", action.text())
                                .withCondChecked(checked),
                        span(text))
                .withClass("check");
    }

    /** A line of notation. Each change to it is the action {@code set key text}. */
    public static InputTag field(State state, Key<?> key, String name, String placeholder) {
        return notation(input().withType("text").withValue(state.text(key)).withPlaceholder(placeholder), key, name);
    }

    /** A list to choose from, which sets its key as a field does. */
    public static DomContent choice(String name, Key<?> key, List<String> options, String chosen) {
        return menu(name, key, options, options, chosen);
    }

    /** As a choice, with a title for the reader in place of each option. */
    public static DomContent menu(String name, Key<?> key, List<String> options, List<String> titles, String chosen) {
        SelectTag select = select().withData("field", key.name());
        for (int i = 0; i < options.size(); i++) {
            boolean selected = i == Math.max(0, options.indexOf(chosen));
            select.with(option(titles.get(i)).withValue(options.get(i)).withCondSelected(selected));
        }
        return label(span(name), select).withClass("check");
    }

    public static <T extends Tag<T>> T notation(T field, Key<?> key, String name) {
        return field.withClass("notation")
                .withData("field", key.name())
                .withData("key", key.name())
                .attr("aria-label", name)
                .attr("autocomplete", "off")
                .attr("autocapitalize", "off")
                .attr("autocorrect", "off")
                .attr("spellcheck", "false");
    }

    public static SectionTag panel(String heading, DomContent... content) {
        return section(h2(heading)).with(content).withData("key", heading.toLowerCase(Locale.ROOT));
    }

    /** A panel that a screen reader announces as it changes. */
    public static SectionTag live(String key, String heading, DomContent... content) {
        return panel(heading, content).withClass(key).withData("key", key).attr("aria-live", "polite");
    }

    public static SectionTag answer(String heading, DomContent... content) {
        return live("answer", heading, content);
    }

    public static DivTag notice(String message) {
        return div(p(message)).withClass("notice");
    }

    /** A name on the left, and what it names on the right. */
    public static DivTag fact(String name, DomContent value) {
        return div(span(name), div(value)).withClass("fact");
    }

    public static DivTag actions(List<DomContent> buttons) {
        return div().withClass("actions").withData("key", "actions").with(buttons);
    }

    public static DomContent link(String text, String address) {
        return a(text).withHref(address).withClass("button");
    }

    public static ButtonTag copy(String name, String text) {
        return TagCreator.button(name).withType("button").withData("copy", text);
    }

    /** Saves the expression as a file. */
    public static ButtonTag save(String text, String fileName) {
        return TagCreator.button(text).withType("button").withData("save", fileName);
    }

    /** Reads a file, whose text comes back as the action {@code open}. */
    public static LabelTag open(String text) {
        return label(span(text), input().withType("file").withClass("unseen").withData("open", ""))
                .withClass("button");
    }

    /** Undo and Redo for the expression. The widget keeps its history, and enables them. */
    public static DomContent history() {
        return group(
                "History",
                enabledIf(false, button("Undo", Input.UNDO)).withData("undoes", "undo"),
                enabledIf(false, button("Redo", Input.REDO)).withData("undoes", "redo"));
    }

    /** The ways to take the position elsewhere. The widget fills in the addresses, which only it knows. */
    public static DomContent share(State state) {
        return each(
                state.expr().length() > Links.LONGEST_EXPRESSION
                        ? save("Too large for a link: save a file", "position.txt")
                        : TagCreator.button("Copy link").withType("button").withData("copy-link", ""),
                a("Embed").withHref("embed.html").withClass("button").withData("embed", ""),
                TagCreator.button("Export").withType("button").withData("export", ""),
                TagCreator.button(span("Present"))
                        .withType("button")
                        .withData("present", "")
                        .withTitle("Full screen, for a lecture"));
    }

    public static ButtonTag reveal() {
        return button("Show the answer", Keys.HIDE.reset()).withClass("primary");
    }

    /** Asks the widget to send this action after a while, unless a later view no longer asks for it. */
    public static DomContent next(Action action, int millis) {
        return span().isHidden()
                .withData("key", "next")
                .withData("next", action.text())
                .withData("delay", "" + millis);
    }
}

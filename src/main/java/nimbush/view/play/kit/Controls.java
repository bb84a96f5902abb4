package nimbush.view.play.kit;

import static j2html.TagCreator.div;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.textarea;

import j2html.tags.DomContent;
import nimbush.view.State;
import nimbush.view.Ui;

/** The parts of the editor of the game at one place. Each leads to {@link Kit#changed} with a verb and a value. */
public record Controls(int place, State state) {
    /** What has been typed in a field is kept under this prefix until it is used. */
    public static final String DRAFT = "_draft.";

    DomContent help(String text) {
        return p(text).withClass("quiet small");
    }

    DomContent button(String text, String change) {
        return Ui.button(text, "change " + place + " " + change);
    }

    DomContent stepper(String name, String verb, int value, int least) {
        String change = "change " + place + " " + verb + " ";
        return Ui.group(
                name,
                span(name).withClass("quiet"),
                Ui.enabledIf(value > least, Ui.symbol("−", name + ": one less", change + (value - 1))),
                span(Integer.toString(value)),
                Ui.symbol("+", name + ": one more", change + (value + 1)));
    }

    DomContent field(String name, String verb, String text) {
        String key = place + "." + verb;
        DomContent field = Ui.notation(input().withType("text").withValue(draft(key, text)), DRAFT + key, name)
                .withData("keys", "Enter")
                .withData("name", "use " + key);
        return div(span(name).withClass("quiet"), field, Ui.button("Use", "use " + key))
                .withClass("entry");
    }

    /** For text of many lines, which may also come from a file. */
    DomContent sheet(String name, String verb, String text) {
        String key = place + "." + verb;
        return div(
                        Ui.notation(textarea(draft(key, text)), DRAFT + key, name)
                                .withPlaceholder(name),
                        Ui.button("Use", "use " + key),
                        Ui.open("Open a file").withData("action", "set _opening " + key))
                .withClass("entry sheet");
    }

    private String draft(String key, String text) {
        return state.has(DRAFT + key) ? state.get(DRAFT + key) : text;
    }
}

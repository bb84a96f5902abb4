package nimbush.ui.board;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.textarea;

import j2html.tags.DomContent;
import nimbush.ui.Ui;

/** The parts of the editor of the game at one place. Each leads to {@link GameBoard#changed} with a verb and a value. */
public record EditorControls(int place, GameBoard kit, Drafts drafts) {
    /** A longer text would slow every change, so its field starts empty. */
    private static final int LONGEST_SHEET = 20_000;

    public DomContent help(String text) {
        return p(text).withClass("quiet small");
    }

    public DomContent button(String text, String change) {
        return Ui.button(text, "change " + place + " " + change);
    }

    public DomContent stepper(String name, String verb, int value, int least) {
        String change = "change " + place + " " + verb + " ";
        return Ui.group(
                name,
                span(name).withClass("quiet"),
                Ui.enabledIf(value > least, Ui.symbol("−", name + ": one less", change + (value - 1))),
                span(Integer.toString(value)),
                Ui.symbol("+", name + ": one more", change + (value + 1)));
    }

    public DomContent field(String name, String verb) {
        String key = place + "." + verb;
        String text = drafts.over(key, kit.text(verb)).orElse(kit.text(verb));
        DomContent field = Ui.notation(input().withType("text").withValue(text), Drafts.TEXT + key, name)
                .withData("keys", "Enter")
                .withData("name", "use " + key);
        return div(span(name).withClass("quiet"), field, remark(verb)).withClass("entry");
    }

    /** For text of many lines, which may also come from a file. */
    public DomContent sheet(String name, String verb) {
        String key = place + "." + verb;
        boolean isLong = kit.text(verb).length() > LONGEST_SHEET;
        String text = drafts.over(key, kit.text(verb)).orElse(isLong ? "" : kit.text(verb));
        DomContent file = input().withType("file").withClass("unseen").withData("open", "into " + key + " ");
        return div(
                        Ui.notation(textarea(text), Drafts.TEXT + key, name)
                                .withPlaceholder(isLong ? "Too long to show. What you paste here replaces it." : name),
                        label(span("Open a list"), file).withClass("button"),
                        remark(verb))
                .withClass("entry sheet");
    }

    private DomContent remark(String verb) {
        String key = place + "." + verb;
        if (drafts.over(key, kit.text(verb)).isEmpty() || drafts.remark(key).isEmpty()) {
            return each();
        }
        return each(
                drafts.isHeld(key) ? Ui.button("Use", "use " + key) : each(),
                Ui.notice(drafts.remark(key)).attr("role", "status"));
    }
}

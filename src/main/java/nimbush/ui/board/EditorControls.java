package nimbush.ui.board;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.textarea;

import j2html.tags.DomContent;
import nimbush.ui.Action;
import nimbush.ui.Command;
import nimbush.ui.Ui;

/** The controls of the editor of the game at one place. Each leads to {@link GameBoard#changed}. */
public record EditorControls(int place, GameBoard kit, Drafts drafts) {
    /** A longer text would slow every change, so its field starts empty. */
    private static final int LONGEST_SHEET = 20_000;

    public DomContent help(String text) {
        return p(text).withClass("quiet small");
    }

    public DomContent button(String text, Action change) {
        return Ui.button(text, send(change));
    }

    private Action send(Action change) {
        return EditorCommand.CHANGE.with(place + " " + change.text());
    }

    public DomContent stepper(String name, Command change, int value, int least) {
        return Ui.group(
                name,
                span(name).withClass("quiet"),
                Ui.enabledIf(value > least, Ui.symbol("−", name + ": one less", send(change.with(value - 1)))),
                span(Integer.toString(value)),
                Ui.symbol("+", name + ": one more", send(change.with(value + 1))));
    }

    public DomContent field(String name, Command change) {
        String key = Drafts.key(place, change);
        String text = drafts.over(key, kit.text(change)).orElse(kit.text(change));
        DomContent field = Ui.notation(input().withType("text").withValue(text), Drafts.TEXT.at(key), name)
                .withData("keys", "Enter")
                .withData("name", EditorCommand.USE.with(key).text());
        return div(span(name).withClass("quiet"), field, remark(change)).withClass("entry");
    }

    /** For text of many lines, which may also come from a file. */
    public DomContent sheet(String name, Command change) {
        String key = Drafts.key(place, change);
        boolean isLong = kit.text(change).length() > LONGEST_SHEET;
        String text = drafts.over(key, kit.text(change)).orElse(isLong ? "" : kit.text(change));
        DomContent file = input().withType("file")
                .withClass("unseen")
                .withData("open", EditorCommand.INTO.with(key).text() + " ");
        return div(
                        Ui.notation(textarea(text), Drafts.TEXT.at(key), name)
                                .withPlaceholder(isLong ? "Too long to show. What you paste here replaces it." : name),
                        label(span("Open a list"), file).withClass("button"),
                        remark(change))
                .withClass("entry sheet");
    }

    private DomContent remark(Command change) {
        String key = Drafts.key(place, change);
        if (drafts.over(key, kit.text(change)).isEmpty() || drafts.remark(key).isEmpty()) {
            return each();
        }
        return each(
                drafts.isHeld(key) ? Ui.button("Use", EditorCommand.USE.with(key)) : each(),
                Ui.notice(drafts.remark(key)).attr("role", "status"));
    }
}

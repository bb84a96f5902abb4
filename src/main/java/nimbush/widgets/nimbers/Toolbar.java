package nimbush.widgets.nimbers;

import j2html.TagCreator;
import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import j2html.tags.specialized.InputTag;
import nimbush.ui.Keys;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.widgets.nimbers.NimbersSubject.Tab;

/** The tabs, the field and the signs that a keyboard lacks. */
final class Toolbar {
    private Toolbar() {}

    static DomContent of(State state, Tab open) {
        DivTag tabs = Ui.group("Subject").withClass("group subjects");
        for (Tab tab : Tab.values()) {
            tabs.with(Ui.toggle(tab.title, NimbersCommand.OPEN.with(tab.title), tab == open));
        }
        DivTag toolbar = Ui.toolbar(tabs, field(state, open), Ui.history());
        if (open == Tab.ARITHMETIC) {
            toolbar.with(Ui.group(
                            "Signs",
                            insert("+", "Plus", " + "),
                            insert("×", "Times", " × "),
                            insert("/", "Divided by", " / "),
                            insert("^", "To the power", "^"),
                            insert("√", "Square root", "√"),
                            insert("ω", "Omega", "ω"),
                            insert("(", "Open a bracket", "("),
                            insert(")", "Close a bracket", ")"))
                    .withClass("group palette"));
        }
        return toolbar;
    }

    /**
     * What is typed in Nim's tab is sent under a key of its own, since there 3 is a heap, while the 3 that Undo brings
     * back is a nimber. It stays the same element, and so keeps the caret when typing changes the tab.
     */
    private static InputTag field(State state, Tab open) {
        if (open != Tab.NIM) {
            return Ui.field(state, Keys.EXPR, "An expression in nimbers", "Nimbers, such as 6 × 13 + 1");
        }
        return Ui.field(state, NimbersKeys.HEAPS, "The sizes of the heaps, or an expression", "Heaps, such as 3, 5, 7")
                .withValue(state.get(state.has(NimbersKeys.HEAPS) ? NimbersKeys.HEAPS : Keys.EXPR))
                .withData("key", Keys.EXPR.name())
                .withCondReadonly(state.isReadOnly());
    }

    private static DomContent insert(String face, String name, String text) {
        return TagCreator.button(face)
                .withType("button")
                .withClass("symbol")
                .withData("insert", text)
                .attr("aria-label", name);
    }
}

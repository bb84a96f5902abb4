package nimbush.ui;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import nimbush.language.display.Display;
import nimbush.language.display.TableFormat;

/** The buttons that copy or save a table. Its text is written only once a format is chosen, since it may be long. */
public final class TableExport {
    public static final Key<String> FORMAT = Key.text("_format");

    private TableExport() {}

    /** For a table whose first row is its header. */
    public static DomContent controls(State state, Slice slice, Supplier<List<List<Display>>> rows) {
        DivTag formats =
                Ui.group("Copy or save the table as", span("Copy or save as").withClass("quiet small"));
        List<DomContent> ways = new ArrayList<>();
        for (TableFormat format : TableFormat.values()) {
            boolean chosen = state.is(FORMAT, format.extension);
            formats.with(Ui.toggle(format.title, FORMAT.to(format.extension), chosen));
            if (chosen) {
                ways.add(slice.attempt(
                                () -> format.write(rows.get(), slice.tables().budget()))
                        .map(text -> ways(format, text))
                        .orElse(each()));
            }
        }
        return div(formats).with(ways).withClass("toolbar").withData("key", "table-export");
    }

    private static DomContent ways(TableFormat format, String text) {
        // Without a byte-order mark, Excel reads a file in the system's old code page.
        String file = (format == TableFormat.CSV ? "\ufeff" : "") + text + "\n";
        return Ui.group(
                format.title,
                Ui.copy("Copy " + format.title, text),
                Ui.save("Save " + format.title, "table." + format.extension).withData("text", file));
    }
}

package nimbush.render;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import nimbush.element.Protocol;
import nimbush.element.WidgetKind;
import nimbush.games.GameList;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Workspace;
import nimbush.ui.Attributes;
import nimbush.ui.Keys;
import nimbush.ui.MutableState;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.ViewRunner;
import nimbush.widgets.Catalogue;
import nimbush.widgets.embed.BlockView;
import nimbush.widgets.embed.Embedding;
import nimbush.widgets.embed.FallbackText;

/** Draws widgets' first views, with the code that will draw the rest. It keeps what it has solved from one to the next. */
public final class Renderer {
    /**
     * A widget, drawn.
     *
     * @param attributes those of the written ones that this widget has
     * @param template its shadow root, to be its first child, or nothing if the view could not be drawn or finished
     * @param caption a line of text to stand in for it where no shadow root is shown, as in a feed
     * @param warnings what its attributes ask for in vain
     * @param outOfTime whether more time would have given a better view
     */
    public record Rendering(
            Map<String, String> attributes,
            String template,
            String caption,
            AnswerText answer,
            List<String> warnings,
            boolean outOfTime) {}

    /** More than a view takes by itself before it waits for the reader. */
    private static final int MOST_AUTOMATIC_STEPS = 100;

    private final Workspace workspace = new Workspace(GameList.LIBRARY);
    private final ViewRunner views = new ViewRunner(workspace);

    /** What a fenced block asks for: the attributes, the name of the {@code widget}, and any {@code _damage}. */
    public Map<String, String> readBlock(String block, int millis) {
        return new TreeMap<>(reply(BlockView.NAME, Map.of(Protocol.EXPR, block), List.of(), millis)
                .state());
    }

    /**
     * The first view of a widget that has these attributes.
     *
     * @param folder the address of the site's folder, as the page would write it
     * @param columns the widths to draw for
     */
    public Rendering render(
            String widget, Map<String, String> written, String folder, List<ColumnWidth> columns, int millis) {
        Map<String, String> given = known(widget, written);
        Map<String, String> attributes = settled(widget, given, millis);
        ShadowRoot root = new ShadowRoot(folder);
        ViewRunner.Reply reply = ViewRunner.refusal("");
        boolean drawn = true;
        for (ColumnWidth column : columns) {
            MutableState state = new MutableState(attributes);
            String stage = column.stage(state);
            state.setText(Keys.SIZE, stage);
            reply = reply(widget, state.asMap(), List.of(), millis);
            if (reply.unfinished() || reply.markup().isEmpty()) {
                drawn = false;
                break;
            }
            root.add(column, reply.markup());
            if (column == ColumnWidth.POST && !columns.contains(ColumnWidth.WIDE)) {
                root.add(ColumnWidth.WIDE, reply.markup());
            }
        }
        return new Rendering(
                given,
                drawn ? root.template(given, attributes, reply.answer()) : "",
                drawn ? caption(widget, given, millis) : "",
                reply.answer(),
                Attributes.faults(WidgetKind.of(widget), new State(given)),
                reply.unfinished());
    }

    /** The attributes that this widget has, in a fixed order. */
    private static Map<String, String> known(String widget, Map<String, String> all) {
        Map<String, String> known = new TreeMap<>(all);
        known.keySet().removeIf(name -> !WidgetKind.of(widget).has(name));
        return known;
    }

    /** The attributes once the view has taken the steps that it takes by itself, such as the opponent's first move. */
    private Map<String, String> settled(String widget, Map<String, String> given, int millis) {
        ViewRunner.Reply reply = reply(widget, given, List.of(), millis);
        for (int step = 0; step < MOST_AUTOMATIC_STEPS && !reply.unfinished(); step++) {
            Optional<String> next = ShadowRoot.nextAction(reply.markup());
            if (next.isEmpty()) {
                break;
            }
            reply = reply(widget, reply.state(), List.of(next.get()), millis);
        }
        return reply.markup().isEmpty() ? given : known(widget, reply.state());
    }

    private String caption(String widget, Map<String, String> given, int millis) {
        Map<String, String> others = new TreeMap<>(given);
        String expr = Objects.requireNonNullElse(others.remove(Protocol.EXPR), "");
        Embedding embedding = new Embedding(widget, expr, others);
        return FallbackText.of(embedding, FallbackText.evaluate(embedding, new Slice(workspace, millis, true)));
    }

    private ViewRunner.Reply reply(String widget, Map<String, String> state, List<String> actions, int millis) {
        return views.reply(Catalogue.view(widget), state, actions, new ViewRunner.Allowance(millis, false, true));
    }
}

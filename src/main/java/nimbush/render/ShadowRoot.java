package nimbush.render;

import j2html.utils.EscapeUtil;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nimbush.language.eval.AnswerText;
import nimbush.language.eval.Json;

/**
 * Writes a widget's views as a declarative shadow root, which a browser shows with no script and no theme can reach into.
 * It edits markup as text, which is sound because the views escape every quote and angle bracket that is not markup.
 */
final class ShadowRoot {
    private static final String OPENING = "<cgt-";
    private static final String NEXT = " data-next=\"";

    private final String folder;

    /** Each distinct view, and the columns that it suits. */
    private final Map<String, List<String>> views = new LinkedHashMap<>();

    ShadowRoot(String folder) {
        this.folder = EscapeUtil.escape(folder);
    }

    /** The action that a view has asked to be sent after a while. */
    static Optional<String> nextAction(String markup) {
        int at = markup.indexOf(NEXT);
        int start = at + NEXT.length();
        return at < 0 || markup.contains(OPENING)
                ? Optional.empty()
                : Optional.of(markup.substring(start, markup.indexOf('"', start)));
    }

    void add(ColumnWidth column, String markup) {
        views.computeIfAbsent(markup, unused -> new ArrayList<>()).add(column.word());
    }

    /**
     * @param given the attributes as written, by which the element can tell that the drawing is still its own
     * @param drawn the attributes as the view left them
     */
    String template(Map<String, String> given, Map<String, String> drawn, AnswerText answer) {
        String facts = "{\"given\":" + Json.of(given) + (drawn.equals(given) ? "" : ",\"drawn\":" + Json.of(drawn))
                + ",\"answer\":" + Json.of(answer) + "}";
        boolean readOnly = given.containsKey("readonly");
        StringBuilder template = new StringBuilder(opening(
                facts,
                given.getOrDefault("theme", ""),
                (readOnly ? " readonly" : "") + (views.size() > 1 ? " data-columns" : "")));
        views.forEach((markup, columns) -> {
            String linked = markup.replace(" href=\"", " href=\"" + folder);
            template.append(views.size() == 1 ? "<div>" : "<div data-fits=\"" + String.join(" ", columns) + "\">")
                    .append(nested(
                            readOnly
                                    ? linked.replace(" data-field=\"expr\"", " data-field=\"expr\" readonly")
                                    : linked))
                    .append("</div>");
        });
        return template.append(closing()).toString();
    }

    /** Until the style sheet has come the frame is hidden, and the slot shows what the element holds. */
    private String opening(String facts, String theme, String flags) {
        return "<template shadowrootmode=\"open\"><link rel=\"stylesheet\" href=\"" + folder + "nimbush.css\">"
                + "<div class=\"frame\" hidden data-guest data-drawn=\"" + EscapeUtil.escape(facts) + "\" theme=\""
                + EscapeUtil.escape(theme) + "\"" + flags + ">";
    }

    private static String closing() {
        return "</div><slot></slot></template>";
    }

    /** Gives each widget within a view a shadow root of its own. */
    private String nested(String markup) {
        StringBuilder whole = new StringBuilder();
        int copied = 0;
        for (int at = markup.indexOf(OPENING); at >= 0; at = markup.indexOf(OPENING, copied)) {
            int end = markup.indexOf('>', at) + 1;
            boolean readOnly = markup.substring(at, end).contains(" readonly=\"");
            whole.append(markup, copied, end)
                    .append(opening("{}", "", readOnly ? " readonly" : ""))
                    .append("<div>");
            copied = end;
        }
        return whole.append(markup, copied, markup.length())
                .toString()
                .replace("</cgt-", "</div>" + closing() + "</cgt-");
    }
}

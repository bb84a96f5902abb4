package nimbush.site;

import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** The formulas, claims and figures in a lesson's Markdown. The manual's page on writing lessons lists them. */
record LiveText(HtmlWriter out) implements NodeRenderer {
    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
        return Set.of(Code.class, FencedCodeBlock.class);
    }

    @Override
    public void render(Node node) {
        if (node instanceof Code span) {
            out.raw(formula(span.getLiteral())
                    .map(math -> place(math, span))
                    .orElse(code(span.getLiteral()))
                    .render());
            return;
        }
        FencedCodeBlock block = (FencedCodeBlock) node;
        switch (block.getInfo()) {
            case "cgt" -> out.raw(widget(block.getLiteral()).render());
            case "rule" ->
                out.raw(div(Prose.live(block.getLiteral())).withClass("rule").render());
            case "check" ->
                block.getLiteral().lines().filter(line -> !line.isBlank()).forEach(Claims::check);
            default -> out.raw(pre(code(block.getLiteral())).withTabindex(0).render());
        }
    }

    private static Optional<DomContent> formula(String span) {
        String rest = span.substring(Math.min(2, span.length()));
        return switch (span.substring(0, span.length() - rest.length())) {
            case "$ " -> Optional.of(Claims.sound(rest).input().orElseThrow().mathml());
            case "= " -> Optional.of(Claims.sound(rest).display().orElseThrow().mathml());
            case "~ " -> Optional.of(SchematicFormula.of(rest));
            default -> Optional.empty();
        };
    }

    /** A formula that is a whole paragraph is displayed. In a sentence it keeps its punctuation on its own line. */
    private static DomContent place(DomContent math, Code code) {
        if (code.getParent() instanceof Paragraph && code.getPrevious() == null && code.getNext() == null) {
            return span(math).withClass("displayed").withTabindex(0);
        }
        if (code.getNext() instanceof Text after && after.getLiteral().matches("(?s)[.,;:?!)].*")) {
            String mark = after.getLiteral().substring(0, 1);
            after.setLiteral(after.getLiteral().substring(1));
            return span(math, text(mark)).withClass("whole");
        }
        return math;
    }

    private static DomContent widget(String block) {
        Map<String, String> state = Prerendering.read(block);
        String wins = state.remove("wins");
        if (wins != null || "move".equals(state.get("exercise"))) {
            Claims.wins(state, wins == null ? "some" : wins);
        }
        String name = Objects.requireNonNull(state.remove("widget"));
        String caption = state.remove("caption");
        String expected = state.remove("expect");
        boolean exercise = state.containsKey("exercise");
        boolean narrow = exercise || state.containsKey("compact") || name.equals("value");

        Prerendering drawn = Prerendering.asleep(name, state);
        if (expected != null) {
            Claims.expect(state.getOrDefault("expr", ""), drawn.answer(), expected);
        }
        DomContent words = caption == null ? each() : figcaption(Prose.live(caption));
        // A whole tool is taller than a phone, so what to try in it comes first, as an exercise's hint does.
        return exercise || !narrow
                ? figure(words, drawn.element()).withClass(exercise ? "task" : "wide")
                : figure(drawn.element(), words).withClass("narrow");
    }
}

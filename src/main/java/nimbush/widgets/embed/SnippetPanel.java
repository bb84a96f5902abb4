package nimbush.widgets.embed;

import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.label;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;

import j2html.TagCreator;
import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nimbush.language.eval.Evaluation;
import nimbush.ui.Action;
import nimbush.ui.Keys;
import nimbush.ui.Links;
import nimbush.ui.State;
import nimbush.ui.Ui;
import nimbush.ui.Words;

/** The Embed page's last step: the ways into a post, and the snippet for the chosen one. */
final class SnippetPanel {

    private static final List<String> WIDTHS = List.of("680", "320", "480", "800", "1000");

    /** The pixels that a verdict of three lines adds to an exercise. */
    private static final int VERDICT_HEIGHT = 96;

    private SnippetPanel() {}

    static boolean setsImageField(Action action) {
        return action.sets(EmbedKeys.IMAGE_ADDRESS) || action.sets(EmbedKeys.IMAGE_WIDTH);
    }

    static int frameWidth(State state) {
        return Integer.parseInt(
                WIDTHS.contains(state.get(EmbedKeys.WIDTH)) ? state.get(EmbedKeys.WIDTH) : WIDTHS.get(0));
    }

    private static int frameHeight(State state) {
        return state.get(Keys.SIZE).number(1) + 1 + (state.has(Keys.EXERCISE) ? VERDICT_HEIGHT : 0);
    }

    private static Optional<Integer> imageWidth(State state) {
        return Words.integer(state.get(EmbedKeys.IMAGE_WIDTH).replace("px", "").strip())
                .filter(width -> width > 0);
    }

    static DomContent markup(Embedding embedding, Evaluation evaluation, State state) {
        SnippetKind way = state.get(EmbedKeys.WAY);
        DivTag tabs = Ui.group("Way in");
        for (SnippetKind other : SnippetKind.values()) {
            tabs.with(Ui.toggle(other.title, EmbedKeys.WAY.to(other), other == way));
        }
        SiteAddress site = new SiteAddress(state);
        if ((way == SnippetKind.IFRAME || way == SnippetKind.IMAGE)
                && embedding.expr().length() > Links.LONGEST_EXPRESSION) {
            return each(tabs, Ui.notice("This position is too large for a link. The other three ways can carry it."));
        }
        Snippets snippets = new Snippets(embedding, site.folder(), FallbackText.of(embedding, evaluation));
        String file = "nimbush-" + embedding.widget() + ".png";
        String snippet = switch (way) {
            case ELEMENT -> snippets.element();
            case MARKDOWN -> snippets.fenced();
            case DIV -> snippets.dataAttributes();
            case IFRAME -> snippets.frame(frameWidth(state), frameHeight(state));
            case IMAGE ->
                snippets.image(
                        state.has(EmbedKeys.IMAGE_ADDRESS)
                                ? state.get(EmbedKeys.IMAGE_ADDRESS).strip()
                                : file,
                        imageWidth(state));
        };
        List<DomContent> actions =
                new ArrayList<>(List.of(Ui.copy("Copy the snippet", snippet).withClass("primary")));
        if (way == SnippetKind.IFRAME) {
            actions.add(Ui.choice("Width", EmbedKeys.WIDTH, WIDTHS, state.get(EmbedKeys.WIDTH)));
        } else if (way == SnippetKind.IMAGE) {
            actions.add(TagCreator.button("Save the image").withType("button").withData("export", file));
            actions.add(
                    label(span("Its address"), Ui.field(state, EmbedKeys.IMAGE_ADDRESS, "The image’s address", file))
                            .withClass("check"));
            actions.add(label(
                            span("Its width"),
                            Ui.field(state, EmbedKeys.IMAGE_WIDTH, "The image’s width in pixels", "pixels"))
                    .withClass("check"));
        }
        return each(
                tabs,
                p(way.advice).withClass("quiet"),
                pre(code(snippet)).withClass("snippet").withTabindex(0).withData("key", "snippet"),
                div().with(actions).withClass("options").withData("key", "actions"),
                site.markup());
    }
}

package nimbush.widgets.hackenbush;

import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import nimbush.games.hackenbush.layout.PictureLayout;
import nimbush.games.hackenbush.layout.RandomPicture;
import nimbush.games.hackenbush.rules.Picture;
import nimbush.language.eval.Evaluation;
import nimbush.number.Dyadic;
import nimbush.number.Simplicity;
import nimbush.rules.Colour;
import nimbush.ui.Action;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;

/** Where pictures come from, besides the hand: a typed number, chance, or a file. */
final class PictureSources {
    private static final List<String> SIZES = List.of("5", "8", "12", "16", "24", "40", "80", "200");
    private static final List<String> PALETTES = List.of("blue and red", "green", "all three");

    private PictureSources() {}

    static void act(Action action, State state, Slice slice) {
        switch (action.verb()) {
            case "clear" -> replace(state, new Picture(List.of()).text());
            case "random" -> random(state);
            case "open" -> open(action.rest().strip(), state, slice);
            case "open-too-large" -> state.set("_notice", "That file is over 8 MB, which is too large for a picture.");
            default -> {}
        }
    }

    private static void replace(State state, String expr) {
        HackenbushView.replace(state, expr);
        state.remove("_camera");
    }

    private static void random(State state) {
        List<Colour> colours = switch (PALETTES.indexOf(state.get("_colours"))) {
            case 1 -> List.of(Colour.GREEN);
            case 2 -> List.of(Colour.values());
            default -> List.of(Colour.BLUE, Colour.RED);
        };
        int edges = state.number("_edges").orElse(12);
        state.set("_random", "open");
        // Each picture seeds the next, so the view needs no clock and no memory.
        replace(
                state,
                RandomPicture.of(
                                edges,
                                colours,
                                !state.has("_trees"),
                                state.get("expr").hashCode())
                        .text());
    }

    private static void open(String text, State state, Slice slice) {
        if (text.isEmpty()) {
            state.set("_notice", "That file is empty, so your picture was kept.");
        } else if (isBinary(text)) {
            state.set(
                    "_notice",
                    "That file is not plain text, so your picture was kept. Open reads a list of edges in UTF-8,"
                            + " and cannot read an image.");
        } else if (ParsedPicture.of(text, slice).isPresent()
                || isTower(slice.evaluate(ParsedPicture.expression(text)), slice)) {
            replace(state, ParsedPicture.expression(text));
        } else {
            String reason =
                    slice.evaluate(ParsedPicture.expression(text)).answer().message();
            state.set("_notice", "That file does not hold a picture, so yours was kept. " + reason);
        }
    }

    /** Images, archives and UTF-16 all hold control characters that come before the tab, and text holds none. */
    private static boolean isBinary(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '\t') {
                return true;
            }
        }
        return false;
    }

    private static boolean isTower(Evaluation evaluation, Slice slice) {
        return slice.attempt(() -> InfiniteStalkView.of(evaluation, slice).isPresent())
                .orElse(false);
    }

    static void plant(PictureCanvas table) {
        State state = table.state();
        Evaluation evaluation = table.slice().evaluate(state.has("_plant") ? state.get("_plant") : "5/8");
        Optional<Dyadic> number = Slice.dyadic(evaluation);
        if (number.isEmpty()) {
            state.set(
                    "_notice",
                    evaluation.isExact()
                            ? "Only a whole number, or a fraction over a power of 2 such as 5/8, has a finite stalk."
                                    + " To see an infinite one, write the number under Text."
                            : evaluation.answer().message());
        } else if (number.get().signum() == 0) {
            state.set("_notice", "The stalk of 0 has no edges, so there is nothing to plant.");
        } else if (Dyadic.of(Simplicity.birthday(number.get())).compareTo(Dyadic.of(ParsedPicture.MOST_EDGES_DRAWN))
                > 0) {
            state.set("_notice", "That stalk has more than 2,000 edges, which is the most that can be drawn.");
        } else {
            new PictureEditor(table).plant(PictureLayout.complete(Picture.stalk(number.get())));
        }
        state.assign(
                "_notice", (state.get("_notice") + " " + NoteMarkup.words(NoteMarkup.on(evaluation.answer()))).strip());
    }

    static List<DomContent> forDrawing(State state) {
        if (state.has("_random")) {
            return List.of(
                    Ui.group(
                            "A random picture",
                            Ui.choice("Edges", "_edges", SIZES, state.has("_edges") ? state.get("_edges") : "12"),
                            Ui.choice("Colours", "_colours", PALETTES, state.get("_colours")),
                            Ui.checkbox(
                                    "Cycles",
                                    state.has("_trees") ? "set _trees" : "set _trees only",
                                    !state.has("_trees"))),
                    Ui.group("Random", Ui.button("Another", "random"), Ui.button("Done", "set _random")));
        }
        return List.of(
                Ui.group("Pieces", Tool.DUPLICATE.button(state), Tool.NEGATE.button(state)),
                Ui.group(
                                "The stalk of a number",
                                Ui.field(state, "_plant", "A number to plant", "5/8")
                                        .withData("keys", "Enter"),
                                Ui.button("Plant", "plant"))
                        .withClass("group plant"),
                files());
    }

    static DomContent files() {
        return Ui.group(
                "Picture",
                Ui.button("Random", "random"),
                Ui.button("Clear", "clear"),
                Ui.open("Open"),
                Ui.save("Save", "hackenbush.txt"));
    }
}

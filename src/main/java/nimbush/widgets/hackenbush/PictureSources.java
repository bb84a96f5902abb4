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
import nimbush.ui.Input;
import nimbush.ui.MutableState;
import nimbush.ui.NoteMarkup;
import nimbush.ui.Slice;
import nimbush.ui.State;
import nimbush.ui.Ui;

/** Where pictures come from, besides the hand: a typed number, chance, or a file. */
final class PictureSources {
    private static final List<String> SIZES = List.of("5", "8", "12", "16", "24", "40", "80", "200");
    private static final List<String> PALETTES = List.of("blue and red", "green", "all three");

    private PictureSources() {}

    static void act(Action action, MutableState state, Slice slice) {
        if (action.is(HackenbushCommand.CLEAR)) {
            replace(state, new Picture(List.of()).text());
        } else if (action.is(HackenbushCommand.RANDOM)) {
            random(state);
        } else if (action.is(Input.OPEN)) {
            open(action.rest().strip(), state, slice);
        } else if (action.is(Input.OPEN_TOO_LARGE)) {
            state.set(HackenbushKeys.NOTICE, "That file is over 8 MB, which is too large for a picture.");
        }
    }

    private static void replace(MutableState state, String expr) {
        HackenbushView.replace(state, expr);
        state.remove(HackenbushKeys.CAMERA);
    }

    private static void random(MutableState state) {
        List<Colour> colours = switch (PALETTES.indexOf(state.get(HackenbushKeys.COLOURS))) {
            case 1 -> List.of(Colour.GREEN);
            case 2 -> List.of(Colour.values());
            default -> List.of(Colour.BLUE, Colour.RED);
        };
        int edges = state.get(HackenbushKeys.EDGES).orElse(12);
        state.turn(HackenbushKeys.RANDOM, true);
        // Each picture seeds the next, so the view needs no clock and no memory.
        replace(
                state,
                RandomPicture.of(
                                edges,
                                colours,
                                !state.has(HackenbushKeys.TREES),
                                state.expr().hashCode())
                        .text());
    }

    private static void open(String text, MutableState state, Slice slice) {
        if (text.isEmpty()) {
            state.set(HackenbushKeys.NOTICE, "That file is empty, so your picture was kept.");
        } else if (isBinary(text)) {
            state.set(
                    HackenbushKeys.NOTICE,
                    "That file is not plain text, so your picture was kept. Open reads a list of edges in UTF-8,"
                            + " and cannot read an image.");
        } else if (ParsedPicture.of(text, slice).isPresent()
                || isTower(slice.evaluate(ParsedPicture.expression(text)), slice)) {
            replace(state, ParsedPicture.expression(text));
        } else {
            String reason =
                    slice.evaluate(ParsedPicture.expression(text)).answer().message();
            state.set(HackenbushKeys.NOTICE, "That file does not hold a picture, so yours was kept. " + reason);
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

    static void plant(PictureCanvas table, MutableState state) {
        Evaluation evaluation =
                table.slice().evaluate(state.has(HackenbushKeys.PLANT) ? state.get(HackenbushKeys.PLANT) : "5/8");
        Optional<Dyadic> number = Slice.dyadic(evaluation);
        if (number.isEmpty()) {
            state.set(
                    HackenbushKeys.NOTICE,
                    evaluation.isExact()
                            ? "Only a whole number, or a fraction over a power of 2 such as 5/8, has a finite stalk."
                                    + " To see an infinite one, write the number under Text."
                            : evaluation.answer().message());
        } else if (number.get().signum() == 0) {
            state.set(HackenbushKeys.NOTICE, "The stalk of 0 has no edges, so there is nothing to plant.");
        } else if (Dyadic.of(Simplicity.birthday(number.get())).compareTo(Dyadic.of(ParsedPicture.MOST_EDGES_DRAWN))
                > 0) {
            state.set(
                    HackenbushKeys.NOTICE,
                    "That stalk has more than 2,000 edges, which is the most that can be drawn.");
        } else {
            new PictureEditor(table, state).plant(PictureLayout.complete(Picture.stalk(number.get())));
        }
        state.assign(
                HackenbushKeys.NOTICE,
                (state.get(HackenbushKeys.NOTICE) + " " + NoteMarkup.words(NoteMarkup.on(evaluation.answer())))
                        .strip());
    }

    static List<DomContent> forDrawing(State state) {
        if (state.has(HackenbushKeys.RANDOM)) {
            return List.of(
                    Ui.group(
                            "A random picture",
                            Ui.choice(
                                    "Edges",
                                    HackenbushKeys.EDGES,
                                    SIZES,
                                    state.has(HackenbushKeys.EDGES) ? state.text(HackenbushKeys.EDGES) : "12"),
                            Ui.choice("Colours", HackenbushKeys.COLOURS, PALETTES, state.get(HackenbushKeys.COLOURS)),
                            Ui.checkbox(
                                    "Cycles",
                                    state.has(HackenbushKeys.TREES)
                                            ? HackenbushKeys.TREES.reset()
                                            : HackenbushKeys.TREES.toText("only"),
                                    !state.has(HackenbushKeys.TREES))),
                    Ui.group(
                            "Random",
                            Ui.button("Another", HackenbushCommand.RANDOM),
                            Ui.button("Done", HackenbushKeys.RANDOM.reset())));
        }
        return List.of(
                Ui.group("Pieces", Tool.DUPLICATE.button(state), Tool.NEGATE.button(state)),
                Ui.group(
                                "The stalk of a number",
                                Ui.field(state, HackenbushKeys.PLANT, "A number to plant", "5/8")
                                        .withData("keys", "Enter"),
                                Ui.button("Plant", HackenbushCommand.PLANT))
                        .withClass("group plant"),
                files());
    }

    static DomContent files() {
        return Ui.group(
                "Picture",
                Ui.button("Random", HackenbushCommand.RANDOM),
                Ui.button("Clear", HackenbushCommand.CLEAR),
                Ui.open("Open"),
                Ui.save("Save", "hackenbush.txt"));
    }
}

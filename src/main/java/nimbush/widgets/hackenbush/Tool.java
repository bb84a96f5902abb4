package nimbush.widgets.hackenbush;

import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.Locale;
import java.util.Optional;
import nimbush.rules.Colour;
import nimbush.ui.State;
import nimbush.ui.Ui;

/** What a tap or a drag does in the editor. */
enum Tool {
    BLUE("Blue", "b", Tool.DRAWING),
    RED("Red", "r", Tool.DRAWING),
    GREEN("Green", "g", Tool.DRAWING),
    MOVE("Move", "m", "Drag a joint to move it, an edge to bend it, or the sky to pan."),
    ERASE("Erase", "e", "Tap an edge to erase it, or drag across several."),
    DUPLICATE("Duplicate", "d", "Tap the piece to duplicate."),
    NEGATE("Negate", "x", "Tap the piece whose blue and red should swap.");

    private static final String DRAWING = "Drag to draw. Tap an edge to recolour it, or a joint for a loop.";

    private final String label;
    final String key;
    final String hint;

    Tool(String label, String key, String hint) {
        this.label = label;
        this.key = key;
        this.hint = hint;
    }

    /** A tool for one piece lasts for one tap, so it is kept apart from the tool that it interrupts. */
    static Tool of(State state) {
        return named(state.has(HackenbushKeys.ONCE) ? state.get(HackenbushKeys.ONCE) : state.get(HackenbushKeys.TOOL))
                .orElse(BLUE);
    }

    static Optional<Tool> named(String name) {
        for (Tool tool : values()) {
            if (tool.word().equals(name) || tool.key.equals(name)) {
                return Optional.of(tool);
            }
        }
        return Optional.empty();
    }

    String word() {
        return label.toLowerCase(Locale.ROOT);
    }

    boolean takesPiece() {
        return this == DUPLICATE || this == NEGATE;
    }

    Optional<Colour> colour() {
        return switch (this) {
            case BLUE -> Optional.of(Colour.BLUE);
            case RED -> Optional.of(Colour.RED);
            case GREEN -> Optional.of(Colour.GREEN);
            default -> Optional.empty();
        };
    }

    DomContent button(State state) {
        return Ui.toggle("", HackenbushCommand.TOOL.with(word()), of(state) == this)
                .withClass(colour().isPresent() ? "tool ink " + word() : "tool")
                .with(span(label));
    }
}

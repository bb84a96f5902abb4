package nimbush.language.display;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Cuts a formula into pieces between which a line may break, since a browser never breaks a math element. */
final class LineBreaks {
    /** A part of this many signs is kept whole. */
    private static final int SIGNS_UNBROKEN = 9;

    private final List<Display> pieces = new ArrayList<>();
    private final List<Display> piece = new ArrayList<>();

    private LineBreaks() {}

    static List<Display> pieces(Display display) {
        LineBreaks breaks = new LineBreaks();
        breaks.add(display, UnaryOperator.identity());
        breaks.cut();
        return breaks.pieces;
    }

    /** @param dress gives a part the classes of the marked formulas that it was in */
    private void add(Display display, UnaryOperator<Display> dress) {
        List<Display> parts = display.parts;
        switch (display.size() <= SIGNS_UNBROKEN ? Display.Shape.SYMBOL : display.shape) {
            case ROW -> parts.forEach(part -> add(part, dress));
            case CHOICE -> add(parts.get(0), dress);
            case MARKED -> add(parts.get(0), part -> dress.apply(part.marked(display.content())));
            case BRACKETED -> {
                piece.add(dress.apply(fence(display.content().substring(0, 1))));
                add(parts.get(0), dress);
                if (parts.size() == 2) {
                    piece.add(dress.apply(fence("|")));
                    cut();
                    add(parts.get(1), dress);
                }
                piece.add(dress.apply(fence(display.content().substring(1))));
            }
            default -> {
                piece.add(dress.apply(display));
                if (display.shape == Display.Shape.SYMBOL
                        && display.symbol().role.endsLine()) {
                    cut();
                }
            }
        }
    }

    private static Display fence(String sign) {
        return new Display(Display.Shape.BRACKETED, Display.Binding.ATOM, sign, List.of());
    }

    private void cut() {
        if (!piece.isEmpty()) {
            pieces.add(Display.row(Display.Binding.COMPARISON, List.copyOf(piece)));
            piece.clear();
        }
    }
}

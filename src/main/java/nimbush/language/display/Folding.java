package nimbush.language.display;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nimbush.language.display.Display.Shape;

/** Cuts a display down to a size. Small parts stay whole, and the large ones share what room is left. */
final class Folding {
    /** HTML parsers flatten deep markup, and writing it recurses. */
    private static final int MAX_DEPTH = 60;

    /** In a long row, fewer parts of this size say more than many that are only dots. */
    private static final int USEFUL_SIZE = 12;

    private static final int DIGITS_KEPT = 25;
    private static final int ABRIDGED_SIZE = DIGITS_KEPT + " (100000 digits)".length();

    private static final Display DOTS = Display.of(Symbol.ELLIPSIS);
    private static final Display FOLDED_FORM = Display.bracketed("{}", DOTS);

    private Folding() {}

    static Display fold(Display display, int room) {
        return fold(display, Math.max(room, 1), MAX_DEPTH);
    }

    private static Display fold(Display display, int room, int depth) {
        if (display.size() <= room && display.depth <= Math.max(depth, 1)) {
            return display;
        }
        if (display.shape == Shape.CHOICE) {
            return fold(display.parts.get(0), room, depth);
        }
        if (room < USEFUL_SIZE || depth <= 1) {
            boolean braced =
                    display.shape == Shape.BRACKETED && display.content().equals("{}");
            return braced && room >= FOLDED_FORM.size() ? FOLDED_FORM : DOTS;
        }
        if (display.parts.isEmpty()) {
            String text = display.contentAtEnds(Math.max(room, DIGITS_KEPT));
            boolean counted = display.shape == Shape.NUMBER && room >= ABRIDGED_SIZE && text.length() > room;
            return new Display(display.shape, display.binding, counted ? abridged(text) : ends(text, room), List.of());
        }
        int ownSize = display.withParts(emptied(display.parts.size())).size();
        List<Display> parts = thinned(display.parts, room);
        List<Integer> smallestFirst = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            smallestFirst.add(i);
        }
        smallestFirst.sort(Comparator.comparingInt(i -> parts.get(i).size()));
        int left = room - ownSize;
        int waiting = parts.size();
        for (int i : smallestFirst) {
            parts.set(i, fold(parts.get(i), left / waiting--, depth - 1));
            left -= parts.get(i).size();
        }
        return display.withParts(parts);
    }

    private static List<Display> emptied(int parts) {
        return parts == 1 ? List.of(Display.row()) : List.of(Display.row(), Display.row());
    }

    /** The first and last digits, a space, and how many there are. */
    static String abridged(String digits) {
        return ends(digits, DIGITS_KEPT) + " (" + digits.length() + " digits)";
    }

    /** The first and last characters, with dots between. */
    private static String ends(String text, int room) {
        int each = (room - 1) / 2;
        return text.length() <= room ? text : text.substring(0, each) + "…" + text.substring(text.length() - each);
    }

    /** A long row alternates items and signs. It keeps its first few items and its last. */
    private static List<Display> thinned(List<Display> parts, int room) {
        int kept = 0;
        int used = 0;
        while (kept < parts.size() && used <= room - USEFUL_SIZE) {
            used += Math.min(parts.get(kept++).size(), USEFUL_SIZE);
        }
        kept = Math.max(2, kept - kept % 2);
        if (kept + 3 >= parts.size()) {
            return new ArrayList<>(parts);
        }
        List<Display> thinned = new ArrayList<>(parts.subList(0, kept));
        thinned.add(DOTS);
        thinned.addAll(parts.subList(parts.size() - 2, parts.size()));
        return thinned;
    }
}

package nimbush.browser.widget;

import java.util.ArrayList;
import java.util.List;

/** Undo and redo, for any widget: the expressions that it has held. */
final class UndoStack {
    private static final int MOST_CHARACTERS = 20_000_000;

    private final List<String> versions = new ArrayList<>();
    private int current = -1;
    private int characters;

    /** Whether the latest version came from the edit that is going on. Its first keystrokes may have changed nothing. */
    private boolean open;

    /** Records the expression, in place of the latest one if it only continues that edit. */
    void record(String expr, boolean continues) {
        if (current >= 0 && versions.get(current).equals(expr)) {
            open &= continues;
            return;
        }
        int keep = continues && open && current > 0 ? current : current + 1;
        open = true;
        while (versions.size() > keep) {
            characters -= versions.remove(versions.size() - 1).length();
        }
        versions.add(expr);
        characters += expr.length();
        while (characters > MOST_CHARACTERS && versions.size() > 2) {
            characters -= versions.remove(0).length();
        }
        current = versions.size() - 1;
    }

    /** Whether there is a version this many steps later; −1 is undo. */
    boolean reaches(int steps) {
        return current + steps >= 0 && current + steps < versions.size();
    }

    String move(int steps) {
        current += steps;
        return versions.get(current);
    }
}

package nimbush.ui.board;

import nimbush.ui.Command;

/** The commands of the editor of a sum. */
public enum EditorCommand implements Command {
    NONE,
    ADD,
    /** A game's place, and then one of the changes that its board declares. */
    CHANGE,
    /** Uses the draft in a field. */
    USE,
    /** A field, and then the opening of a file for it. */
    INTO,
    COPY,
    NEGATE,
    REMOVE
}

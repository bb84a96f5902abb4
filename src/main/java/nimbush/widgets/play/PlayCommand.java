package nimbush.widgets.play;

import nimbush.ui.Command;

/** The commands of Play, besides those of the match and the editor. */
enum PlayCommand implements Command {
    MOVE,
    /** Makes the move that was typed after this stem. */
    LEAVE,
    SHOW
}

package nimbush.widgets.embed;

import nimbush.ui.Command;

/** The commands of the Embed page. */
enum EmbedCommand implements Command {
    WIDGET,
    /** Sets an attribute, or removes it if it is there. */
    FLIP
}
